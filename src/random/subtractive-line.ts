/**
 * The subtractive generator only adds and subtracts modulo 2³¹ − 1, so each of its draws is a straight line in the
 * seed's magnitude. Only the two subtractions that meet the table's negative last cell can wrap at 32 bits, and a wrap
 * is worth 2, so a draw strays from its line by a few millionths at the very most.
 */
import { SubtractiveRandom } from './subtractive.ts';

const MODULUS = 2 ** 31 - 1;

/** The draws that have a line here: one pass over the table. */
export const LINE_DRAWS = 55;

/** A pass over the table at most quadruples an error, and the first 55 draws lie five passes from the wraps. */
export const LINE_SLACK = (2 * 2 * 4 ** 5) / MODULUS;

/** Magnitudes this small leave the last cell positive, so their draws lie exactly on the lines. */
function valuesOf(magnitude: number): number[] {
  const generator = new SubtractiveRandom(magnitude);
  return Array.from({ length: LINE_DRAWS }, () => Math.round(generator.nextDouble() * MODULUS));
}

const INTERCEPTS = valuesOf(0);
const SLOPES = valuesOf(1).map((value, draw) => (value - INTERCEPTS[draw]! + MODULUS) % MODULUS);

/** In whole numbers below the modulus. */
export function lineOf(draw: number): { readonly slope: number; readonly intercept: number; readonly slack: number } {
  return { slope: SLOPES[draw]!, intercept: INTERCEPTS[draw]!, slack: Math.ceil(LINE_SLACK * MODULUS) };
}

/** Draw number `draw` (0 to 54) of a signed 32-bit seed, to within `LINE_SLACK` round the unit circle. */
export function lineDraw(seed: number, draw: number): number {
  const magnitude = Math.min(Math.abs(seed | 0), MODULUS);
  const slope = SLOPES[draw]!;
  // In two halves, to keep the products below 2⁵³.
  const high = ((slope * (magnitude >>> 16)) % MODULUS) * 2 ** 16;
  return ((high + slope * (magnitude & 0xffff) + INTERCEPTS[draw]!) % MODULUS) / MODULUS;
}
