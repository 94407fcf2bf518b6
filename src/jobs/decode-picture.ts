import { createCanvas, loadImage } from '@napi-rs/canvas';
import { checkPicture, damagedPicture } from '../screen/header.ts';
import type { Pixels } from '../screen/picture.ts';

export async function decodePicture(bytes: Uint8Array): Promise<Pixels> {
  checkPicture(bytes);
  const image = await loadImage(bytes).catch(() => {
    throw damagedPicture();
  });
  const { width, height } = image;
  const pen = createCanvas(width, height).getContext('2d');
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0);
  return { width, height, data: pen.getImageData(0, 0, width, height).data };
}
