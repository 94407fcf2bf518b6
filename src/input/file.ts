export const MAX_INPUT_BYTES = 10_000_000;

/** An upload or a file on disk. Its name is only a hint: players rename files. */
export interface InputFile {
  readonly name: string;
  readonly text: string;
}

/** Reads bytes as UTF-8, without a byte-order mark. */
export function makeInputFile(name: string, bytes: Uint8Array): InputFile {
  return { name, text: new TextDecoder().decode(bytes) };
}
