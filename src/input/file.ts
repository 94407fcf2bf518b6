import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { isBinaryFileSync } from 'isbinaryfile';
import { InputError } from './error.ts';
import { quote } from './text.ts';

export const MOST_INPUT_BYTES = 10_000_000;

/** An upload or a file on disk. Its name is only a hint: players rename files. */
export interface InputFile {
  readonly name: string;
  readonly text: string;
  /** A picture's bytes. It has no text. */
  readonly picture?: Uint8Array;
}

export const isPictureName = (name: string): boolean => /\.(png|jpe?g|gif|webp|hei[cf]|bmp|avif)$/i.test(name);

/** The first bytes of a PNG, JPEG, GIF or WebP. */
const PICTURE_START = /^(\x89PNG|\xff\xd8\xff|GIF8|RIFF)/;

/** Text is UTF-8, or the UTF-16 that Notepad and PowerShell mark as such. */
export function makeInputFile(name: string, bytes: Buffer): InputFile {
  if (isPictureName(name) || PICTURE_START.test(bytes.toString('latin1', 0, 4)))
    return { name, text: '', picture: bytes };
  if (!isBinaryFileSync(bytes)) return { name, text: legacyHookDecode(bytes) };
  throw new InputError(`${quote(name)} is not a text file.`, {
    suggestion: 'Send a screenshot, a save, a run history or plain text.',
  });
}

export function isEmpty(file: InputFile): boolean {
  return !file.picture && !/\S/.test(file.text);
}
