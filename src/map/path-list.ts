import { InputError } from '../input/error.ts';
import { isTalk } from '../input/talk.ts';
import type { RoomKind } from './act-map.ts';
import { pathLines } from './path-lines.ts';
import { pathWords, readPath } from './path-rooms.ts';
import { kindsInWord, symbolsOf } from './room-words.ts';

const MOST_PATHS = 50;
const MOST_PATH_ROOMS = 60;

export interface PathList {
  readonly paths: RoomKind[][];
  /** Text round the paths that may have said something, if there was any. */
  readonly passedOver?: readonly string[];
}

function readList(text: string) {
  const { lines, passedOver, doubts } = pathLines(text);
  const read = lines.map(readPath);
  const paths = read.map(({ kinds }) => kinds).filter((kinds) => kinds.length > 0);
  return { lines, passedOver, paths, doubts: [...read.flatMap((path) => path.doubts), ...doubts] };
}

/** Lines that name more rooms than other things are paths, if perhaps mistyped ones. */
function isMostlyRooms(lines: readonly string[]): boolean {
  const words = pathWords(lines.join(', ')).flatMap((item) => item.filter((word) => !/^x?\d{1,2}x?$/.test(word)));
  return words.filter((word) => !isTalk(word) && kindsInWord(word.replace(/\d$/, ''))).length * 2 > words.length;
}

/** The paths, if every line is one. */
export function readPaths(text: string): RoomKind[][] | undefined {
  const { paths, doubts } = readList(text);
  return paths.length > 0 && doubts.length === 0 ? paths : undefined;
}

/** The paths in `text`, or nothing if it is not meant as a list of paths. */
export function parsePathList(text: string): PathList | undefined {
  const { lines, passedOver, paths, doubts } = readList(text);
  const [doubt] = doubts;
  if (paths.length === 0 || (doubt && !isMostlyRooms(lines))) return undefined;
  if (paths.length > MOST_PATHS) throw new InputError(`I compare at most ${MOST_PATHS} paths.`);
  if (paths.some((path) => path.length > MOST_PATH_ROOMS)) {
    throw new InputError(`A path can have at most ${MOST_PATH_ROOMS} rooms.`, { suggestion: 'Put ; between paths.' });
  }
  if (!doubt) return { paths, ...(passedOver.length > 0 && { passedOver }) };
  const likeliest = paths.map(symbolsOf).join('; ');
  throw new InputError(doubt.problem, {
    word: doubt.word,
    suggestion: `My best reading is ${likeliest}, with M (fight), E (elite), ? (event), R (rest), $ (shop) and T (chest).`,
    fixes: [{ label: 'Use that reading', options: { map: likeliest } }],
  });
}
