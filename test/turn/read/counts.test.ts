import { describe, expect, it } from 'vitest';
import { perform } from '../../../src/combat/actions.ts';
import type { Fight } from '../../../src/combat/fight.ts';
import { readPosition, type TurnInput } from '../../../src/turn/read/position.ts';
import { writePosition } from '../../../src/turn/read/write.ts';
import { ask } from '../../support/ask.ts';

const read = (input: TurnInput) => readPosition({ game: 2, enemies: '200 hp, attack 5', hp: '40/80', ...input }, 2);
const FIRST = { decider: { roll: () => 0, pick: () => [] } };
const names = (held: Fight['relics']) => held.map(({ power }) => power.name);
const powers = ({ player }: Fight) => player.powers.map(({ power, amount }) => `${power.name} ${amount}`);
const orbs = (f: Fight) => f.orbs.map(({ def }) => def.name);

function playFirst(f: Fight) {
  perform(f, { kind: 'card', place: 0, target: 0 }, FIRST);
  return f;
}
const played = (input: TurnInput) => playFirst(read(input).fight);

describe('the starting relic', () => {
  it.each([
    [{ hand: 'Bash' }, ['Burning Blood']],
    [{ hand: 'Bash', relics: 'Vajra' }, ['Burning Blood', 'Vajra']],
    [{ hand: 'Bash', relics: 'Vajra, Burning Blood' }, ['Vajra', 'Burning Blood']],
    [{ hand: 'Bash', relics: 'none' }, []],
    [{ hand: 'Bash', relics: 'no starting relic, Vajra' }, ['Vajra']],
    [{ hand: 'Bash', state: 'no relics' }, []],
    [{ hand: 'Strike', relics: 'Black Blood' }, ['Black Blood']],
    [{ hand: 'Strike', relics: 'Infused Core' }, ['Infused Core']],
    [{ game: 1, hand: 'Zap', relics: 'Frozen Core', floor: 30 }, ['Frozen Core']],
    [{ game: 1, hand: 'Zap', relics: 'Sozu', enemies: 'Cultist 50, attack 6' }, ['Sozu']],
    [{ game: 1, hand: 'Zap', relics: 'Sozu', enemies: 'Chosen 95, attack 5x2' }, ['Cracked Core', 'Sozu']],
  ] as [TurnInput, string[]][])('%o', (input, relics) => {
    expect(names(read(input).fight.relics)).toEqual(relics);
  });

  it('does not take its healing off the HP lost', async () => {
    const { data } = await ask<{ lines: { hpLost: number; win: number }[] }>(
      '/turn game:1 hand:Strike character:ironclad hp:40/80 enemies:5 hp, attack 9',
    );
    expect(data.lines[0]).toMatchObject({ hpLost: 0, win: 1 });
  });
});

describe('Osty, Stars and the first orb', () => {
  it("make Unleash lethal on turn 1: 6 and Osty's 1 HP", async () => {
    const { data, reply } = await ask<{ lines: object[] }>(
      '/turn game:2 turn:1 hand:Unleash, Defend enemies:nibbit 7/44 attack 12',
    );
    expect(data.lines[0]).toMatchObject({ plays: [{ id: 'UNLEASH' }], win: 1 });
    expect(reply?.warnings).toEqual([]);
  });

  it.each([
    [{ hand: 'Unleash', turn: 1 }, ['Osty 1']],
    [{ hand: 'Unleash', turn: 4 }, ['Osty 1']],
    [{ hand: 'Unleash', turn: 1, played: 'Bodyguard' }, [`Osty ${1 + 5}`]],
    [{ hand: 'Unleash', turn: 1, relics: 'Phylactery Unbound' }, [`Osty ${5 + 2}`]],
    [{ hand: 'Unleash', turn: 1, powers: 'Osty 0' }, []],
    [{ hand: 'Unleash', turn: 1, state: 'no osty' }, []],
    [{ hand: 'Unleash', turn: 1, state: 'osty is dead' }, []],
    [{ hand: 'Unleash', turn: 1, powers: 'Osty dead' }, []],
    [{ hand: 'Falling Star', turn: 1, state: 'no stars' }, []],
    [{ hand: 'Falling Star', turn: 1, enemies: 'Nibbit 40, attack 12, Stars 1' }, ['Stars 1']],
    [{ hand: 'Unleash', turn: 1, enemies: 'Nibbit 40, attack 12, no osty' }, []],
    [{ hand: 'Unleash', turn: 1, relics: 'none' }, []],
    [{ hand: 'Falling Star', turn: 1 }, ['Stars 3']],
    [{ hand: 'Venerate', turn: 1, played: 'Falling Star' }, [`Stars ${3 - 2}`]],
    [{ hand: 'Venerate', turn: 1, discard: 'Falling Star' }, [`Stars ${3 - 2}`]],
    [{ hand: 'Falling Star', turn: 1, powers: 'Stars 0' }, []],
    [{ hand: 'Falling Star', turn: 3 }, []],
  ])('%o', (input, held) => {
    expect(powers(read(input).fight)).toEqual(held);
  });

  it.each([1, 2] as const)('give the Defect of Spire %i a Lightning', (game) => {
    const slots = (input: TurnInput) => orbs(read({ game, hand: 'Dualcast', turn: 1, ...input }).fight);
    expect(played({ game, hand: 'Dualcast', turn: 1 }).damageDealt).toBe(2 * 8);
    expect(slots({ played: 'Zap' })).toEqual(['Lightning', 'Lightning']);
    expect(slots({ orbs: 'Frost' })).toEqual(['Frost']);
    for (const gone of [{ played: 'Dualcast' }, { orbs: 'none' }, { state: 'no orbs' }, { relics: 'none' }])
      expect(slots(gone)).toEqual([]);
  });

  it.each([
    [{ hand: 'Unleash', turn: 3 }, /Osty 1/],
    [{ hand: 'Unleash' }, /Osty 1/],
    [{ hand: 'Falling Star', turn: 3 }, /Stars 0/],
    [{ hand: 'Falling Star', enemies: 'Nibbit 20/44, attack 12' }, /Stars 0/],
    [{ hand: 'Dualcast', turn: 3 }, /Lightning/],
    [{ hand: 'Venerate', turn: 3 }, /^$/],
    [{ hand: 'Falling Star', turn: 3, powers: 'Stars 0' }, /^$/],
  ])('are warned of after turn 1, where they matter: %o', (input, warning) => {
    expect(read(input).warnings.join()).toMatch(warning);
  });
});

