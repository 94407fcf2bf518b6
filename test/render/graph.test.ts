import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { overlap, type Point } from '../../src/render/canvas.ts';
import { drawGraph } from '../../src/render/graph.ts';
import { layOutByPosition, layOutInRanks } from '../../src/render/graph-layout.ts';
import { isRed, pixelsOf } from './pixels.ts';

const edge = (from: number, to: number, onPath = false) => ({
  from,
  to,
  weight: 1,
  directed: true,
  onPath,
  closed: false,
});
const size = { width: 56, height: 56 };
const place = (positions: Point[]) =>
  layOutByPosition(
    positions.map(() => size),
    positions,
    [],
  );

describe('the graph picture', () => {
  it('is red along the path only, with y upward', async () => {
    const nodes = [0, 1, 2, 3].map((node) => ({ name: `${node}`, position: { x: node % 2, y: node >> 1 } }));
    const edges = [edge(0, 1), edge(0, 2), edge(1, 3), edge(2, 3, true)];
    const pixels = await pixelsOf(await drawGraph({ title: 'Square', nodes, edges, path: [2, 3] }));
    const red = pixels.where(isRed).filter(({ y }) => y < pixels.height - 66);
    expect(red.filter(({ y }) => y > pixels.height / 4)).toEqual([]);
    for (const share of [0.3, 0.7]) expect(red.some(({ x }) => Math.abs(x - share * pixels.width) < 2)).toBe(true);
  });

  it('draws loops, parallel edges, long names and any coordinates at a bounded size', async () => {
    const number = fc.double({ noNaN: true, noDefaultInfinity: true });
    const node = fc.record({ name: fc.string({ maxLength: 80 }), position: fc.record({ x: number, y: number }) });
    const ends = fc.array(fc.tuple(fc.nat(), fc.nat(), number), { maxLength: 12 });
    await fc.assert(
      fc.asyncProperty(
        fc.array(node, { minLength: 1, maxLength: 5 }),
        ends,
        fc.boolean(),
        async (all, pairs, placed) => {
          const nodes = placed ? all : all.map(({ name }) => ({ name }));
          const edges = pairs.map(([from, to, weight]) => ({ ...edge(from % all.length, to % all.length), weight }));
          const pixels = await pixelsOf(await drawGraph({ title: '', nodes, edges, path: [0] }));
          expect(pixels.width).toBeLessThanOrEqual(2100);
          expect(pixels.height).toBeLessThanOrEqual(4700);
          expect(pixels.where(isRed).length).toBeGreaterThan(0);
        },
      ),
      { numRuns: 8 },
    );
  });
});

describe('graph layout', () => {
  it('keeps the largest coordinates to scale', () => {
    const { boxes, toScale } = place([-1.6e308, 0.8e308, 1.6e308].map((x) => ({ x, y: 0 })))!;
    expect(toScale).toBe(true);
    expect((boxes[1]!.x - boxes[0]!.x) / (boxes[2]!.x - boxes[0]!.x)).toBeCloseTo(0.75);
  });

  it('keeps only the order when one node is far from the rest', () => {
    const { boxes, toScale } = place([0, 1, 1e9].map((x) => ({ x, y: 0 })))!;
    expect(toScale).toBe(false);
    expect(boxes[1]!.x).toBe((boxes[0]!.x + boxes[2]!.x) / 2);
  });

  it('has no layout by position for nodes in one spot', () => {
    expect(place([1, 1].map((x) => ({ x, y: 0 })))).toBeUndefined();
  });

  it('never puts one node on another in ranks', () => {
    const pairs = fc.uniqueArray(fc.shuffledSubarray([0, 1, 2, 3, 4, 5], { minLength: 2, maxLength: 2 }), {
      selector: (pair) => pair.toSorted().join(),
    });
    fc.assert(
      fc.property(pairs, (ends) => {
        const bundles = ends.map(([from, to]) => ({ from: from!, to: to!, width: 40, onPath: false }));
        const { boxes } = layOutInRanks(Array(6).fill(size), bundles);
        expect(boxes.filter((box) => boxes.some((other) => other !== box && overlap(box, other) > 0))).toEqual([]);
      }),
      { numRuns: 25 },
    );
  });
});
