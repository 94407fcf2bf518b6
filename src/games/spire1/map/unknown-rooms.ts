import { Xorshift } from '../../../random/xorshift.ts';
import type { OwnedRelic } from '../../api/run-facts.ts';

const BANDS = ['monster', 'shop', 'treasure'] as const;
type Band = (typeof BANDS)[number];
export type UnknownRoomOutcome = Band | 'event';
export type UnknownRoomOdds = Readonly<Record<Band, number>>;

/** The odds at the start of an act. Each also grows by this much with every `?` that turns out otherwise. */
export const BASE_ODDS: UnknownRoomOdds = { monster: 0.1, shop: 0.03, treasure: 0.02 };
export const TINY_CHEST = { id: 'Tiny Chest', every: 4 } as const;

/** All that decides what the next `?` becomes. */
export interface UnknownRooms {
  readonly seed: bigint;
  /** The `?` rooms entered so far in the run. */
  readonly entered: number;
  readonly odds: UnknownRoomOdds;
  readonly juzu: boolean;
  /** Tiny Chest's counter, if it is held. */
  readonly tinyChest: number | undefined;
}

export function unknownRooms(seed: bigint, relics: readonly OwnedRelic[], entered = 0, odds = BASE_ODDS): UnknownRooms {
  const tinyChest = relics.find((relic) => relic.id === TINY_CHEST.id);
  return {
    seed,
    entered,
    odds,
    juzu: relics.some((relic) => relic.id === 'Juzu Bracelet'),
    tinyChest: tinyChest && Math.max(tinyChest.counter ?? 0, 0),
  };
}

/** `roll` is from 0 to 99, and comes from the seed unless it is given. */
export function enterUnknown(
  before: UnknownRooms,
  afterShop: boolean,
  roll = percent(new Xorshift(before.seed, before.entered).unit()),
): { outcome: UnknownRoomOutcome; after: UnknownRooms } {
  const tinyChest = before.tinyChest === undefined ? undefined : (before.tinyChest + 1) % TINY_CHEST.every;
  const rolled = tinyChest === 0 ? 'treasure' : bandOf(roll, afterShop ? { ...before.odds, shop: 0 } : before.odds);
  const next = (band: Band) =>
    band === rolled ? BASE_ODDS[band] : Math.fround(Math.fround(before.odds[band]) + Math.fround(BASE_ODDS[band]));
  const odds = { monster: next('monster'), shop: next('shop'), treasure: next('treasure') };
  return {
    // A fight that Juzu Bracelet turns away still resets the odds of a fight.
    outcome: rolled === 'monster' && before.juzu ? 'event' : rolled,
    after: { ...before, entered: before.entered + 1, odds, tinyChest },
  };
}

/** The game truncates a 32-bit product, so five steps of 3% make 14%. */
function percent(share: number): number {
  return Math.floor(Math.fround(Math.fround(share) * 100));
}

function bandOf(roll: number, odds: UnknownRoomOdds): UnknownRoomOutcome {
  let reached = 0;
  for (const band of BANDS) {
    reached += percent(odds[band]);
    if (roll < reached) return band;
  }
  return 'event';
}
