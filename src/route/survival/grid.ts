import type { Danger } from './danger.ts';
import { type Means, type RoomEffect, spentAt } from './effect.ts';
import { LOSS_SHARES } from './model.ts';

/** A number for each point of the grid: HP changes fastest, then gold, then strength. */
export type Table = Float64Array;

export const HP_POINTS = 25;
const GOLD_POINTS = 3;
const STRENGTH_POINTS = 5;
const STRENGTH_STEP = 2.5;
const MIDDLE_GOLD = 220;
const SIZE = HP_POINTS * GOLD_POINTS * STRENGTH_POINTS;
const ROWS = HP_POINTS * STRENGTH_POINTS;

/** For each strength and HP: the chances of living to each HP point, which are 0 outside `first` to `last`. */
interface Kernel extends Pick<RoomEffect, 'healBefore' | 'healAfter'> {
  readonly first: readonly number[];
  readonly last: readonly number[];
  readonly weights: Float64Array;
}

const within = (place: number, points: number): number => Math.max(0, Math.min(points - 1.000001, place));

/** Functions of HP, strength and gold around one player's standing. Values between points are blended. */
export class StateGrid {
  readonly maxHp: number;
  readonly #hpStep: number;
  readonly #weakest: number;
  readonly #golds: readonly number[];
  readonly #moved = new Float64Array(GOLD_POINTS * HP_POINTS);
  readonly #kernels = new Map<Danger | undefined, Kernel[]>();

  constructor(maxHp: number, { strength, gold }: Means) {
    this.maxHp = maxHp;
    this.#hpStep = Math.max(1e-6, maxHp - 1) / (HP_POINTS - 1);
    this.#weakest = strength - (STRENGTH_STEP * (STRENGTH_POINTS - 1)) / 2;
    this.#golds = [0, MIDDLE_GOLD, Math.max(700, gold + 400)];
  }

  hpAt(point: number): number {
    return 1 + point * this.#hpStep;
  }

  /** Where this much HP falls among the points. */
  hpPlace(hp: number): number {
    return within((hp - 1) / this.#hpStep, HP_POINTS);
  }

  #strengthAt(point: number): number {
    return this.#weakest + point * STRENGTH_STEP;
  }

