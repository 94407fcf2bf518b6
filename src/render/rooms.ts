import { type ByKind, ROOM_KINDS, ROOM_NAMES, ROOM_SYMBOLS, type RoomKind } from '../map/act-map.ts';
import { drawDisc, drawPolygon, type Pen, type Point } from './canvas.ts';
import { drawIcon, type Icon } from './icons.ts';
import type { LegendEntry } from './page.ts';
import { drawText } from './text.ts';
import { COLOURS } from './theme.ts';

/** A kind with no icon is drawn as its symbol. Colour only repeats what the shape says. */
const LOOKS: ByKind<{ icon?: Icon; colour: string }> = {
  monster: { icon: 'crossed-swords', colour: COLOURS.softInk },
  elite: { icon: 'daemon-skull', colour: '#4d2266' },
  unknown: { colour: '#35566b' },
  rest: { icon: 'campfire', colour: '#a8500a' },
  shop: { colour: '#27693a' },
  treasure: { icon: 'locked-chest', colour: '#80600a' },
  ancient: { icon: 'semi-closed-eye', colour: '#17636b' },
  boss: { icon: 'crowned-skull', colour: COLOURS.ink },
};

/** A room's icon: white on a disc of `fill`, or in its own colour on bare paper. */
export function drawRoom(pen: Pen, kind: RoomKind, at: Point, radius: number, fill?: string): void {
  drawDisc(pen, at, radius, { fill });
  const { icon } = LOOKS[kind];
  const colour = fill ? COLOURS.white : LOOKS[kind].colour;
  const side = radius * (fill ? 1.42 : 1.66);
  if (icon) drawIcon(pen, icon, at, side, colour);
  else drawText(pen, ROOM_SYMBOLS[kind], at, { size: Math.round(side * 1.05), colour, display: true });
}

/** The blaze behind a burning elite. */
export function drawBlaze(pen: Pen, { x, y }: Point, radius: number): void {
  const tongues = 12;
  const corners = Array.from({ length: 2 * tongues }, (_, corner) => {
    const angle = (Math.PI * corner) / tongues;
    const reach = radius * (corner % 2 ? 1.14 : 1.55);
    return { x: x + reach * Math.sin(angle), y: y - reach * Math.cos(angle) };
  });
  drawPolygon(pen, corners, { fill: COLOURS.flame, outline: { colour: COLOURS.ink, width: radius / 14 } });
}

export function roomLegend(present: readonly RoomKind[]): LegendEntry[] {
  return ROOM_KINDS.filter((kind) => present.includes(kind)).map((kind) => ({
    name: kind === 'unknown' ? 'unknown' : ROOM_NAMES[kind],
    sampleWidth: LOOKS[kind].icon ? 32 : 18,
    drawSample: (pen, at) => drawRoom(pen, kind, at, 19),
  }));
}
