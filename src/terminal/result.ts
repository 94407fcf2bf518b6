import { type Outcome, replyText } from '../command-kit/reply.ts';
import { InputError } from '../input/error.ts';

/** What `--json` and `batch` print. `pictures` and `files` name the files that were written. */
export type Result =
  | {
      readonly ok: true;
      readonly text: string;
      readonly data: Readonly<Record<string, unknown>>;
      readonly pictures?: readonly string[];
      readonly files?: readonly string[];
    }
  | { readonly ok: false; readonly error: string };

export function resultOf(outcome: Outcome, pictures: readonly string[] = [], files: readonly string[] = []): Result {
  if (!outcome.ok) return { ok: false, error: outcome.error };
  const { reply } = outcome;
  return {
    ok: true,
    text: replyText(reply),
    data: reply.data,
    ...(pictures.length > 0 && { pictures }),
    ...(files.length > 0 && { files }),
  };
}

/** Input that never became a call, as an outcome. Any other error is thrown on. */
export function refused(error: unknown): Outcome {
  if (!(error instanceof InputError)) throw error;
  return { ok: false, error: error.message, followUps: [] };
}

/** Text without the control characters that would let a pasted input steer the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu, '');
}

export function resultText(result: Result): string {
  if (!result.ok) return `${printable(result.error)}\n`;
  const pictures = [
    ...(result.pictures ?? []).map((name) => `Picture: ${name}`),
    ...(result.files ?? []).map((name) => `File: ${name}`),
  ].join('\n');
  return `${printable(result.text)}\n${pictures && `\n${pictures}\n`}`;
}

/** One line of JSON. `JSON.stringify` leaves the upper control characters and Unicode's line breaks raw. */
export function resultJson(result: Result): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(result).replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu, escaped)}\n`;
}
