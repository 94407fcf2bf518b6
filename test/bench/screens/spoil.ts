// What happens to a screenshot on its way to a chat.
import { createCanvas, type Image, loadImage } from '@napi-rs/canvas';

function redrawn(image: Image, width: number, height: number, [x, y, across, down]: number[]) {
  const canvas = createCanvas(Math.round(width), Math.round(height));
  const pen = canvas.getContext('2d');
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(image, x!, y!, across!, down!);
  return canvas;
}

const SPOILERS: Record<string, (image: Image) => Buffer> = {
  /** To 1280 wide, or to two thirds if that is larger than it was. */
  shrunk(image) {
    const width = image.width > 1280 ? 1280 : (2 * image.width) / 3;
    const height = (width * image.height) / image.width;
    return redrawn(image, width, height, [0, 0, width, height]).encodeSync('jpeg', 85);
  },
  recompressed(image) {
    const { width, height } = image;
    return redrawn(image, width, height, [0, 0, width, height]).encodeSync('jpeg', 50);
  },
  /** Without 4% at the left and 5% at the bottom, which hold nothing that is scored but Spire 2's ascension. */
  cropped(image) {
    const { width, height } = image;
    return redrawn(image, 0.96 * width, 0.95 * height, [-Math.round(0.04 * width), 0, width, height]).encodeSync(
      'jpeg',
      95,
    );
  },
  bordered(image) {
    const { width, height } = image;
    const place = [Math.round(0.1 * width), Math.round(0.14 * height), width, height];
    return redrawn(image, 1.16 * width, 1.2 * height, place).encodeSync('jpeg', 95);
  },
};

export const VARIANTS = ['original', ...Object.keys(SPOILERS)];

export async function spoilt(picture: Buffer, variant: string): Promise<Buffer> {
  return variant === 'original' ? picture : SPOILERS[variant]!(await loadImage(picture));
}
