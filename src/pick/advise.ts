import type { Assumed } from '../forecast/assume.ts';
import type { Forecaster } from '../forecast/forecaster.ts';
import type { Skill } from '../forecast/run-state.ts';
import { Judge, type Ranking, type Weighed } from './judge.ts';
import { lackMet } from './lack.ts';
import type { PickReading } from './read.ts';
import { situationOf } from './situation.ts';
import { type Toll, type Trial, tollOf, trialsOf, withoutIdleRelics } from './trials.ts';

/** With the pick. The rest are only in the data. */
const MOST_SHOWN = 4;

export interface Contender extends Weighed {
  /** For each trial. */
  readonly tolls: readonly Toll[];
}

export interface PickAdvice extends PickReading, Ranking {
  readonly assumed: Assumed;
  readonly trials: readonly Trial[];
  /** Of the run as it stands. */
  readonly tolls: readonly Toll[];
  /** The pick, then its nearest rivals. */
  readonly contenders: readonly Contender[];
  /** What the deck lacks and the pick supplies. */
  readonly lack?: string;
}

export function advisePick(reading: PickReading, skill: Skill, forecaster: Forecaster): PickAdvice {
  const assumed = situationOf(reading, skill);
  const judge = new Judge(forecaster, assumed.states);
  const ranking = reading.dilemma.rank(judge);
  const { pick, parts, choices } = ranking;
  const trials = reading.dilemma.isSealed ? [] : trialsOf(judge.forecastOf(judge.state).ahead);
  function tollsOf(outcomes: Weighed['outcomes']): Toll[] {
    const fighting = outcomes.map((run) => withoutIdleRelics(run, judge.states));
    return trials.map((trial) => tollOf(judge, fighting, trial));
  }
  const rivals = choices.filter((choice) => !parts.includes(choice)).slice(0, MOST_SHOWN - 1);
  const hasOwnDeck = !assumed.fields.includes('deck');
  return {
    ...reading,
    ...ranking,
    assumed,
    trials,
    tolls: tollsOf(judge.states),
    contenders: [pick, ...rivals].map((choice) => ({ ...choice, tolls: tollsOf(choice.outcomes) })),
    lack: hasOwnDeck && pick.after ? lackMet(reading.setting, judge.state, pick.after) : undefined,
  };
}
