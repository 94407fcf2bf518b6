import { between, type PictureArea } from './picture.ts';

/** The connected regions of the marked pixels, each as its pixels' numbers. */
export function connectedRegions(marked: Uint8Array, width: number): number[][] {
  const left = marked.slice();
  const regions: number[][] = [];
  for (let first = 0; first < left.length; first++) {
    if (!left[first]) continue;
    const region: number[] = [];
    const take = (pixel: number): void => {
      if (!left[pixel]) return;
      left[pixel] = 0;
      region.push(pixel);
    };
    take(first);
    for (const pixel of region) {
      if (pixel % width > 0) take(pixel - 1);
      if (pixel % width < width - 1) take(pixel + 1);
      if (pixel >= width) take(pixel - width);
      if (pixel + width < left.length) take(pixel + width);
    }
    regions.push(region);
  }
  return regions;
}

/** The direction of a region's principal axis. */
export function tiltOf(region: readonly number[], width: number): number {
  const mean = (valueAt: (x: number, y: number) => number): number =>
    region.reduce((sum, pixel) => sum + valueAt(pixel % width, Math.floor(pixel / width)), 0) / region.length;
  const centreX = mean((x) => x);
  const centreY = mean((_, y) => y);
  const covariance = mean((x, y) => (x - centreX) * (y - centreY));
  const lead = mean((x, y) => (x - centreX) ** 2 - (y - centreY) ** 2);
  return Math.atan2(2 * covariance, lead) / 2;
}

/** The smallest rectangle of this tilt that holds the region. */
export function boundsOf(region: readonly number[], width: number, tilt = 0): PictureArea {
  const cos = Math.cos(tilt);
  const sin = Math.sin(tilt);
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const pixel of region) {
    const x = (pixel % width) + 0.5;
    const y = Math.floor(pixel / width) + 0.5;
    left = Math.min(left, x * cos + y * sin - 0.5);
    right = Math.max(right, x * cos + y * sin + 0.5);
    top = Math.min(top, y * cos - x * sin - 0.5);
    bottom = Math.max(bottom, y * cos - x * sin + 0.5);
  }
  const level = between(left, top, right, bottom);
  return { ...level, x: level.x * cos - level.y * sin, y: level.x * sin + level.y * cos, tilt };
}

/** Where a patch of a cut of `area`, of this size, lies in the picture. */
export function placed(
  patch: PictureArea,
  size: { readonly width: number; readonly height: number },
  area: PictureArea,
): PictureArea {
  const across = area.width / size.width;
  const down = area.height / size.height;
  return {
    x: area.x + (patch.x - size.width / 2) * across,
    y: area.y + (patch.y - size.height / 2) * down,
    width: patch.width * across,
    height: patch.height * down,
    tilt: patch.tilt,
  };
}
