// A line of the log of self-play.
import type { Network } from '../../src/network/network.ts';
import type { ReadyRun } from '../../src/run/open-fight.ts';
import type { Episode } from './episode.ts';
import { targetsOf } from './learn.ts';
import type { Scenario } from './scenarios.ts';

export interface SimulatedFight {
  readonly run: ReadyRun;
  /** Its id, which is empty for unnamed enemies. */
  readonly encounter: string;
  /** Before any healing. */
  readonly damage: number;
  readonly hpLeft: number;
  /** The λ-return, which has the same mean as the fight's own result with less of its luck. */
  readonly expected: { readonly hpLost: number; readonly death: number };
}

export function simulatedFight({ run, encounter }: Scenario, episode: Episode, value: Network): SimulatedFight {
  const { damage, end } = episode;
  const first = targetsOf(value, episode).at(-1);
  const expected = first
    ? { hpLost: run.hp - first.waypoint.hp + first.prospect.hpLost, death: first.prospect.death }
    : { hpLost: run.hp - end.hp, death: Number(end.died) };
  return { run, encounter: encounter.id, damage, hpLeft: end.hp, expected };
}
