// The shapes that several relics share. Where the game shows no number, the counter is 0 while ready and SPENT after.
import type { CardDef } from '../../../../combat/card.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { SPENT } from '../../../../combat/item-effects.ts';
import type { Relic, RelicSpec } from '../../../../combat/items.ts';
import { create, newCards } from '../../../../combat/piles.ts';
import type { Self } from '../../../../combat/power.ts';
import type { Tunable } from '../define.ts';

export type RelicEffect = (f: Fight) => void;
export type Relics = readonly Tunable<Relic>[];

/** True the first time that it is asked. */
export function useUp(self: Self): boolean {
  if (self.amount === SPENT) return false;
  self.set(SPENT);
  return true;
}

export const RESETS_EACH_TURN: RelicSpec = { turnStartEarly: (_, self) => self.set(0) };

export const COUNTS_CARDS: RelicSpec = {
  ...RESETS_EACH_TURN,
  counter: (f) => f.cardsPlayed,
  cardPlayed: (_, self) => self.add(1),
};

/** At the start of that turn: after its draw, unless another moment is given. */
export function onTurn(
  turn: number,
  effect: RelicEffect,
  moment: 'turnStartEarly' | 'turnStart' | 'afterDraw' = 'afterDraw',
): RelicSpec {
  return {
    [moment](f: Fight) {
      if (f.turn === turn) effect(f);
    },
  };
}

export const extraEnergy = (n: { energy: number }): RelicSpec => ({
  energyPerTurn: (_, __, energy) => energy + n.energy,
});

export const extraDraw = (cards: number, lastTurn = Infinity): RelicSpec => ({
  drawPerTurn: (f, _, count) => (f.turn <= lastTurn ? count + cards : count),
});

export function addRandomCards(f: Fight, pool: readonly CardDef[], count: number, keyword = 0): void {
  if (f.arena.skims) return;
  for (const card of newCards(f, pool, count)) create(f, keyword ? card.gaining(keyword) : card, 'hand');
}
