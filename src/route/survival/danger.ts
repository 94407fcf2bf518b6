import { logistic } from '../../maths/logistic.ts';
import { dot, type Hazard, type Terms } from './model.ts';

/** What a fight or an event does to a player. */
export interface DangerToll {
  readonly death: number;
  /** The HP of those who live, in each band of `LOSS_SHARES`. */
  readonly hpLeft: readonly number[];
}

export type Danger = (hp: number, strength: number) => DangerToll;

/**
 * The HP of one who lives through a hazard. A small loss is taken whole, and a large one comes ever closer to all the
 * HP, as in real fights, where a player near death spends potions. More HP before always means more after.
 */
function hpAfter(hp: number, loss: number, factor: number): number {
  if (loss <= 0) return hp - loss;
  const size = loss * factor;
  return hp - (size * hp) / Math.sqrt(hp * hp + size * size);
}

/** A hazard as it is for any deck of some strength. `damage` is a factor on what it deals. */
export function dangerOf({ death, scale, losses }: Hazard, features: Terms, damage: number): Danger {
  const { logHp = 0, strength: deathPerStrength = 0 } = death;
  const { strength: scalePerStrength = 0 } = scale;
  // Death is about as much likelier from more damage as from that much less HP.
  const odds = dot(death, features) - logHp * Math.log(damage);
  const logFactor = dot(scale, features) + Math.log(damage);
  return (hp, strength) => {
    const factor = Math.exp(logFactor + scalePerStrength * strength);
    return {
      death: logistic(odds + logHp * Math.log(hp) + deathPerStrength * strength),
      hpLeft: losses.map((loss) => hpAfter(hp, loss, factor)),
    };
  };
}
