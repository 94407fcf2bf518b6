import { Enemy } from '../../../combat/creature.ts';
import type { Hit } from '../../../combat/harm.ts';
import { ADAPTABLE } from './powers/monster-deaths.ts';

/** Whether a kill pays Feed and its like. Of the enemies that will rise again, only the Test Subject counts. */
export function isFatal(hits: readonly Hit[]): boolean {
  return hits.some(
    ({ killed, target }) =>
      killed && target instanceof Enemy && !target.isMinion && (!target.fallen || target.has(ADAPTABLE)),
  );
}
