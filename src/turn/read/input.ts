import type { InputFile } from '../../input/file.ts';
import type { Memory } from '../../run/recall.ts';
import type { SetupInput } from '../../run/setup.ts';

/** What is a fight's own, as it was typed. The numbers may also come already read. */
export interface PositionInput {
  readonly hand?: string;
  readonly draw?: string;
  readonly discard?: string;
  readonly exhaust?: string;
  readonly played?: string;
  readonly enemies?: string;
  readonly block?: string | number;
  readonly energy?: string | number;
  readonly turn?: string | number;
  readonly powers?: string;
  readonly orbs?: string;
  /** What a button filled in. A position that has this is complete, and may never have come about. */
  readonly assumed?: string;
}

/** The options that describe the run. */
interface RunOptions extends SetupInput {
  readonly hp?: string | { readonly hp: number; readonly maxHp?: number };
  readonly floor?: string | number;
  readonly gold?: number;
  readonly boss?: string;
  readonly deck?: string;
  readonly relics?: string;
  readonly potions?: string;
}

/** A paste, a file or a field of the form may speak of both the fight and the run. */
export interface TurnInput extends PositionInput, RunOptions {
  readonly file?: InputFile;
  readonly state?: string;
  /** HP, energy, powers and orbs. */
  readonly me?: string;
  /** Relics and potions. */
  readonly gear?: string;
  /** Labelled piles, or the deck. */
  readonly piles?: string;
  /** From a script, which lists every power of an enemy whose `block` it gives. */
  readonly batch?: boolean;
  readonly memory?: Memory;
}
