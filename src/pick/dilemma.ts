import type { Thing } from './change.ts';
import type { Judge, Ranking } from './judge.ts';

export const PICK_KINDS = ['cards', 'offer', 'upgrade', 'remove', 'fire', 'shop', 'changes'] as const;
export type PickKind = (typeof PICK_KINDS)[number];

/** A question as it was read, which may itself show something of the run. */
export interface Dilemma {
  /** Where alone this choice is met. */
  readonly place?: 'neow' | 'between acts';
  /** The floor to assume, where a small deck would suggest an earlier one. */
  readonly leastFloor?: number;
  /** What its choices hold is unknown, so none can be set against a fight. */
  readonly isSealed?: boolean;
  /** What the player must hold, to be asked this. */
  readonly held?: readonly Thing[];
  /** The gold to assume, if the run's is unknown. */
  readonly gold?: number;
  /** Unknown potions would count as one, beside which a first named potion would be no gain. */
  readonly givesPotions?: boolean;
  /** It is about the deck's own cards, so a typical deck will not do. */
  readonly needsDeck?: boolean;
  rank(judge: Judge): Ranking;
}
