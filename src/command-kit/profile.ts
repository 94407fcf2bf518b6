import type { RawOptions } from '../input/error.ts';
import type { ForkPick } from '../route/taste/forks.ts';
import { type Habit, type Habits, USUALS } from '../run/habits.ts';
import type { Remembered, RunWrite } from '../run/recall.ts';
import type { Run } from '../run/run.ts';
import type { FollowUp } from './reply.ts';

/** What is kept about one player. A front end reads it for the job, so that workers need no store. */
export interface Profile extends Habits {
  /** Only for a command that `readsPicks`. */
  readonly picks: readonly ForkPick[];
  /** Never for a guest. */
  readonly remembered?: Remembered;
  /** What each undo would bring back, the next one first; `null` is no run. Only for a `personal` command. */
  readonly earlierRuns?: readonly (Run | null)[];
}

/** What a reply asks the front end to keep for the player who asked. */
export interface Writes {
  /** Laid over what was recent. */
  readonly recent?: Habit;
  /** Takes the place of the usual, and of what was recent. */
  readonly usual?: Habit;
  readonly picks?: readonly ForkPick[];
  readonly run?: RunWrite;
  /** The last commands were about a run that is over. */
  readonly dropsRecent?: boolean;
  readonly erase?: 'picks' | 'all';
}

/** Offers to keep the settings that were typed, where they are not the player's usual already. */
export function usualButton(typed: RawOptions, stated: Habit, usual: Habit): FollowUp[] {
  const changed = USUALS.filter((name) => name in typed && stated[name] !== undefined && stated[name] !== usual[name]);
  if (changed.length === 0) return [];
  const kept = USUALS.filter((name) => stated[name] !== undefined && (name === 'game' || name in typed));
  const options = Object.fromEntries(kept.map((name) => [name, String(stated[name])]));
  return [{ kind: 'button', label: 'Make this my usual', call: { command: 'profile', options } }];
}
