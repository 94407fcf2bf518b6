import type { InputFile } from '../../input/file.ts';
import type { SetupInput } from '../../run/setup.ts';

/** A position as it was typed. The numbers may also come already read. */
export interface PositionInput extends SetupInput {
  /** From a script, which lists every power of an enemy whose `block` it gives. */
  readonly batch?: boolean;
  readonly file?: InputFile;
  readonly state?: string;
  readonly hand?: string;
  readonly draw?: string;
  readonly discard?: string;
  readonly exhaust?: string;
  readonly played?: string;
  readonly deck?: string;
  readonly enemies?: string;
  readonly hp?: string | { readonly hp: number; readonly maxHp?: number };
  readonly block?: string | number;
  readonly energy?: string | number;
  readonly turn?: string | number;
  readonly floor?: string | number;
  readonly powers?: string;
  readonly relics?: string;
  readonly potions?: string;
  readonly orbs?: string;
  /** The form's fields: HP, energy, powers and orbs; relics and potions; labelled piles. */
  readonly me?: string;
  readonly gear?: string;
  readonly piles?: string;
}
