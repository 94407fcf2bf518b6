import { expect, it } from 'vitest';
import type { Answers, Scene, SceneSpec } from './scene.ts';

/** The steps, then the position, what is expected of `now`, and the answers to every step's rolls and picks. */
export type CardCase = readonly [steps: string, spec: SceneSpec, expected: object, answers?: Answers];

/** One test a row. Steps are cards or `end`, joined by ` > `; the cards are put in the hand ahead of `spec.hand`. */
export function itPlays(scene: (spec: SceneSpec) => Scene, cases: readonly CardCase[]): void {
  for (const [steps, spec, expected, answers] of cases) {
    it(`${steps} with ${JSON.stringify(spec)}`, () => {
      const names = steps.split(' > ');
      const fight = scene({ ...spec, hand: [...names.filter((name) => name !== 'end'), ...(spec.hand ?? [])] });
      for (const name of names) {
        if (name === 'end') fight.end(answers);
        else fight.play(name, answers);
      }
      expect(fight.now).toMatchObject(expected);
    });
  }
}
