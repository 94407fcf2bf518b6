import { InputError } from '../../../input/error.ts';
import { type Cell, ROOM_KINDS, ROOM_SYMBOLS } from '../../../map/act-map.ts';
import type { Layout, RunSetup } from '../../api/game.ts';
import { namedStream } from '../streams.ts';
import type { Release } from '../versions.ts';
import { CENTRE, MapGrid } from './grid.ts';
import { dealKinds, drawQuotas, repairKinds } from './kinds.ts';
import { freeStep, hourglassStep, walkPaths } from './paths.ts';
import { pruneTwins } from './prune.ts';
import { tidyColumns } from './tidy.ts';

export const ACTS = 3;
export const MOST_ASCENSION = 10;
/** The one act whose layout a Spoils Map or the Golden Compass can change. */
export const ALTERED_ACT = 2;

const REPAIR_ROUNDS = 3;
const COMPASS_LINE = 'AM?MRMR?T?T?$ERERB';
const COMPASS_SOLO_ROW = 3;

type MapSetup = Pick<RunSetup, 'seed' | 'ascension' | 'players'>;

/** The rows between the Ancient and the boss. */
function roomRows(act: number, players: number): number {
  return 16 - act - (players > 1 ? 1 : 0);
}

export function firstFloor(act: number, players: number): number {
  return act <= 1 ? 1 : firstFloor(act - 1, players) + roomRows(act - 1, players) + 2;
}

function compassCells(players: number): Cell[] {
  return [...COMPASS_LINE]
    .filter((_, row) => players === 1 || row !== COMPASS_SOLO_ROW)
    .map((symbol, row) => {
      const kind = ROOM_KINDS.find((kind) => ROOM_SYMBOLS[kind] === symbol)!;
      return { row, column: CENTRE, kind, exits: kind === 'boss' ? [] : [CENTRE] };
    });
}

function generateGrid(release: Release, { seed, ascension, players }: MapSetup, act: number, spoils: boolean): MapGrid {
  const rules = release.map;
  const open = () => namedStream(release.randomness, seed, spoils ? 'spoils_map' : `act_${act}_map`);
  const stream = open();
  const grid = new MapGrid(roomRows(act, players));
  const quotas = drawQuotas(stream, open, rules, act, ascension);
  walkPaths(grid, stream, spoils ? hourglassStep : freeStep);
  dealKinds(grid, stream, rules, quotas);
  for (let round = 0; round < REPAIR_ROUNDS; round++) {
    pruneTwins(grid, stream, rules);
    if (rules.repair === 'none' || !repairKinds(grid, stream, rules, quotas)) break;
  }
  if (!spoils) tidyColumns(grid);
  return grid;
}

/** An act's rooms, from the Ancient to the last boss. */
export function generateCells(release: Release, setup: MapSetup, act: number, layout: Layout): Cell[] {
  if (act < 1 || act > ACTS) {
    throw new InputError(`Spire 2 has no act ${act}.`, { suggestion: `Choose an act from 1 to ${ACTS}.` });
  }
  if (layout !== 'standard' && act !== ALTERED_ACT) {
    throw new InputError(
      `The ${layout === 'spoils' ? 'Spoils Map' : 'Golden Compass'} changes only act ${ALTERED_ACT}.`,
      {
        word: layout,
        fixes: [
          { label: `Act ${ALTERED_ACT}`, options: { act: `${ALTERED_ACT}` } },
          { label: 'Usual map', options: { layout: '' } },
        ],
      },
    );
  }
  if (layout === 'compass') return compassCells(setup.players);
  const cells = generateGrid(release, setup, act, layout === 'spoils').cells();
  if (act < ACTS || setup.ascension < MOST_ASCENSION) return cells;
  const boss = cells.pop()!;
  return [...cells, { ...boss, exits: [CENTRE] }, { ...boss, row: boss.row + 1 }];
}
