// What monsters' moves are made of, in either game.
import { apply } from './apply.ts';
import type { Destination } from './card.ts';
import type { Enemy } from './creature.ts';
import type { Fight } from './fight.ts';
import { gainBlock } from './harm.ts';
import { atAscension, type ByAscension, type MoveSpec } from './monster.ts';
import { create } from './piles.ts';
import type { Power, Self } from './power.ts';

export type Amount = ByAscension<number>;

/** One part of a move, with the icon that it puts on the intent. */
export interface Part {
  readonly shows?: NonNullable<MoveSpec['shows']>[number];
  readonly act?: MoveSpec['act'];
}

export const at = (f: Fight, amount: Amount): number => atAscension(f.arena.ascension, amount);

export function specOf(id: number | string, parts: readonly Part[]): MoveSpec {
  return {
    id,
    shows: [...new Set(parts.flatMap(({ shows }) => shows ?? []))],
    act(f, me, hits) {
      for (const { act } of parts) act?.(f, me, hits);
    },
  };
}

export type MoveNumber = NonNullable<MoveSpec['damage']>;

export const UNKNOWN: Part = { shows: 'unknown' };
export const STUN: Part = { shows: 'stun' };

/** The same effect, with no icon of its own. */
export const unshown = ({ act }: Part): Part => ({ act });

export function inflicts(power: Power, amount: Amount = 1): Part {
  return { shows: 'debuff', act: (f, me) => apply(f, f.player, power, at(f, amount), me) };
}

export function adds(card: string, copies: Amount, to: Destination = 'discard'): Part {
  return { shows: 'debuff', act: (f) => create(f, card, to, at(f, copies)) };
}

export function gains(power: Power, amount: Amount): Part {
  return { shows: 'buff', act: (f, me) => apply(f, me, power, at(f, amount), me) };
}

export function blocks(amount: Amount): Part {
  return { shows: 'defend', act: (f, me) => gainBlock(f, me, at(f, amount)) };
}

/** Every living monster gets what `part` would give this one. */
export function forAll({ shows, act }: Part): Part {
  return {
    shows,
    act(f, _, hits) {
      for (const enemy of f.living) act?.(f, enemy, hits);
    },
  };
}

export const alliesOf = (f: Fight, me: Enemy): Enemy[] => f.enemies.filter((enemy) => enemy.alive && enemy !== me);

/** A trait's owner, which is always an enemy. */
export const ownerOf = ({ owner }: Self): Enemy => owner as Enemy;

export function rise(me: Enemy, hp: number): void {
  me.fallen = false;
  me.alive = true;
  me.hp = hp;
}
