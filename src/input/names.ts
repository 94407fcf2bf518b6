import { distance } from 'fastest-levenshtein';
import { InputError } from './error.ts';
import { listOf, quote } from './text.ts';

export interface Named {
  /** The game's own id. */
  readonly id: string;
  readonly name: string;
}

/** A name without its case, spaces and punctuation. */
export function nameKey(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

/** Short words get no slack: one letter already turns Bash into Dash. */
function typosAllowed(key: string): number {
  return key.length < 5 ? 0 : key.length < 9 ? 1 : 2;
}

/** Edit distance, with two swapped neighbours counted as one slip. */
function typos(typed: string, key: string): number {
  const edits = distance(typed, key);
  if (edits !== 2 || typed.length !== key.length) return edits;
  const at = [...typed].findIndex((letter, index) => letter !== key[index]);
  return typed[at] === key[at + 1] && typed[at + 1] === key[at] ? 1 : edits;
}

/** Finds entries by display name, game id or nickname. */
export class Catalog<T extends Named> {
  readonly entries: readonly T[];
  readonly #noun: string;
  readonly nicknames: Readonly<Record<string, string | readonly string[]>>;
  readonly #byId: ReadonlyMap<string, T>;
  readonly #byKey = new Map<string, T[]>();
  /** The key of each entry's display name. */
  readonly #keys: readonly string[];

  /** `nicknames` maps what players type to an id, or to the several that it may mean. */
  constructor(
    noun: string,
    entries: readonly T[],
    nicknames: Readonly<Record<string, string | readonly string[]>> = {},
  ) {
    this.entries = entries;
    this.#noun = noun;
    this.nicknames = nicknames;
    this.#byId = new Map(entries.map((entry) => [entry.id, entry]));
    this.#keys = entries.map(({ name }) => nameKey(name));
    for (const entry of entries) this.#index(entry.name, entry);
    // A display name wins over another entry's id, since the name is what the player sees.
    const displayed = new Set(this.#keys);
    for (const entry of entries) if (!displayed.has(nameKey(entry.id))) this.#index(entry.id, entry);
    for (const [nickname, ids] of Object.entries(nicknames)) {
      for (const id of [ids].flat()) {
        const entry = this.#byId.get(id);
        if (entry) this.#index(nickname, entry);
      }
    }
  }

  #index(name: string, entry: T): void {
    const key = nameKey(name);
    const known = this.#byKey.get(key) ?? [];
    if (!known.includes(entry)) this.#byKey.set(key, [...known, entry]);
  }

  plus(entries: readonly T[], nicknames: Readonly<Record<string, string>> = {}): Catalog<T> {
    return new Catalog(this.#noun, [...this.entries, ...entries], { ...this.nicknames, ...nicknames });
  }

  less(ids: readonly string[]): Catalog<T> {
    const kept = this.entries.filter(({ id }) => !ids.includes(id));
    return new Catalog(this.#noun, kept, this.nicknames);
  }

  get(id: string): T | undefined {
    return this.#byId.get(id);
  }

  /** The display name, or the id itself for something that a mod added. */
  nameOf(id: string): string {
    return this.#byId.get(id)?.name ?? id;
  }

  /** The entries that `typed` spells, apart from case and punctuation. */
  exact(typed: string): readonly T[] {
    return this.#byKey.get(nameKey(typed)) ?? [];
  }

  /** The exact matches, or else those that are a small typo away. */
  match(typed: string): readonly T[] {
    const key = nameKey(typed);
    const limit = typosAllowed(key);
    return this.#byKey.get(key) ?? (limit > 0 ? this.#nearest(key, limit) : []);
  }

  #nearest(typed: string, limit: number): T[] {
    let least = limit;
    let nearest: T[] = [];
    for (const key of this.#byKey.keys()) {
      if (Math.abs(key.length - typed.length) > least) continue;
      const slips = typos(typed, key);
      if (slips < least) nearest = [];
      least = Math.min(least, slips);
      if (slips === least) nearest.push(...this.#byKey.get(key)!);
    }
    return [...new Set(nearest)];
  }

  /** The one entry that `typed` means. */
  resolve(typed: string): T {
    const matches = this.match(typed);
    if (matches.length === 1) return matches[0]!;
    if (matches.length === 0) throw this.unknown(typed);
    const names = [...new Set(matches.map((entry) => entry.name))];
    const [choices, suggestion] =
      names.length > 1 ? [names, 'Type the whole name.'] : [matches.map(({ id }) => id), 'Type one of these ids.'];
    throw new InputError(`${quote(typed)} could be ${listOf(choices, 'or')}.`, { word: typed, suggestion });
  }

  /** The error for a name that matches nothing, with the likeliest names as a suggestion. */
  unknown(typed: string): InputError {
    const key = nameKey(typed);
    const close = [...(key.length >= 3 ? this.suggest(typed) : []), ...this.#nearest(key, typosAllowed(key) + 1)];
    const names = [...new Set(close.map((entry) => entry.name))];
    const fallback =
      this.entries.length <= 10
        ? `Choose ${listOf(
            this.entries.map((entry) => entry.name),
            'or',
          )}.`
        : undefined;
    const suggestion = names.length > 0 ? `Did you mean ${listOf(names.slice(0, 3), 'or')}?` : fallback;
    return new InputError(`I don't know the ${this.#noun} ${quote(typed)}.`, { word: typed, suggestion });
  }

  /** For autocomplete: the names that begin with `typed`, then those that contain it. */
  suggest(typed: string): T[] {
    const key = nameKey(typed);
    const containing = this.entries.filter((_, at) => this.#keys[at]!.includes(key));
    const leading = containing.filter((entry) => nameKey(entry.name).startsWith(key));
    return [...new Set([...leading, ...this.exact(typed), ...containing])];
  }
}
