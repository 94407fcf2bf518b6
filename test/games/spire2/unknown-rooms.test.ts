import { expect, it } from 'vitest';
import { spire2 } from '../../../src/games/spire2/index.ts';
import { type UnknownRoomState, unknownRoomOracle } from '../../../src/games/spire2/map/unknown-rooms.ts';
import { releaseOf } from '../../../src/games/spire2/versions.ts';
import { makeActMap, type RoomKind } from '../../../src/map/act-map.ts';
import { spire2Setup } from '../../support/spire2-save.ts';

const line = (kinds: RoomKind[]) =>
  makeActMap(
    kinds.map((kind, row) => ({ row, column: 0, kind, exits: [0] })),
    1,
  ).rooms;

function outcomes(state: UnknownRoomState, kinds: RoomKind[] = ['unknown'], version = 'v0.111.1') {
  return line(kinds)
    .map(unknownRoomOracle(releaseOf(version), 'SEED', state))
    .filter(Boolean);
}

it('never puts a shop beside a shop', () => {
  const odds = { monster: 0, treasure: 0, shop: 1 };
  expect(outcomes({ odds })).toEqual(['shop']);
  expect(outcomes({ odds }, ['shop', 'unknown'])).toEqual(['event']);
  expect(outcomes({ odds }, ['unknown', 'shop'])).toEqual(['event']);
});

it('bars fights with Juzu Bracelet, and all but events with the Compass or the Lantern Key', () => {
  const odds = { monster: 1, treasure: 1 };
  expect(outcomes({ odds })).toEqual(['monster']);
  expect(outcomes({ odds, noMonsters: true })).toEqual(['treasure']);
  expect(outcomes({ odds, onlyEvents: true })).toEqual(['event']);
});

it('has elites only with Deadly Events', () => {
  const odds = { monster: 0, elite: 1, treasure: 1 };
  expect(outcomes({ odds })).toEqual(['treasure']);
  expect(outcomes({ odds, deadlyEvents: true })).toEqual(['elite']);
});

it('keeps the fourth ? of Dowsing peaceful from v0.113', () => {
  const odds = { monster: 1, treasure: 1 };
  expect(outcomes({ odds, dowsed: 3 }, ['unknown'], 'v0.113.0')).toEqual(['treasure']);
  expect(outcomes({ odds, dowsed: 2 }, ['unknown'], 'v0.113.0')).toEqual(['monster']);
  expect(outcomes({ odds, dowsed: 3 })).toEqual(['monster']);
});

it("fixes the first three of a profile's first run", () => {
  expect(outcomes({ firstRunRooms: 0 }, ['unknown', 'unknown', 'unknown'])).toEqual(['event', 'event', 'monster']);
});

it('foresees ? rooms from a seed only in act 1', () => {
  // The first rooms of a real v0.111.0 run, and what its ? rooms were.
  const setup = spire2Setup({ seed: 'XPHSMEYKNP39' });
  const path = line(['ancient', 'monster', 'unknown', 'unknown', 'unknown', 'monster', 'monster', 'rest', 'unknown']);
  expect(spire2.foresee(setup, 1, path, []).flatMap((spoiler) => spoiler.becomes ?? [])).toEqual([
    'event',
    'shop',
    'event',
    'monster',
  ]);
  expect(spire2.foresee(setup, 2, path, []).flatMap((spoiler) => spoiler.becomes ?? [])).toEqual([]);
});
