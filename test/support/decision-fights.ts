// The fights of recorded Spire 2 runs, each with the deck and relics that were brought to it.
import {
  encounterOf,
  minorVersion,
  type RecordedRun,
  recordedRuns,
  runAt,
  visitsOf,
} from '../../scripts/recorded/runs.ts';
import type { Encounter } from '../../src/combat/encounter.ts';
import { hashOfId } from '../../src/combat/hash.ts';
import { evaluatorOf } from '../../src/models/solver.ts';
import { openFight, type ReadyRun } from '../../src/run/open-fight.ts';
import { type Method, playerOf } from '../../src/solver/players.ts';
import { playFight } from '../../src/solver/self-play.ts';

const FIRST_MINOR_VERSION = 103;

export interface DecisionFight {
  readonly label: string;
  readonly id: string;
  readonly encounter?: Encounter;
  readonly floor: number;
  readonly run: ReadyRun;
}

/** Earlier versions differ too much from our tables. */
export const isRecent = (run: RecordedRun) => minorVersion(run) >= FIRST_MINOR_VERSION;

export function decisionFights(): DecisionFight[] {
  const visits = recordedRuns(2).filter(isRecent).flatMap(visitsOf);
  return visits.flatMap((visit) => {
    const { floor, fights = [] } = visit.floor;
    return fights.map(({ id }) => {
      const label = `${visit.run.id} floor ${floor} ${id}`;
      return { label, id, encounter: encounterOf(2, id), floor, run: runAt(visit) };
    });
  });
}

export interface Ending {
  readonly kind: 'won' | 'lost' | 'turn limit' | 'fault' | 'no encounter';
  /** Ids that the table lacks. The fight was played without them. */
  readonly lacking: readonly string[];
  readonly fault?: unknown;
}

export function playOut({ label, encounter, floor, run }: DecisionFight, method: Method = 'greedy'): Ending {
  if (!encounter) return { kind: 'no encounter', lacking: [] };
  try {
    const { setup, unmodelled: lacking } = openFight(run, { room: encounter.room, floor });
    const { won, unfinished, hpLost, damage } = playFight(
      setup,
      encounter,
      playerOf(method, evaluatorOf(run.game)),
      hashOfId(label),
    );
    if (!Number.isInteger(hpLost) || !Number.isInteger(damage))
      throw new Error(`Lost ${hpLost} HP to ${damage} damage`);
    if (unfinished) return { kind: 'turn limit', lacking };
    return { kind: won ? 'won' : 'lost', lacking };
  } catch (fault) {
    return { kind: 'fault', lacking: [], fault };
  }
}
