/** The odds against what plain prediction gives over many seeds. */
import { describe, expect, it } from 'vitest';
import type { NeowSetup, PickResult, Seen } from '../../../../../src/games/api/neow.ts';
import { unknownRoomOracle } from '../../../../../src/games/spire2/map/unknown-rooms.ts';
import { rollOffers } from '../../../../../src/games/spire2/neow/offers.ts';
import { predict } from '../../../../../src/games/spire2/neow/predict.ts';
import { resultsOf } from '../../../../../src/games/spire2/neow/results.ts';
import { poolsOf } from '../../../../../src/games/spire2/rewards/pools.ts';
import { namedStream } from '../../../../../src/games/spire2/streams.ts';
import { releaseOf } from '../../../../../src/games/spire2/versions.ts';
import type { Room } from '../../../../../src/map/act-map.ts';
import { Xoshiro256 } from '../../../../../src/random/xoshiro.ts';
import { ask, questionOf, SETUP } from './ask.ts';

const RUNS = 800;
const UNKNOWN_ROOM = { kind: 'unknown', next: [] } as unknown as Room;

const giftsOf = ({ groups }: PickResult) => groups.flatMap(({ gifts }) => gifts.map(({ id }) => id));

function* runsShowing(setup: Omit<NeowSetup, 'seed'>, offers: readonly string[]): Generator<NeowSetup> {
  const random = Xoshiro256.fromSeed(1n);
  const [pools, { randomness }] = [poolsOf(setup.version), releaseOf(setup.version)];
  for (;;) {
    const seed = Math.floor(random.nextDouble() * 36 ** 10)
      .toString(36)
      .toUpperCase();
    const shown = rollOffers(pools, namedStream(randomness, seed, 'NEOW', 1), setup);
    if (offers.every((id) => shown.includes(id))) yield { ...setup, seed };
  }
}

describe('the odds and plain prediction', () => {
  it.each<[string, Partial<NeowSetup>, Partial<Seen> & { pick: string }, card?: string]>([
    ['v0.99.1', { character: 'SILENT' }, { pick: 'NEW_LEAF' }, 'newLeafCard'],
    ['v0.100.0', { locks: new Set(['IRONCLAD2_EPOCH']) }, { pick: 'ARCANE_SCROLL' }, 'arcaneScrollCard'],
    ['v0.102.0', { character: 'DEFECT' }, { pick: 'SCROLL_BOXES' }, undefined],
    ['v0.103.2', { character: 'REGENT' }, { pick: 'NEOWS_BONES' }, 'bonesCurseOverall'],
    ['v0.99.1', {}, { offers: ['LEAFY_POULTICE'], pick: 'LOST_COFFER' }, undefined],
    ['v0.107.0', {}, { pick: 'SMALL_CAPSULE' }, undefined],
  ])('agree on %s with %o and %o', (version, rest, seen, card) => {
    const setup = { ...SETUP, ...rest, version };
    const observed: Record<string, string | undefined>[] = [];
    for (const run of runsShowing(setup, [...(seen.offers ?? []), seen.pick])) {
      const result = resultsOf(run, seen.pick)[0]!;
      observed.push({
        firstFightPotion: result.firstFight!.potion ? 'yes' : 'no',
        firstUnknown: unknownRoomOracle(releaseOf(version), run.seed, {})(UNKNOWN_ROOM),
        ...(card && { [card]: giftsOf(result).at(-1) }),
      });
      if (observed.length === RUNS) break;
    }
    const odds = ask(seen, setup);
    for (const key of Object.keys(observed[0]!)) {
      for (const { id, chance, impossible } of questionOf(odds, key).outcomes) {
        const count = observed.filter((run) => run[key] === id).length;
        const spread = Math.sqrt(RUNS * chance * (1 - chance));
        expect(Math.abs(count - RUNS * chance), `${key} ${id}`).toBeLessThanOrEqual(impossible ? 0 : 4 * spread + 1);
      }
    }
  });

  it.each([
    ['HEFTY_TABLET', 'IRONCLAD', 3],
    ['ARCANE_SCROLL', 'SILENT', 1],
    ['LEAFY_POULTICE', 'REGENT', 2],
    ['NEW_LEAF', 'NECROBINDER', 1],
    ['LOST_COFFER', 'IRONCLAD', 3],
    ['LEAD_PAPERWEIGHT', 'IRONCLAD', 2],
    ['SCROLL_BOXES', 'DEFECT', 6],
  ])("never doubt a seed's own future after %s's cards", (pick, character, count) => {
    const runs = runsShowing({ ...SETUP, character }, [pick]);
    for (let tried = 0; tried < 3; tried++) {
      const run: NeowSetup = runs.next().value;
      const { offers } = predict(run);
      const cards = giftsOf(resultsOf(run, pick)[0]!).slice(0, count);
      const odds = ask({ offers: offers.map(({ id }) => id), pick, cards }, run);
      for (const { id, results } of offers) {
        const { outcomes } = odds.questions.findLast(({ offer, key }) => offer === id && key.includes('PotionAfter'))!;
        expect(outcomes[results[0]!.firstFight!.potion ? 0 : 1]!.chance).toBeGreaterThan(0);
      }
      const room = unknownRoomOracle(releaseOf(run.version), run.seed, {})(UNKNOWN_ROOM);
      expect(questionOf(odds, 'firstUnknown').outcomes.find(({ id }) => id === room)!.chance).toBeGreaterThan(0);
    }
  });
});
