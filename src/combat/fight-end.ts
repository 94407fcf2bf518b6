import { prepare } from './actions.ts';
import { dice } from './dice.ts';
import { tell } from './dispatch.ts';
import type { Fight } from './fight.ts';
import { ON } from './moments.ts';

/** A finished fight, once Burning Blood and its like have acted. No search goes this far. */
export function afterFight(finished: Fight): Fight {
  if (finished.result === 'lost') return finished;
  const f = finished.copy();
  prepare(f, { decider: { roll: dice(0), pick: () => [] } });
  tell(f, f.player, ON.fightEndEarly);
  tell(f, f.player, ON.fightEnd);
  f.arena.content.rules.settle(f);
  return f;
}
