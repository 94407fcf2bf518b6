import type { Card } from '../combat/card.ts';
import type { Fight } from '../combat/fight.ts';
import type { Reading } from '../combat/setup.ts';
import type { Setting } from '../run/setup.ts';

/** A turn to be played, as the player gave it. */
export interface Position extends Reading {
  readonly setting: Setting;
  readonly fight: Fight;
  /** If not, the fight has enough HP to survive the turn, and death cannot be judged. */
  readonly hpKnown: boolean;
  /** If not, the fight's draw pile is a guess, which this sentence describes. */
  readonly drawAssumed?: string;
  /** Without the deck: for the turns after this one, cards that a typical run has picked up by this floor. */
  readonly unseen?: (seed: number) => readonly Card[];
  /** Reasons to doubt the answer, other than `unmodelled`. */
  readonly warnings: readonly string[];
}
