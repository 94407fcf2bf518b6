import type { Creature } from './creature.ts';
import type { Fight } from './fight.ts';
import type { AnyHandler, Moment, Query } from './moments.ts';
import { type Held, Self } from './power.ts';

function call(f: Fight, owner: Creature, held: Held, handler: AnyHandler, a: unknown, b: unknown): unknown {
  const { arena } = f;
  arena.effort.spend();
  if (!arena.trace) return handler(f, new Self(f, owner, held), a, b);
  const { cause } = arena;
  arena.cause = held.power.name;
  const result = handler(f, new Self(f, owner, held), a, b);
  arena.cause = cause;
  return result;
}

/** With `folds`, each handler's result is the next one's `a`. */
function reach(f: Fight, owner: Creature, index: number, folds: boolean, first: unknown, b: unknown): unknown {
  let a = first;
  // The lists are never changed in place, so a handler may add or remove powers while they are walked.
  const { powers } = owner;
  f.arena.effort.spend(powers.length);
  for (let place = 0; place < powers.length; place++) {
    const held = powers[place]!;
    const handler = held.power.handlers[index];
    if (!handler) continue;
    const result = call(f, owner, held, handler, a, b);
    if (folds) a = result;
  }
  if (owner !== f.player) {
    const { traits } = owner;
    const handler = traits?.power.handlers[index];
    if (!traits || !handler) return a;
    const result = call(f, owner, traits, handler, a, b);
    return folds ? result : a;
  }
  const listeners = f.arena.listeners[index]!;
  for (let place = 0; place < listeners.length; place++) {
    const slot = listeners[place]!;
    const held = typeof slot === 'number' ? f.relics[slot]! : slot;
    const result = call(f, owner, held, held.power.handlers[index]!, a, b);
    if (folds) a = result;
  }
  return a;
}

function reachAll(f: Fight, index: number, folds: boolean, first: unknown, b: unknown): unknown {
  let a = reach(f, f.player, index, folds, first, b);
  const { enemies } = f;
  for (let place = 0; place < enemies.length; place++) {
    if (enemies[place]!.alive) a = reach(f, enemies[place]!, index, folds, a, b);
  }
  return a;
}

export function tell<A, B>(f: Fight, owner: Creature, { index }: Moment<A, B>, a?: A, b?: B): void {
  if (f.arena.heard[index]) reach(f, owner, index, false, a, b);
}

export function tellAll<A, B>(f: Fight, { index }: Moment<A, B>, a?: A, b?: B): void {
  if (f.arena.heard[index]) reachAll(f, index, false, a, b);
}

export function ask<V, A>(f: Fight, owner: Creature, { index }: Query<V, A>, value: NoInfer<V>, a?: A): V {
  return f.arena.heard[index] ? (reach(f, owner, index, true, value, a) as V) : value;
}

export function askAll<V, A>(f: Fight, { index }: Query<V, A>, value: NoInfer<V>, a?: A): V {
  return f.arena.heard[index] ? (reachAll(f, index, true, value, a) as V) : value;
}

/** Puts an effect at the back of the action queue. An effect that is called directly has jumped to the front. */
export function later({ arena }: Fight, effect: () => void): void {
  arena.effort.spend();
  const { cause } = arena;
  if (!arena.trace) arena.queue.push(effect);
  else {
    arena.queue.push(() => {
      arena.cause = cause;
      effect();
    });
  }
}

/** Two reactions can feed each other for ever, and the game itself would then hang. */
const MOST_QUEUED = 5000;

/** Runs the action queue until it is empty. */
export function resolve(f: Fight): void {
  const { queue } = f.arena;
  for (let ran = 0; queue.length > 0; ran++) {
    if (ran === MOST_QUEUED || f.result === 'lost') queue.length = 0;
    else queue.shift()!();
  }
}
