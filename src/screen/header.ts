import { imageDimensionsFromData } from 'image-dimensions';
import { InputError } from '../input/error.ts';

/** Room for a 5K screen, or two 4K screens side by side. */
export const MOST_PIXELS = 17_000_000;

const FORMATS = ['png', 'jpeg', 'webp'];

export function damagedPicture(): InputError {
  return new InputError('That picture is damaged or cut short.', { suggestion: 'Send the screenshot again.' });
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
