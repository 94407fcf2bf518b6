// The names that stand in a line of chat. They only tell its kind of question: the command reads them properly.
import { COMBAT_GAMES } from '../games/combat-games.ts';
import { ALL_GAMES, NEOW_RULES } from '../games/index.ts';
import type { Catalog, Named } from '../input/names.ts';
import { isTalk } from '../input/talk.ts';

export interface Mention {
  readonly kind: 'card' | 'item' | 'gift' | 'enemy';
  /** As typed. */
  readonly text: string;
  /** The word after it. */
  readonly next: string;
}

export interface Mentions {
  readonly names: readonly Mention[];
  /** The words that are neither a name nor talk. */
  readonly others: readonly string[];
}

const MOST_WORDS_IN_NAME = 5;
const MOST_WORDS = 400;
/** A longer stretch with no comma is a sentence, in which a near miss of a name is an ordinary word. */
const MOST_WORDS_MISTYPED = 3;

/** These are also short for a name, such as The Smith, but alone they are what a player does. */
const ACTION = /^(rest|heal|smith|upgrade|remove|fire|shop|buy|skip|fight|boss|hand|attack|block)$/i;

type Shelf = readonly [Mention['kind'], Catalog<Named>];

function shelves(): Shelf[] {
  const each = (kind: Mention['kind'], catalogs: readonly Catalog<Named>[]) =>
    catalogs.map((catalog): Shelf => [kind, catalog]);
  const combats = Object.values(COMBAT_GAMES);
  const contents = combats.map((combat) => combat.contentFor().content);
  return [
    ...each(
      'card',
      ALL_GAMES.map(({ cards }) => cards),
    ),
    ...each('item', [...ALL_GAMES.map(({ relics }) => relics), ...contents.map(({ potions }) => potions)]),
    ...each('enemy', [...contents.map(({ monsters }) => monsters), ...combats.map(({ encounters }) => encounters)]),
    ...each('gift', [NEOW_RULES[1].offers]),
  ];
}

/** The longest name that `words` begin with. */
function nameAt(known: readonly Shelf[], words: readonly string[]): { mention: Mention; length: number } | undefined {
  for (let length = Math.min(MOST_WORDS_IN_NAME, words.length); length > 0; length--) {
    const span = words.slice(0, length);
    const text = span.join(' ');
    if (span.every(isTalk) || ACTION.test(text)) continue;
    const spellings = [text, text.replace(/s$/i, '')];
    const shelf = known.find(([, catalog]) => spellings.some((spelling) => catalog.exact(spelling).length > 0));
    // One word of Neow's, such as "gold", is in every other sentence.
    if (shelf && (shelf[0] !== 'gift' || length > 1))
      return { mention: { kind: shelf[0], text, next: words[length] ?? '' }, length };
  }
  return undefined;
}

function mentionsAmong(known: readonly Shelf[], words: readonly string[]): Mentions {
  const names: Mention[] = [];
  const others: string[] = [];
  for (let at = 0; at < words.length; ) {
    const found = nameAt(known, words.slice(at));
    if (found) names.push(found.mention);
    else if (!isTalk(words[at]!)) others.push(words[at]!);
    at += found?.length ?? 1;
  }
  if (others.length === 0 || words.length > MOST_WORDS_MISTYPED) return { names, others };
  const text = words.join(' ');
  const near = known.find(([, catalog]) => catalog.match(text).length > 0);
  return near && !/\d/.test(text) && !words.some((word) => ACTION.test(word))
    ? { names: [{ kind: near[0], text, next: '' }], others: [] }
    : { names, others };
}

export function mentionsIn(text: string): Mentions {
  const known = shelves();
  const pieces = text
    .split(/\s+/, MOST_WORDS)
    .join(' ')
    .split(/[,;:?!/]| or /i);
  const read = pieces.map((piece) => mentionsAmong(known, piece.match(/[\p{L}\p{N}][\p{L}\p{N}'’+-]*/gu) ?? []));
  return { names: read.flatMap(({ names }) => names), others: read.flatMap(({ others }) => others) };
}
