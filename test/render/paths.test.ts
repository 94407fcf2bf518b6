import { expect, it } from 'vitest';
import { ROOM_KINDS } from '../../src/map/act-map.ts';
import { drawPaths, MOST_DRAWN_PATHS } from '../../src/render/paths.ts';
import { isRed, pixelsOf } from './pixels.ts';

it.each([0, MOST_DRAWN_PATHS - 1])('draws only the best path in red, in place %i', async (best) => {
  const paths = Array.from({ length: MOST_DRAWN_PATHS }, (_, index) => ({
    label: 'a long name '.repeat(index),
    caption: '2 elites, '.repeat(10 * index),
    kinds: ROOM_KINDS.slice(0, index + 1),
    best: index === best,
  }));
  const pixels = await pixelsOf(await drawPaths({ title: 'Paths', paths }));
  const aboveLegend = pixels.where(isRed).filter(({ y }) => y < pixels.height - 120);
  const places = aboveLegend.map(({ x }) => Math.floor(((x - 12) / (pixels.width - 24)) * MOST_DRAWN_PATHS));
  expect(new Set(places)).toEqual(new Set([best]));
});
