import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import type { Locks, NeowSetup, Offer } from '../../../src/games/neow.ts';
import { spire1Neow } from '../../../src/games/spire1/neow/index.ts';
import { seedText } from '../../../src/games/spire1/seed.ts';
import { hasRecordings, recordedRows } from '../../support/recordings.ts';

const setupOf = (seed: string, character: string, ascension: number, locks: Locks = new Set()): NeowSetup => ({
  seed,
  character,
  ascension,
  players: 1,
  platform: 'pc',
  seat: 0,
  locks,
});

const giftsOf = ({ results }: Offer) => results[0]!.groups.flatMap(({ gifts }) => gifts);

describe("Spire 1's unlocks", () => {
  const setup = setupOf('WHALE', 'THE_SILENT', 0);

  it('reads back every set of locks that it writes', () => {
    for (const locks of spire1Neow.likelyLocks(setup)) {
      expect(spire1Neow.parseUnlocks(spire1Neow.makeUnlocks(locks, setup), setup)).toEqual(locks);
    }
  });

  it('never gives what is locked', () => {
    const locks = spire1Neow.parseUnlocks('new profile', setup);
    expect(locks).toContain("Pandora's Box");
    fc.assert(
      fc.property(fc.bigInt({ min: 0n, max: 2n ** 63n }), (seed) => {
        const { offers } = spire1Neow.predict({ ...setup, seed: seedText(seed), locks });
        const given = offers.flatMap((offer) => [...giftsOf(offer), ...offer.results[0]!.firstFight!.cards]);
        expect(given.filter(({ id }) => locks.has(id))).toEqual([]);
      }),
    );
  });
});

describe.skipIf(!hasRecordings)("Spire 1's Neow against recorded runs", () => {
  const SHORT_BLESSING = ['THREE_ENEMY_KILL', 'TEN_PERCENT_HP_BONUS'];
  const load = () =>
    recordedRows('sts1-runs.jsonl.gz')
      .filter(({ stock }) => stock)
      .map((run) => {
        const { offers, omens } = spire1Neow.predict(setupOf(seedText(BigInt(run.seed)), run.character, run.ascension));
        const taken = offers.find(({ id, cost }) => id === run.neow.bonus && (cost?.id ?? 'NONE') === run.neow.cost);
        return { run, taken, bosses: omens.find(({ key }) => key === 'bosses')!.value as string[] };
      });
  let runs: ReturnType<typeof load>;
  beforeAll(() => {
    runs = load();
  });

  const rate = (checks: boolean[]) => [checks.filter(Boolean).length, checks.length];
  const unlocked = () => runs.filter(({ run }) => run.ascension >= 15);
  const sorted = (gifts: readonly { id: string }[]) =>
    gifts
      .map(({ id }) => id)
      .sort()
      .join();

  it('offers every choice that was taken', () => {
    const chosen = runs.filter(({ run }) => run.neow.bonus && !SHORT_BLESSING.includes(run.neow.bonus));
    expect(rate(chosen.map(({ taken }) => taken !== undefined))).toEqual([5558, 5558]);
  });

  it('names the bosses from ascension 15', () => {
    // Two runs were given up in the boss room before the fight was logged.
    const fought = unlocked().flatMap(({ run, bosses }) =>
      run.bosses
        .filter(Boolean)
        .slice(0, 3)
        .map((boss: string, act: number) => boss === bosses[act]),
    );
    expect(rate(fought)).toEqual([3467, 3468]);
  });

  it('names the boss swap from ascension 15', () => {
    const swaps = unlocked().filter(({ run }) => run.neow.bonus === 'BOSS_RELIC');
    expect(rate(swaps.map(({ run, taken }) => run.firstRelics[0] === giftsOf(taken!)[0]!.id))).toEqual([236, 240]);
  });

  it('gives the cards on offer and the first reward at the published rates', () => {
    const shown = unlocked().filter(
      ({ run, taken }) => taken && run.neow.cards?.length === 3 && /CARDS$|COLORLESS/.test(taken.id),
    );
    const [cards, offers] = rate(
      shown.map(({ run, taken }) => sorted(taken!.results[0]!.groups[0]!.gifts) === run.neow.cards.join()),
    );
    const rewarded = unlocked().filter(
      ({ run, taken }) => taken && taken.id !== 'BOSS_RELIC' && run.firstReward?.length === 3,
    );
    const [rewards, fights] = rate(
      rewarded.map(({ run, taken }) => sorted(taken!.results[0]!.firstFight!.cards) === run.firstReward.join()),
    );
    expect(cards! / offers!).toBeGreaterThan(0.99);
    expect(rewards! / fights!).toBeGreaterThan(0.99);
  });
});
