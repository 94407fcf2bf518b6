import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../src/input/error.ts';
import { type ActMap, type Cell, cellsOf, makeActMap, type RoomKind } from '../../src/map/act-map.ts';
import { makeDrawing } from '../../src/map/drawing.ts';
import { parseMapText } from '../../src/map/map-text.ts';
import { makeOneLine } from '../../src/map/one-line.ts';
import { parseRoomKinds } from '../../src/map/path-rooms.ts';
import { parseRoomKind } from '../../src/map/room-words.ts';
import { hasRecordings, recordedRows } from '../support/recordings.ts';

function actsIn(text: string) {
  const parsed = parseMapText(text);
  if (parsed.form !== 'acts') throw new Error(`Read as ${parsed.form}: ${text}`);
  return parsed.acts;
}
const mapsIn = (text: string) => actsIn(text).map(({ cells }) => cellsOf(makeActMap(cells, 1)));
const trimEnds = (text: string) => text.replace(/ +$/gm, '');
const flatten = (text: string) => text.replaceAll('\n', ' ');
const cell = (row: number, column: number, kind: RoomKind, exits: number[], burning = false): Cell => ({
  row,
  column,
  kind,
  exits,
  burning,
});

const KINDS = ['monster', 'elite', 'unknown', 'rest', 'shop', 'treasure'] as const;

/** Walks up the grid that never cross, with or without a lone start, a burning elite and a second boss. */
const anyMap = fc
  .record({
    height: fc.integer({ min: 2, max: 15 }),
    starts: fc.array(fc.nat(6), { minLength: 1, maxLength: 6 }),
    draws: fc.array(fc.nat(599), { minLength: 105, maxLength: 105 }),
    start: fc.constantFrom(undefined, 'ancient' as const, 'monster' as const),
    burns: fc.boolean(),
    twoBosses: fc.boolean(),
  })
  .map(({ height, starts, draws, start, burns, twoBosses }) => {
    const cells: Cell[] = start ? [cell(0, 3, start, starts)] : [];
    let columns = starts.toSorted();
    const top = cells.length + height;
    for (let step = 0; step < height; step++) {
      const row = top - height + step;
      const moved = columns.map((x, walk) => Math.min(6, Math.max(0, x + (draws[step * 7 + walk]! % 3) - 1))).sort();
      for (const x of new Set(columns)) {
        const kind = KINDS[Math.floor(draws[step * 7 + x]! / 100)]!;
        const burning = burns && kind === 'elite' && !cells.some((other) => other.burning);
        cells.push(cell(row, x, kind, row === top - 1 ? [3] : moved.filter((_, walk) => columns[walk] === x), burning));
      }
      columns = moved;
    }
    const bosses = twoBosses ? [cell(top, 3, 'boss', [3]), cell(top + 1, 3, 'boss', [])] : [cell(top, 3, 'boss', [])];
    return makeActMap([...cells, ...bosses], 1);
  });

const SMALL_DRAWING = [
  '           /      \\        ',
  '2         R        R       ',
  '          |      /         ',
  '1         ?     E*         ',
  '            \\ / |          ',
  '0            M  M          ',
].join('\n');
const SMALL_CELLS = [
  cell(0, 2, 'monster', [1, 3]),
  cell(0, 3, 'monster', [3]),
  cell(1, 1, 'unknown', [1]),
  cell(1, 3, 'elite', [4], true),
  cell(2, 1, 'rest', [3]),
  cell(2, 4, 'rest', [3]),
  cell(3, 3, 'boss', []),
];

const PASTINGS: Record<string, (drawing: string) => string> = {
  'as printed': (text) => text,
  'without trailing spaces': trimEnds,
  'in a code fence': (text) => `my map\n\`\`\`text\n${text}\n\`\`\``,
  indented: (text) => text.replace(/^/gm, '    '),
  'with Windows line ends and hard spaces': (text) =>
    `\ufeff${text.replaceAll('\n', '\r\n').replaceAll(' ', '\u00a0')}`,
  'with blank rows': (text) => text.replaceAll('\n', '\n\n'),
  'in a log': (text) => `12:01 INFO> Generated the following dungeon map:\n${text}\n12:01 INFO> Game Seed: 42`,
  'on one line': flatten,
  'on one line without trailing spaces': (text) => flatten(trimEnds(text)),
};

function expectRoundTrips(map: ActMap) {
  for (const paste of Object.values(PASTINGS)) expect(mapsIn(paste(makeDrawing(map)))).toEqual([cellsOf(map)]);
  expect(mapsIn(makeOneLine(map))).toEqual([cellsOf(map)]);
}

