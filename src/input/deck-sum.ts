import { InputError } from './error.ts';
import { quote } from './text.ts';

/** A deck typed as a change to the starting one: `starter + Carnage - Strike`. */
export interface DeckSum {
  /** The text without the starter and what is taken from it. */
  readonly rest: string;
  readonly removed: string;
}

const STARTER = /\b(?:(?:the|my) )?(?:(?:starter|starting|basic|base) (?:deck|cards)|starters?)\b(?! relic)/i;
/** A minus holds until the next plus, or the end of its line. */
const REMOVAL =
  /(?:(?<!\S)[-−–—]|\b(?:minus|without)\b) *([^\n]+?)(?=\s\+|\+\p{L}|\s[-−–—]|\b(?:plus|minus|with|without)\b|$)/gimu;

/** `undefined` if the text does not name the starting deck. */
export function splitDeckSum(text: string): DeckSum | undefined {
  const starter = STARTER.exec(text);
  if (!starter) return undefined;
  const after = text.slice(starter.index + starter[0].length);
  const removed = [...after.matchAll(REMOVAL)].map(([, cards]) => cards).join(', ');
  const added = after.replace(REMOVAL, ',').replace(/(?<!\S)\+|\b(?:plus|with)\b(?= +\S)/gi, ',');
  return { rest: `${text.slice(0, starter.index)},${added}`, removed };
}

interface Copy {
  readonly id: string;
  readonly upgrades: number;
}

/** Takes one copy for each of `removed`: one with the same upgrades if there is one. A missing one is refused, unless `warn` is given. */
export function withoutCards<T extends Copy>(
  deck: readonly T[],
  removed: readonly Copy[],
  nameOf: (id: string) => string,
  warn?: (warning: string) => void,
): T[] {
  const left = [...deck];
  for (const { id, upgrades } of removed) {
    const copies = left.filter((card) => nameOf(card.id) === nameOf(id));
    const copy = copies.find((card) => card.upgrades === upgrades) ?? copies[0];
    const missing = `There is no ${quote(nameOf(id))} left in that deck to remove.`;
    if (copy) left.splice(left.indexOf(copy), 1);
    else if (warn) warn(missing);
    else throw new InputError(missing, { word: id });
  }
  return left;
}
