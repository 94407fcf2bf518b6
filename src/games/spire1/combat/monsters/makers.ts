// The makers of this game's monsters, and the move rules that several of them share.
import type { Enemy } from '../../../../combat/creature.ts';
import { rollBetween } from '../../../../combat/decider.ts';
import type { Fight } from '../../../../combat/fight.ts';
import type { Monster, Move } from '../../../../combat/monster.ts';
import { type Amount, alliesOf, at, dealing, type Part } from '../../../../combat/move-parts.ts';
import { type Draw, type MoveCondition, type PatternSpec, pattern, pick } from '../../../../combat/move-rules.ts';

export interface Spire1MonsterEntry extends Omit<Monster, 'moves' | 'pattern'> {
  /** By default those that the pattern names. Of two that fit an intent equally, the first is taken. */
  readonly moves?: readonly Move[];
  readonly pattern: PatternSpec;
}

/** Makes a record whose `infer` starts from the count of its turns. */
export function monster(entry: Spire1MonsterEntry): Monster {
  const rules = pattern(entry.pattern);
  return {
    ...entry,
    moves: entry.moves ?? rules.moves,
    pattern: rules,
    infer(f, me) {
      me.turns = f.turn - 1;
      entry.infer?.(f, me);
    },
  };
}

/** A coin flip, and the other move the next time. */
export const byTurns = (one: Move, other: Move): Draw => pick({ move: one, max: 1 }, { move: other, max: 1 });

export const ALONE: MoveCondition = { says: 'it is alone', holds: (f, me) => alliesOf(f, me).length === 0 };

interface RolledAttack {
  damage(f: Fight, me: Enemy): number;
  readonly part: Part;
  picked(attack: Move): PatternSpec['picked'];
}

/** For an attack of one hit whose damage is rolled once for each monster, from `least` to `least + spread`. */
export function rolledOnce(least: Amount, spread: number): RolledAttack {
  return {
    damage: (f, me) => me.recall(0) || at(f, least) + spread / 2,
    part: dealing((words) => `${words.at(least)}–${words.at(least) + spread} damage, the same all fight`),
    picked: (attack) => (f, me, next) => {
      if (me.hits === 1) me.remember(0, me.damage);
      if (next === attack && !me.recall(0)) me.remember(0, rollBetween(f, at(f, least), at(f, least) + spread, 'move'));
    },
  };
}
