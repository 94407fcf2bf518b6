// Sifts a block of seeds by their first draws. It knows generators and hashes, and nothing of what a draw decides.
// Each test moves the seeds that pass to the front of its stretch of the list, and says how many they are.
import {
  begin,
  below,
  fork,
  MODULUS,
  magnitudeOf,
  murmur,
  output,
  scaled,
  skip,
  splitMix,
  starStar,
  XORSHIFT,
  XOSHIRO,
} from './generators';

export const BLOCK = 2048;
/** For each seed of the block, the number that its streams start from. */
const KEYS = memory.data(BLOCK * 8, 16);
export const LIST = memory.data(BLOCK * 2, 16);
/** Filing straight into the list would make each seed wait for the one before. */
const PASSED = memory.data(BLOCK * 2);
const FAILED = memory.data(BLOCK * 2);
/** Written by the caller: which results of a draw pass, the letters of a seed, and the next seed as places among them. */
export const ALLOWED = memory.data(256);
export const LETTERS = memory.data(64);
export const DIGITS = memory.data(16);
const TEXT = memory.data(16);

const PRIME_1: u64 = 0x9e3779b185ebca87;
const PRIME_2: u64 = 0xc2b2ae3d27d4eb4f;
const PRIME_3: u64 = 0x165667b19e3779f9;
const PRIME_4: u64 = 0x85ebca77c2b2ae63;
const PRIME_5: u64 = 0x27d4eb2f165667c5;

let generator: i32 = 0;
/** A stream's seed wraps at the width of the hash. */
let width: u64 = 0;

export function configure(kind: i32, bits: i32): void {
  generator = kind;
  width = ~u64(0) >> u64(64 - bits);
}

function listAll(): void {
  let places = i16x8(0, 1, 2, 3, 4, 5, 6, 7);
  for (let at = 0; at < BLOCK; at += 8) {
    v128.store(LIST + 2 * at, places);
    places = i16x8.add(places, i16x8.splat(8));
  }
}

export function fillNumbers(first: u64): void {
  for (let at = 0; at < BLOCK; at++) store<u64>(KEYS + 8 * at, first + u64(at));
  listAll();
}

/** Hashes the next block of texts: h32 of an even length, or xxHash64 of twelve letters. All but the last letter is done once for a run of them. */
export function fillTexts(length: i32, base: i32): void {
  for (let at = 0; at < BLOCK; ) {
    for (let place = 0; place < length; place++) store<u8>(TEXT + place, load<u8>(LETTERS + load<u8>(DIGITS + place)));
    let digit = i32(load<u8>(DIGITS + length - 1));
    const end = min<i32>(BLOCK, at + base - digit);
    if (width >> 32 === 0) {
      let even: u32 = 352654597;
      let odd: u32 = 352654597;
      for (let place = 0; place < length; place += 2) even = (even * 33) ^ load<u8>(TEXT + place);
      for (let place = 1; place < length - 1; place += 2) odd = (odd * 33) ^ load<u8>(TEXT + place);
      for (; at < end; at++)
        store<u64>(KEYS + 8 * at, u64(even + ((odd * 33) ^ load<u8>(LETTERS + digit++)) * 1566083941));
    } else {
      const lane = rotl<u64>(load<u64>(TEXT) * PRIME_2, 31) * PRIME_1;
      const head = rotl<u64>((PRIME_5 + 12) ^ lane, 27) * PRIME_1 + PRIME_4;
      const tail = load<u32>(TEXT + 8) & 0xffffff;
      for (; at < end; at++) {
        let hash = head ^ (u64(tail | (u32(load<u8>(LETTERS + digit++)) << 24)) * PRIME_1);
        hash = rotl<u64>(hash, 23) * PRIME_2 + PRIME_3;
        hash = (hash ^ (hash >> 33)) * PRIME_2;
        hash = (hash ^ (hash >> 29)) * PRIME_3;
        store<u64>(KEYS + 8 * at, hash ^ (hash >> 32));
      }
    }
    for (let place = length - 1; place >= 0; place--) {
      store<u8>(DIGITS + place, digit === base ? 0 : digit);
      if (digit < base || place === 0) break;
      digit = load<u8>(DIGITS + place - 1) + 1;
    }
  }
  listAll();
}

function seedAt(at: i32, stream: u64): u64 {
  return (load<u64>(KEYS + 8 * i32(load<u16>(LIST + 2 * at))) + stream) & width;
}

/** Files the seed at `at` without a branch, since which way it goes is a coin toss. Gives the new end of those that passed. */
function file(at: i32, kept: i32, passes: i32): i32 {
  const seed = load<u16>(LIST + 2 * at);
  store<u16>(FAILED + 2 * (at - kept), seed);
  store<u16>(PASSED + 2 * kept, seed);
  return kept + passes;
}

function finish(from: i32, to: i32, kept: i32): i32 {
  memory.copy(LIST + 2 * from, PASSED + 2 * from, 2 * (kept - from));
  memory.copy(LIST + 2 * kept, FAILED, 2 * (to - kept));
  return kept - from;
}

// The commonest tests have loops of their own, which keep the generator in registers and are several times faster.

function siftXoshiro(from: i32, to: i32, stream: u64, draw: i32, bound: i32): i32 {
  let kept = from;
  for (let at = from; at < to; at++) {
    const seed = seedAt(at, stream);
    let b = splitMix(seed, 2);
    // The first output reads only one of the four words.
    if (draw > 0) {
      let a = splitMix(seed, 1);
      let c = splitMix(seed, 3);
      let d = splitMix(seed, 4);
      for (let left = draw; left > 0; left--) {
        const shifted = b << 17;
        c ^= a;
        d ^= b;
        b ^= c;
        a ^= d;
        c ^= shifted;
        d = rotl<u64>(d, 45);
      }
    }
    kept = file(at, kept, load<u8>(ALLOWED + scaled(starStar(b), bound)));
  }
  return kept;
}

