import { describe, expect, it } from 'vitest';
import { END_TURN, perform } from '../../src/combat/actions.ts';
import { dice } from '../../src/combat/dice.ts';
import { begin } from '../../src/combat/encounter.ts';
import { makeFight } from '../../src/combat/setup.ts';
import { COMBAT_GAMES } from '../../src/games/combat-games.ts';
import { changedFacts, closeFight } from '../../src/run/close-fight.ts';
import { openFight, type ReadyRun } from '../../src/run/open-fight.ts';
import { overlay, runFrom } from '../../src/run/run.ts';

const PLACE = { room: 'monster', floor: 3 } as const;
const cards = (...ids: string[]) => ids.map((id) => ({ id, upgrades: 0 }));
const relics = (...ids: string[]) => ids.map((id) => ({ id }));
const SPIRE_1 = { game: 1, character: 'IRONCLAD', ascension: 0, hp: 40, maxHp: 80, deck: cards('Strike_R') } as const;
const SPIRE_2 = { ...SPIRE_1, game: 2, deck: cards('STRIKE_IRONCLAD') } as const;

/** Plays these cards or potions against one enemy with 1 HP, and gives the run afterwards. */
function afterPlaying(run: ReadyRun, ...ids: string[]) {
  const f = makeFight(openFight(run, PLACE).setup);
  const resolution = { decider: { roll: dice(1), pick: () => [] } };
  begin(f, COMBAT_GAMES[run.game].lineUps.resolve(run.game === 1 ? 'Cultist' : 'Shrinker Beetle'), resolution);
  f.enemies[0]!.hp = 1;
  for (const id of ids) {
    const slot = f.potions.findIndex((potion) => potion?.id === id);
    const place = slot >= 0 ? slot : f.hand.findIndex((card) => card.id === id);
    perform(f, id === 'end' ? END_TURN : { kind: slot >= 0 ? 'potion' : 'card', place, target: 0 }, resolution);
  }
  expect(f.result).toBeDefined();
  return overlay(runFrom('save', run), runFrom('typed', changedFacts(run, closeFight(f))));
}

describe('a run opens a fight', () => {
  it('with its version, enchantments and growth', () => {
    const scythe = { id: 'THE_SCYTHE', upgrades: 0, number: 28 };
    const sharp = { id: 'BASH', upgrades: 1, enchantment: { id: 'SHARP', amount: 2 } };
    const { setup } = openFight({ ...SPIRE_2, version: 'v0.107.1', deck: [scythe, sharp] }, PLACE);
    expect(setup.content.version).toBe('v0.107.1');
    expect(setup.draw[0]!.damage).toBe(28);
    expect(setup.draw[1]).toMatchObject({ upgrades: 1, enchantment: { amount: 2 } });
  });

  it('with orb slots, and without what the game lacks', () => {
    const run = { ...SPIRE_1, character: 'DEFECT', deck: cards('Zap', 'mod:Zip'), potions: [null, 'mod:Tea'] };
    expect(openFight(run, PLACE)).toMatchObject({
      setup: { orbSlots: 3, draw: [{ id: 'Zap' }], potions: [undefined] },
      unmodelled: ['mod:Zip', 'mod:Tea'],
    });
  });
});

describe('a finished fight', () => {
  it.each([
    [['Burning Blood'], SPIRE_1, 46, 80],
    [['Black Blood'], { ...SPIRE_1, hp: 77 }, 80, 80],
    [['Burning Blood', 'Meat on the Bone'], SPIRE_1, 58, 80],
    [['Meat on the Bone'], { ...SPIRE_1, hp: 41 }, 41, 80],
    [['Burning Blood', 'Magic Flower'], SPIRE_1, 49, 80],
    [['Burning Blood', 'Mark of the Bloom'], SPIRE_1, 40, 80],
    [['Blood Vial'], SPIRE_1, 42, 80],
    [['FaceOfCleric'], SPIRE_1, 41, 81],
    [['BURNING_BLOOD', 'MEAT_ON_THE_BONE'], SPIRE_2, 58, 80],
    [['CHOSEN_CHEESE'], SPIRE_2, 41, 81],
  ])('heals once with %j', (held, run, hp, maxHp) => {
    expect(afterPlaying({ ...run, relics: relics(...held) }, run.deck[0]!.id)).toMatchObject({ hp, maxHp });
  });

  it('heals by Self Repair, and not the dead', () => {
    const run = { ...SPIRE_1, deck: cards('Self Repair', 'Strike_R'), relics: relics('Burning Blood') };
    expect(afterPlaying(run, 'Self Repair', 'Strike_R').hp).toBe(40 + 7 + 6);
    expect(afterPlaying({ ...run, hp: 1 }, 'end', 'end').hp).toBe(0);
  });

  it('gives gold and max HP, and leaves unknown gold unknown', () => {
    const greedy = { ...SPIRE_1, deck: cards('HandOfGreed') };
    expect(afterPlaying({ ...greedy, gold: 99 }, 'HandOfGreed').gold).toBe(119);
    expect(afterPlaying(greedy, 'HandOfGreed').gold).toBeUndefined();
    expect(afterPlaying({ ...SPIRE_1, deck: cards('Feed') }, 'Feed')).toMatchObject({ hp: 43, maxHp: 83 });
  });

  it('grows the cards that were played', () => {
    const deck = [...cards('Genetic Algorithm'), { id: 'RitualDagger', upgrades: 1, number: 20 }];
    expect(afterPlaying({ ...SPIRE_1, deck }, 'Genetic Algorithm', 'RitualDagger').deck).toEqual([
      { id: 'Genetic Algorithm', upgrades: 0, number: 3 },
      { id: 'RitualDagger', upgrades: 1, number: 25 },
    ]);
    const goopy = { id: 'DEFEND_IRONCLAD', upgrades: 0, enchantment: { id: 'GOOPY', amount: 2 } };
    const after = afterPlaying({ ...SPIRE_2, deck: [goopy, ...SPIRE_2.deck] }, goopy.id, 'STRIKE_IRONCLAD');
    expect(after.deck![0]).toEqual({ ...goopy, enchantment: { id: 'GOOPY', amount: 3 } });
  });

  it('carries potions and lasting counters, but not those of one turn', () => {
    const held = [{ id: 'Pen Nib', counter: 4 }, { id: 'Kunai' }, { id: 'NeowsBlessing', counter: 1 }];
    const run = { ...SPIRE_1, relics: held, potions: ['Block Potion', 'Fire Potion'] };
    expect(afterPlaying(run, 'Block Potion', 'Strike_R')).toMatchObject({ potions: [null, 'Fire Potion'] });
    expect(afterPlaying(run, 'Strike_R').relics).toEqual([
      { id: 'Pen Nib', counter: 5 },
      { id: 'Kunai' },
      { id: 'NeowsBlessing', usedUp: true },
    ]);
  });
});
