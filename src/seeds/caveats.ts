import type { Prophecy } from '../games/api/neow.ts';
import { NEOW_RULES } from '../games/index.ts';
import type { Quest } from './scan.ts';

export type Caveats = Pick<Prophecy, 'warnings' | 'notes'>;

/** What /neow would warn of, for a seed of this search. */
export const caveatsOf = ({ game, setup }: Quest, seed: string): Caveats =>
  NEOW_RULES[game].predict({ ...setup, seed });
