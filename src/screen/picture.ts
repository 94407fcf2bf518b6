export type Colour = readonly [red: number, green: number, blue: number];

/** Four bytes a pixel, row by row. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
}

/** A rectangle of a picture, placed by its centre. */
export interface PictureArea {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** Clockwise, in radians. */
  readonly tilt?: number;
}

export const leftOf = ({ x, width }: PictureArea): number => x - width / 2;
export const rightOf = ({ x, width }: PictureArea): number => x + width / 2;
export const lumaOf = ([red, green, blue]: Colour): number => 0.3 * red + 0.59 * green + 0.11 * blue;

export function between(left: number, top: number, right: number, bottom: number): PictureArea {
  return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
}

export function grown(patch: PictureArea, across: number, down = across): PictureArea {
  return { ...patch, width: patch.width + 2 * across, height: patch.height + 2 * down };
}

const MOST_SAMPLES_ACROSS = 3;

/** The patch, turned level, at a new size. Bilinear, with several samples a pixel where it shrinks. */
export function cut(picture: Pixels, patch: PictureArea, wantedWidth: number, wantedHeight: number): Pixels {
  const width = Math.max(1, Math.round(wantedWidth));
  const height = Math.max(1, Math.round(wantedHeight));
  const source = picture.data;
  const data = new Uint8ClampedArray(4 * width * height);
  const cos = Math.cos(patch.tilt ?? 0);
  const sin = Math.sin(patch.tilt ?? 0);
  const samples = Math.max(1, Math.min(MOST_SAMPLES_ACROSS, Math.round(patch.height / height)));
  const sums = new Float32Array(3 * width);
  for (let row = 0; row < height * samples; row++) {
    const down = ((row + 0.5) / (height * samples) - 0.5) * patch.height;
    for (let column = 0; column < width * samples; column++) {
      const across = ((column + 0.5) / (width * samples) - 0.5) * patch.width;
      const x = Math.max(0, Math.min(picture.width - 1, patch.x + across * cos - down * sin - 0.5));
      const y = Math.max(0, Math.min(picture.height - 1, patch.y + across * sin + down * cos - 0.5));
      const pastX = x - Math.floor(x);
      const pastY = y - Math.floor(y);
      const at = 4 * (Math.floor(y) * picture.width + Math.floor(x));
      const toRight = pastX > 0 ? 4 : 0;
      const toBelow = pastY > 0 ? 4 * picture.width : 0;
      const into = 3 * Math.floor(column / samples);
      for (let channel = 0; channel < 3; channel++) {
        const from = at + channel;
        const upper = source[from]! * (1 - pastX) + source[from + toRight]! * pastX;
        const lower = source[from + toBelow]! * (1 - pastX) + source[from + toBelow + toRight]! * pastX;
        sums[into + channel]! += upper * (1 - pastY) + lower * pastY;
      }
    }
    if ((row + 1) % samples > 0) continue;
    const start = 4 * width * Math.floor(row / samples);
    for (let column = 0; column < width; column++) {
      for (let channel = 0; channel < 3; channel++) {
        data[start + 4 * column + channel] = sums[3 * column + channel]! / samples ** 2;
      }
    }
    sums.fill(0);
  }
  return { width, height, data };
}

export function colourAt({ data }: Pixels, pixel: number): Colour {
  return [data[4 * pixel]!, data[4 * pixel + 1]!, data[4 * pixel + 2]!];
}

/** A sample of the patch's pixels. */
export function coloursIn(picture: Pixels, patch: PictureArea, rows = 20): Colour[] {
  const sample = cut(picture, patch, Math.min(200, (rows * patch.width) / patch.height), rows);
  return Array.from({ length: sample.width * sample.height }, (_, pixel) => colourAt(sample, pixel));
}

export function shareOf(colours: readonly Colour[], test: (colour: Colour) => boolean): number {
  return colours.filter(test).length / colours.length;
}

export function quantile(values: readonly number[], share: number): number {
  const sorted = Float64Array.from(values).sort();
  return sorted[Math.floor(share * (sorted.length - 1))] ?? 0;
}

/** In shades of grey, which `shade` gives for each colour. */
function shaded(picture: Pixels, shade: (colour: Colour) => number): Pixels {
  const data = new Uint8ClampedArray(picture.data.length);
  for (let pixel = 0; pixel < picture.width * picture.height; pixel++) {
    data.fill(shade(colourAt(picture, pixel)), 4 * pixel, 4 * pixel + 3);
  }
  return { ...picture, data };
}

/** Faint light text as dark on white, at full contrast. */
export function stretched(picture: Pixels, lightness: (colour: Colour) => number = lumaOf): Pixels {
  const values = Array.from({ length: picture.width * picture.height }, (_, pixel) =>
    lightness(colourAt(picture, pixel)),
  );
  const ground = quantile(values, 0.3);
  const range = Math.max(12, quantile(values, 0.99) - ground);
  return shaded(picture, (colour) => 255 - (255 * (lightness(colour) - ground)) / range);
}

const BORDER_SAMPLES = 200;
const MOST_BORDER_SPREAD = 10;

/** What is left inside borders of one colour. A blank picture is left whole. */
export function withinBorders(picture: Pixels): PictureArea {
  const { width, height } = picture;
  function isFlat(pixelAt: (share: number) => number): boolean {
    const lumas = Array.from({ length: BORDER_SAMPLES }, (_, index) =>
      lumaOf(colourAt(picture, pixelAt(index / BORDER_SAMPLES))),
    );
    return Math.max(...lumas) - Math.min(...lumas) <= MOST_BORDER_SPREAD;
  }
  const isFlatRow = (row: number): boolean => isFlat((share) => row * width + Math.floor(share * width));
  const isFlatColumn = (column: number): boolean => isFlat((share) => Math.floor(share * height) * width + column);
  let [left, top, right, bottom] = [0, 0, width, height];
  while (left < right && isFlatColumn(left)) left++;
  while (left < right && isFlatColumn(right - 1)) right--;
  while (top < bottom && isFlatRow(top)) top++;
  while (top < bottom && isFlatRow(bottom - 1)) bottom--;
  return left < right && top < bottom ? between(left, top, right, bottom) : between(0, 0, width, height);
}
