// The short descriptions, in our own words, that rules carry for the guide to an enemy.
import type { ByAscension, Rolled } from './ascension.ts';

/** What a description needs of one ascension and version. */
export interface Wording {
  readonly version?: string;
  at(amount: ByAscension<number>): number;
  /** `19–22`. */
  range(amount: ByAscension<Rolled>): string;
  /** Names, by id. */
  card(id: string): string;
  monster(id: string): string;
}

/** Empty where there is nothing to tell, as for an amount of 0. */
export type Says<Words = Wording> = string | ((words: Words) => string);

/** For a power, whose `amount` may be a range: `9–12`. */
export type About = Says<Wording & { readonly amount: string }>;

export function said<Words>(says: Says<Words>, words: Words): string {
  return typeof says === 'string' ? says : says(words);
}
