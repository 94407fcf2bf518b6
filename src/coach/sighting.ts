// A picture's reading while the player answers what was in doubt. It holds no raw text, so it may wait behind a button.
import { z } from 'zod';
import type { Doubt, ScreenReading } from '../screen/reading.ts';

export interface Sighting extends ScreenReading {
  /** The player has picked the seed from among the candidates. */
  readonly isSeedConfirmed?: boolean;
}

const MOST_ENTRIES = 100;

const count = z.int().min(0).max(99_999);
const name = z.string().max(100);
const gauge = z.tuple([count, count]).readonly();
const list = <T>(entry: z.ZodType<T>) => z.array(entry).max(MOST_ENTRIES);

const doubt = z.union([
  z.object({ field: z.literal('seed'), candidates: list(name) }),
  z.object({ field: z.literal('hp'), candidates: list(gauge) }),
  z.object({
    field: z.enum(['gold', 'floor', 'ascension', 'deckSize', 'energy', 'block', 'stars']),
    candidates: list(count),
  }),
  z.object({ field: z.enum(['cards', 'relics']), index: count, candidates: list(name) }),
  z.object({ field: z.literal('enemyHp'), index: count, candidates: list(gauge) }),
  z.object({ field: z.literal('attack'), index: count, candidates: list(count) }),
]);

const facts = z.object({
  otherLanguage: z.boolean(),
  game: z.literal([1, 2]),
  screen: z.enum(['reward', 'relics', 'neow', 'shop', 'deck', 'combat', 'map', 'rest', 'event', 'other']),
  seed: name,
  version: name,
  character: name,
  hp: gauge,
  gold: count,
  floor: count,
  ascension: count,
  deckSize: count,
  cards: list(name),
  unreadCards: count,
  prices: list(count.nullable()),
  relics: list(name),
  options: list(name),
  energy: count,
  block: count,
  stars: count,
  turn: count,
  enemies: z.array(z.object({ hp: gauge, block: count, attack: count, hits: count }).partial()).max(10),
  isSeedConfirmed: z.boolean(),
} satisfies Record<Exclude<keyof Sighting, 'isGame' | 'doubts'>, z.ZodType>);

export const sightingSchema: z.ZodType<Sighting> = facts.partial().extend({ isGame: z.boolean(), doubts: list(doubt) });

function withCandidate(seen: Sighting, doubt: Doubt, at: number): Sighting {
  const replaced = <T>(entries: readonly T[] = [], index: number, change: (entry: T) => T): T[] =>
    entries.map((entry, place) => (place === index ? change(entry) : entry));
  switch (doubt.field) {
    case 'seed':
      return { ...seen, seed: doubt.candidates[at], isSeedConfirmed: true };
    case 'cards':
    case 'relics':
      return { ...seen, [doubt.field]: replaced(seen[doubt.field], doubt.index, () => doubt.candidates[at]!) };
    case 'enemyHp':
      return { ...seen, enemies: replaced(seen.enemies, doubt.index, (it) => ({ ...it, hp: doubt.candidates[at] })) };
    case 'attack':
      return {
        ...seen,
        enemies: replaced(seen.enemies, doubt.index, (it) => ({ ...it, attack: doubt.candidates[at] })),
      };
    default:
      return { ...seen, [doubt.field]: doubt.candidates[at] };
  }
}

/** With the doubt's candidate at this place taken as fact. */
export function settled(seen: Sighting, doubt: Doubt, at: number): Sighting {
  return { ...withCandidate(seen, doubt, at), doubts: seen.doubts.filter((each) => each !== doubt) };
}

export const doubtOf = (seen: Sighting, field: Doubt['field']): Doubt | undefined =>
  seen.doubts.find((doubt) => doubt.field === field);

/** A field that was read, and is not in doubt. */
export function sure<Field extends Doubt['field'] & keyof Sighting>(
  seen: Sighting,
  field: Field,
): Sighting[Field] | undefined {
  return doubtOf(seen, field) ? undefined : seen[field];
}