describe("this turn's start", () => {
  const later = { turn: 3, played: 'none' };

  it.each([
    [{ hand: 'Radiate', turn: 1, played: 'none' }, 3 * 3],
    [{ hand: 'Radiate', turn: 1, powers: 'Stars 3', relics: 'Divine Right' }, 3 * 3],
    [{ hand: 'Radiate', turn: 1, played: 'Venerate' }, (3 + 2) * 3],
    [{ hand: 'Radiate', ...later, powers: 'Stars 3' }, 0],
    [{ hand: 'Radiate', ...later, powers: 'Genesis 2' }, 2 * 3],
    [{ hand: 'Radiate', turn: 3, powers: 'Genesis 2', played: 'Genesis' }, 0],
    [{ hand: 'Spite', ...later, powers: 'Crimson Mantle 8' }, 2 * 5],
    [{ hand: 'Spite', ...later, powers: 'Inferno 6' }, 2 * 5],
    [{ hand: 'Spite', turn: 1, powers: 'Crimson Mantle 8' }, 5],
    [{ hand: 'Spite', ...later, powers: 'Crimson Mantle 8, Lost HP 0' }, 5],
  ])('counts for %o', (input, damage) => {
    expect(played(input).damageDealt).toBe(damage);
  });

  it.each([
    [{ hand: "Death's Door", ...later, powers: 'Countdown 6' }, 3 * 6],
    [{ hand: "Death's Door", ...later, powers: 'Neurosurge 3' }, 3 * 6],
    [{ hand: "Death's Door", ...later }, 6],
    [{ hand: 'Evil Eye', ...later, powers: 'Tyranny 1' }, 2 * 8],
    [{ hand: 'Evil Eye', ...later, relics: 'Toasty Mittens' }, 2 * 8],
  ])('counts for %o', (input, block) => {
    expect(played(input).player.block).toBe(block);
  });

  it('lets Radiate win on turn 1', async () => {
    const { data } = await ask<{ lines: object[] }>(
      '/turn game:2 turn:1 hand:Radiate, Defend powers:Stars 3 relics:Divine Right enemies:Twig Slime 9/9, attack 4',
    );
    expect(data.lines[0]).toMatchObject({ plays: [{ id: 'RADIATE' }], win: 1 });
  });
});

describe('a count over the whole fight', () => {
  it.each([
    [{ hand: 'Pull from Below', played: 'Defile, Defy' }, 2 * 5],
    [{ hand: 'Pull from Below', played: 'Defile', powers: 'Ethereal cards played 4' }, 4 * 5],
    [{ hand: 'Supermassive', played: 'Blade Dance' }, 5 + 3 * 3],
    [{ hand: 'Tear Asunder', played: 'Bloodletting, Hemokinesis' }, (1 + 2) * 5],
    [{ hand: 'Murder', turn: 3 }, 1 + (3 * 5 + 2)],
    [{ game: 1, hand: 'Thunder Strike', turn: 1, played: 'Zap, Dualcast' }, 2 * 7],
    [{ game: 1, hand: 'Blizzard', played: 'Glacier', orbs: 'Frost' }, 2 * 2],
    [{ game: 1, hand: 'Brilliance', played: 'Prostrate', powers: 'Mantra 2' }, 12 + 2],
  ] as [TurnInput, number][])('takes in what is known: %o', (input, damage) => {
    expect(played(input).damageDealt).toBe(damage);
  });

  it.each([
    ['Pull from Below', 'Ethereal cards played'],
    ['Supermassive', 'Cards created'],
    ['Tear Asunder', 'Times hurt'],
    ['Voltaic', 'Lightning channelled'],
    ['Gold Axe', 'Cards played on earlier turns'],
  ])('is warned of for %s, unless it is typed or the fight has just begun', (hand, count) => {
    const warned = (input: TurnInput) => read({ hand, played: 'none', orbs: 'none', ...input }).warnings.join();
    expect(warned({ turn: 5 })).toContain(count);
    expect(warned({ turn: 5, powers: `${count} 0` })).not.toContain(count);
    expect(warned({ turn: 1 })).not.toContain(count);
  });
});

