// Weighs every known name against what the recogniser saw, which is surer than correcting its best guess.
import { asShares, BLANK, bestText, chanceOf, type Guess, narrowed, prefixChances } from './ctc.ts';
import type { TextLine } from './lines.ts';

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

export const lettersOf = (text: string): string => text.toLowerCase().replace(/[^a-z]/g, '');

/** Names, each with how likely it is beforehand. */
export type NameWeights = ReadonlyMap<string, number>;

export interface NameMatch {
  /** Best first. */
  readonly names: readonly Guess<string>[];
  /** How much less likely the best name is than the best of all texts, in nats for each letter. */
  readonly misfit: number;
  /** How many letters of it show. */
  readonly letters: number;
}

export interface Leeway {
  /** The chance that a name's end is hidden. */
  readonly cutShort: number;
  /** It ends in a +, which is often read as a t. */
  readonly upgraded?: boolean;
}

const LEAST_LETTERS = 3;
const MOST_LETTERS = 32;
const MOST_MISFIT = 1.7;
/** The recogniser is surer than it should be. */
const TEMPERATURE = 1.5;

export function matchName(line: TextLine, lexicon: NameWeights, { cutShort, upgraded }: Leeway): NameMatch | undefined {
  const steps = narrowed(line.steps, LETTERS, (sign) => lettersOf(sign) || BLANK);
  const seen = bestText(steps);
  if (seen.length < 2 || seen.length > MOST_LETTERS) return undefined;
  const fits = [...lexicon].map(([name, prior]) => {
    const key = lettersOf(name);
    const chances = prefixChances(steps, upgraded ? `${key}t` : key);
    let best = { chance: Math.max(...chances.slice(key.length)), weight: 1, letters: key.length };
    for (let letters = LEAST_LETTERS; letters < key.length; letters++) {
      const chance = chances[letters]!;
      if (chance * cutShort > best.chance * best.weight) best = { chance, weight: cutShort, letters };
    }
    return { value: { name, ...best }, chance: (best.chance * best.weight * prior) ** (1 / TEMPERATURE) };
  });
  const likeliest = asShares(fits).slice(0, 5);
  const best = likeliest[0]?.value;
  if (!best) return undefined;
  const misfit = Math.log(chanceOf(steps, seen) / best.chance) / best.letters;
  if (misfit > MOST_MISFIT) return undefined;
  return {
    names: likeliest.map(({ value, chance }) => ({ value: value.name, chance })),
    misfit,
    letters: best.letters,
  };
}

/** It is the only name that fits, and it fits well. */
export function isSure({ names, misfit, letters }: NameMatch): boolean {
  return names[0]!.chance >= 0.9 && misfit < (letters < 6 ? 0.6 : 1.1);
}
