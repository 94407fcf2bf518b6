// The words of a player's own line: `Bash > 1, #3 > 2, Survivor [Strike], Fire Potion > 1`, or a line that we wrote.
import type { Card } from '../combat/card.ts';
import type { Fight } from '../combat/fight.ts';
import { InputError } from '../input/error.ts';
import { readCardList } from '../input/lists.ts';
import { countOf, quote, unfence } from '../input/text.ts';
import { findPotion } from '../run/text/cards.ts';
import { LIMITS } from '../run/text/draft.ts';
import { MOST_STEPS } from '../solver/follow.ts';

const EXAMPLE = 'A line looks like: Bash > 1, #3 > 2, Survivor [Strike].';
const BRACKETS = /\[([^[\]]*)\]/g;
/** What a reply puts before a line, and after one that goes on. */
const OPENING = /^(?:greedy: )?(?:play )?/i;
const GOING_ON = /(?: and \d+ more)?(?:,? then see what (?:you get|happens))?$/i;
const NAME_WITH_COMMA = /\b(Decisions), ?(Decisions)\b/gi;

/** A name, which the cards at hand settle where it fits several, or `#3` with the card that it stands for. */
export interface CardWord {
  readonly text: string;
  readonly given?: Card;
  /** No card has this name. A pick may offer it all the same, as the Stance Potion's does. */
  readonly unknown?: boolean;
}

export interface TypedStep {
  readonly text: string;
  readonly word: CardWord;
  readonly isPotion: boolean;
  /** Left as typed, because the enemy may be one that the line itself brings in. */
  readonly target?: string;
  /** By pair of brackets. */
  readonly picks: readonly (readonly CardWord[])[];
}

export interface TypedSteps {
  readonly steps: readonly TypedStep[];
  /** It ends in words such as "then see what you get". */
  readonly goesOn: boolean;
}

/** Splits at separators that stand outside brackets. */
function splitSteps(text: string): string[] {
  const steps = text.replace(/\bthen\b/gi, ',').match(/(?:\[[^[\]]*\]|\([^()]*\)|[^,;\n])+/g) ?? [];
  return steps.map((step) => step.replace(/\s+/g, ' ').trim()).filter((step) => step !== '');
}

/** `Strike x2` and `2x Strike` as two steps. */
function repeated(text: string): string[] {
  const count = /^([1-9]\d{0,2}) ?x? | x ?([1-9]\d{0,2})\b(?![^[]*\])/i.exec(text);
  return count ? new Array<string>(Number(count[1] ?? count[2])).fill(text.replace(count[0], '')) : [text];
}

function wordsOf(text: string): string[] {
  const words = splitSteps(text).flatMap(repeated);
  // One more is allowed for `end`.
  if (words.length > MOST_STEPS + 1) throw new InputError(`A line may have at most ${MOST_STEPS} steps.`);
  return words;
}

function readCard(text: string, f: Fight): CardWord {
  const place = /^# ?(\d+)$/.exec(text)?.[1];
  if (place !== undefined) {
    const given = f.hand[Number(place) - 1];
    if (given) return { text, given };
    throw new InputError(`There is no ${quote(text)}: the hand has ${countOf(f.hand.length, 'card')}.`, { word: text });
  }
  const known = readCardList(f.arena.content.cards, text).some(({ matches }) => matches.length > 0);
  return { text, unknown: !known };
}

function readPicks(text: string, f: Fight): CardWord[] {
  const words = wordsOf(text).filter((word) => !/^none$/i.test(word));
  return words.map((word) => readCard(word, f));
}

function readStep(text: string, f: Fight): TypedStep {
  const [name = '', target, ...more] = text
    .replace(BRACKETS, '')
    .split(/-?>|→| on /i)
    .map((part) => part.trim());
  if (name === '' || target === '' || more.length > 0 || /[[\]]/.test(name))
    throw new InputError(`I can't read the step ${quote(text)}.`, { word: text, suggestion: EXAMPLE });
  const { content } = f.arena;
  const isPotion = content.cards.exact(name).length === 0 && findPotion(content, name, content.potions.entries) >= 0;
  const word = isPotion ? { text: name } : readCard(name, f);
  if (word.unknown) throw content.cards.unknown(name);
  const picks = [...text.matchAll(BRACKETS)].map(([, inside]) => readPicks(inside!, f));
  return { text, word, isPotion, target, picks };
}

export function readLine(typed: string, f: Fight): TypedSteps {
  if (typed.length > LIMITS.text) throw new InputError(`A line may have at most ${LIMITS.text} characters.`);
  const whole = unfence(typed).trim().replace(/\.$/, '').replace(OPENING, '');
  const text = whole.replace(GOING_ON, '');
  const words = wordsOf(text.replace(NAME_WITH_COMMA, '$1 $2'));
  const end = words.findIndex((word) => /^(end( (the )?turn)?|pass|none)$/i.test(word));
  if (end >= 0 && end < words.length - 1)
    throw new InputError(`${quote(words[end + 1]!)} comes after the end of the turn.`, { suggestion: 'Put end last.' });
  const plays = end < 0 ? words : words.slice(0, end);
  // Equal words are read once, since a count can make many of one long step.
  const read = new Map([...new Set(plays)].map((word) => [word, readStep(word, f)]));
  return { steps: plays.map((word) => read.get(word)!), goesOn: text !== whole };
}
