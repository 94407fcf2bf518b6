import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';
import { type Box, drawBox, makePen, type Paint, type Pen, type Point } from './canvas.ts';
import { COLOURS } from './theme.ts';

const FONT_FILES = {
  'Spirewise Plain': '@expo-google-fonts/inter/600SemiBold/Inter_600SemiBold.ttf',
  'Spirewise Display': '@expo-google-fonts/kreon/700Bold/Kreon_700Bold.ttf',
};
for (const [family, file] of Object.entries(FONT_FILES)) {
  GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(file), family);
}

export function missingFonts(): string[] {
  return Object.keys(FONT_FILES).filter((family) => !GlobalFonts.has(family));
}

/** More than fits on any picture; it bounds the work of measuring. */
const MOST_CHARACTERS = 300;

export interface TextStyle {
  readonly size: number;
  readonly colour?: string;
  /** The heading face. Its 0 and O look alike, so it is not for seeds. */
  readonly display?: boolean;
  readonly align?: 'left' | 'center' | 'right';
}

const ruler = makePen(1, 1);

function setFont(pen: Pen, { size, display }: TextStyle): void {
  pen.font = `${size}px ${display ? '"Spirewise Display", ' : ''}"Spirewise Plain"`;
  pen.fontFeatureSettings = display ? 'normal' : '"zero"';
}

export function widthOf(text: string, style: TextStyle): number {
  setFont(ruler, style);
  return ruler.measureText(text).width;
}

function oneLine(text: string): string {
  return text
    .slice(0, MOST_CHARACTERS)
    .replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ')
    .trim();
}

/** Any text as one line no wider than `width`, ending in an ellipsis if it was cut. */
export function fitText(text: string, width: number, style: TextStyle): string {
  const line = oneLine(text);
  if (widthOf(line, style) <= width) return line;
  const letters = [...line];
  const cut = (count: number) => `${letters.slice(0, count).join('').trimEnd()}…`;
  let [fits, tooMany] = [0, letters.length];
  while (tooMany - fits > 1) {
    const count = (fits + tooMany) >> 1;
    if (widthOf(cut(count), style) <= width) fits = count;
    else tooMany = count;
  }
  return cut(fits);
}

/** Any text as at most `maxLines` lines no wider than `width`. */
export function wrapText(text: string, width: number, maxLines: number, style: TextStyle): string[] {
  const lines: string[] = [];
  for (const word of oneLine(text).match(/\S+/g) ?? []) {
    const longer = `${lines.at(-1)} ${word}`;
    const joins = lines.length === maxLines || (lines.length > 0 && widthOf(longer, style) <= width);
    if (joins) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.map((line) => fitText(line, width, style));
}

/** One line, with the middle of its capitals at `y`. A player's text goes through `fitText` or `wrapText` first. */
export function drawText(pen: Pen, text: string, { x, y }: Point, style: TextStyle): void {
  setFont(pen, style);
  pen.fillStyle = style.colour ?? COLOURS.ink;
  pen.textAlign = style.align ?? 'center';
  pen.fillText(text, x, y + style.size * 0.36);
}

export function tagSize(text: string, style: TextStyle): Pick<Box, 'width' | 'height'> {
  return { width: widthOf(text, style) + style.size * 0.7, height: style.size * 1.4 };
}

/** Text on a rounded plate, which keeps it legible over lines. */
export function drawTag(pen: Pen, text: string, at: Point, style: TextStyle, plate: Paint): void {
  drawBox(pen, { x: at.x, y: at.y, ...tagSize(text, style) }, style.size * 0.35, plate);
  drawText(pen, text, at, style);
}
