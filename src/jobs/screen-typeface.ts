import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { CELL, type Typeface } from '../screen/lettering.ts';
import type { Pixels } from '../screen/picture.ts';

const FAMILY = 'Spirewise Seed';
const FONT = `80px "${FAMILY}"`;

/** The digits and capitals of the font in which the games show a seed. */
export function loadTypeface(): Typeface {
  const file = createRequire(import.meta.url).resolve('@expo-google-fonts/kreon/400Regular/Kreon_400Regular.ttf');
  GlobalFonts.registerFromPath(file, FAMILY);
  const pen = createCanvas(128, 128).getContext('2d');
  pen.font = FONT;
  const capital = pen.measureText('H').actualBoundingBoxAscent;
  function cellOf(sign: string): Pixels {
    pen.fillStyle = 'black';
    pen.fillRect(0, 0, 128, 128);
    pen.fillStyle = 'white';
    pen.fillText(sign, 0, CELL.baseline * capital);
    const size = [Math.round(pen.measureText(sign).width), Math.round(CELL.height * capital)] as const;
    const { width, height, data } = pen.getImageData(0, 0, ...size);
    return { width, height, data };
  }
  return new Map([...'0123456789ABCDEFGHIJKLMNPQRSTUVWXYZ'].map((sign) => [sign, cellOf(sign)]));
}
