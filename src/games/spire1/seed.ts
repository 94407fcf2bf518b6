import { InputError } from '../../input/error.ts';
import { cleanText, quote, unfence } from '../../input/text.ts';

/** Base 35: there is no letter O. */
const DIGITS = '0123456789ABCDEFGHIJKLMNPQRSTUVWXYZ';
const BASE = BigInt(DIGITS.length);
const MOST_TYPED_DIGITS = 40;

/** The text that the game shows for a seed number. */
export function seedText(seed: bigint): string {
  let text = '';
  for (let rest = BigInt.asUintN(64, seed); rest > 0n; rest /= BASE) text = DIGITS[Number(rest % BASE)] + text;
  return text || '0';
}

/** The signed number behind a result of `parseSeed`. Text worth 2^64 or more wraps, as in the game. */
export function seedNumber(text: string): bigint {
  let seed = 0n;
  for (const digit of text) seed = seed * BASE + BigInt(DIGITS.indexOf(digit));
  return BigInt.asIntN(64, seed);
}

/** A whole number in decimal that fits 64 bits, signed or not. */
export function parseSeedNumber(decimal: string): bigint | undefined {
  if (!/^-?\d{1,20}$/.test(decimal)) return undefined;
  const seed = BigInt(decimal);
  return seed >= -(2n ** 63n) && seed < 2n ** 64n ? seed : undefined;
}

/** Reads seed text, or a seed number after `#`. */
export function parseSeed(typed: string): string {
  const text = unfence(cleanText(typed)).replace(/\s/g, '').replace(/[−–]/g, '-');
  const refuse = (problem: string, suggestion: string) =>
    new InputError(`${quote(typed)} is not a Spire 1 seed: ${problem}.`, { word: typed, suggestion });
  const copyIt = 'Copy it from the top right of the game.';

  // Seed text has no minus sign, so a negative number needs no #.
  if (/^(#|-\d+$)/.test(text)) {
    const seed = parseSeedNumber(text.replace('#', ''));
    if (seed === undefined) throw refuse('a seed number is a whole number that fits 64 bits', copyIt);
    return seedText(seed);
  }
  if (!/^[a-z\d]+$/i.test(text)) throw refuse('a seed is made of letters and digits', copyIt);
  if (text.length > MOST_TYPED_DIGITS) throw refuse(`it has over ${MOST_TYPED_DIGITS} characters`, copyIt);
  if (/^\d{14,}$/.test(text)) throw refuse('it looks like a seed number', `Write it as #${text}.`);
  return seedText(seedNumber(text.toUpperCase().replaceAll('O', '0')));
}
