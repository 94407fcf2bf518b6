import { describe, expect, it } from 'vitest';
import { assume } from '../../src/forecast/assume.ts';
import { GAMES, NEOW_RULES } from '../../src/games/index.ts';
import { weighGifts, weighProphecy } from '../../src/neow/gift-worth.ts';
import { scalesFor } from '../../src/neow/scales.ts';
import { pricedForecast } from '../support/priced-forecast.ts';

function atNeow(game: 1 | 2, setup = {}) {
  const setting = { game: GAMES[game], setup: { character: 'IRONCLAD', ascension: 1, players: 1, ...setup } };
  return assume({ floor: game - 1 }, setting).state;
}

const weigh = (prices, run, ...ids: string[]) => weighGifts(pricedForecast(prices), run, ids);
const things = (kind: string, ...ids: string[]) => ids.map((id) => ({ kind, id, name: id }));

function weighKnown(prices, run, id: string, groups, omens = []) {
  const offers = [{ id, results: [{ groups, doubts: [] }] }];
  return weighProphecy(scalesFor(pricedForecast(prices), run), { offers, omens })[0]!;
}

describe('Spire 1', () => {
  const run = atNeow(1);

  it('takes the cost from the gift', () => {
    // 30% of 80 HP is 24.
    expect(weigh({}, run, 'TWO_FIFTY_GOLD', 'PERCENT_DAMAGE')[0]!.gain).toBeCloseTo(2.5 - 2.4);
    expect(weigh({}, run, 'TWENTY_PERCENT_HP_BONUS', 'NO_GOLD')[0]!.gain).toBeCloseTo(1.6 - 0.99);
  });

  it('adds the appeal of the gift and of its cost', () => {
    const prices = { TWO_FIFTY_GOLD: 1, PERCENT_DAMAGE: -0.25 };
    expect(weigh(prices, run, 'TWO_FIFTY_GOLD', 'PERCENT_DAMAGE')[0]!.gain).toBeCloseTo(2.5 - 2.4 + 1 - 0.25);
  });

  it('takes the mean of the costs that a gift may have', () => {
    const [gold] = weigh({}, run, 'TWO_FIFTY_GOLD');
    expect(gold).toMatchObject({ isCostUnknown: true, cost: undefined });
    expect(gold!.gain).toBeCloseTo(2.5 - (0.8 + 0 + 2.4) / 3);
  });

  it('chooses what to remove and upgrade', () => {
    const prices = { Defend_R: -1, Strike_R: -0.5, 'Bash+': 2 };
    const [upgrade, removal] = weigh(prices, run, 'UPGRADE_CARD', 'REMOVE_TWO', 'NO_GOLD');
    expect([upgrade!.ways, removal!.ways]).toEqual([[{ upgrade: ['Bash'] }], [{ remove: ['Defend', 'Defend'] }]]);
    expect(upgrade!.gain).toBeCloseTo(2);
    expect(removal!.gain).toBeCloseTo(2 - 0.99);
  });

  it('swaps the starting relic for the one that the seed gives', () => {
    const groups = [{ label: 'Relic', gifts: things('relic', 'Sozu') }];
    expect(weighKnown({ 'Burning Blood': 2, Sozu: 3, Ectoplasm: 9 }, run, 'BOSS_RELIC', groups).gain).toBeCloseTo(1);
  });

  it('takes the best card of a choice, or none', () => {
    const groups = [{ label: 'Choose one', gifts: things('card', 'Anger', 'Clash') }];
    expect(weighKnown({ Anger: 1, Clash: 0.5 }, run, 'THREE_CARDS', groups).taken![0]!.gifts).toMatchObject([
      { id: 'Anger' },
    ]);
    expect(weighKnown({ Anger: -1, Clash: -2 }, run, 'THREE_CARDS', groups).gain).toBeCloseTo(0);
  });

  it('counts the HP that each potion saves once, and only two from ascension 11', () => {
    const groups = [{ label: 'Potions', gifts: things('potion', 'A', 'B', 'C') }];
    const gainAt = (ascension: number) =>
      weighKnown({ A: 1, B: 2, C: 4 }, atNeow(1, { ascension }), 'THREE_SMALL_POTIONS', groups).gain;
    expect(gainAt(10)).toBeCloseTo(0.7);
    expect(gainAt(11)).toBeCloseTo(0.6);
  });

  it("values Neow's Lament by the HP that it saves, and not as a relic", () => {
    expect(weigh({ NeowsBlessing: 9 }, run, 'THREE_ENEMY_KILL')[0]!.gain).toBeCloseTo(1.5);
    const omens = [{ key: 'lament', value: { elites: 1 } }];
    expect(weighKnown({}, run, 'THREE_ENEMY_KILL', [], omens).hpSaved).toBe(5 + 5 + 30);
  });
});

