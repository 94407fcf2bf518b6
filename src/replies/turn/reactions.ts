// What a line's plays set off among the enemies' powers, read from its trace.
import type { TraceEvent } from '../../combat/arena.ts';
import { Enemy } from '../../combat/creature.ts';
import { type Held, isDebuff } from '../../combat/power.ts';
import { groupBy } from '../../fight/guide/group.ts';
import type { Step } from '../../solver/line.ts';

export interface Reaction {
  readonly owner: Enemy;
  readonly held: Held;
  /** What it came to over all the plays: `6` and `damage to you`. */
  readonly total: number;
  readonly unit: string;
}

/** Nothing, unless the event is bad for the player. */
function tollOf(event: TraceEvent): Pick<Reaction, 'total' | 'unit'> | undefined {
  if (!('target' in event)) return undefined;
  const onEnemy = event.target instanceof Enemy;
  if (event.kind === 'harm' && !onEnemy) return { total: event.lost + event.blocked, unit: 'damage to you' };
  if (event.kind === 'block' && onEnemy) return { total: event.amount, unit: 'Block' };
  if (event.kind !== 'power' || onEnemy === isDebuff(event.power, event.amount)) return undefined;
  return { total: Math.abs(event.amount), unit: event.power.name };
}

function reactionsIn({ before, action, events }: Step): Reaction[] {
  // Of several enemies with the same power, it is most likely the one that was aimed at.
  const aimedAt = before.enemies[action.target];
  const suspects = aimedAt ? [aimedAt, ...before.living] : before.living;
  const sources = suspects.flatMap((owner) => owner.powers.map((held) => ({ owner, held })));
  return events.flatMap((event) => {
    const source = sources.find(({ held }) => held.power.name === event.cause);
    const toll = tollOf(event);
    return source && toll ? [{ ...source, ...toll }] : [];
  });
}

/** One for each power. A power with two effects is measured by its first. */
export function reactionsOf(steps: readonly Step[]): Reaction[] {
  const byPower = groupBy(steps.flatMap(reactionsIn), ({ held }) => held.power.id);
  return [...byPower.values()].map((all) => {
    const first = all[0]!;
    const alike = all.filter(({ unit }) => unit === first.unit);
    return { ...first, total: alike.reduce((sum, { total }) => sum + total, 0) };
  });
}
