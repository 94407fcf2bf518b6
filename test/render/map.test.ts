import { describe, expect, it } from 'vitest';
import { type Cell, makeActMap, type Room } from '../../src/map/act-map.ts';
import { between } from '../../src/render/canvas.ts';
import { drawMap, type MapPicture } from '../../src/render/map.ts';
import { layOutMap } from '../../src/render/map-layout.ts';
import { isBlue, isRed, lightness, pixelsOf } from './pixels.ts';

/** Three separate lanes, in columns a, d and g, under one boss. */
const cells: Cell[] = [0, 3, 6].flatMap((column): Cell[] => [
  { row: 0, column, kind: 'monster', exits: [column] },
  { row: 1, column, kind: 'elite', exits: [column], burning: column === 6 },
  { row: 2, column, kind: 'rest', exits: [3] },
]);
const map = makeActMap([...cells, { row: 3, column: 3, kind: 'boss', exits: [] }], 1);
const rooms = (ids: string): Room[] => ids.split(' ').map((id) => map.rooms.find((room) => room.id === id)!);
const bare: MapPicture = {
  title: 'Act 1',
  subtitle: '',
  map,
  route: [],
  alternatives: [],
  walked: [],
  yours: [],
  bosses: [],
  labels: new Map(),
};
const draw = async (changes: Partial<MapPicture>) => pixelsOf(await drawMap({ ...bare, ...changes }));

const HEADING_HEIGHT = 82;
const layout = layOutMap(map);
const centre = (room: Room) => ({ x: layout.centreOf(room).x, y: layout.centreOf(room).y + HEADING_HEIGHT });
const middle = (ids: string, share = 0.5) => between(centre(rooms(ids)[0]!), centre(rooms(ids)[1]!), share);

describe('the map picture', () => {
  it('is red along the route and nowhere else on the map', async () => {
    const pixels = await draw({ route: rooms('1d 2d 3d 4d'), alternatives: [rooms('1a 2a 3a 4d')] });
    for (const step of ['1d 2d', '2d 3d', '3d 4d']) expect(isRed(pixels.at(middle(step))), step).toBe(true);
    const onMap = pixels.where(isRed).filter(({ y }) => y < HEADING_HEIGHT + layout.height);
    expect(onMap.filter(({ x }) => Math.abs(x - layout.xOf(3)) > 48)).toEqual([]);
  });

  it('has no red without a route, not even in the legend', async () => {
    expect((await draw({})).where(isRed)).toEqual([]);
  });

  it('tells the route, an alternative and bare paper apart in greyscale', async () => {
    const pixels = await draw({ route: rooms('1d 2d 3d 4d'), alternatives: [rooms('1a 2a 3a 4d')] });
    const [route, alternative, paper] = ['1d 2d', '1a 2a', '1a 1d'].map((step) => lightness(pixels.at(middle(step))));
    expect(alternative! - route!).toBeGreaterThan(50);
    expect(paper! - alternative!).toBeGreaterThan(50);
  });

  it('takes a jump between the rows, clear of the rooms that it passes', async () => {
    const pixels = await draw({ route: rooms('1a 2g 3g 4d') });
    const { y } = middle('1a 2g');
    for (const column of [2, 4]) expect(isRed(pixels.at({ x: layout.xOf(column), y }))).toBe(true);
    expect(isRed(pixels.at(middle('1a 2g'))), 'the wing covers the middle').toBe(false);
    for (const room of rooms('1d 2d')) {
      const at = centre(room);
      expect(pixels.where(isRed).filter(({ x, y }) => Math.hypot(x - at.x, y - at.y) < 26)).toEqual([]);
    }
  });

  it("shows the player's route beside ours where they share a step", async () => {
    const pixels = await draw({ route: rooms('3d 4d'), yours: rooms('3d 4d') });
    const { x, y } = middle('3d 4d', 0.4);
    const across = Array.from({ length: 31 }, (_, offset) => pixels.at({ x: x - 15 + offset, y }));
    expect([across.some(isRed), across.some(isBlue)]).toEqual([true, true]);
  });

  it.each([
    ['marks "you are here" when the route starts where the walk ends', '1d 2d', '2d 3d 4d', false],
    ['marks no room of a finished walk', '1d 2d', '1d 2d 3d 4d', true],
  ])('%s', async (_, walked, route, red) => {
    const { x, y } = centre(rooms('2d')[0]!);
    const pixels = await draw({ walked: rooms(walked), route: rooms(route) });
    expect(isRed(pixels.at({ x: x - 28, y }))).toBe(red);
  });

  it('sets only the burning elite ablaze', async () => {
    const flames = (await draw({})).where(([red, green, blue]) => red > 240 && green > 155 && green < 170 && blue < 40);
    const onMap = flames.filter(({ y }) => y < HEADING_HEIGHT + layout.height);
    const elite = centre(rooms('2g')[0]!);
    expect(onMap.length).toBeGreaterThan(100);
    expect(onMap.filter(({ x, y }) => Math.hypot(x - elite.x, y - elite.y) > 48)).toEqual([]);
  });

  it('keeps a single column of 18 rows and overlong text within one size', async () => {
    const column = Array.from(
      { length: 18 },
      (_, row): Cell => ({ row, column: 6, kind: row > 15 ? 'boss' : 'shop', exits: [6] }),
    );
    const tall = makeActMap(column, 34);
    const long = 'W\0\n\ud800 '.repeat(100_000);
    const labels = new Map(tall.rooms.map((room) => [room, long]));
    const pixels = await draw({
      map: tall,
      route: tall.rooms,
      title: long,
      subtitle: long,
      bosses: [long, long, long],
      labels,
    });
    expect(pixels.width).toBe(840);
    expect(pixels.height).toBeLessThan(2000);
  });
});
