// What an entry may read of a fight's past, none of which is on the screen.
import type { Power } from './power.ts';

/** The counts that the fight itself keeps, under the names that a player types. */
export const PLAIN_COUNTS = [
  'turn',
  'cards played',
  'attacks played',
  'skills played',
  'cards discarded',
  'last played',
] as const;
export type PlainCount = (typeof PLAIN_COUNTS)[number];

export interface HiddenCount {
  readonly count: PlainCount | Power;
  /** The names of the cards, relics and powers that read it. */
  readonly readers: readonly string[];
  /** A power that holds part of the count, which is therefore at least its amount. */
  readonly heldAs?: Power;
  /** It is kept for each enemy, so the cards played give it only where there is one enemy. */
  readonly perEnemy?: boolean;
  /** It counts the cards played before this turn, to which its readers add this turn's. */
  readonly earlierPlays?: boolean;
}

/** `readBy(FROST_CHANNELED, 'Blizzard')`. Names are parted by `;`. */
export function readBy(count: HiddenCount['count'], names: string): HiddenCount {
  return { count, readers: names.split(';').map((name) => name.trim()) };
}
