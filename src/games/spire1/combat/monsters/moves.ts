// What monsters' moves are made of.
import { apply, remove, removeDebuffs } from '../../../../combat/apply.ts';
import type { Destination } from '../../../../combat/card.ts';
import type { Enemy } from '../../../../combat/creature.ts';
import { roll } from '../../../../combat/decider.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { gainBlock } from '../../../../combat/harm.ts';
import {
  atAscension,
  type ByAscension,
  leave,
  type Monster,
  type Move,
  type MoveSpec,
  move,
  summon,
} from '../../../../combat/monster.ts';
import { create } from '../../../../combat/piles.ts';
import type { Power, Self } from '../../../../combat/power.ts';
import { SHACKLED } from '../powers/common.ts';

export type Amount = ByAscension<number>;

/** One part of a move, with the icon that it puts on the intent. */
interface Part {
  readonly shows?: NonNullable<MoveSpec['shows']>[number];
  readonly act?: MoveSpec['act'];
}

export const at = (f: Fight, amount: Amount): number => atAscension(f.arena.ascension, amount);

function specOf(id: number, parts: readonly Part[]): MoveSpec {
  return {
    id,
    shows: [...new Set(parts.flatMap(({ shows }) => shows ?? []))],
    act(f, me, hits) {
      for (const { act } of parts) act?.(f, me, hits);
    },
  };
}

/** A move that is no attack. `id` is the game's `move_id`. */
export function action(id: number, name: string, ...parts: Part[]): Move {
  return move(name, specOf(id, parts));
}

type MoveNumber = NonNullable<MoveSpec['damage']>;

/** An attack of one hit, and what follows it. */
export function strike(id: number, name: string, damage: MoveNumber, ...parts: Part[]): Move {
  return flurry(id, name, damage, 1, ...parts);
}

export function flurry(id: number, name: string, damage: MoveNumber, hits: MoveNumber, ...parts: Part[]): Move {
  return move(name, { ...specOf(id, parts), damage, hits });
}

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

/** Block for a random ally, or for itself when it has none. */
export function shields(amount: Amount): Part {
  return {
    shows: 'defend',
    act(f, me) {
      const allies = alliesOf(f, me);
      const ally = f.arena.skims || allies.length === 0 ? allies[0] : roll(f, 'move', allies);
      gainBlock(f, ally ?? me, at(f, amount));
    },
  };
}

export function cleanse(_: Fight, me: Enemy): void {
  removeDebuffs(me);
  remove(me, SHACKLED);
}

/** A newcomer stands just before a dead minion, whose spot it takes, or else at the next of the `spare` places. */
export function reinforce(f: Fight, monsters: readonly Monster[], spare: () => number = () => 0): Enemy[] {
  const dead = f.enemies.filter((enemy) => !enemy.alive);
  const stride = Math.max(1, Math.floor(dead.length / monsters.length));
  return monsters.map((monster, order) => {
    const replaced = dead[order * stride];
    return summon(f, monster, { place: replaced ? f.enemies.indexOf(replaced) : spare() });
  });
}

export function dismissFollowers(f: Fight): void {
  for (const enemy of f.living) leave(f, enemy);
}

/** A trait's owner, which is always an enemy. */
export const ownerOf = ({ owner }: Self): Enemy => owner as Enemy;

export function rise(me: Enemy, hp: number): void {
  me.fallen = false;
  me.alive = true;
  me.hp = hp;
}
