// "Play it out": the contenders in the same fights, on the same luck.
import type { Encounter } from '../combat/encounter.ts';
import type { RunState } from '../forecast/run-state.ts';
import { InputError } from '../input/error.ts';
import { meanOrZero } from '../maths/mean.ts';
import type { FightResult } from '../solver/self-play.ts';
import type { Contender, PickAdvice } from './advise.ts';

/** Standard errors either side of a mean that hold it 19 times in 20. */
const Z = 1.96;

export interface Bout {
  readonly encounter: Encounter;
  /** For each of `playersOf`. */
  readonly runs: readonly RunState[];
  readonly results: readonly FightResult[];
}

export interface Showing {
  readonly contender: Contender;
  readonly win: number;
  readonly hpLeft: number;
  /** HP left, less the pick's in the same bouts. */
  readonly lead: number;
  /** Of the lead, either way. */
  readonly margin: number;
}

const playersOf = ({ contenders }: PickAdvice): Contender[] => contenders.filter(({ outcomes }) => outcomes.length > 0);

/** The act's boss takes every other bout, and its elites the rest while they are still ahead. */
export function boutsOf(advice: PickAdvice, tries: number): Omit<Bout, 'results'>[] {
  const stages = ['boss', 'elites']
    .map((wanted) => advice.trials.filter(({ stage }) => stage === wanted).flatMap(({ encounters }) => encounters))
    .filter((encounters) => encounters.length > 0);
  if (stages.length === 0) throw new InputError("I can't play these out without knowing what they hold.");
  return Array.from({ length: tries }, (_, at) => {
    const encounters = stages[at % stages.length]!;
    const round = Math.floor(at / stages.length);
    const runs = playersOf(advice).map(({ outcomes }) => outcomes[round % outcomes.length]!);
    return { encounter: encounters[round % encounters.length]!, runs };
  });
}

export function showingsOf(advice: PickAdvice, bouts: readonly Bout[]): Showing[] {
  const hpLeft = ({ runs, results }: Bout, at: number): number => runs[at]!.hp - results[at]!.hpLost;
  return playersOf(advice).map((contender, at) => {
    const leads = bouts.map((bout) => hpLeft(bout, at) - hpLeft(bout, 0));
    const lead = meanOrZero(leads);
    const variance = meanOrZero(leads.map((each) => (each - lead) ** 2));
    return {
      contender,
      win: meanOrZero(bouts.map(({ results }) => Number(results[at]!.won))),
      hpLeft: meanOrZero(bouts.map((bout) => hpLeft(bout, at))),
      lead,
      margin: Z * Math.sqrt(variance / Math.max(1, bouts.length - 1)),
    };
  });
}
