// The recogniser is trained by connectionist temporal classification (CTC): each step along a line gives the chance of
// every sign and of a blank, and a path spells its signs with repeats merged and blanks dropped.

export const BLANK = '\0';
/** Stands for every sign outside ASCII. */
export const FOREIGN = '¤';
const ASCII = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index)).join('');
export const SIGNS = `${BLANK}${ASCII}${FOREIGN}`;

/** For each step, the chance of each of `signs`, of which the first is the blank. */
export interface Steps {
  readonly signs: string;
  readonly chances: readonly Float32Array[];
}

export interface Guess<T> {
  readonly value: T;
  readonly chance: number;
}

/** The likeliest sign at each step. */
export function bestPath({ signs, chances }: Steps): string[] {
  return chances.map((step) => signs[step.indexOf(Math.max(...step))]!);
}

export function bestText(steps: Steps): string {
  const path = bestPath(steps);
  return path
    .filter((sign, at) => sign !== BLANK && sign !== path[at - 1])
    .join('')
    .trim();
}

/** So that one sure mistake of the network does not rule a text out. */
const LEAST_CHANCE = 1e-4;

/** The same steps over fewer signs. `meaning` turns each sign into one of them or the blank; any other is dropped. */
export function narrowed(steps: Steps, alphabet: string, meaning: (sign: string) => string): Steps {
  const signs = BLANK + alphabet;
  const targets = [...steps.signs].map((sign) => (sign === BLANK ? 0 : signs.indexOf(meaning(sign))));
  const chances = steps.chances.map((step) => {
    const narrow = new Float32Array(signs.length).fill(LEAST_CHANCE);
    for (const [from, to] of targets.entries()) if (to >= 0) narrow[to]! += step[from]!;
    return narrow;
  });
  return { signs, chances };
}

/** The forward algorithm. Entry n is the chance that the steps spell exactly the first n signs of `text`. */
export function prefixChances({ signs, chances }: Steps, text: string): number[] {
  const columns = [...text].map((sign) => signs.indexOf(sign));
  const onBlank = new Float64Array(text.length + 1);
  const onSign = new Float64Array(text.length + 1);
  onBlank[0] = 1;
  for (const step of chances) {
    for (let spelt = text.length; spelt > 0; spelt--) {
      const straightOn = text[spelt - 1] === text[spelt - 2] ? 0 : onSign[spelt - 1]!;
      onBlank[spelt] = (onBlank[spelt]! + onSign[spelt]!) * step[0]!;
      onSign[spelt] = (onSign[spelt]! + onBlank[spelt - 1]! + straightOn) * (step[columns[spelt - 1]!] ?? 0);
    }
    onBlank[0]! *= step[0]!;
  }
  return Array.from(onBlank, (chance, spelt) => chance + onSign[spelt]!);
}

export const chanceOf = (steps: Steps, text: string): number => prefixChances(steps, text)[text.length]!;

const BEAM = 24;

/** The likeliest texts, by a prefix beam search. */
export function likelyTexts({ signs, chances }: Steps): string[] {
  let beam: [string, { onBlank: number; onSign: number }][] = [['', { onBlank: 1, onSign: 0 }]];
  for (const step of chances) {
    const next = new Map<string, { onBlank: number; onSign: number }>();
    const add = (text: string, end: 'onBlank' | 'onSign', chance: number): void => {
      const ends = next.get(text) ?? { onBlank: 0, onSign: 0 };
      ends[end] += chance;
      next.set(text, ends);
    };
    for (const [text, { onBlank, onSign }] of beam) {
      add(text, 'onBlank', (onBlank + onSign) * step[0]!);
      for (let column = 1; column < signs.length; column++) {
        const chance = step[column]!;
        if (chance < 3 * LEAST_CHANCE) continue;
        const repeats = text.endsWith(signs[column]!);
        if (repeats) add(text, 'onSign', onSign * chance);
        add(text + signs[column], 'onSign', (repeats ? onBlank : onBlank + onSign) * chance);
      }
    }
    beam = [...next].sort(([, a], [, b]) => b.onBlank + b.onSign - a.onBlank - a.onSign).slice(0, BEAM);
  }
  return beam.map(([text]) => text);
}

export function bestFirst<T>(guesses: readonly Guess<T>[]): Guess<T>[] {
  return guesses.filter(({ chance }) => chance > 0).sort((a, b) => b.chance - a.chance);
}

/** Scaled to sum to 1, best first. */
export function asShares<T>(guesses: readonly Guess<T>[]): Guess<T>[] {
  const total = guesses.reduce((sum, { chance }) => sum + chance, 0);
  return bestFirst(guesses).map(({ value, chance }) => ({ value, chance: chance / total }));
}

/** What several views of one line spell, by their mean chance. */
export function agreedTexts(views: readonly Steps[]): Guess<string>[] {
  const texts = [...new Set(views.flatMap(likelyTexts))];
  const meanChance = (text: string): number =>
    views.reduce((sum, view) => sum + chanceOf(view, text), 0) / views.length;
  return bestFirst(texts.map((value) => ({ value, chance: meanChance(value) })));
}
