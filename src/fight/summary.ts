import { mean } from '../maths/mean.ts';
import type { FightResult } from '../solver/self-play.ts';

/** Standard errors either side of a mean that hold it 19 times in 20. */
const Z = 1.96;

export interface Summary {
  readonly tries: number;
  readonly hpLost: number;
  /** Before any healing. */
  readonly damage: number;
  /** Either way, 19 times in 20. One try has none. */
  readonly margin?: number;
  readonly win: number;
  /** The tries that reached the turn limit. */
  readonly unfinished: number;
  /** Wilson's interval, which stays honest when every try is won. */
  readonly winRange: readonly [number, number];
  /** Nine tries in ten cost this or less. */
  readonly bad: number;
  readonly turns: number;
}

export function summarise(results: readonly FightResult[]): Summary {
  const tries = results.length;
  const losses = results.map(({ hpLost }) => hpLost).sort((a, b) => a - b);
  const hpLost = mean(losses);
  const win = mean(results.map(({ won }) => Number(won)));
  const centre = win + Z ** 2 / (2 * tries);
  const reach = Z * Math.sqrt((win * (1 - win)) / tries + (Z / (2 * tries)) ** 2);
  const scale = 1 + Z ** 2 / tries;
  return {
    tries,
    hpLost,
    damage: mean(results.map(({ damage }) => damage)),
    margin: tries > 1 ? Z * Math.sqrt(mean(losses.map((loss) => (loss - hpLost) ** 2)) / (tries - 1)) : undefined,
    win,
    unfinished: results.filter(({ unfinished }) => unfinished).length,
    winRange: [Math.max(0, (centre - reach) / scale), Math.min(1, (centre + reach) / scale)],
    bad: losses[Math.ceil(tries * 0.9) - 1]!,
    turns: mean(results.map(({ turns }) => turns)),
  };
}
