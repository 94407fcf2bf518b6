import { makeFight } from '../../src/combat/setup.ts';
import { spire1Combat } from '../../src/games/spire1/combat/index.ts';
import { recordedRows } from './recordings.ts';

/** The recorded starts of a turn, each with its row. */
export const recordedPositions = () =>
  recordedRows('sts1-positions.jsonl.gz').map((row) => ({
    row,
    f: makeFight(spire1Combat.readDump(row.state)!.setup),
  }));
