import type { z } from 'zod';
import { InputError } from '../../../input/error.ts';
import type { InputFile } from '../../../input/file.ts';
import { isTooDeep, isTooWide, MOST_NESTING } from '../../../input/json.ts';
import { quote } from '../../../input/text.ts';
import type { RunRecord } from '../../api/game.ts';
import { damaged } from './fields.ts';
import { readHistory } from './history.ts';
import { readSave } from './save.ts';
import { historySchema, saveSchema } from './schema.ts';

const MOST_CHARACTERS = 5_000_000;
/** Keys of Spire 2's files, the first of which comes early enough to be in one that was cut short. */
const TELLTALE = /"acts"\s*:\s*\[\s*(\{\s*"id"\s*:\s*)?"ACT\.|"map_point_history"|"schema_version"/;

function validated<T>(schema: z.ZodType<T>, json: unknown): T {
  const result = schema.safeParse(json);
  if (result.success) return result.data;
  const field = result.error.issues[0]!.path.findLast((key) => typeof key === 'string');
  throw damaged(`${quote(String(field))} is missing or wrong`);
}

function parseJson(text: string): object {
  if (text.length > MOST_CHARACTERS) throw damaged('it is over 5 MB, far more than the game writes');
  if (isTooDeep(text)) throw damaged(`it is nested over ${MOST_NESTING} deep`);
  if (isTooWide(text)) throw damaged('it holds far more than the game writes');
  try {
    return JSON.parse(text);
  } catch {
    throw damaged('it is cut short or is not valid JSON');
  }
}

/** Tells a save from a history by what it holds, since players rename files. */
export function readRun({ text }: InputFile): RunRecord | undefined {
  if (!text.startsWith('{') || !TELLTALE.test(text)) return undefined;
  const json = parseJson(text);
  if ('rng' in json || 'current_act_index' in json) return readSave(validated(saveSchema, json));
  if ('seed' in json || 'map_point_history' in json) return readHistory(validated(historySchema, json));
  throw new InputError('This looks like a Spire 2 file, but it holds no run.', {
    suggestion: 'Send current_run.save, or a .run file from the history folder.',
  });
}