describe('the drawing', () => {
  it('is printed in the standard layout', () => expect(makeDrawing(makeActMap(SMALL_CELLS, 1))).toBe(SMALL_DRAWING));

  it.each(Object.entries(PASTINGS))('is read %s', (_, paste) => {
    expect(mapsIn(paste(SMALL_DRAWING))).toEqual([SMALL_CELLS]);
  });

  it.each(['* ', 'E!', 'e*'])('takes "%s" for the burning elite', (mark) => {
    expect(mapsIn(SMALL_DRAWING.replace('E*', mark))).toEqual([SMALL_CELLS]);
  });

  it.each([(text: string) => text, flatten])('reads several acts under headings, with no top line', (paste) => {
    const topless = SMALL_DRAWING.replace(/^.*/, '');
    const text = paste(`Act 1\n${topless}\nAct 3\n${topless}`);
    expect(actsIn(text).map(({ act }) => act)).toEqual([1, 3]);
    expect(mapsIn(text)).toEqual([SMALL_CELLS, SMALL_CELLS]);
  });

  it.each([
    ['collapsed spaces', SMALL_DRAWING.replace(/ +/g, ' '), /Row 0 .* spacing.* form/],
    ['eaten backslashes', SMALL_DRAWING.replaceAll('\\', ''), /Row [01] /],
    ['a dangling link', SMALL_DRAWING.replace('|      /', '|/     /'), /Row 1 .* link to no room/],
    ['an unknown room', SMALL_DRAWING.replace('R', 'X'), /Row 2 .*"X"/],
    ['a lost row', SMALL_DRAWING.replace(/^1.*\n/m, ''), /Row 1 .* missing/],
    ['no bottom', SMALL_DRAWING.replace(/\n0.*/, ''), /Row 0 .* missing/],
  ])('is refused with %s', (_, text, message) => expect(() => parseMapText(text)).toThrow(message));

  it('is exact or refused after any mix of what Discord does to it', { tags: 'long' }, () => {
    const harms = [
      trimEnds,
      (text: string) => text.replace(/^ +/gm, ''),
      (text: string) => text.replace(/\\([|/\\_])/g, '$1'),
      (text: string) => text.replaceAll('\\', ''),
      (text: string) => text.replace(/ +/g, ' '),
      flatten,
    ];
    fc.assert(
      fc.property(anyMap, fc.subarray(harms), (map, chosen) => {
        const text = chosen.reduce((harmed, harm) => harm(harmed), makeDrawing(map));
        try {
          expect(mapsIn(text)).toEqual([cellsOf(map)]);
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
        }
      }),
      { numRuns: 1500 },
    );
  });
});

describe('the one-line form', () => {
  const shape = (cells: Cell[]) => {
    const map = makeActMap(cells, 1);
    return map.rooms.map(({ kind, burning, next }) => [kind, burning, next.map(({ index }) => index)]);
  };

  it('is printed with dots for empty columns', () => {
    expect(makeOneLine(makeActMap(SMALL_CELLS, 1))).toBe('..M12M/.?.E!/.R..R/B');
  });

  it.each(['M12 M2 / ? E! / R R', 'act 2: m12m2/?1e*2/rr/b', 'My map\nM12, M2 / ?1 E2! / R R.'])('reads %j', (text) => {
    const [act] = actsIn(text);
    expect(shape(act!.cells)).toEqual(shape(SMALL_CELLS));
    expect(act!.columnsGuessed).toBe(true);
  });

  it.each([
    ['M13 M2 / ? E / R', /Floor 1 .* room 3/],
    ['M1 M / ? E M / R', /Floor 1 .* where its room 2/],
    ['M1 M1 / ? E / R', /Floor 2 .* nothing leads to/],
    ['M1 M2 / ? X / R', /Floor 2 .*"X"/],
    ['M1....M1/M/R', /Floor 1 .* sideways/],
  ])('refuses %j', (text, message) => expect(() => parseMapText(text)).toThrow(message));

  it('keeps every link when the dots are left out', () => {
    fc.assert(
      fc.property(anyMap, (map) => {
        const line = makeOneLine(map).replaceAll('.', '');
        fc.pre(/\d/.test(line));
        const [cells] = mapsIn(line);
        expect(shape(cells!)).toEqual(shape(cellsOf(map)));
        expect(mapsIn(makeDrawing(makeActMap(cells!, 1)))).toEqual([cells]);
      }),
    );
  });
});

