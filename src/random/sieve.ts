// What a seed's draws must be for something to happen. A sieve may pass a seed wrongly, but never fails one wrongly.

/** `below(bound)` at this draw of the stream gives one of `allowed`. A stream is what it adds to the seed's number. */
export interface DrawTest {
  readonly op: 'draw';
  readonly stream: bigint;
  readonly draw: number;
  readonly bound: number;
  readonly allowed: readonly number[];
}

/** A shuffle that starts at this draw does, or does not, leave one of `items` among the first `front`. */
export interface ShuffleTest {
  readonly op: 'shuffle';
  readonly stream: bigint;
  readonly draw: number;
  /** It runs on a generator of its own, seeded by that draw. */
  readonly forks: boolean;
  /** At most 64. */
  readonly size: number;
  readonly items: readonly number[];
  readonly front: number;
  readonly wanted: boolean;
}

/** `item` is among three different picks from two lists. See `siftPicks` in the kernel. */
export interface PicksTest {
  readonly op: 'picks';
  readonly draw: number;
  readonly roll: 'none' | 'unit' | 'percent';
  readonly limit: number;
  readonly step: number;
  readonly sizes: readonly [first: number, second: number];
  readonly item: number;
}

export type Sieve =
  DrawTest | ShuffleTest | PicksTest | { readonly op: 'all' | 'any'; readonly parts: readonly Sieve[] };

export const ALWAYS: Sieve = { op: 'all', parts: [] };
export const NEVER: Sieve = { op: 'any', parts: [] };

function joined(op: 'all' | 'any', given: readonly Sieve[]): Sieve {
  const parts = given.flatMap((part) => (part.op === op ? part.parts : part));
  const decisive = parts.find((part) => 'parts' in part && part.parts.length === 0);
  return decisive ?? (parts.length === 1 ? parts[0]! : { op, parts });
}

export const all = (...parts: Sieve[]): Sieve => joined('all', parts);
export const any = (...parts: Sieve[]): Sieve => joined('any', parts);

export const upTo = (count: number): number[] => [...Array(count).keys()];

/** Places of -1, for what a list lacks, are left out. */
export function drawIs(stream: bigint, draw: number, bound: number, ...places: number[]): Sieve {
  const allowed = [...new Set(places)].filter((place) => place >= 0 && place < bound);
  return allowed.length === 0
    ? NEVER
    : allowed.length === bound
      ? ALWAYS
      : { op: 'draw', stream, draw, bound, allowed };
}

const FINE = 256;

/** For a generator that scales its draw: it lies in one of these stretches of 0 to 1, or near enough. */
export function drawWithin(stream: bigint, draw: number, ...stretches: (readonly [number, number])[]): Sieve {
  const places: number[] = [];
  for (const [from, to] of stretches)
    for (let place = Math.floor(from * FINE - 1e-3); place < to * FINE + 1e-3; place++) places.push(place);
  return drawIs(stream, draw, FINE, ...places);
}

/** Only for a sieve that passes no seed wrongly. */
export function opposite(sieve: Sieve): Sieve {
  switch (sieve.op) {
    case 'all':
    case 'any':
      return joined(sieve.op === 'all' ? 'any' : 'all', sieve.parts.map(opposite));
    case 'draw':
      return { ...sieve, allowed: upTo(sieve.bound).filter((place) => !sieve.allowed.includes(place)) };
    case 'shuffle':
      return { ...sieve, wanted: !sieve.wanted };
    case 'picks':
      return ALWAYS;
  }
}
