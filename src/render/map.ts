import { type ActMap, COLUMN_LETTERS, type Room } from '../map/act-map.ts';
import {
  aside,
  type Box,
  between,
  clearest,
  drawBand,
  drawDisc,
  type Pen,
  type Point,
  smoothed,
  squareAt,
} from './canvas.ts';
import { drawHpChart, HP_CHART_HEIGHT, type HpChart } from './hp-chart.ts';
import { drawIcon } from './icons.ts';
import { GUTTER, LETTER_STRIP, layOutMap, type MapLayout, ROW_PITCH, radiusOf } from './map-layout.ts';
import { drawPage, type LegendEntry } from './page.ts';
import { drawBlaze, drawRoom, roomLegend } from './rooms.ts';
import { drawTag, drawText, fitText, type TextStyle, tagSize, wrapText } from './text.ts';
import { COLOURS, WIDTH } from './theme.ts';
import { ALTERNATIVES, drawTrail, LINK, ROUTE, type Trail, trailLegend, WALKED, YOURS } from './trails.ts';

export interface MapPicture {
  readonly title: string;
  readonly subtitle: string;
  readonly map: ActMap;
  readonly route: readonly Room[];
  /** Drawn only where they leave the route. */
  readonly alternatives: readonly (readonly Room[])[];
  /** Its last room is "you are here" if the route goes on from it. */
  readonly walked: readonly Room[];
  /** The player's own plan. */
  readonly yours: readonly Room[];
  /** Names for the boss rooms, from the bottom up. */
  readonly bosses: readonly string[];
  /** A word or two beside a room. */
  readonly labels: ReadonlyMap<Room, string>;
  readonly hp?: HpChart;
}

/** One move from a room to the next, with every trail that makes it. */
interface Step {
  readonly from: Room;
  readonly to: Room;
  readonly trails: Trail[];
}

interface Walk {
  readonly name: string;
  readonly rooms: readonly Room[];
  readonly trail: Trail;
}

const LANE_WIDTH = 13;
const LABEL: TextStyle = { size: 22 };
const AXIS: TextStyle = { size: 25, colour: COLOURS.softInk };
const BOSS_NAME: TextStyle = { size: 34, display: true, align: 'left' };

/** An act's map with its routes, as a PNG. */
export function drawMap(picture: MapPicture): Promise<Uint8Array> {
  const { title, subtitle, map } = picture;
  const layout = layOutMap(map);
  const walks = walksOf(picture);
  const steps = stepsOf(walks);
  return drawPage({
    title,
    subtitle,
    legend: legendOf(map, walks, steps),
    bodyHeight: layout.height + (picture.hp ? HP_CHART_HEIGHT : 0),
    drawBody(pen) {
      drawGrid(pen, map, layout);
      drawLinks(pen, map, steps, layout);
      for (const step of steps) drawStep(pen, step, layout);
      for (const room of map.rooms) drawMapRoom(pen, room, picture, layout.centreOf(room));
      for (const step of steps.filter(isJump)) drawWing(pen, middleOf(step, layout));
      drawBossNames(pen, picture, layout);
      drawLabels(pen, picture, steps, layout);
      if (picture.hp) drawHpChart(pen, picture.hp, layout.height);
    },
  });
}

const isJump = ({ from, to }: Step) => !from.next.includes(to);
const middleOf = ({ from, to }: Step, { centreOf }: MapLayout) => between(centreOf(from), centreOf(to));

function walksOf({ route, alternatives, walked, yours }: MapPicture): Walk[] {
  return [
    { name: 'route', rooms: route, trail: ROUTE },
    ...alternatives.map((rooms, index) => ({
      name: alternatives.length > 1 ? `alternative ${index + 1}` : 'alternative',
      rooms,
      trail: ALTERNATIVES[index % ALTERNATIVES.length]!,
    })),
    { name: 'walked', rooms: walked, trail: WALKED },
    { name: 'yours', rooms: yours, trail: YOURS },
  ].filter(({ rooms }) => rooms.length > 1);
}

