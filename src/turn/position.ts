import type { Fight } from '../combat/fight.ts';
import type { Reading } from '../combat/setup.ts';
import type { InputFile } from '../input/file.ts';
import type { Recall } from '../run/recall.ts';
import type { RunField } from '../run/run.ts';
import type { Setting } from '../run/setup.ts';
import type { UnseenCards } from '../solver/evaluator.ts';

/** A turn to be played, as the player gave it. */
export interface Position extends Reading {
  readonly setting: Setting;
  readonly fight: Fight;
  /** If not, the fight has enough HP to survive the turn, and death cannot be judged. */
  readonly hpKnown: boolean;
  /** If not, the fight's draw pile is a guess, which this sentence describes. */
  readonly drawAssumed?: string;
  /** Without the deck: for the turns after this one, cards that a typical run has picked up by this floor. */
  readonly unseen?: UnseenCards;
  /** Reasons to doubt the answer, other than `unmodelled`. */
  readonly warnings: readonly string[];
  /** The names of what was guessed and could change a line: Osty, Stars, the orbs, a count. */
  readonly guesses: readonly string[];
  /** The run that this fight is part of, and how that stands to the remembered one. */
  readonly recall: Recall;
  /** The run's fields that the position rests on. */
  readonly used: readonly RunField[];
  /** The save or history that came with it, cut down to what may be kept. */
  readonly save?: InputFile;
  /** Its names fit the other game just as well. */
  readonly fitsBothGames?: boolean;
}
