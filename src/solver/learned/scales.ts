/** A logarithm that keeps the sign and passes through 0, so that no legal number is too large for a network. */
export function squashed(value: number): number {
  return value < 0 ? -Math.log1p(-value) : Math.log1p(value);
}
