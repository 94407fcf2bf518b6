import { ZodError } from 'zod';

/** The store cannot be used just now. The message is for the operator: the cause, and what to do. */
export class StoreError extends Error {
  override readonly name = 'StoreError';
}

const ADVICE: readonly { readonly when: RegExp; readonly state: string; readonly remedy: string }[] = [
  { when: /BUSY|is locked/, state: 'is locked', remedy: 'Close the program that holds it.' },
  {
    when: /CORRUPT|NOTADB|malformed|not a database|no such table/,
    state: 'is damaged',
    remedy: 'Restore a backup, or move spirewise.db* away to start an empty one.',
  },
  { when: /SQLITE_FULL|ENOSPC|disk is full/, state: 'has no room', remedy: 'Free some space on its disk.' },
];
const OTHERWISE = { state: 'cannot be used', remedy: 'Set DATA_DIR to a folder that Spirewise can write.' };

/** SQLite's and the file system's messages never quote a bound value, so they hold no player's text. */
export function problemWith(file: string, error: unknown): StoreError {
  if (error instanceof StoreError) return error;
  // These come from reading a row, and may quote it.
  const isBadRow = error instanceof SyntaxError || error instanceof ZodError;
  const message = error instanceof Error ? error.message : String(error);
  const cause = isBadRow ? 'a row is malformed' : message;
  const code = error instanceof Error && 'code' in error ? error.code : '';
  const { state, remedy } = ADVICE.find(({ when }) => when.test(`${code} ${cause}`)) ?? OTHERWISE;
  return new StoreError(`The store ${file} ${state} (${cause}). ${remedy}`);
}
