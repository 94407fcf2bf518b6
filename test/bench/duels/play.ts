// Plays the duels on one thread, since CPU time can be read only for a whole process.
import type { Fight } from '../../../src/combat/fight.ts';
import { hashOfId } from '../../../src/combat/hash.ts';
import { mean } from '../../../src/maths/mean.ts';
import { evaluatorOf } from '../../../src/models/solver.ts';
import { adviseTurn } from '../../../src/solver/advise.ts';
import type { FightResult, Player } from '../../../src/solver/self-play.ts';
import { ADVISED } from '../methods.ts';
import type { Entrant } from './entrants.ts';
import type { Cost, Duel } from './sample.ts';

/** The HP still to lose at the start of a turn, net of healing. */
export interface Forecast {
  readonly expected: number;
  readonly lost: number;
  /** The chance of dying in the fight, and 1 if the player did. */
  readonly risk: number;
  readonly died: number;
}

export interface Showing extends Cost {
  readonly unfinished: number;
  /** CPU milliseconds. */
  readonly time: number;
  readonly slowestCall: number;
  readonly forecasts: readonly Forecast[];
}

export interface PlayedDuel {
  readonly duel: Duel;
  readonly showings: ReadonlyMap<Entrant, Showing>;
}

export const luckOf = ({ label }: Duel, seed: number) => hashOfId(`${label} ${seed}`);

export const advisedLine = ({ run }: Duel, f: Fight) =>
  ADVISED.get(f) ?? adviseTurn(f, { goal: 'balanced', evaluator: evaluatorOf(run.game) }).lines[0]!;

/** A fight that reaches the turn limit counts as a death. */
export function costOf({ setup }: Duel, { won, unfinished, hpLost, damage }: FightResult): Cost {
  const died = !won && (unfinished || hpLost === setup.hp);
  return died ? { hp: setup.hp, deaths: 1 } : { hp: Math.min(setup.hp, damage), deaths: 0 };
}

function cpuTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function playOnce(duel: Duel, entrant: Entrant, seed: number): Showing {
  const turnStarts: Fight[] = [];
  let slowestCall = 0;
  function timed<T>(call: () => T): T {
    const before = cpuTime();
    const answer = call();
    slowestCall = Math.max(slowestCall, cpuTime() - before);
    return answer;
  }
  const player = entrant.player(duel);
  const watched: Player = {
    next(f, step, surprised) {
      if (step === 0) turnStarts.push(f);
      return timed(() => player.next(f, step, surprised));
    },
    pick: player.pick && ((f, action, script) => timed(() => player.pick!(f, action, script))),
  };
  const start = cpuTime();
  const result = entrant.play(duel, watched, luckOf(duel, seed));
  const time = cpuTime() - start;

  const hpLeft = duel.setup.hp - result.hpLost;
  const forecasts = (entrant.forecasts && !result.unfinished ? turnStarts : []).map((f) => {
    const { hpLost, laterCost, death, laterDeath } = advisedLine(duel, f);
    return {
      expected: hpLost + laterCost,
      lost: f.player.hp - hpLeft,
      risk: death + laterDeath,
      died: Number(!result.won),
    };
  });
  return { ...costOf(duel, result), unfinished: Number(result.unfinished ?? false), time, slowestCall, forecasts };
}

function showingOf(duel: Duel, entrant: Entrant, seeds: readonly number[]): Showing {
  const tries = seeds.map((seed) => playOnce(duel, entrant, seed));
  return {
    hp: mean(tries.map(({ hp }) => hp)),
    deaths: mean(tries.map(({ deaths }) => deaths)),
    unfinished: mean(tries.map(({ unfinished }) => unfinished)),
    time: mean(tries.map(({ time }) => time)),
    slowestCall: Math.max(...tries.map(({ slowestCall }) => slowestCall)),
    forecasts: tries.flatMap(({ forecasts }) => forecasts),
  };
}

/** The entrants take turns at each duel, so that all meet the same load. A duel with a fault fails the run. */
export function playDuels(duels: readonly Duel[], entrants: readonly Entrant[], seeds: readonly number[]) {
  const warmUp = duels[0]!;
  for (const entrant of entrants) entrant.play(warmUp, entrant.player(warmUp), 0);
  const played: PlayedDuel[] = [];
  for (const duel of duels) {
    try {
      played.push({ duel, showings: new Map(entrants.map((entrant) => [entrant, showingOf(duel, entrant, seeds)])) });
    } catch (fault) {
      console.log(`Fault in ${duel.label}, which is left out for everyone:`, fault);
      process.exitCode = 1;
    }
  }
  return played;
}