function stepsOf(walks: readonly Walk[]): Step[] {
  const steps = new Map<string, Step>();
  for (const { rooms, trail } of walks) {
    for (const [index, to] of rooms.slice(1).entries()) {
      const from = rooms[index]!;
      const step = steps.get(from.id + to.id) ?? { from, to, trails: [] };
      if (!(step.trails.includes(ROUTE) && ALTERNATIVES.includes(trail))) step.trails.push(trail);
      steps.set(from.id + to.id, step);
    }
  }
  // The route's steps come last, to lie on top.
  return [...steps.values()].reverse();
}

function legendOf(map: ActMap, walks: readonly Walk[], steps: readonly Step[]): LegendEntry[][] {
  const rooms = roomLegend(map.rooms.map((room) => room.kind).filter((kind) => kind !== 'boss'));
  if (map.rooms.some((room) => room.burning)) {
    const drawSample = (pen: Pen, at: Point) => {
      drawBlaze(pen, at, 14);
      drawRoom(pen, 'elite', at, 14);
    };
    rooms.push({ name: 'burning elite', sampleWidth: 42, drawSample });
  }
  const trails = walks.map(({ name, trail }) => trailLegend(name, trail));
  if (steps.some(isJump)) trails.push({ name: 'jump', sampleWidth: 34, drawSample: drawWing });
  return [trails, rooms];
}

function drawGrid(pen: Pen, map: ActMap, { columns, height, xOf, yOf }: MapLayout): void {
  for (const [row, [room]] of map.rows.entries()) {
    if (!room) continue;
    if (row % 2 === 1) drawBand(pen, yOf(row) - ROW_PITCH / 2, ROW_PITCH, COLOURS.stripe);
    drawText(pen, `${room.floor}`, { x: GUTTER / 2 + 4, y: yOf(row) }, AXIS);
  }
  for (const y of [LETTER_STRIP / 2 + 2, height - LETTER_STRIP / 2 - 6]) {
    for (const column of columns) drawText(pen, COLUMN_LETTERS[column]!, { x: xOf(column), y }, AXIS);
  }
}

/** The links that no trail follows. Each stops short of its rooms, whose icons stand on bare paper. */
function drawLinks(pen: Pen, map: ActMap, steps: readonly Step[], { centreOf }: MapLayout): void {
  for (const from of map.rooms) {
    for (const to of from.next) {
      if (steps.some((step) => step.from === from && step.to === to)) continue;
      drawTrail(pen, [rimOf(from, centreOf(from), centreOf(to)), rimOf(to, centreOf(to), centreOf(from))], LINK);
    }
  }
}

function rimOf(room: Room, centre: Point, towards: Point): Point {
  return between(centre, towards, radiusOf(room) / Math.hypot(towards.x - centre.x, towards.y - centre.y));
}

/** Trails that share a step run side by side. A jump swings between the rows, so it touches no other room. */
function drawStep(pen: Pen, step: Step, layout: MapLayout): void {
  const [start, end, { y }] = [layout.centreOf(step.from), layout.centreOf(step.to), middleOf(step, layout)];
  const bend = ({ x }: Point, other: Point) => [0, 0.2].map((share) => ({ x: x + (other.x - x) * share, y }));
  const line = isJump(step)
    ? smoothed([start, ...bend(start, end), ...bend(end, start).reverse(), end])
    : [rimOf(step.from, start, end), rimOf(step.to, end, start)];
  for (const [lane, trail] of step.trails.entries()) {
    const shift = (lane - (step.trails.length - 1) / 2) * LANE_WIDTH;
    drawTrail(
      pen,
      line.map((point) => aside(point, start, end, shift)),
      trail,
    );
  }
}

function drawWing(pen: Pen, at: Point): void {
  drawDisc(pen, at, 17, { fill: COLOURS.white, outline: { colour: COLOURS.ink, width: 2 } });
  drawIcon(pen, 'feathered-wing', at, 25, COLOURS.ink);
}

