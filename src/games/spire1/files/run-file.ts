import { parse } from 'lossless-json';
import type { z } from 'zod';
import { InputError } from '../../../input/error.ts';
import type { InputFile } from '../../../input/file.ts';
import { isTooDeep, isTooWide, MOST_NESTING } from '../../../input/json.ts';
import type { RunRecord } from '../../api/game.ts';
import { historySchema, saveSchema } from './file-fields.ts';
import { readHistory } from './history.ts';
import { mapStateSchema, readMapState } from './map-state.ts';
import { readSave } from './save.ts';

// Looked for in the text, so that a file cut short is still known for what it is.
const SAVE_FIELD = /"(metric_path_per_floor|metric_path_taken|current_health|level_name|shuffle_seed_count)"\s*:/;
const HISTORY_FIELD = /"(seed_played|path_per_floor|path_taken|gold_per_floor|character_chosen)"\s*:/;
const STATE_FIELD = /"(game_state|screen_type|act_boss)"\s*:/;
const MASK = new TextEncoder().encode('key');
/** Real files are under 100 kB. */
const MOST_CHARACTERS = 2_000_000;

export function readRun(file: InputFile): RunRecord | undefined {
  const text = jsonText(file.text);
  if (!text.startsWith('{')) return undefined;
  if (SAVE_FIELD.test(text)) return readSave(fieldsOf(text, saveSchema, 'save'), file.name);
  if (HISTORY_FIELD.test(text)) return readHistory(fieldsOf(text, historySchema, 'run history'));
  if (STATE_FIELD.test(text)) return readMapState(fieldsOf(text, mapStateSchema, 'CommunicationMod state'));
  return undefined;
}

/** Most desktop saves are JSON xored with "key", in Base64, where the opening brace becomes EA to EP. */
function jsonText(text: string): string {
  const base64 = /^E[A-P][A-Za-z\d+/\s]*/.exec(text.slice(0, 2 * MOST_CHARACTERS))?.[0].replace(/\s/g, '');
  if (!base64) return text;
  const masked = atob(base64.length % 4 === 1 ? base64.slice(0, -1) : base64);
  const bytes = new Uint8Array(masked.length).map((_, at) => masked.charCodeAt(at) ^ MASK[at % MASK.length]!);
  return new TextDecoder().decode(bytes);
}

function fieldsOf<Schema extends z.ZodType>(text: string, schema: Schema, noun: string): z.output<Schema> {
  const refuse = (problem: string) =>
    new InputError(`This Spire 1 ${noun} ${problem}.`, {
      suggestion: 'Send the file as the game wrote it, or type the seed.',
    });
  if (text.length > MOST_CHARACTERS) throw refuse('is over 2 MB, far more than the game writes');
  if (isTooDeep(text)) throw refuse(`is nested over ${MOST_NESTING} deep`);
  if (isTooWide(text)) throw refuse('holds far more than the game writes');
  let json: unknown;
  try {
    json = parse(text, undefined, {
      // A seed has more digits than a double holds, so it stays text.
      parseNumber: (digits) => (digits.length < 16 ? Number(digits) : digits),
      onDuplicateKey: ({ newValue }) => newValue,
    });
  } catch {
    throw refuse('is damaged or cut short');
  }
  const fields = schema.safeParse(json);
  if (!fields.success) throw refuse(`has no readable "${String(fields.error.issues[0]?.path[0])}"`);
  return fields.data;
}
