import { mean } from '../../src/maths/mean.ts';

export interface Guess {
  readonly chance: number;
  /** 1 or 0. */
  readonly beat: number;
}

const byChance = (guesses: readonly Guess[]): Guess[] => guesses.toSorted((a, b) => a.chance - b.chance);

/** By the Mann-Whitney statistic. Tied forecasts share their rank. */
function aucOf(guesses: readonly Guess[]): number {
  const sorted = byChance(guesses);
  const places = sorted.map(({ chance }, at) => [chance, at] as const);
  const [first, last] = [new Map(places.toReversed()), new Map(places)];
  const beaten = sorted.filter(({ beat }) => beat);
  const ranks = beaten.reduce((sum, { chance }) => sum + (first.get(chance)! + last.get(chance)!) / 2 + 1, 0);
  return (ranks - (beaten.length * (beaten.length + 1)) / 2) / (beaten.length * (sorted.length - beaten.length));
}

export function tenthsOf(guesses: readonly Guess[]): { forecast: number; real: number }[] {
  const sorted = byChance(guesses);
  return [...Array(10).keys()].map((tenth) => {
    const some = sorted.slice((tenth * sorted.length) / 10, ((tenth + 1) * sorted.length) / 10);
    return { forecast: mean(some.map(({ chance }) => chance)), real: mean(some.map(({ beat }) => beat)) };
  });
}

export function scoreLine(name: string, guesses: readonly Guess[]): string {
  const brier = mean(guesses.map(({ chance, beat }) => (chance - beat) ** 2));
  const gaps = tenthsOf(guesses).map(({ forecast, real }) => (100 * (forecast - real)).toFixed(1));
  return `${name.padEnd(9)} Brier ${brier.toFixed(4)}  AUC ${aucOf(guesses).toFixed(4)}  points off, by tenth: ${gaps.join(' ')}`;
}
