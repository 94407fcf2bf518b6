import { createCanvas, loadImage } from '@napi-rs/canvas';
import { damagedPicture, isCutShort } from '../screen/header.ts';
import type { Pixels } from '../screen/picture.ts';

/** Its size must have been checked. */
export async function decodePicture(bytes: Uint8Array): Promise<Pixels> {
  if (isCutShort(bytes)) throw damagedPicture();
  const image = await loadImage(bytes).catch(() => {
    throw damagedPicture();
  });
  const { width, height } = image;
  const pen = createCanvas(width, height).getContext('2d');
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0);
  const { data } = pen.getImageData(0, 0, width, height);
  // This frees the canvas's own copy, up to 68 MB, before the networks need their memory.
  pen.canvas.width = 1;
  return { width, height, data };
}
