// Spire 2 takes any text as a seed and Spire 1 any letters, so only the look of the words tells a seed from a question.

import type { GameId } from '../games/api/game.ts';
import { ALL_GAMES } from '../games/index.ts';
import { InputError } from '../input/error.ts';
import { isAsking, isTalk } from '../input/talk.ts';
import { quote, unfence } from '../input/text.ts';
import { liftRunWords, optionsOf, type RunWords, setupWords } from './run-words.ts';

export interface SeedText {
  readonly seed: string;
  readonly said: RunWords;
}

/** The lengths of the seeds that the games roll. */
const ROLLED = /^(?:[a-z\d]{10}|[a-z\d]{12,13})$/i;
/** With the words of any question, these make up most of what is asked of Neow and the map. */
const SHOP_TALK =
  /^(?:boss|swap|curse|gold|max|hp|relic|card|potion|rare|colou?rless|remove|upgrade|transform|lament|elite|shop|fight|rest|worth|bad|an?|not|sure|don'?t|idk)s?[?!.]*$/i;
const LONGEST_SENTENCE = 300;

const wordsIn = (text: string): string[] => text.split(/[\s,;]+/).filter((word) => /[\p{L}\p{N}]/u.test(word));
const looksRolled = (word: string): boolean => /^(?=.*\d)(?=.*[a-z])[a-z\d]{8,13}$|^#-?\d+$/i.test(word);

/** `TQM8 8QFM HSQR`. A rolled seed nearly always has a digit among its letters. */
function joinGroups(text: string): string | undefined {
  const groups = text.trim().split(/[ -]+/);
  const joined = groups.join('');
  const even = groups.slice(0, -1).every(({ length }) => length === groups[0]!.length);
  const random = /[a-z]\d|\d[a-z]/i.test(text.trim().replace(/ a\d+$/i, ''));
  const capitals = groups.length > 2 && /^[A-HJ-NP-Z\d]+$/.test(joined);
  const fits = groups.length > 1 && even && groups[0]!.length <= 7 && groups.at(-1)!.length <= groups[0]!.length + 1;
  if (!fits || !(random || capitals)) return undefined;
  const inFours = /^(?:[a-z\d]{4} ){1,2}[a-z\d]{3,4}$/i.test(text.trim()) && !/ a\d+$/i.test(text);
  return ROLLED.test(joined) || inFours ? joined : undefined;
}

/** The seed in `my seed is WHALE`, `TQM8 8QFM HSQR` or `AGCK93XT, silent a20`, if nothing else is left over. */
export function findSeed(typed: string): SeedText | undefined {
  if (typed.length > LONGEST_SENTENCE) return undefined;
  const text = unfence(typed).trim();
  const grouped = joinGroups(text);
  if (grouped) return { seed: grouped, said: {} };
  const { said, rest } = liftRunWords(text);
  const words = wordsIn(rest.replace(/\bseed:/i, 'seed ')).map((word) => word.replace(/^["(]|[?!.")]+$/g, ''));
  const others = words.filter((word) => !isTalk(word));
  const regrouped = joinGroups(others.join(' '));
  if (regrouped) return { seed: regrouped, said };
  const [seed] = words.length === 1 ? words : others;
  if (!seed || others.length > 1 || !/^[\p{L}\p{N}#-]{1,40}$/u.test(seed)) return undefined;
  if (wordsIn(text).length === 1 && !/^seed:/i.test(text)) return looksRolled(seed) ? { seed, said } : undefined;
  const announced = /^seed(?: is)?$/i.test(
    words
      .slice(0, words.indexOf(seed))
      .join(' ')
      .replace(/.* (?=seed)/i, ''),
  );
  const standsOut = /^[A-Z\d]{3,}$/.test(seed) && /[a-z]/.test(text);
  const withSetup = words.length === 1 && (said.ascension ?? said.game ?? said.version) !== undefined;
  return looksRolled(seed) || announced || standsOut || withSetup ? { seed, said } : undefined;
}

/** Where the game is named, a few odd words are likelier to be a seed that someone chose. */
function isQuestion(text: string, game: GameId | undefined): boolean {
  const words = wordsIn(liftRunWords(text).rest);
  if (wordsIn(text).length < 2) return text.endsWith('?') && words.every(isTalk);
  if (words.some((word) => looksRolled(word) && ROLLED.test(word))) return true;
  const talk = words.filter((word) => isTalk(word) || SHOP_TALK.test(word)).length;
  if (talk === words.length) return game === undefined || talk >= 3 || words.some(isAsking);
  const asks = words.some(isAsking) || text.endsWith('?');
  return asks && (game === undefined ? talk > 0 : talk >= 3);
}

/** The `seed` option. Text that is neither a question nor a sentence with a seed in it is the seed, as typed. */
export function readSeedText(typed: string, game: GameId | undefined, needed: string): SeedText {
  const found = findSeed(typed);
  if (found) return found;
  if (typed.length > LONGEST_SENTENCE || !isQuestion(typed, game)) return { seed: typed, said: {} };
  const { said, rest } = liftRunWords(typed);
  const likeliest = wordsIn(rest).find(looksRolled);
  // Spire 2 makes the same change to a seed's letters, after which they spell no question.
  const literal = typed.toUpperCase().replaceAll('O', '0').replaceAll('I', '1');
  throw new InputError(`${quote(typed)} does not look like a seed.`, {
    word: typed,
    suggestion: needed,
    fixes: [
      ...(likeliest
        ? [{ label: `The seed is ${likeliest}`, options: { ...optionsOf(setupWords(said)), seed: likeliest } }]
        : []),
      ...ALL_GAMES.filter(({ id, seedsAreFreeText }) => seedsAreFreeText && (game ?? id) === id)
        .filter(({ id }) => !isQuestion(literal, id))
        .map(({ id }) => ({ label: 'It is my seed', options: { seed: literal, game: `${id}` } })),
    ],
  });
}

/** A warning where the seed was made of what may have been ordinary words. */
export function seedDoubts(seed: string | undefined): string[] {
  if (seed === undefined || !(/\s/.test(seed) || isTalk(seed))) return [];
  return [`I took ${quote(seed)} as the seed itself. If it is not, send the seed at the top right of the game.`];
}
