import type { Catalog, Named } from '../../input/names.ts';
import type { Found, Words } from '../../input/words.ts';
import { LABELS } from './vocabulary.ts';

const FEWEST_WORDS = 3;

/** A first line of prose, such as "My run on Tuesday": words alone, none of which names a thing or a part of the fight. */
export function titleAt(words: Words, catalogs: readonly Catalog<Named>[]): Found<never> | undefined {
  const line = words.unknown(/^$/);
  if (!words.is(0, 'word') || line.length < FEWEST_WORDS || words.peek(line.length).text !== '\n') return undefined;
  const means = (ahead: number): boolean =>
    catalogs.some((catalog) => words.name(catalog, ahead)) ||
    LABELS.some(([topic, pattern]) => topic !== 'me' && topic !== 'deck' && words.phrase(pattern, ahead));
  const places = Array.from({ length: line.length }, (_, ahead) => ahead);
  return places.some(means) || catalogs.some((catalog) => words.nearName(catalog)) ? undefined : line;
}
