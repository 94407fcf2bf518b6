import { isLosslessNumber, parse, stringify } from 'lossless-json';
import { z } from 'zod';
import type { Call } from '../command-kit/reply.ts';
import { InputError } from '../input/error.ts';
import { isTooWide } from '../input/json.ts';
import { quote } from '../input/text.ts';

const SHAPE = 'Write one {"command": "route", "options": {"seed": "WHALE"}} a line.';

/** Room for the largest level graph as a list of lines. */
const MOST_VALUES = 1_000_000;

const lineSchema = z.looseObject({
  command: z.string(),
  options: z.record(z.string(), z.unknown()).nullish(),
  pictures: z.boolean().nullish(),
});

/** Options whose entries are lines, where a comma would run two of them together. */
const LISTS_OF_LINES = new Set(['map', 'enemies', 'state']);

function isScalar(value: unknown): boolean {
  return typeof value !== 'object' || isLosslessNumber(value);
}

/** A JSON value as a player would type it. Numbers keep their digits: a seed does not fit in a double. */
function optionText(name: string, value: unknown): string {
  if (value === null) return '';
  if (isScalar(value)) return String(value);
  if (!Array.isArray(value) || !value.every(isScalar)) return stringify(value) ?? '';
  const entries = value.map(String);
  return entries.join(LISTS_OF_LINES.has(name) || entries.some((entry) => entry.includes(',')) ? '\n' : ', ');
}

function readLine(line: string): { call: Call; pictures?: boolean } {
  if (isTooWide(line, MOST_VALUES)) throw new InputError('That line holds over a million values.');
  const parsed = lineSchema.safeParse(parse(line));
  if (!parsed.success) {
    const field = parsed.error.issues[0]?.path[0];
    const problem = field ? `"${String(field)}" is missing or of the wrong type.` : 'That line is not a JSON object.';
    throw new InputError(problem, { suggestion: SHAPE });
  }
  const { command, options, pictures } = parsed.data;
  // Options put beside "command" would otherwise be dropped, and the answer would be to another question.
  const stray = Object.keys(parsed.data).find((key) => !['command', 'options', 'pictures', 'id'].includes(key));
  if (stray && !options) throw new InputError(`${quote(stray)} belongs inside "options".`, { suggestion: SHAPE });
  const typed = Object.entries(options ?? {}).map(([key, value]) => {
    const name = key.toLowerCase();
    return [name, optionText(name, value)];
  });
  return { call: { command, options: Object.fromEntries(typed) }, pictures: pictures ?? undefined };
}

export function parseBatchLine(line: string): { call: Call; pictures?: boolean } {
  try {
    return readLine(line);
  } catch (error) {
    if (error instanceof RangeError) throw new InputError('That line is nested too deeply.', { suggestion: SHAPE });
    if (error instanceof InputError) throw error;
    throw new InputError('That line is not valid JSON.', { suggestion: SHAPE });
  }
}
