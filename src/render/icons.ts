import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Path2D } from '@napi-rs/canvas';
import type { Pen, Point } from './canvas.ts';

/** By Lorc, from game-icons.net, under CC BY 3.0. */
const ICONS = [
  'campfire',
  'crossed-swords',
  'crowned-skull',
  'daemon-skull',
  'feathered-wing',
  'locked-chest',
  'semi-closed-eye',
] as const;
export type Icon = (typeof ICONS)[number];

const ICON_SIDE = 512;

let shapes: ReadonlyMap<Icon, Path2D> | undefined;

/** The set is 6 MB, so it is read rather than imported: a module would stay in memory. */
function readShapes(): ReadonlyMap<Icon, Path2D> {
  const file = createRequire(import.meta.url).resolve('@iconify-json/game-icons/icons.json');
  const { icons } = JSON.parse(readFileSync(file, 'utf8')) as { icons: Record<Icon, { body: string }> };
  return new Map(ICONS.map((icon) => [icon, new Path2D(/ d="([^"]+)"/.exec(icons[icon].body)![1])]));
}

export function drawIcon(pen: Pen, icon: Icon, { x, y }: Point, side: number, colour: string): void {
  shapes ??= readShapes();
  pen.save();
  pen.translate(x - side / 2, y - side / 2);
  pen.scale(side / ICON_SIDE, side / ICON_SIDE);
  pen.fillStyle = colour;
  pen.fill(shapes.get(icon)!);
  pen.restore();
}
