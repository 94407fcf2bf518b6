import { createCanvas, type SKRSContext2D } from '@napi-rs/canvas';

export type Pen = SKRSContext2D;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A rectangle, placed by its centre. */
export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export interface Stroke {
  readonly colour: string;
  readonly width: number;
  readonly dash?: readonly number[];
}

export interface Paint {
  readonly fill?: string | undefined;
  readonly outline?: Stroke | undefined;
}

const NO_PNG_FILTER = 0x08;

export function makePen(width: number, height: number): Pen {
  const pen = createCanvas(Math.ceil(width), Math.ceil(height)).getContext('2d');
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  return pen;
}

/** The pen is of no more use after this. */
export async function pngOf({ canvas }: Pen): Promise<Uint8Array> {
  // Encoding is most of a picture's time, and flat colours gain little from row filters or harder compression.
  const png = canvas.encodeSync('png', { compressionLevel: 2, filters: NO_PNG_FILTER });
  // The pixels are outside the heap, and would wait megabytes at a time for a collection that nothing prompts.
  canvas.width = 1;
  return png;
}

/** Fills and outlines the pen's current path. */
function paint(pen: Pen, { fill, outline }: Paint): void {
  if (fill) {
    pen.fillStyle = fill;
    pen.fill();
  }
  if (outline) {
    pen.strokeStyle = outline.colour;
    pen.lineWidth = outline.width;
    pen.setLineDash([...(outline.dash ?? [])]);
    pen.stroke();
  }
}

/** A full-width band. */
export function drawBand(pen: Pen, top: number, height: number, colour: string): void {
  pen.fillStyle = colour;
  pen.fillRect(0, top, pen.canvas.width, height);
}

export function drawDisc(pen: Pen, { x, y }: Point, radius: number, style: Paint): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  paint(pen, style);
}

export function drawBox(pen: Pen, { x, y, width, height }: Box, radius: number, style: Paint): void {
  pen.beginPath();
  pen.roundRect(x - width / 2, y - height / 2, width, height, radius);
  paint(pen, style);
}

export function drawPolygon(pen: Pen, corners: readonly Point[], style: Paint): void {
  pen.beginPath();
  for (const { x, y } of corners) pen.lineTo(x, y);
  pen.closePath();
  paint(pen, style);
}

export function drawLine(pen: Pen, points: readonly Point[], outline: Stroke): void {
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
  paint(pen, { outline });
}

export function between(from: Point, to: Point, share = 0.5): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** `point`, moved at right angles to the direction from `from` to `to`. */
export function aside(point: Point, from: Point, to: Point, distance: number): Point {
  const share = distance / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  return { x: point.x - (to.y - from.y) * share, y: point.y + (to.x - from.x) * share };
}

/** The same line with its corners rounded off, by Chaikin's corner cutting. */
export function smoothed(points: readonly Point[], rounds = 4): readonly Point[] {
  if (rounds === 0) return points;
  const cuts = points.slice(1).flatMap((to, step) => [0.25, 0.75].map((share) => between(points[step]!, to, share)));
  return smoothed([points[0]!, ...cuts, points.at(-1)!], rounds - 1);
}

export function squareAt({ x, y }: Point, side: number): Box {
  return { x, y, width: side, height: side };
}

/** The area that two boxes share. */
export function overlap(a: Box, b: Box): number {
  const shared = (gap: number, one: number, other: number) =>
    Math.max(0, Math.min(one, other, (one + other) / 2 - Math.abs(gap)));
  return shared(a.x - b.x, a.width, b.width) * shared(a.y - b.y, a.height, b.height);
}

/** The first of the places that covers the least of what is taken. */
export function clearest(places: readonly Box[], taken: readonly Box[]): Box {
  const covered = places.map((place) => taken.reduce((sum, box) => sum + overlap(place, box), 0));
  return places[covered.indexOf(Math.min(...covered))]!;
}
