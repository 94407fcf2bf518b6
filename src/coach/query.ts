import type { RawOptions } from '../input/error.ts';

export const COACHED = ['route', 'pick', 'neow', 'turn', 'fight', 'run'] as const;
export type Coached = (typeof COACHED)[number];

/** What the player is asking, as the call of another command. */
export interface CoachQuery {
  readonly command: Coached;
  readonly options: RawOptions;
  /** Words that had no part in it. */
  readonly passedOver?: string;
}

/** The option of each command that takes text with no `name:` before it. */
const FREE_TEXT = { route: 'map', pick: 'cards', neow: 'seed', turn: 'state', fight: 'encounter', run: 'add' } as const;

export const asking = (command: Coached, text: string): CoachQuery => ({
  command,
  options: { [FREE_TEXT[command]]: text },
});
