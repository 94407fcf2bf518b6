// The games' generators, one at a time, in AssemblyScript. src/random has the ones that answers come from.
export const SUBTRACTIVE = 0;
export const XOSHIRO = 1;
export const XORSHIFT = 2;
const JAVA = 3;

export const MODULUS: i32 = 0x7fffffff;
const GOLDEN: u64 = 0x9e3779b97f4a7c15;
const TABLE = memory.data(56 * 4);

let kind: i32 = 0;
let a: u64 = 0;
let b: u64 = 0;
let c: u64 = 0;
let d: u64 = 0;
let cell: i32 = 0;

/** Word `place` of SplitMix64, from 1. */
export function splitMix(seed: u64, place: u64): u64 {
  let word = seed + GOLDEN * place;
  word = (word ^ (word >> 30)) * 0xbf58476d1ce4e5b9;
  word = (word ^ (word >> 27)) * 0x94d049bb133111eb;
  return word ^ (word >> 31);
}

export function starStar(word: u64): u64 {
  return rotl<u64>(word * 5, 7) * 9;
}

/** The game multiplies doubles, which rounds up to the next result about once in 10¹³ draws. Such a seed is missed. */
export function scaled(output: u64, bound: i32): i32 {
  return i32(((output >> 11) * u64(bound)) >> 53);
}

export function murmur(seed: u64): u64 {
  let word = (seed ^ (seed >> 33)) * 0xff51afd7ed558ccd;
  word = (word ^ (word >> 33)) * 0xc4ceb9fe1a85ec53;
  return word ^ (word >> 33);
}

export function magnitudeOf(seed: u64): i32 {
  return i32(min<u32>(u32(abs<i32>(i32(seed))), MODULUS));
}

function minus(from: i32, amount: i32): i32 {
  const difference = from - amount;
  return difference + ((difference >> 31) & MODULUS);
}

function tableAt(place: i32): i32 {
  return load<i32>(TABLE + 4 * place);
}

function buildTable(seed: u64): void {
  let previous = 161803398 - magnitudeOf(seed);
  let current = 1;
  store<i32>(TABLE + 4 * 55, previous);
  for (let k = 1; k < 55; k++) {
    store<i32>(TABLE + 4 * ((21 * k) % 55), current);
    const following = minus(previous, current);
    previous = current;
    current = following;
  }
  for (let sweep = 0; sweep < 4; sweep++) {
    for (let k = 1; k <= 55; k++) store<i32>(TABLE + 4 * k, minus(tableAt(k), tableAt(k < 25 ? k + 31 : k - 24)));
  }
  cell = 0;
}

export function begin(generator: i32, seed: u64): void {
  kind = generator;
  if (generator === XOSHIRO) {
    a = splitMix(seed, 1);
    b = splitMix(seed, 2);
    c = splitMix(seed, 3);
    d = splitMix(seed, 4);
  } else if (generator === XORSHIFT) {
    a = murmur(seed === 0 ? u64(1) << 63 : seed);
    b = murmur(a);
  } else if (generator === JAVA) a = seed ^ 0x5deece66d;
  else buildTable(seed);
}

export function output(): u64 {
  if (kind === XOSHIRO) {
    const result = starStar(b);
    const shifted = b << 17;
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = rotl<u64>(d, 45);
    return result;
  }
  if (kind === XORSHIFT) {
    const older = a ^ (a << 23);
    a = b;
    b = older ^ a ^ (older >> 17) ^ (a >> 26);
    return a + b;
  }
  if (kind === JAVA) {
    a = (a * 0x5deece66d + 11) & 0xffffffffffff;
    return a >> 17;
  }
  cell = cell === 55 ? 1 : cell + 1;
  const value = min<i32>(minus(tableAt(cell), tableAt(cell < 35 ? cell + 21 : cell - 34)), MODULUS - 1);
  store<i32>(TABLE + 4 * cell, value);
  return u64(value);
}

export function skip(draws: i32): void {
  for (let done = 0; done < draws; done++) output();
}

export function below(bound: i32): i32 {
  let drawn = output();
  if (kind === XOSHIRO) return scaled(drawn, bound);
  if (kind === XORSHIFT) return i32((drawn >> 1) % u64(bound));
  if (kind === SUBTRACTIVE) return i32(f64(i32(drawn)) * (1.0 / f64(MODULUS)) * f64(bound));
  if ((bound & (bound - 1)) === 0) return i32((u64(bound) * drawn) >> 31);
  while (drawn - u64(u32(drawn) % bound) + u64(bound - 1) > u64(MODULUS)) drawn = output();
  return u32(drawn) % bound;
}

/** Goes on with a generator seeded by the next output: another xoshiro, or after xorshift, Java's. */
export function fork(): void {
  begin(kind === XORSHIFT ? JAVA : kind, output());
}
