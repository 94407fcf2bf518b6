import { isSafeNumber, parse } from 'lossless-json';
import { InputError } from '../../input/error.ts';
import { isTooDeep, isTooWide, MOST_NESTING } from '../../input/json.ts';
import { unfence } from '../../input/text.ts';

const MOST_CHARACTERS = 2_000_000;

export interface Paste {
  readonly json?: unknown;
  /** What stands outside any JSON. */
  readonly text: string;
}

/** Takes a mod's JSON out of a paste or a file. A number too long to be held exactly, such as a seed, stays text. */
export function splitPaste(paste: string): Paste {
  if (paste.length > MOST_CHARACTERS) throw new InputError('That is too long for one turn: I read up to 2 MB.');
  const text = unfence(paste).replaceAll('\u00a0', ' ');
  const [start, end] = [text.search(/\{\s{0,99}["“]/), text.lastIndexOf('}') + 1];
  if (start < 0) return { text };
  const json = text.slice(start, end);
  if (isTooDeep(json)) throw new InputError(`That JSON is nested over ${MOST_NESTING} deep, so it is no state dump.`);
  if (isTooWide(json)) throw new InputError('That JSON holds far more than any state dump.');
  try {
    const read = parse(json, null, (number) => (isSafeNumber(number, { approx: true }) ? Number(number) : number));
    const around = `${text.slice(0, start)}\n${text.slice(end)}`;
    return { json: read, text: around.replace(/^[ \t]*(\/\/|# ).*/gm, '') };
  } catch {
    throw new InputError('That JSON is damaged or cut short.', { suggestion: 'Attach one whole state as a file.' });
  }
}