it.each([
  [1, 'Masterful Stab'],
  [1, 'Blood for Blood'],
  [2, "Banshee's Cry"],
] as const)('warns in Spire %i of %s, typed without the cost that its count gives', (game, name) => {
  expect(read({ game, hand: name, turn: 3 }).warnings.join()).toMatch(/printed cost/);
  expect(read({ game, hand: `${name} (cost 2)`, turn: 3 }).warnings.join()).not.toMatch(/printed cost/);
});

it("counts the earlier hits on a lone enemy for Beat into Shape's Forge, and warns where there are two", () => {
  const input = { hand: 'Beat into Shape', played: 'Twin Strike', turn: 2 };
  const blade = (f: Fight) => f.hand.find(({ id }) => id === 'SOVEREIGN_BLADE')!.damage;
  expect(blade(played(input)) - blade(played({ ...input, played: 'none' }))).toBe(2 * 5);
  expect(read({ ...input, enemies: '50 hp; 60 hp' }).warnings.join()).toMatch(/earlier hits/);
});

describe("the number in a dumped card's text", () => {
  const dump = (id: string, description: string) =>
    JSON.stringify({
      state_type: 'monster',
      battle: { round: 4, enemies: [{ entity_id: 'NIBBIT_0', hp: 200, max_hp: 200, intents: [{ type: 'Buff' }] }] },
      player: { hp: 40, max_hp: 80, energy: 3, pets: [{ hp: 1, max_hp: 1 }], hand: [{ id, description }] },
    });

  it.each([
    ['PULL_FROM_BELOW', 'Deal 5 damage. (Hits 6 times)', 6 * 5],
    ['PULL_FROM_BELOW', 'Deal 7 damage. (Hits 2 times)', 2 * 7],
    ['PULL_FROM_BELOW', 'Deal 5 damage. (Hits 0 times)', 0],
    ['TEAR_ASUNDER', 'Deal 5 damage. (Hits 5 times)', 5 * 5],
    ['RADIATE', 'Deal 3 damage. (Hits 4 times)', 4 * 3],
    ['RATTLE', 'Osty deals 7 damage. (Hits 3 times)', 3 * 7],
    ['HELIX_DRILL', 'Deal 3 damage. (Hits 2 times)', 2 * 3],
    ['FINISHER', 'Deal 6 damage. (Hits 3 times)', 3 * 6],
    ['LUNAR_BLAST', 'Deal 4 damage. (Hits 1 time)', 4],
    ['SUPERMASSIVE', 'Deal 17 damage.', 17],
    ['MURDER', 'Deal 31 damage.', 31],
  ])('gives the count of %s: %s', (id, description, damage) => {
    const { fight, warnings } = readPosition({ state: dump(id, description) }, 2);
    expect(warnings).toEqual([]);
    expect(playFirst(fight).damageDealt).toBe(damage);
  });

  it("counts this turn's plays once for Gold Axe", () => {
    const state = dump('GOLD_AXE', 'Deal 9 damage.');
    for (const typed of [{}, { played: 'Defend x2' }, { powers: 'cards played 3' }])
      expect(playFirst(readPosition({ state, ...typed }, 2).fight).damageDealt).toBe(9);
  });

  it('is not added to by the cards played', () => {
    const state = dump('SUPERMASSIVE', 'Deal 17 damage.');
    expect(playFirst(readPosition({ state, played: 'Blade Dance' }, 2).fight).damageDealt).toBe(17);
  });
});

it.each([
  { hand: 'Strike, Unleash', turn: 1, powers: 'Osty 0' },
  { hand: 'Strike, Unleash', turn: 3 },
  { hand: 'Strike, Unleash', relics: 'none' },
  { hand: 'Falling Star, Radiate', turn: 1, powers: 'Stars 2' },
  { hand: 'Strike, Radiate', turn: 1, enemies: 'Nibbit 20/44, attack 12' },
  { hand: 'Dualcast, Voltaic', turn: 1 },
  { hand: 'Crimson Mantle, Spite', turn: 3 },
  { hand: 'Defile, Pull from Below', turn: 3 },
])('reads back what it wrote after a play: %o', (input) => {
  const f = played(input);
  const { fight } = readPosition({ game: 2, ...writePosition(f, { hp: true, draw: true }) }, 2);
  const state = (each: Fight) => [
    powers(each),
    orbs(each),
    names(each.relics),
    each.tallies.map(({ hash }) => hash).sort(),
  ];
  expect(state(fight)).toEqual(state(f));
});
