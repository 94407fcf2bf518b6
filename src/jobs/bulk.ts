// Which calls take so much memory that only one may be worked on at a time.
import type { Call } from '../command-kit/reply.ts';
import { isLevelGraph } from '../graph/level-graph.ts';
import { looksLikeGameFile } from '../input/game-file-text.ts';
import { nameKey } from '../input/names.ts';

/** Several times any real save. */
export const BULKY_INPUT = 1_000_000;
/** The answer for all pairs grows as the square of the graph. */
const LARGE_GRAPH = 1000;

const textsOf = ({ options, file }: Call): string[] => [...Object.values(options), file?.text ?? ''];

/** In characters. */
export const inputSize = (call: Call): number => textsOf(call).reduce((sum, text) => sum + text.length, 0);

export function isLargeGraph(call: Call): boolean {
  if (nameKey(call.command) !== 'route') return false;
  return textsOf(call).some((text) => text.length > LARGE_GRAPH && !looksLikeGameFile(text) && isLevelGraph(text));
}

export const isBulky = (call: Call): boolean => inputSize(call) > BULKY_INPUT || isLargeGraph(call);
