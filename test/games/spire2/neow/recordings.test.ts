import { describe, expect, it } from 'vitest';
import type { Locks, NeowSetup, PickResult } from '../../../../src/games/api/neow.ts';
import { likelyLocks } from '../../../../src/games/spire2/epochs.ts';
import { STARTERS } from '../../../../src/games/spire2/neow/neow-relics.ts';
import { predict } from '../../../../src/games/spire2/neow/predict.ts';
import { parseUnlocks } from '../../../../src/games/spire2/neow/unlocks.ts';
import type { ByOwner, PoolEntry } from '../../../../src/games/spire2/rewards/pool-patch.ts';
import { poolsOf } from '../../../../src/games/spire2/rewards/pools.ts';
import { hasRecordings, recordedJson, recordedRows } from '../../../support/recordings.ts';

interface Seat {
  slot: number;
  character: string;
  offers: string[] | null;
  pick: string;
  outcome: Record<'relics' | 'card_choices' | 'cards_gained' | 'potions', string[]> & { transforms: string[][] };
  first_fight: { gold: number; potions: string[]; cards: string[] };
  trash_heap: { relic?: string; card?: string };
  locked: string[] | null;
  match: Record<string, boolean>;
}

interface Row extends Seat {
  seed: string;
  build: string;
  ascension: number;
  players: number;
  act1: string;
  other_seats: Seat[];
  clean: boolean;
  flags: string[];
}

const rows = (): Row[] => recordedRows('sts2-neow-runs.jsonl');
const seatsOf = (row: Row): Seat[] => [row, ...row.other_seats];
const asSet = (ids: readonly string[]) => [...new Set(ids)].sort().join();

/** Cards that a relic always gives. */
const FIXED: Record<string, RegExp> = {
  CURSED_PEARL: /^GREED$/,
  DOWSING_ROD: /^DOWSING$/,
  HEFTY_TABLET: /^INJURY$/,
  LARGE_CAPSULE: /^(STRIKE|DEFEND)_(IRONCLAD|SILENT|REGENT|NECROBINDER|DEFECT|FOOL)$/,
  NEOWS_SACRIFICE: /^(GUILTY|AMBERGRIS)$/,
  NEOWS_TORMENT: /^NEOWS_FURY$/,
};

function sameOutcome({ outcome, pick }: Seat, { groups }: PickResult): boolean {
  const { relics, card_choices, cards_gained, potions, transforms } = outcome;
  const logged = [...relics, ...card_choices, ...cards_gained, ...potions, ...transforms.map((pair) => pair[1]!)];
  const random = logged.filter((id) => id !== pick && !relics.some((relic) => FIXED[relic]?.test(id)));
  // The pack that was not taken is never logged.
  return ['Pack 1', 'Pack 2'].some((left) => {
    const gifts = groups.filter((group) => !group.label.endsWith(left)).flatMap((group) => group.gifts);
    return asSet(gifts.map((gift) => gift.id)) === asSet(random);
  });
}

function setupOf(row: Row, seat: Seat, locks: Locks = new Set()): NeowSetup {
  const { seed, build: version, ascension, players } = row;
  return { seed, version, ascension, players, platform: 'pc', character: seat.character, seat: seat.slot, locks };
}

/** The recorded checks that fail, under the order of taking that fits best. */
function misses(row: Row, seat: Seat, locks?: Locks): string[] {
  const { offers, omens } = predict(setupOf(row, seat, locks));
  const omen = (key: string) => omens.find((each) => each.key === key)?.value;
  const results = offers.find((offer) => offer.id === seat.pick)?.results ?? [undefined];
  const failures = results.map((result) => {
    const fight = result?.firstFight;
    const checks: Record<string, () => boolean> = {
      act1: () => omen('act1') === row.act1 || row.flags.includes('early_profile_act'),
      offers: () => offers.map((offer) => offer.id).join() === seat.offers?.join(),
      outcome: () => result !== undefined && sameOutcome(seat, result),
      fight_gold: () => fight?.gold === seat.first_fight.gold,
      fight_potion_drop: () => (fight?.potion ? 1 : 0) === seat.first_fight.potions.length,
      fight_potion: () => fight?.potion?.id === seat.first_fight.potions[0],
      fight_cards: () => asSet(fight?.cards.map((card) => card.id) ?? []) === asSet(seat.first_fight.cards),
      trash_heap: () => Object.values(omen('trashHeap') ?? {}).includes(seat.trash_heap.relic ?? seat.trash_heap.card),
    };
    return Object.keys(seat.match).filter((check) => !checks[check]!());
  });
  const fewest = failures.sort((a, b) => a.length - b.length)[0]!;
  return fewest.map((check) => `${row.seed} ${row.build} seat ${seat.slot} ${seat.pick}: ${check}`);
}

