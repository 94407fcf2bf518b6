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
