/** From log odds to a chance. */
export function logistic(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

/** From a chance to log odds. */
export function logit(chance: number): number {
  return Math.log(chance / (1 - chance));
}

/** The integral of `logistic`, written so that it cannot overflow. */
export function softplus(value: number): number {
  return Math.max(0, value) + Math.log1p(Math.exp(-Math.abs(value)));
}
