/** One value, or values keyed by the ascension from which each holds: `{ 0: 11, 2: 12 }`. */
export type ByAscension<T> = T | { readonly 0: T; readonly [from: number]: T };

/** A number, or the ends of a range that is rolled. */
export type Rolled = number | readonly [least: number, most: number];

export function atAscension<T extends Rolled>(ascension: number, value: ByAscension<T>): T {
  if (typeof value === 'number' || Array.isArray(value)) return value as T;
  const levels = value as Readonly<Record<number, T>>;
  let level = ascension;
  while (levels[level] === undefined) level--;
  return levels[level]!;
}
