import type { Pace } from './pace.ts';
import type { Traits } from './traits.ts';

export const HAND_SIZE = 5;

/** What the player can put out in a turn, if all energy went on damage or all on block. */
export interface Output {
  readonly damage: number;
  readonly splash: number;
  readonly block: number;
}

export function outputOf(cards: Traits, pace: Pace, energy: number): Output {
  const size = Math.max(HAND_SIZE, cards.cards);
  const drawn = Math.max(1, Math.min(10, HAND_SIZE + pace.cards + (3 * cards.draws) / size)) / size;
  const affordable = Math.min(1, (energy + pace.energy + drawn * cards.energy) / Math.max(1, drawn * cards.cost));
  const played = drawn * Math.max(0.1, affordable);
  const attacks = Math.max(0, cards.damage + cards.hits * pace.perHit) * pace.dealt;
  return {
    damage: Math.max(2, played * (attacks + 2 * cards.poison + 5 * cards.orbs) + pace.damage + pace.damageToAll),
    splash: played * cards.splash + pace.damageToAll,
    block: Math.max(0, played * (cards.block + cards.blockers * pace.perBlock) + pace.block),
  };
}
