import type { Prize } from '../combat/prize.ts';

const UNCOUNTED = {
  upgrade: 'a card upgrade',
  removal: 'a card removal',
  cardReward: 'a card reward',
  dummyReward: "the dummy's reward",
  stolenCard: 'your stolen card',
  curse: 'a curse in your deck',
  curseWard: 'a charge of Omamori',
};

/** `3 max HP`, `2 more block on Genetic Algorithm`. */
export function prizeWords(prize: Prize): string {
  switch (prize.kind) {
    case 'gold':
    case 'stolenGold':
      return `${prize.amount} gold`;
    case 'maxHp':
      return `${prize.amount} max HP`;
    case 'growth':
      return `${prize.amount} more ${prize.card.face.damage === undefined ? 'block' : 'damage'} on ${prize.card.def.name}`;
    case 'enchantment':
      return `${prize.amount} more block on ${prize.card.name}`;
    default:
      return UNCOUNTED[prize.kind];
  }
}

/** The same for a loss: `60 gold`. */
export function forfeitWords(lost: Prize): string {
  return prizeWords('amount' in lost ? { ...lost, amount: -lost.amount } : lost);
}