describe.skipIf(!hasRecordings)('real runs', () => {
  const locked = () => rows().filter((row) => row.flags.includes('locked_content'));

  it('reproduces every check of every seat in the clean runs', () => {
    const clean = rows().filter((row) => row.clean);
    expect(clean).toHaveLength(706);
    expect(clean.flatMap((row) => seatsOf(row).flatMap((seat) => misses(row, seat)))).toEqual([]);
  });

  it.each(['', 'locked: '])('reproduces the runs of young profiles from locks typed after "%s"', (word) => {
    expect(locked()).toHaveLength(61);
    const failures = locked().flatMap((row) =>
      seatsOf(row).flatMap((seat) => {
        const typed = seat.locked ? word + seat.locked.join(', ') : 'all';
        return misses(row, seat, parseUnlocks(typed, setupOf(row, seat)));
      }),
    );
    expect(failures).toEqual([]);
  });

  it('finds locks that fit each young profile among the likely ones', () => {
    const unexplained = locked().filter((row) =>
      seatsOf(row).some((seat) =>
        likelyLocks(setupOf(row, seat)).every((locks) => misses(row, seat, locks).length > 0),
      ),
    );
    expect(unexplained.map((row) => [row.seed, row.locked])).toEqual([]);
  });
});

describe.skipIf(!hasRecordings)('pools', () => {
  type Listed = Record<string, { id: string; rarity: string; only?: string; unlock?: string }[]>;
  const MODES = { solo: 'singleplayer', coop: 'multiplayer' };
  const ours = (pools: ByOwner<readonly PoolEntry[]>) =>
    Object.entries(pools).map(([owner, pool]) => [
      owner,
      pool.map((entry) => ({ ...entry, only: entry.only && MODES[entry.only] })),
    ]);
  const theirs = (pools: Listed, ...undrawn: string[]) =>
    Object.fromEntries(
      Object.entries(pools).map(([owner, pool]) => [owner, pool.filter(({ rarity }) => !undrawn.includes(rarity))]),
    );

  it.each('98 100 101 103 105 106 107.1 108 109 110 111 113 114'.split(' '))('of v0.%s are the listed ones', (name) => {
    const file = recordedJson(`sts2-pools/v0.${name}.json`);
    expect(STARTERS).toMatchObject(file.starter_counts);
    for (const build of file.builds) {
      const { cards, relics, potions, ...rest } = poolsOf(build);
      expect(Object.fromEntries(ours(cards))).toEqual(theirs(file.cards, 'basic', 'ancient'));
      expect(Object.fromEntries(ours(relics))).toEqual(theirs(file.relics, 'starter'));
      expect(Object.fromEntries(ours(potions))).toEqual(theirs(file.potions));
      const { after_flips, singleplayer_only, multiplayer_only, ...lists } = file.neow;
      expect(rest).toEqual({
        ...lists,
        afterFlips: after_flips,
        soloOnly: singleplayer_only,
        coopOnly: multiplayer_only,
        curses: file.curses,
        trashRelics: file.trash_heap.relics,
        trashCards: file.trash_heap.cards,
        uncommonAddsRare: file.noncombat_uncommon_adds_rare,
        forcedPotionDraws: file.forced_potion_draws,
        colorlessFirst: file.massive_scroll_order === 'colorless_first',
        ownStreams: file.c2_rules ?? false,
      });
    }
  });
});