function hereOf({ walked, route: [first] }: MapPicture): Room | undefined {
  return first === walked.at(-1) ? first : undefined;
}

function drawMapRoom(pen: Pen, room: Room, picture: MapPicture, at: Point): void {
  const radius = radiusOf(room);
  const ring = (colour: string, width: number, reach = radius) =>
    drawDisc(pen, at, reach, { outline: { colour, width } });
  const [here, walked, yours] = [room === hereOf(picture), picture.walked.includes(room), picture.yours.includes(room)];
  if (room.burning) drawBlaze(pen, at, radius);
  if (here || picture.route.includes(room)) {
    drawDisc(pen, at, radius + 2, { fill: COLOURS.white });
    drawRoom(pen, room.kind, at, radius + 2, here ? COLOURS.ink : COLOURS.red);
    if (here) ring(COLOURS.ink, 3, radius + 8);
  } else if (walked || yours || picture.alternatives.some((rooms) => rooms.includes(room))) {
    drawDisc(pen, at, radius, { fill: COLOURS.white });
    drawRoom(pen, room.kind, at, radius - 3);
    if (yours) ring(COLOURS.blue, 3.5);
    else ring(walked ? COLOURS.ink : COLOURS.faintRed, 3.5);
  } else {
    drawRoom(pen, room.kind, at, radius);
  }
}

function drawBossNames(pen: Pen, { map, bosses }: MapPicture, { centreOf }: MapLayout): void {
  for (const [index, room] of map.rooms.filter(({ kind }) => kind === 'boss').entries()) {
    const { x, y } = centreOf(room);
    const side = x > WIDTH * 0.7 ? -1 : 1;
    const start = x + side * (radiusOf(room) + 18);
    const style: TextStyle = { ...BOSS_NAME, align: side > 0 ? 'left' : 'right' };
    const lines = wrapText(bosses[index] ?? '', side > 0 ? WIDTH - start - 12 : start - GUTTER, 2, style);
    for (const [line, text] of lines.entries()) {
      drawText(pen, text, { x: start, y: y - 8 - (lines.length - 1 - line) * style.size }, style);
    }
  }
}

/** Each label touches its room, on the side where it hides the least of other rooms, labels and trails. */
function drawLabels(pen: Pen, picture: MapPicture, steps: readonly Step[], layout: MapLayout): void {
  const taken: Box[] = [
    ...picture.map.rooms.map((room) => squareAt(layout.centreOf(room), 2 * radiusOf(room) - 10)),
    ...steps.map((step) => squareAt(middleOf(step, layout), isJump(step) ? 34 : 14)),
  ];
  const place = (room: Room, words: string, colour: string, fill: string) => {
    const text = fitText(words, 170, LABEL);
    if (!text) return;
    const size = tagSize(text, LABEL);
    const { x, y } = layout.centreOf(room);
    const places = [0, -20, 20, -36, 36].flatMap((down) =>
      [1, -1].map((side) => {
        const reach = radiusOf(room) + size.width / 2 + 2 - down ** 2 / 50;
        return { x: x + side * reach, y: y + down, ...size };
      }),
    );
    const box = clearest(
      places.filter((at) => at.x - at.width / 2 > GUTTER - 8 && at.x + at.width / 2 < WIDTH),
      taken,
    );
    taken.push(box);
    // Between two rooms, the rim's colour says whose label it is.
    const rim = room !== hereOf(picture) && picture.route.includes(room) ? COLOURS.red : COLOURS.ink;
    drawTag(pen, text, box, { ...LABEL, colour }, { fill, outline: { colour: rim, width: 3 } });
  };
  const here = hereOf(picture);
  if (here) place(here, 'you are here', COLOURS.white, COLOURS.ink);
  for (const [room, words] of picture.labels) place(room, words, COLOURS.ink, COLOURS.white);
}
