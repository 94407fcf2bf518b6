import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { isBinaryFileSync } from 'isbinaryfile';
import { InputError } from './error.ts';
import { quote } from './text.ts';

export const MAX_INPUT_BYTES = 10_000_000;

/** An upload or a file on disk. Its name is only a hint: players rename files. */
export interface InputFile {
  readonly name: string;
  readonly text: string;
}

/** Reads UTF-8, or the UTF-16 that Notepad and PowerShell mark as such. Each command has its own answer to a picture. */
export function makeInputFile(name: string, bytes: Buffer): InputFile {
  const file = { name, text: legacyHookDecode(bytes) };
  if (isPicture(file) || !isBinaryFileSync(bytes)) return file;
  throw new InputError(`${quote(name)} is not a text file.`, {
    suggestion: 'Send a save, a run history or plain text.',
  });
}

/** By its name, or by the first bytes of a PNG, JPEG, GIF or WebP. */
export function isPicture({ name, text }: InputFile): boolean {
  return (
    /\.(png|jpe?g|gif|webp|hei[cf]|bmp|avif)$/i.test(name) ||
    /^(.PNG|.{1,8}(JFIF|Exif)|GIF8|RIFF)/s.test(text.slice(0, 16))
  );
}

/** A picture is not downloaded, so it has no text either. */
export function isEmpty(file: InputFile): boolean {
  return !isPicture(file) && !/\S/.test(file.text);
}
