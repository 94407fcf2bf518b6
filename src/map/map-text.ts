import { isLevelGraph, type LevelGraph, parseLevelGraph } from '../graph/level-graph.ts';
import { InputError } from '../input/error.ts';
import { cleanText, fenced, quote, unfence } from '../input/text.ts';
import { isDrawing, parseDrawing } from './drawing.ts';
import { isOneLine, ONE_LINE_EXAMPLE, parseOneLine } from './one-line.ts';
import { type PathList, parsePathList, readPaths } from './path-list.ts';
import { isInOrder } from './room-words.ts';
import type { TypedAct } from './typed-act.ts';

export type { TypedAct };

export type MapText =
  | { form: 'seed'; seed: string }
  | { form: 'acts'; acts: TypedAct[] }
  | ({ form: 'paths' } & PathList)
  | { form: 'graph'; graph: LevelGraph };

/** Only a level graph, or a log with a drawing in it, is ever longer. */
const MOST_TYPED_LENGTH = 10_000;

const FORMS = [
  'I read these:',
  'a seed: AGCK93XT',
  'paths to compare: M ? M $ R E; M M ? E R E',
  `a whole act, floor by floor: ${ONE_LINE_EXAMPLE}`,
  'a level graph: A -- B 5; B -> C 2',
  'the drawing that map tools print, pasted into the form of /route',
].join('\n');

/** Tells the forms of map text apart, and reads the one that `typed` is in. */
export function parseMapText(typed: string): MapText {
  const clean = cleanText(typed);
  const inside = fenced(clean).trim();
  const standsAlone =
    inside.length > MOST_TYPED_LENGTH || isOneLine(inside) || (isLevelGraph(inside) && !isArrowedPath(inside));
  const text = standsAlone && !isDrawing(inside) ? inside : unfence(clean).trim();
  if (isDrawing(text)) return { form: 'acts', acts: parseDrawing(text) };
  const short = text.length <= MOST_TYPED_LENGTH;
  if (isLevelGraph(text) && !(short && isArrowedPath(text))) return { form: 'graph', graph: parseLevelGraph(text) };
  if (!short) {
    throw new InputError(
      `That is no drawing or level graph, and other map text ends at ${MOST_TYPED_LENGTH} characters.`,
    );
  }
  if (/^#?-?[\p{L}\p{N}]+$/u.test(text)) return { form: 'seed', seed: text };
  if (isOneLine(text)) return { form: 'acts', acts: [parseOneLine(text)] };
  const paths = parsePathList(text);
  if (paths) return { form: 'paths', ...paths };
  if (/^[^\s;?$]+$/.test(text)) return { form: 'seed', seed: text };
  throw new InputError(text ? `I can't read ${quote(text)} as a map.` : 'The map is empty.', { suggestion: FORMS });
}

/** Whether `text` is in a form whose every character has a meaning, so that no talk can be taken out of it. */
export function isExactForm(text: string): boolean {
  return text.length > MOST_TYPED_LENGTH || isDrawing(text) || isOneLine(text) || isLevelGraph(text);
}

/** `M -> ? -> E` is a path, though it would also do as a graph. `A -> B` and `S -> T; T -> E` are edges. */
export function isArrowedPath(text: string): boolean {
  const paths = text.includes('@') || /--(?!>)/.test(text) ? undefined : readPaths(text);
  if (!paths?.every(isInOrder)) return false;
  return text.includes('?') || text.includes('$') || paths.some((path) => path.length > 2);
}
