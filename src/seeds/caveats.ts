import type { Prophecy } from '../games/api/neow.ts';
import { NEOW_RULES } from '../games/index.ts';
import type { Quest } from './scan.ts';
import { isMeeting } from './wish.ts';

export type Caveats = Pick<Prophecy, 'warnings' | 'notes'>;

/** What /neow would warn of, for a seed of this search. */
export function caveatsOf({ game, setup, wish }: Quest, seed: string): Caveats {
  const { warnings, notes, foresightNote } = NEOW_RULES[game].predict({ ...setup, seed });
  const namesMeeting = wish.conditions.flat().some(({ want }) => isMeeting(want));
  return { warnings, notes: namesMeeting && foresightNote ? [...notes, foresightNote] : notes };
}
