// What this game's moves are made of, besides the shared parts.
import { remove, removeDebuffs } from '../../../../combat/apply.ts';
import type { Enemy } from '../../../../combat/creature.ts';
import { roll } from '../../../../combat/decider.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { gainBlock } from '../../../../combat/harm.ts';
import { leave, type Monster, type Move, move, summon } from '../../../../combat/monster.ts';
import { type Amount, alliesOf, at, type MoveNumber, type Part, specOf } from '../../../../combat/move-parts.ts';
import { SHACKLED } from '../powers/common.ts';

export * from '../../../../combat/move-parts.ts';

/** A move that is no attack. `id` is the game's `move_id`. */
export function action(id: number, name: string, ...parts: Part[]): Move {
  return move(name, specOf(id, parts));
}

/** An attack of one hit, and what follows it. */
export function strike(id: number, name: string, damage: MoveNumber, ...parts: Part[]): Move {
  return flurry(id, name, damage, 1, ...parts);
}

export function flurry(id: number, name: string, damage: MoveNumber, hits: MoveNumber, ...parts: Part[]): Move {
  return move(name, { ...specOf(id, parts), damage, hits });
}

/** Block for a random ally, or for itself when it has none. */
export function shields(amount: Amount): Part {
  return {
    shows: 'defend',
    says: (words) => `gives an ally ${words.at(amount)} Block`,
    act(f, me) {
      const allies = alliesOf(f, me);
      const ally = f.arena.skims || allies.length === 0 ? allies[0] : roll(f, 'move', allies);
      gainBlock(f, ally ?? me, at(f, amount));
    },
  };
}

/** Sets a mark in its memory. */
export function marks(place: number): Part {
  return { says: '', act: (_, me) => me.remember(place, 1) };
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

export const LEADS = 'its death ends the fight';