describe('Spire 2', () => {
  const run = atNeow(2);
  const allRares = Object.fromEntries(
    GAMES[2].cards.entries.filter(({ rarity }) => rarity === 'rare').map(({ id }) => [id, 1]),
  );

  it('counts a relic once, with its usual contents', () => {
    const [scroll, pearl] = weigh(
      { ...allRares, ARCANE_SCROLL: 2, GOLDEN_PEARL: 1 },
      run,
      'ARCANE_SCROLL',
      'GOLDEN_PEARL',
    );
    expect(scroll!.gain).toBeCloseTo(2);
    expect(pearl!.gain).toBeCloseTo(1);
  });

  it('adds what known contents hold over the usual', () => {
    const groups = [{ label: 'Card', gifts: things('card', 'ANGER') }];
    const scroll = weighKnown({ ...allRares, ARCANE_SCROLL: 2, ANGER: 1.5 }, run, 'ARCANE_SCROLL', groups);
    expect(scroll.luck).toBeCloseTo(0.5);
    expect(scroll.gain).toBeCloseTo(2.5);
  });

  it("does not count twice the usual contents of a relic within Neow's Bones", () => {
    const groups = [
      { label: 'Relics', gifts: things('relic', 'ARCANE_SCROLL', 'POMANDER') },
      { label: 'Arcane Scroll: Card', gifts: things('card', 'OFFERING') },
    ];
    const bones = weighKnown({ ...allRares, 'BASH+': 1 }, run, 'NEOWS_BONES', groups);
    expect(bones.gain).toBeCloseTo(0);
    expect(bones.ways).toEqual([{ upgrade: ['Bash'] }]);
  });

  it("tilts Neow's Bones by the odds of its curse, until the flaw was mended", () => {
    const luckOn = (version: string) => weigh({ DEBT: -1 }, atNeow(2, { version }), 'NEOWS_BONES')[0]!.luck;
    const setup = { ...run, players: 1, seat: 0, locks: new Set(), version: 'v0.107.0' };
    const { questions } = NEOW_RULES[2].odds(setup, { offers: ['NEOWS_BONES'], cards: [], fights: [] });
    const debt = questions.find(({ key }) => key === 'bonesCurseOverall')!.outcomes.find(({ id }) => id === 'DEBT')!;
    expect(Math.abs(debt.chance - 0.1)).toBeGreaterThan(0.05);
    expect(luckOn('v0.107.0')).toBeCloseTo(0.1 - debt.chance);
    expect(luckOn('v0.107.1')).toBe(0);
  });
});

it.each([1, 2] as const)('gives every offer of Spire %i a worth, for every character', (game) => {
  const ids = NEOW_RULES[game].offers.entries.map(({ id }) => id);
  for (const { id: character } of GAMES[game].characters.entries) {
    const gains = weigh({}, atNeow(game, { character }), ...ids).map(({ gain }) => gain);
    expect(gains.filter(Number.isFinite)).toHaveLength(game === 1 ? 19 : ids.length);
  }
});

it.each([...NEOW_RULES[2].versions, 'v0.104.0'])('weighs offers that %s may lack', (version) => {
  const ids = ['NEOWS_BONES', 'MASSIVE_SCROLL', 'KALEIDOSCOPE'];
  const gains = weigh({ NEOWS_BONES: 1 }, atNeow(2, { version }), ...ids).map(({ gain }) => gain);
  expect(gains).toEqual([1, 0, 0]);
});
