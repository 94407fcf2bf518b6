import { SPENT } from '../../combat/item-effects.ts';
import type { OwnedRelic } from '../../games/api/run-facts.ts';
import { takeCounter } from '../../input/lists.ts';
import type { Named } from '../../input/names.ts';
import type { Words } from '../../input/words.ts';
import { within } from './draft.ts';

/** Reads past what follows a relic's name: its counter, or `(used up)`, which gives `SPENT`. */
export function takeRelicState(words: Words): readonly number[] {
  if (!/^[([](used( up)?|spent)[)\]]$/i.test(words.peek().text)) return takeCounter(words);
  words.at++;
  return [SPENT];
}

export function ownedRelic({ id, name }: Named, [number]: readonly number[]): OwnedRelic {
  if (number === undefined) return { id };
  const counter = within(`${name}'s number`, number, SPENT);
  return counter === SPENT ? { id, usedUp: true } : { id, counter };
}
