import { loadImage } from '@napi-rs/canvas';
import { makePen, type Point } from '../../src/render/canvas.ts';

export type Colour = readonly [red: number, green: number, blue: number];

export const isRed = ([red, green, blue]: Colour) => red > 170 && green < 45 && blue < 45;
export const isBlue = ([red, , blue]: Colour) => red < 50 && blue > 150;
export const lightness = ([red, green, blue]: Colour) => 0.3 * red + 0.59 * green + 0.11 * blue;

/** A decoded PNG. */
export async function pixelsOf(png: Uint8Array) {
  const image = await loadImage(png);
  const { width, height } = image;
  const pen = makePen(width, height);
  pen.drawImage(image, 0, 0);
  const { data } = pen.getImageData(0, 0, width, height);
  const colourAt = (x: number, y: number): Colour => {
    const offset = 4 * (y * width + x);
    return [data[offset]!, data[offset + 1]!, data[offset + 2]!];
  };
  return {
    width,
    height,
    at: ({ x, y }: Point) => colourAt(Math.round(x), Math.round(y)),
    /** Every second pixel, across and down, that passes the test. */
    where(test: (colour: Colour) => boolean): Point[] {
      const found: Point[] = [];
      for (let y = 0; y < height; y += 2) {
        for (let x = 0; x < width; x += 2) if (test(colourAt(x, y))) found.push({ x, y });
      }
      return found;
    },
  };
}
