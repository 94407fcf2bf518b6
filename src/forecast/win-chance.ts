// From a state's worth to the chance of winning the run. No other term changes with a choice, so the order is the worth's.
import { mix } from '../combat/hash.ts';
import { families, ONLY, type TermSink } from '../network/linear.ts';
import type { Ahead } from './ahead.ts';
import { hashOfName, type RunState } from './run-state.ts';

const WIN = families('win', { worth: 1, act: 5, progress: 3, character: 1.5, climb: 1, ascension: 1, skill: 1.5 });

export function describeChance(out: TermSink, run: RunState, { act, floorsToBoss }: Ahead, worth: number): void {
  const character = hashOfName(run.character);
  out.add(WIN.worth, ONLY, worth / 10);
  out.add(WIN.act, act, 1);
  out.add(WIN.progress, act, floorsToBoss / 15);
  out.add(WIN.character, mix(character, act), 1);
  out.add(WIN.climb, mix(character, act), floorsToBoss / 15);
  out.add(WIN.ascension, act, run.ascension / 10);
  out.add(WIN.ascension, ONLY, (run.ascension / 10) ** 2);
  out.add(WIN.skill, act, Number(run.skill === 'strong'));
}
