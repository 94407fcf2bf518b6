import fc from 'fast-check';
import { expect, it } from 'vitest';
import { makeLevelGraph, parseLevelGraph } from '../../src/graph/level-graph.ts';
import { parseMapText } from '../../src/map/map-text.ts';

function reprinted(text: string) {
  const parsed = parseMapText(text);
  return parsed.form === 'graph' ? makeLevelGraph(parsed.graph).replaceAll('\n', '; ') : parsed.form;
}

it.each([
  'A--B 5;B->C 2',
  '\ufeffMy level\r\n\r\nA\t--\tB\t5 # a door\r\n// a note\r\nb -> C 2;',
  'A — B 5\nB → C 2',
  'A–B: 5\nB —> C (2)',
  'A -- B 5, C <- B = 2',
  'A-B 5\nB --> C 2.0',
  'Level one - the caves\nA <-> B 5\nB => C 2',
])('reads %j', (text) => expect(reprinted(text)).toBe('A -- B 5; B -> C 2'));

it.each([
  ['A -- B; B -- C; A @ 0,0; B @ (3, -4)', 'A -- B 5; B -- C 1; A @ 0,0; B @ 3,-4'],
  ['Boss room -- side-hall 2.5', 'Boss room -- side-hall 2.5'],
  ['Room 1 -- Room 2; Room 1 -- Room 3 4', 'Room 1 -- Room 2 1; Room 1 -- Room 3 4'],
  ['Hall -- Hall 2 5; Hall 2 -- Hall 3', 'Hall -- Hall 2 5; Hall 2 -- Hall: 3'],
  ['Hall 2 -- Hall: 3', 'Hall 2 -- Hall: 3'],
  ['x -> y -> z', 'x -> y 1; y -> z 1'],
  ['1 -- 2; 2 -- 2 0', '1 -- 2 1; 2 -- 2 0'],
])('reads %j as %j', (text, expected) => expect(reprinted(text)).toBe(expected));

it.each([
  ['A -- B -5', /negative/],
  ['A -- B −5', /negative/],
  ['A — B –0.5', /negative/],
  ['A -- B five', /not a number/],
  ['Hall -- Gate NaN', /not a number/],
  ['A -- B 1,5', /can't read/],
  ['A -- B 1e999', /limit/],
  ['A -- ; B -- C', /can't read "A --"/],
  ['A B 5\nA -- C 2', /can't read "A B 5"/],
  ['A -- B; A @ 0,0; A @ 1,1', /two positions/],
  [`A -- ${'B'.repeat(400)}`, /300 characters/],
])('refuses %j', (text, message) => expect(() => parseMapText(text)).toThrow(message));

it('keeps every edge of a graph of thousands', () => {
  const lines = Array.from({ length: 3000 }, (_, node) => `n${node} -> n${(node * 7 + 1) % 3000} ${node}`);
  const graph = parseLevelGraph(lines.join('\n'));
  expect(graph.nodes).toHaveLength(3000);
  expect(makeLevelGraph(graph)).toBe(lines.join('\n'));
});

it('round-trips', () => {
  const name = fc.constantFrom('A', 'b2', '7', '0', 'Great hall', 'Room 1', 'Room 2', '__proto__', 'é');
  const weight = fc.double({ min: 0, max: 1e9, noNaN: true });
  const line = fc.tuple(name, fc.constantFrom('--', '->'), name, weight).map((parts) => parts.join(' '));
  fc.assert(
    fc.property(fc.array(line, { minLength: 1 }), (lines) => {
      expect(makeLevelGraph(parseLevelGraph(lines.join(';')))).toBe(lines.join('\n'));
    }),
  );
});