  tabulate(value: (standing: Means) => number): Table {
    const table = new Float64Array(SIZE);
    for (let s = 0, at = 0; s < STRENGTH_POINTS; s++)
      for (const gold of this.#golds)
        for (let h = 0; h < HP_POINTS; h++)
          table[at++] = value({ hp: this.hpAt(h), strength: this.#strengthAt(s), gold });
    return table;
  }

  /** The table's values at every HP point, for this strength and gold. */
  byHp(table: Table, strength: number, gold: number, into: Table = new Float64Array(HP_POINTS), at = 0): Table {
    const s = within((strength - this.#weakest) / STRENGTH_STEP, STRENGTH_POINTS);
    const richer = gold < MIDDLE_GOLD ? gold / MIDDLE_GOLD : 1 + (gold - MIDDLE_GOLD) / (this.#golds[2]! - MIDDLE_GOLD);
    const g = within(richer, GOLD_POINTS);
    const right = g - (g | 0);
    // A parabola through three strengths. A straight line errs the same way in every room, which adds up to points.
    const centre = Math.max(1, Math.min(STRENGTH_POINTS - 2, Math.round(s)));
    const off = s - centre;
    const weak = (off * (off - 1)) / 2;
    const strong = (off * (off + 1)) / 2;
    const middle = 1 - weak - strong;
    const stride = GOLD_POINTS * HP_POINTS;
    for (let h = 0, from = centre * stride + (g | 0) * HP_POINTS; h < HP_POINTS; h++, from++) {
      const above = from + HP_POINTS;
      const poor = weak * table[from - stride]! + middle * table[from]! + strong * table[from + stride]!;
      const rich = weak * table[above - stride]! + middle * table[above]! + strong * table[above + stride]!;
      const value = poor + right * (rich - poor);
      into[at + h] = Math.max(value, 0);
    }
    return into;
  }

  atHp(byHp: Table, hp: number): number {
    const place = this.hpPlace(hp);
    const point = place | 0;
    return byHp[point]! * (1 - (place - point)) + byHp[point + 1]! * (place - point);
  }

  read(table: Table, { hp, strength, gold }: Means): number {
    return this.atHp(this.byHp(table, strength, gold), hp);
  }

  /** The expected value on entering a room, from that on leaving it. A death is worth 0. */
  before(effects: readonly RoomEffect[], after: Table): Table {
    const table = new Float64Array(SIZE);
    for (const effect of effects) this.#addBefore(effect, after, table);
    return table;
  }

  #kernelOf({ danger, healBefore, healAfter }: RoomEffect): Kernel {
    const known = this.#kernels.get(danger) ?? [];
    const found = known.find((kernel) => kernel.healBefore === healBefore && kernel.healAfter === healAfter);
    if (found) return found;
    const [first, last] = [new Array<number>(ROWS).fill(HP_POINTS), new Array<number>(ROWS).fill(0)];
    const weights = new Float64Array(ROWS * HP_POINTS);
    for (let s = 0, row = 0; s < STRENGTH_POINTS; s++) {
      for (let h = 0; h < HP_POINTS; h++, row++) {
        const hp = Math.min(this.maxHp, this.hpAt(h) + healBefore);
        const toll = danger?.(hp, this.#strengthAt(s));
        for (let band = 0; band < (toll ? LOSS_SHARES.length : 1); band++) {
          const place = this.hpPlace((toll ? toll.hpLeft[band]! : hp) + healAfter);
          const point = place | 0;
          const share = toll ? (1 - toll.death) * LOSS_SHARES[band]! : 1;
          weights[row * HP_POINTS + point]! += share * (1 - (place - point));
          weights[row * HP_POINTS + point + 1]! += share * (place - point);
          first[row] = Math.min(first[row]!, point);
          last[row] = Math.max(last[row]!, point + 1);
        }
      }
    }
    const kernel = { healBefore, healAfter, first, last, weights };
    this.#kernels.set(danger, [...known, kernel]);
    return kernel;
  }

  #addBefore(effect: RoomEffect, after: Table, table: Table): void {
    const moved = this.#moved;
    const { chance } = effect;
    const { first, last, weights } = this.#kernelOf(effect);
    for (let s = 0, row = 0; s < STRENGTH_POINTS; s++) {
      for (let g = 0; g < GOLD_POINTS; g++) {
        const gold = this.#golds[g]!;
        const spent = spentAt(effect, gold);
        const stronger = this.#strengthAt(s) + effect.strength + spent * effect.buys;
        this.byHp(after, stronger, gold - spent + effect.gold, moved, g * HP_POINTS);
      }
      for (let h = 0; h < HP_POINTS; h++, row++) {
        // The three golds are summed side by side, since this loop is most of a route's time.
        let poor = 0;
        let middling = 0;
        let rich = 0;
        for (let point = first[row]!, end = last[row]!; point <= end; point++) {
          const weight = weights[row * HP_POINTS + point]!;
          poor += weight * moved[point]!;
          middling += weight * moved[point + HP_POINTS]!;
          rich += weight * moved[point + 2 * HP_POINTS]!;
        }
        const at = s * GOLD_POINTS * HP_POINTS + h;
        table[at]! += chance * poor;
        table[at + HP_POINTS]! += chance * middling;
        table[at + 2 * HP_POINTS]! += chance * rich;
      }
    }
  }
}

/** The best of the choices at each point. */
export function bestOf(choices: readonly { readonly table: Table; readonly factor?: number }[]): Table {
  if (choices.length === 1 && (choices[0]!.factor ?? 1) === 1) return choices[0]!.table;
  const best = new Float64Array(SIZE);
  for (const { table, factor = 1 } of choices)
    for (let at = 0; at < SIZE; at++) if (factor * table[at]! > best[at]!) best[at] = factor * table[at]!;
  return best;
}
