import { describe, expect, it } from 'vitest';
import { END_TURN, perform } from '../../../src/combat/actions.ts';
import type { Fight } from '../../../src/combat/fight.ts';
import { costOf } from '../../../src/combat/play.ts';
import { NICKNAMES } from '../../../src/games/spire2/catalog/nicknames.ts';
import { STABLE } from '../../../src/games/spire2/combat/content.ts';
import { TALLIES } from '../../../src/games/spire2/combat/powers/index.ts';
import { readPosition, type TurnInput } from '../../../src/turn/read/position.ts';
import { writePosition } from '../../../src/turn/read/write.ts';

const read = (input: TurnInput) => readPosition({ game: 2, ...input }, 2).fight;
const typed = (input: TurnInput) => read({ enemies: '90 hp', hp: '40/80', ...input });
const FIRST = { decider: { roll: () => 0, pick: () => [] } };
const counts = (f: Fight) => Object.fromEntries(f.tallies.map(({ power, amount }) => [power.name, amount]));

function playFirst(f: Fight) {
  perform(f, { kind: 'card', place: 0, target: 0 }, FIRST);
  return f;
}

const dump = (hand: object[], enemy: object = { entity_id: 'NIBBIT_0' }, round = 1) =>
  JSON.stringify({
    state_type: 'monster',
    battle: { round, enemies: [{ hp: 40, max_hp: 74, block: 0, intents: [{ type: 'Attack', label: '8' }], ...enemy }] },
    player: { character: 'The Ironclad', hp: 40, max_hp: 80, block: 0, energy: 3, hand },
  });

describe('the cards played so far', () => {
  it("use up Phantom Blades' bonus for the first Shiv", () => {
    const dealt = (played: string) =>
      playFirst(typed({ hand: 'Shiv', powers: 'Phantom Blades 9', played })).damageDealt;
    expect([dealt('Strike'), dealt('Shiv')]).toEqual([4 + 9, 4]);
  });

  it.each([
    [{ hand: 'Strike', powers: 'Osty 5', played: 'Poke, Strike, Unleash' }, { 'Osty attacks': 2 }],
    [{ hand: 'Radiate', played: 'Venerate' }, { 'Stars gained': 3 + 2 }],
    [{ hand: 'Evil Eye', played: 'True Grit' }, { 'Exhausted a card': 1 }],
    [{ hand: 'Spite', played: 'Bloodletting' }, { 'Lost HP': 1 }],
    [{ hand: 'Helix Drill', played: 'Bash, Defend' }, { 'Energy spent': 3 }],
    [{ hand: 'Strike', played: 'Defend (Bound)' }, { 'Bound cards played': 1 }],
    [{ hand: 'Radiate', played: 'Venerate', powers: 'Stars gained 7' }, { 'Stars gained': 7 }],
    [{ hand: 'Helix Drill', powers: 'attacks played 2' }, {}],
  ])('are counted, and change nothing else: %o', (input, tallies) => {
    const f = typed(input);
    expect(counts(f)).toEqual(tallies);
    expect([f.player.hp, f.player.block, f.energy, f.enemies[0]!.hp]).toEqual([40, 0, 3, 90]);
  });
});

it('reads every count that can be typed', () => {
  for (const { name } of TALLIES) expect(counts(typed({ hand: 'Strike', powers: `${name} 2` }))).toEqual({ [name]: 2 });
});

describe("Stomp's cost in a dump", () => {
  const state = dump([
    { id: 'STRIKE_IRONCLAD', cost: '1' },
    { id: 'STOMP', cost: '2' },
  ]);
  const cost = (f: Fight) => costOf(f, f.hand.at(-1)!);

  it.each([undefined, 'Strike'])('is as shown with %s played, and 1 less after an attack', (played) => {
    const f = read({ state, played });
    expect([cost(f), cost(playFirst(f))]).toEqual([2, 1]);
    expect(cost(read(writePosition(f, { hp: true, draw: true })))).toBe(1);
  });
});

it("reads a card's marks from its tooltips, but not an enchantment that it gives", () => {
  const { hand } = read({
    state: dump([
      { id: 'BASH', keywords: [{ name: 'Vulnerable' }, { name: 'Sharp', description: 'by 2' }, { name: 'Bound' }] },
      { id: 'BLADE_OF_INK', description: '2 Inky Shivs', keywords: [{ name: 'Inky' }] },
    ]),
  });
  const marks = hand.map(({ enchantment, affliction }) => [
    enchantment?.def.name,
    enchantment?.amount,
    affliction?.def.name,
  ]);
  expect(marks).toEqual([
    ['Sharp', 2, 'Bound'],
    [undefined, undefined, undefined],
  ]);
});

it('brings back the illusion that a dump leaves out while it is down', () => {
  const f = read({ state: dump([{ id: 'BASH' }], { entity_id: 'FOGMOG_0' }, 2) });
  expect(f.living).toHaveLength(1);
  perform(f, END_TURN, FIRST);
  expect(f.living.map(({ monster, hp }) => `${monster.name} ${hp}`)).toEqual(['Fogmog 40', 'Eye with Teeth 6']);
});

it.each([
  { hand: 'Strike', enemies: 'Nibbit 40, attack 12', hp: '30/66', powers: 'Osty 5/9' },
  { hand: 'Strike', enemies: 'Nibbit 40, attack 12, Osty 5/9', hp: '30/66' },
  { hand: 'Strike', enemies: 'Osty 5/9; Nibbit 40, attack 12', hp: '30/66' },
  { state: 'strike 30/66 hp osty 5/9 vs nibbit 40 attack 12' },
  { state: 'strike 30/66 osty 5/9 hp nibbit 40 attack 12' },
  { state: 'hand: Strike\nme: 30/66\nNibbit 40, attack 12\nOsty 5/9' },
  { state: 'hand: Strike\nOsty: 5/9 HP\nme: 30/66\nenemies: Nibbit 40, attack 12' },
])("takes Osty as the player's: %o", (input) => {
  const { player, enemies } = read(input);
  expect(player.powers.map(({ power, amount, extra }) => [power.name, amount, extra])).toEqual([['Osty', 5, 9]]);
  expect([player.hp, enemies.map(({ monster, hp }) => [monster.name, hp])]).toEqual([30, [['Nibbit', 40]]]);
});

describe('nicknames', () => {
  it.each(['cards', 'relics', 'potions', 'powers', 'monsters'] as const)('of %s mean their entries alone', (kind) => {
    for (const [nickname, ids] of Object.entries(NICKNAMES[kind]))
      expect(
        STABLE[kind].exact(nickname).map(({ id }) => id),
        nickname,
      ).toEqual([ids].flat());
  });

  it('are read', () => {
    const f = read({ state: 'fnp sov blade str 2 fire pot nib 9 vs eel 100 attack 16 vuln 1' });
    expect([...f.hand, ...f.potions, f.enemies[0]!.monster].map((each) => each?.name)).toEqual([
      'Feel No Pain',
      'Sovereign Blade',
      'Fire Potion',
      'Terror Eel',
    ]);
  });
});