function siftXorshift(from: i32, to: i32, stream: u64, draw: i32, bound: i32): i32 {
  // Dividing is slow, so the draw is folded into 30 bits and its remainder taken by multiplying (Lemire, 2019).
  const middle = (u64(1) << 21) % u64(bound);
  const top = (u64(1) << 42) % u64(bound);
  const inverse = (u64(1) << 40) / u64(bound) + 1;
  let kept = from;
  for (let at = from; at < to; at++) {
    const seed = seedAt(at, stream);
    let a = murmur(seed === 0 ? u64(1) << 63 : seed);
    let b = murmur(a);
    for (let left = draw; left >= 0; left--) {
      const older = a ^ (a << 23);
      a = b;
      b = older ^ a ^ (older >> 17) ^ (a >> 26);
    }
    const drawn = (a + b) >> 1;
    const folded = (drawn & 0x1fffff) + ((drawn >> 21) & 0x1fffff) * middle + (drawn >> 42) * top;
    kept = file(at, kept, load<u8>(ALLOWED + usize((((folded * inverse) & 0xffffffffff) * u64(bound)) >> 40)));
  }
  return kept;
}

export function siftDraw(from: i32, to: i32, stream: u64, draw: i32, bound: i32): i32 {
  if (generator === XOSHIRO) return finish(from, to, siftXoshiro(from, to, stream, draw, bound));
  if (generator === XORSHIFT) return finish(from, to, siftXorshift(from, to, stream, draw, bound));
  let kept = from;
  for (let at = from; at < to; at++) {
    begin(generator, seedAt(at, stream));
    skip(draw);
    kept = file(at, kept, load<u8>(ALLOWED + below(bound)));
  }
  return finish(from, to, kept);
}

/** A draw of the subtractive generator, from its line and with no table. One within `slack` of passing passes. */
export function siftLine(from: i32, to: i32, stream: u64, slope: u32, intercept: u32, slack: u32, bound: i32): i32 {
  let kept = from;
  for (let at = from; at < to; at++) {
    const product = u64(slope) * u64(magnitudeOf(seedAt(at, stream))) + u64(intercept);
    // Folding twice leaves it within 2 of the remainder, round the circle.
    const folded = (product & u64(MODULUS)) + (product >> 31);
    const value = u32(folded + (folded >> 31));
    const low = (u64((value - slack) & MODULUS) * u64(bound)) >> 31;
    const high = (u64((value + slack) & MODULUS) * u64(bound)) >> 31;
    kept = file(at, kept, load<u8>(ALLOWED + usize(low)) | load<u8>(ALLOWED + usize(high)));
  }
  return finish(from, to, kept);
}

/** One swap of a shuffle, on a bit for each place. The place `last` is then settled, and is not read again. */
function swapped(marks: u64, last: i32, other: i32): u64 {
  return (marks & ~(u64(1) << u64(other))) | (((marks >> u64(last)) & 1) << u64(other));
}

function shuffledByXoshiro(seed: u64, size: i32, items: u64, front: i32): u64 {
  let a = splitMix(seed, 1);
  let b = splitMix(seed, 2);
  let c = splitMix(seed, 3);
  let d = splitMix(seed, 4);
  let marks = items;
  for (let last = size - 1; last >= front; last--) {
    marks = swapped(marks, last, scaled(starStar(b), last + 1));
    const shifted = b << 17;
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = rotl<u64>(d, 45);
  }
  return marks;
}

/** Whether any of `items`, a bit for each of `size` places, ends among the first `front`, in a shuffle from the back. */
export function siftShuffle(
  from: i32,
  to: i32,
  stream: u64,
  draw: i32,
  forks: bool,
  size: i32,
  items: u64,
  front: i32,
  wanted: bool,
): i32 {
  let kept = from;
  for (let at = from; at < to; at++) {
    let marks = items;
    if (generator === XOSHIRO && draw === 0 && !forks)
      marks = shuffledByXoshiro(seedAt(at, stream), size, items, front);
    else {
      begin(generator, seedAt(at, stream));
      skip(draw);
      if (forks) fork();
      for (let last = size - 1; last >= front; last--) marks = swapped(marks, last, below(last + 1));
    }
    kept = file(at, kept, i32(((marks & ((u64(1) << u64(front)) - 1)) !== 0) === wanted));
  }
  return finish(from, to, kept);
}

const PERCENT = 2;

/**
 * Whether `item` is among three different picks. Before each, a roll chooses between two lists: none for `roll` 0, a
 * 24-bit one for 1, a percentage for 2. Under `limit` it is the first, and each time that it is not, `limit` grows by `step`.
 * Items of the second list count on from the first's.
 */
export function siftPicks(
  from: i32,
  to: i32,
  draw: i32,
  roll: i32,
  limit: i32,
  step: i32,
  first: i32,
  second: i32,
  item: i32,
): i32 {
  let kept = from;
  for (let at = from; at < to; at++) {
    begin(XORSHIFT, seedAt(at, 0));
    skip(draw);
    let latest = -1;
    let earlier = -1;
    let found = 0;
    for (let done = 0, under = limit; done < 3; done++) {
      const isFirst = roll === 0 || (roll === PERCENT ? below(100) : i32(output() >> 40)) < under;
      let picked = latest;
      while (picked === latest || picked === earlier) picked = isFirst ? below(first) : first + below(second);
      if (!isFirst) under += step;
      earlier = latest;
      latest = picked;
      found |= i32(picked === item);
    }
    kept = file(at, kept, found);
  }
  return finish(from, to, kept);
}
