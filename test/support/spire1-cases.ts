import { expect, it } from 'vitest';
import type { Answers, SceneSpec } from './scene.ts';
import { scene } from './spire1-scene.ts';

/** Steps such as `Blur, end`, what holds after them, and the scene. By default the hand is the cards of the steps. */
export type Case = [steps: string, expected: object, spec?: SceneSpec, answers?: Answers];

export function playCases(base: SceneSpec, cases: Case[]) {
  it.each(cases)('%s gives %j', (text, expected, spec = {}, answers = {}) => {
    const steps = text.split(', ');
    const fight = scene({ hand: steps.filter((step) => step !== 'end'), ...base, ...spec });
    for (const step of steps) {
      if (step === 'end') fight.end(answers);
      else fight.play(step, answers);
    }
    expect(fight.now).toMatchObject(expected);
  });
}

export const copies = (count: number, name: string) => Array.from({ length: count }, () => name);
