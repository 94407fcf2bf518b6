import { mix } from '../combat/hash.ts';
import { openFight, type ReadyRun } from '../run/open-fight.ts';
import type { Evaluator } from '../solver/evaluator.ts';
import { type Method, playerOf } from '../solver/players.ts';
import { type FightResult, playFight } from '../solver/self-play.ts';
import { playable } from './playable.ts';

/** Plain data, which can travel to a worker. */
export interface Tries {
  readonly run: ReadyRun;
  readonly encounter: string;
  readonly floor: number;
  readonly method: Method;
  /** Tries are numbered, and the number alone fixes the luck. */
  readonly first: number;
  readonly count: number;
}

export function playTries(
  { run, encounter: id, floor, method, first, count }: Tries,
  evaluator: Evaluator,
): FightResult[] {
  const encounter = playable(run.game).encounters.get(id)!;
  const { setup } = openFight(run, { room: encounter.room, floor });
  const play = (at: number): FightResult => playFight(setup, encounter, playerOf(method, evaluator), mix(at, 11));
  return Array.from({ length: count }, (_, at) => play(first + at));
}