describe('both forms of an act', () => {
  it('round-trip generated maps', () => fc.assert(fc.property(anyMap, expectRoundTrips)));

  it('round-trip act 4', () => {
    const line = (['rest', 'shop', 'elite', 'boss'] as const).map((kind, row) => cell(row, 3, kind, [3]));
    expectRoundTrips(makeActMap(line, 52));
  });

  it.skipIf(!hasRecordings)('round-trip the recorded maps of both games', { tags: 'long' }, () => {
    const rows = [...recordedRows('sts1-maps.jsonl'), ...recordedRows('sts2-maps.jsonl')].filter((row) => row.nodes);
    expect(rows).toHaveLength(94);
    for (const { nodes } of rows) {
      const cells: Cell[] = nodes.map(([column, row, kind, exits]: [number, number, string, number[]]) =>
        cell(row, column, parseRoomKind(kind)!, exits.length > 0 ? exits : [3]),
      );
      expectRoundTrips(makeActMap(cells.at(-1)!.kind === 'boss' ? cells : [...cells, cell(15, 3, 'boss', [])], 1));
    }
  });
});

describe('lists of paths', () => {
  it.each([
    'M ? $ R; M E T',
    'm?sr\nmet',
    'M?$R / MET',
    '1. fight, event, shop, campfire\n2) monster, elite, chest',
    'Left: M -> ? -> $ -> R\nRight: M → E → T',
    'Which is better\n- M - ? - shop - rest site\n- M - burning elite - treasure',
    'Path 1 M ? S fire vs Path 2 M E T',
  ])('reads %j', (text) => {
    const paths = [
      ['monster', 'unknown', 'shop', 'rest'],
      ['monster', 'elite', 'treasure'],
    ];
    expect(parseMapText(text)).toEqual({ form: 'paths', paths });
  });

  it('knows plurals, and no other words', () => {
    const words = ['Elites', 'rest sites', '?s', 'bosses', 'ms', 'constructor'];
    expect(words.map(parseRoomKind)).toEqual(['elite', 'rest', 'unknown', 'boss', undefined, undefined]);
    expect(['6c', '', 'best'].map(parseRoomKinds)).toEqual([undefined, undefined, undefined]);
  });

  it.each(['M ? elyte R; M M', 'M ? elyte R\nM M'])('names the mistyped room in %j', (text) => {
    expect(() => parseMapText(text)).toThrow(/"elyte"/);
  });

  it('does not take a mistyped first path for a title', () => {
    expect(() => parseMapText('MMXRE\nM?MRE')).toThrow(InputError);
  });
});

describe('telling the forms apart', () => {
  it.each(['WHALE', 'TEST', 'AGCK93XT', '#-4611686018427387001', '0'])('%s is a seed', (seed) => {
    expect(parseMapText(` \`${seed}\` `)).toEqual({ form: 'seed', seed });
  });

  it.each([
    ['M?M$RE', 'paths'],
    ['M -> M -> E', 'paths'],
    ['A -> B', 'graph'],
    ['S -> A -> T', 'graph'],
    ['S -> T; T -> E', 'graph'],
    ['M -- E 2', 'graph'],
  ])('%j is %s', (text, form) => expect(parseMapText(text).form).toBe(form));

  it.each(['which way do I go', 'M?MX$', ''])('shows the forms for %j', (text) => {
    expect(() => parseMapText(text)).toThrow(/a seed.*paths to compare/s);
  });

  it('answers damaged text with a reading or an InputError', () => {
    const samples = [
      SMALL_DRAWING,
      flatten(SMALL_DRAWING),
      'M12 M2 / ? E! / R R',
      'A -- B 5; B -> C; A @ 0,3',
      'M ?; M E',
    ];
    const edit = fc.tuple(fc.nat(), fc.nat(6), fc.constantFrom(...'MEAB*?0129 .\n/\\|_->@;:#', ''));
    fc.assert(
      fc.property(fc.constantFrom(...samples), fc.array(edit, { maxLength: 4 }), (sample, edits) => {
        const text = edits.reduce(
          (s, [at, cut, put]) => s.slice(0, at % (s.length + 1)) + put + s.slice((at % (s.length + 1)) + cut),
          sample,
        );
        try {
          const parsed = parseMapText(text);
          for (const { cells } of parsed.form === 'acts' ? parsed.acts : []) expect(cells.at(-1)!.kind).toBe('boss');
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
        }
      }),
      { numRuns: 3000 },
    );
  });
});
