// The talk round a seed or a list of paths, which may state the player's HP, act or ascension.

import { InputError, type RawOptions } from '../input/error.ts';
import { looksLikeGameFile } from '../input/game-file-text.ts';
import { isTalk } from '../input/talk.ts';
import { fenced, quote, unfence } from '../input/text.ts';
import { isDrawing } from '../map/drawing.ts';
import { isArrowedPath, isExactForm } from '../map/map-text.ts';
import { isOneLine } from '../map/one-line.ts';
import { readPaths } from '../map/path-list.ts';
import { liftRunWords, type RunWords } from '../run/run-words.ts';
import { findSeed, readSeedText } from '../run/seed-text.ts';
import type { SourceInput } from './source.ts';

const LONGEST_TALK = 2000;
const NEEDED =
  'Send the seed at the top right of the game, a save, or the paths that you are choosing between, such as M ? M $ R E; M M ? E R E';

export interface Said {
  /** `map` and `seed` without the facts and the talk. */
  readonly rest: Pick<SourceInput, 'map' | 'seed'>;
  readonly said: RunWords;
  /** What else stood round a fenced map or graph. */
  readonly passedOver?: string;
}

/** Talk cannot be told from a graph's names or a map's floors, except by a code fence. */
function readRoundFence(map: string): Said {
  const outside = map.split('```').filter((_, index) => index % 2 === 0);
  const { said, rest } = liftRunWords(outside.join(' '));
  const saysMore = rest.split(/[\s,]+/).some((word) => word && !isTalk(word));
  return { rest: {}, said, ...(saysMore && { passedOver: rest }) };
}

function readMap(map: string): Said {
  const whole = { rest: { map }, said: {} };
  if (map.length > LONGEST_TALK || isDrawing(map) || looksLikeGameFile(map) || !/[\s?]/.test(map.trim())) return whole;
  const { said, rest } = liftRunWords(map);
  const text = unfence(rest);
  const isPaths = isExactForm(text) ? !isOneLine(text) && isArrowedPath(text) : readPaths(text) !== undefined;
  if (isPaths) return { rest: { map: rest }, said };
  if (map.includes('```') && isExactForm(fenced(map))) return readRoundFence(map);
  if (isExactForm(text)) return whole;
  const found = findSeed(map);
  if (found) return { rest: { map: undefined, seed: found.seed }, said: found.said };
  const words = text.split(/\s+/).filter(Boolean);
  if (words.every(isTalk)) throw new InputError(`${quote(map)} is not a seed or a map.`, { suggestion: NEEDED });
  return { rest: { map: rest }, said };
}

export function readSaid({ file, map, seed, game }: SourceInput): Said {
  if (file) return { rest: {}, said: {} };
  if (map !== undefined) return readMap(map);
  if (seed === undefined) return { rest: {}, said: {} };
  const read = readSeedText(seed, game, NEEDED);
  return { rest: { seed: read.seed }, said: read.said };
}

/** `work`, with `options` carried into the buttons of any question that it asks. */
export function keepingOptions<T>(options: RawOptions, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const fixes = error.fixes.map((fix) => ({ ...fix, options: { ...options, ...fix.options } }));
    throw new InputError(error.message, { word: error.word, fixes });
  }
}
