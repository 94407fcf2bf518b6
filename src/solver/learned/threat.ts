// The attacks that a monster is expected to make, read from its move rules.
import type { Enemy } from '../../combat/creature.ts';
import type { Fight } from '../../combat/fight.ts';
import { type Move, numberOf, UNNAMED } from '../../combat/monster.ts';
import { oddsOfNextMove } from '../../combat/next-move.ts';

/** A mean over moves, before any power. */
export interface MeanThreat {
  damage: number;
  hits: number;
}

function addMove(threat: MeanThreat, f: Fight, enemy: Enemy, move: Move, share: number): void {
  if (move.damage === undefined) return;
  const hits = numberOf(f, enemy, move.hits ?? 1);
  threat.damage += share * hits * numberOf(f, enemy, move.damage);
  threat.hits += share * hits;
}

/** Over all its moves alike. */
export function usualThreat(f: Fight, enemy: Enemy): MeanThreat {
  const threat = { damage: 0, hits: 0 };
  const moves = enemy.monster === UNNAMED ? UNNAMED.moves.slice(0, 1) : enemy.monster.moves;
  for (const move of moves) addMove(threat, f, enemy, move, 1 / moves.length);
  return threat;
}

/** In the coming turn. An enemy that has acted has yet to pick its move. */
export function nextThreat(f: Fight, enemy: Enemy): MeanThreat {
  if (!enemy.acted && enemy.attacks) return { damage: enemy.damage * enemy.hits, hits: enemy.hits };
  if (!enemy.monster.pattern) return usualThreat(f, enemy);
  const threat = { damage: 0, hits: 0 };
  for (const { move, share } of oddsOfNextMove(f, enemy)) addMove(threat, f, enemy, move, share);
  return threat;
}
