// The short descriptions, in our own words, that rules carry for the guide to an enemy.
import type { ByAscension } from './ascension.ts';

/** What a description needs of one ascension and version. */
export interface Wording {
  at(amount: ByAscension<number>): number;
  /** Names, by id. */
  card(id: string): string;
  monster(id: string): string;
}

/** Empty where there is nothing to tell, as for an amount of 0. */
export type Says = string | ((words: Wording) => string);

export const said = (says: Says, words: Wording): string => (typeof says === 'string' ? says : says(words));
