import { imageDimensionsFromData } from 'image-dimensions';
import { InputError } from '../input/error.ts';

/** Room for a 5K screen, or two 4K screens side by side. */
const MOST_PIXELS = 17_000_000;

const FORMATS = ['png', 'jpeg', 'webp'];

export function damagedPicture(): InputError {
  return new InputError('That picture is damaged or cut short.', { suggestion: 'Send the screenshot again.' });
}

const PNG_END = [...'IEND'].map((letter) => letter.charCodeAt(0));
const JPEG = { marker: 0xff, startOfScan: 0xda, end: 0xd9 };

/** A thumbnail among the first segments has an end of its own. */
function jpegEnds(bytes: Uint8Array): boolean {
  let at = 2;
  while (bytes[at] === JPEG.marker && bytes[at + 1] !== JPEG.startOfScan) {
    at += 2 + 256 * bytes[at + 2]! + bytes[at + 3]!;
  }
  return holds(bytes.subarray(at), [JPEG.marker, JPEG.end]);
}

function holds(bytes: Uint8Array, run: readonly number[]): boolean {
  return bytes.findLastIndex((_, at) => run.every((byte, step) => bytes[at + step] === byte)) >= 0;
}

/** The decoder gives the top of a PNG or a JPEG that is cut short, without complaint. */
export function isCutShort(bytes: Uint8Array): boolean {
  const type = imageDimensionsFromData(bytes)?.type;
  if (type === 'jpeg') return !jpegEnds(bytes);
  return type === 'png' && !holds(bytes, PNG_END);
}

/** Refuses from its header alone what must not be decoded. */
export function checkPicture(bytes: Uint8Array): void {
  const header = imageDimensionsFromData(bytes);
  if (!header || !FORMATS.includes(header.type)) {
    throw new InputError('That is not a PNG, JPEG or WebP picture, or it is damaged.', {
      suggestion: 'Send the screenshot as one of those.',
    });
  }
  const { width, height } = header;
  if (width * height === 0) throw damagedPicture();
  if (width * height > MOST_PIXELS) {
    throw new InputError(`That picture is ${width}×${height}, over the limit of ${MOST_PIXELS / 1e6} million pixels.`, {
      suggestion: 'Send a smaller one.',
    });
  }
}
