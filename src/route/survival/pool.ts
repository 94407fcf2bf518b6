// What the forecast says of one deck against a fight that is drawn from several, at any HP.
import type { Encounter } from '../../combat/encounter.ts';
import { type DamageCurve, deathOn } from '../../forecast/fight-cost.ts';
import type { Forecast } from '../../forecast/forecaster.ts';
import { logistic, logit } from '../../maths/logistic.ts';
import type { DangerToll } from './danger.ts';
import { LOSS_MIDDLES } from './model.ts';

/** The forecast is asked at these HPs, and blended between them. A boss's odds are shown, so they are asked more finely. */
const HPS = [1, 12, 28, 50, 85, 150, 400];
const BOSS_HPS = [1, 6, 12, 19, 26, 34, 42, 50, 59, 68, 78, 90, 105, 130, 200, 400];
const BISECTIONS = 8;
/** Somebody has to live, for a route to be told from another. */
const SUREST = 1e-7;
/** `hpNeeded` is that with which a player dies this often. */
const BEARABLE_DEATH = 0.2;

interface Knot {
  readonly hp: number;
  readonly deathOdds: number;
  /** The survivors' damage in each band. */
  readonly losses: readonly number[];
}

function shareOver(curves: readonly DamageCurve[], damage: number): number {
  let sum = 0;
  for (const { middle, spread } of curves) sum += logistic((middle - damage) / spread);
  return sum / curves.length;
}

/** The damage that this share of all fights stay under, if that is less than `hp`. */
function damageUnder(curves: readonly DamageCurve[], share: number, hp: number): number {
  let [low, high] = [0, hp];
  for (let round = 0; round < BISECTIONS; round++) {
    const middle = (low + high) / 2;
    if (1 - shareOver(curves, middle) < share) low = middle;
    else high = middle;
  }
  return low === 0 ? 0 : (low + high) / 2;
}

function knotOf(curves: readonly DamageCurve[], hp: number): Knot {
  const death = curves.reduce((sum, curve) => sum + deathOn(curve, hp), 0) / curves.length;
  return {
    hp,
    deathOdds: logit(Math.max(SUREST, Math.min(1 - SUREST, death))),
    losses: LOSS_MIDDLES.map((share) => damageUnder(curves, share * (1 - death), hp)),
  };
}

export class DangerPool {
  /** The mean HP won back in a fight and at its end. */
  readonly healing: number;
  /** The fights' size: with this much HP, a player lives four times in five. */
  readonly hpNeeded: number;
  readonly #knots: readonly Knot[];

  constructor(forecast: Forecast, encounters: readonly Encounter[]) {
    const hps = encounters[0]!.room === 'boss' ? BOSS_HPS : HPS;
    const costs = hps.map((hp) => forecast.costs(encounters, hp));
    this.healing = costs[0]!.reduce((sum, { healing }) => sum + healing, 0) / encounters.length;
    this.#knots = costs.map((curves, at) => knotOf(curves, hps[at]!));
    this.hpNeeded = this.#hpForOdds(logit(BEARABLE_DEATH));
  }

  #hpForOdds(odds: number): number {
    const above = this.#knots.findIndex(({ deathOdds }) => deathOdds <= odds);
    if (above < 0) return this.#knots.at(-1)!.hp;
    const [low, high] = [this.#knots[above - 1], this.#knots[above]!];
    if (!low) return high.hp;
    return low.hp + ((high.hp - low.hp) * (low.deathOdds - odds)) / (low.deathOdds - high.deathOdds);
  }

  /** Where every hit is `factor` times as hard, which is the same as having that many times less HP. */
  toll(hp: number, factor: number): DangerToll {
    const knots = this.#knots;
    const asIf = Math.max(knots[0]!.hp, Math.min(knots.at(-1)!.hp, hp / factor));
    let above = 1;
    while (knots[above]!.hp < asIf) above++;
    const [low, high] = [knots[above - 1]!, knots[above]!];
    const way = (asIf - low.hp) / (high.hp - low.hp);
    return {
      death: logistic(low.deathOdds + way * (high.deathOdds - low.deathOdds)),
      hpLeft: low.losses.map((loss, band) => hp - factor * (loss + way * (high.losses[band]! - loss))),
    };
  }
}
