/** The figures of Tockman's article, as measured on 50,000,000 random seeds of v0.107.0. */
import { describe, expect, it } from 'vitest';
import { predict } from '../../../../../src/games/spire2/neow/predict.ts';
import { ask, percents, questionOf, SETUP } from './ask.ts';

const ODDS = { U: ask({ act1: 'UNDERDOCKS' }), O: ask({ act1: 'OVERGROWTH' }) };

/** `toBeCloseTo` with no digits allows half a point. */
function expectPercents(actual: Record<string, number>, expected: Record<string, number>): void {
  for (const [id, percent] of Object.entries(expected)) expect(actual[id], id).toBeCloseTo(percent, 0);
}

function possible(act: 'U' | 'O', key: string): number[] {
  return questionOf(ODDS[act], key).outcomes.flatMap(({ impossible }, at) => (impossible ? [] : [at]));
}

const span = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, at) => first + at);

describe("the article's claims", () => {
  it("makes Debt the usual curse of Neow's Bones in Underdocks", () => {
    expectPercents(percents(ODDS.U, 'bonesCurse'), {
      DEBT: 54.07,
      DECAY: 40.33,
      WRITHE: 3.8,
      DOUBT: 1.51,
      CLUMSY: 0.1,
    });
    expectPercents(percents(ODDS.U, 'bonesCurseOverall'), { DEBT: 47.5 });
  });

  it('makes it Writhe in Overgrowth', () => {
    const measured = { WRITHE: 73.51, SHAME: 18.75, INJURY: 5.77, NORMALITY: 1.25, CLUMSY: 0.52, GUILTY: 0.2 };
    expectPercents(percents(ODDS.O, 'bonesCurse'), measured);
  });

  it("ties the first fight's potion to the act", () => {
    expectPercents(percents(ODDS.U, 'firstFightPotion'), { yes: 75.8 });
    expectPercents(percents(ODDS.O, 'firstFightPotion'), { yes: 4.19 });
  });

  it('never starts Large Capsule with a common relic', () => {
    expectPercents(percents(ODDS.U, 'capsuleRarity'), { uncommon: 39.18, rare: 60.82 });
    expectPercents(percents(ODDS.O, 'capsuleRarity'), { uncommon: 70.91, rare: 29.09 });
    expect(questionOf(ask({}), 'capsuleRarity').outcomes[0]).toMatchObject({
      id: 'common',
      chance: 0,
      impossible: true,
    });
  });

  it('leaves few first cards possible', () => {
    expect(possible('U', 'heftyTabletCard')).toEqual([13, 22, 23]);
    expect(possible('O', 'heftyTabletCard')).toEqual(span(13, 23));
    expect(possible('U', 'leafyPoulticeCard')).toEqual([...span(0, 10), ...span(29, 39)]);
    expect(possible('O', 'leafyPoulticeCard')).toEqual([...span(46, 56), ...span(59, 69)]);
  });

  it('has no Rebound in the Trash Heap', () => {
    const even = { CALTROPS: 10, ENTRENCH: 10, HELLO_WORLD: 10, STACK: 10 };
    const skewed = { DISTRACTION: 19.99, CLASH: 14.74, DUAL_WIELD: 13.88, RIP_AND_TEAR: 6.12, OUTMANEUVER: 5.25 };
    expectPercents(percents(ODDS.U, 'trashHeapCard'), { ...even, ...skewed });
    expect(percents(ODDS.U, 'trashHeapCard').REBOUND).toBe(0);
  });

  it('does not call Rebound impossible, since one root in 2³² seeds the Trash Heap with −2³¹', () => {
    const heap = predict({ ...SETUP, seed: 'W4YBK45NUA' }).omens.find(({ key }) => key === 'trashHeap');
    expect(heap?.value).toMatchObject({ card: 'REBOUND' });
    expect(questionOf(ODDS.U, 'trashHeapCard').outcomes.find(({ id }) => id === 'REBOUND')?.impossible).toBe(false);
  });
});

describe.each<[string, offered: number[], potion: number[], smallCapsule?: number[][]]>([
  [
    'CURSED_PEARL',
    [12, 13.01],
    [16.1, 0],
    [
      [68, 14, 19],
      [0, 76, 24],
    ],
  ],
  [
    'HEFTY_TABLET',
    [1.36, 23.63],
    [0, 0],
    [
      [0, 75, 25],
      [0, 81, 19],
    ],
  ],
  ['LARGE_CAPSULE', [1.67, 23.34], [0, 0], undefined],
  [
    'LEAFY_POULTICE',
    [12.51, 12.5],
    [49.8, 0],
    [
      [80, 7, 13],
      [0, 65, 35],
    ],
  ],
  [
    'NEOWS_BONES',
    [13.01, 12],
    [96.1, 13.6],
    [
      [100, 0, 0],
      [33, 16, 51],
    ],
  ],
  [
    'PRECARIOUS_SHEARS',
    [23.63, 1.37],
    [97.3, 74.3],
    [
      [100, 0, 0],
      [100, 0, 0],
    ],
  ],
  [
    'SILKEN_TRESS',
    [23.32, 1.67],
    [84.6, 39.3],
    [
      [100, 0, 0],
      [100, 0, 0],
    ],
  ],
  [
    'SILVER_CRUCIBLE',
    [12.5, 12.49],
    [99.5, 7.1],
    [
      [100, 0, 0],
      [20, 50, 31],
    ],
  ],
])('beside %s', (cursed, offered, potion, smallCapsule) => {
  it.each([
    ['UNDERDOCKS', 'U', 0],
    ['OVERGROWTH', 'O', 1],
  ] as const)('in %s', (act1, act, at) => {
    const odds = ask({ act1, offers: [cursed] });
    expectPercents(percents(ODDS[act], 'cursedOffer'), { [cursed]: offered[at]! });
    expectPercents(percents(odds, 'firstFightPotion'), { yes: potion[at]! });
    if (!smallCapsule) return expect(odds.questions.map(({ key }) => key)).not.toContain('smallCapsuleRarity');
    // These figures were rounded to whole points, which costs up to half a point more.
    for (const [rarity, percent] of Object.values(percents(odds, 'smallCapsuleRarity')).entries()) {
      expect(Math.abs(percent - smallCapsule[at]![rarity]!)).toBeLessThan(1);
    }
  });
});
