import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { kindOf } from '../../../src/games/spire2/files/schema.ts';
import { spire2 } from '../../../src/games/spire2/index.ts';
import { unknownRoomOracle } from '../../../src/games/spire2/map/unknown-rooms.ts';
import { releaseOf } from '../../../src/games/spire2/versions.ts';
import { type ActMap, ROOM_SYMBOLS, type Room, roomAt } from '../../../src/map/act-map.ts';
import { findWalks } from '../../../src/map/walks.ts';
import { hasRecordings, recordedRows } from '../../support/recordings.ts';
import { pointType, spire2Setup } from '../../support/spire2-save.ts';

function rowsOf(map: ActMap): string {
  const symbol = (room?: Room) => (room ? ROOM_SYMBOLS[room.kind] : '.');
  const rows = map.rows.map((_, row) =>
    [0, 1, 2, 3, 4, 5, 6].map((column) => symbol(roomAt(map, row, column))).join(''),
  );
  return rows.slice(1, -1).join(' ');
}

it.each([
  [
    'v0.111.1',
    '.M..M.. $?..MM. M$.?.M. M..M.M. M...M?. EM.R.?. MM.M.RE RE.?E?R T.T.T.T .M.?.?. E.M.R.. R.M.M.. E.E?.M. ?M$..E. R.R.R..',
  ],
  [
    'v0.114.0',
    '...M.M. ..M.?.M .?M..MM .$M..M$ .?M.R.M .R.E.M? MEM..ME MM.RM.R .T.T.T. ?...?.. ER.RE.. .?.EM.. ..M?.$. .?E.?.E ..RRR.R',
  ],
])('draws TQM88QFMHSQR in %s', (version, rows) => {
  expect(rowsOf(spire2.actMap(spire2Setup({ version }), 1))).toBe(rows);
});

it('numbers floors from each Ancient, with shorter acts in co-op', () => {
  expect([1, 2].map((players) => [1, 2, 3].map((act) => spire2.firstFloor(act, players)))).toEqual([
    [1, 18, 34],
    [1, 17, 32],
  ]);
});

it('gives every room a way in and a way up, and two bosses to the last act at ascension 10', () => {
  const setups = fc.record({
    seed: fc.string({ minLength: 1 }),
    version: fc.constantFrom(...spire2.mapVersions),
    ascension: fc.constantFrom(0, 6, 10),
    players: fc.constantFrom(1, 3),
  });
  const acts = fc.constantFrom(
    [1, 'standard'] as const,
    [2, 'standard'] as const,
    [2, 'spoils'] as const,
    [3, 'standard'] as const,
  );
  fc.assert(
    fc.property(setups, acts, (setup, [act, layout]) => {
      const { rooms } = spire2.actMap(spire2Setup(setup), act, layout);
      expect(new Set(rooms.flatMap((room) => room.next)).size).toBe(rooms.length - 1);
      expect(rooms.filter((room) => room.next.length === 0).length).toBe(1);
      expect(rooms.filter((room) => room.kind === 'boss').length).toBe(act === 3 && setup.ascension === 10 ? 2 : 1);
    }),
  );
});

it('refuses an act or a layout that the game does not have', () => {
  expect(() => spire2.actMap(spire2Setup(), 4)).toThrow('no act 4');
  expect(() => spire2.actMap(spire2Setup(), 1, 'spoils')).toThrow('only act 2');
});

describe.skipIf(!hasRecordings)('recorded maps', () => {
  const ERA_VERSIONS: Record<string, string> = { A2: 'v0.99.1', A4: 'v0.103.2', B: 'v0.107.1', C1: 'v0.111.0' };
  const recorded = (kind: string) =>
    recordedRows('sts2-maps.jsonl').filter((row) => row.kind === kind && !row.known_miss);
  type Row = ReturnType<typeof recorded>[number];
  const mapOf = ({ seed, ascension, players, version, era, act, layout }: Row) =>
    spire2.actMap(
      spire2Setup({ seed, ascension, players, version: version ?? ERA_VERSIONS[era] }),
      act,
      layout === 'golden' ? 'compass' : layout,
    );
  const walkOf = (row: Row): Room[] | undefined =>
    findWalks(mapOf(row), [undefined, ...row.walk.slice(1).map(kindOf)], row.winged_boots ? 3 : 0)[0];

  it('reproduces all 12 room for room', () => {
    expect(recorded('map')).toHaveLength(12);
    for (const row of recorded('map')) {
      const nodes = mapOf(row).rooms.map((room) => [
        room.column,
        room.row,
        pointType(room),
        room.next.map((next) => next.column),
      ]);
      expect(nodes, row.seed).toEqual(row.nodes);
    }
  });

  it('follows all 1,060 walks, and foresees their ? rooms but for six in v0.98', {
    tags: 'long',
    timeout: 30_000,
  }, () => {
    const walks = recorded('walk').map((row) => ({ row, walk: walkOf(row) }));
    expect(walks).toHaveLength(1060);
    expect(
      walks.filter(({ walk }) => !walk).map(({ row }) => `${row.version} ${row.seed} ${row.act} ${row.layout}`),
    ).toEqual([]);

    const outcomes = walks
      .filter(({ row }) => row.unknowns_plain)
      .flatMap(({ row, walk }) => {
        const outcomeOf = unknownRoomOracle(releaseOf(row.version), row.seed, { draws: row.unknowns_before });
        return walk!
          .flatMap((room) => outcomeOf(room) ?? [])
          .map((outcome, at) => ({ row, right: outcome === row.unknowns[at] }));
      });
    const wrong = outcomes.filter(({ right }) => !right);
    expect(outcomes).toHaveLength(2238);
    expect(wrong.length).toBeLessThanOrEqual(6);
    expect(wrong.filter(({ row }) => row.era !== 'A1')).toEqual([]);
  });
});
