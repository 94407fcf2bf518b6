// The ways of taking one of Neow's offers, as both games build them.
import type { GiftGroup, Taking } from './api/neow.ts';

const sum = (a = 0, b = 0): number => a + b;

function both(a: Taking, b: Taking): Taking {
  return {
    add: [...(a.add ?? []), ...(b.add ?? [])],
    remove: [...(a.remove ?? []), ...(b.remove ?? [])],
    upgrade: [...(a.upgrade ?? []), ...(b.upgrade ?? [])],
    maxHp: sum(a.maxHp, b.maxHp),
    damage: sum(a.damage, b.damage),
    gold: sum(a.gold, b.gold),
    losesGold: a.losesGold || b.losesGold,
  };
}

/** Every way of making one choice from each list. */
export function combinations(...choices: readonly (readonly Taking[])[]): Taking[] {
  return choices.reduce<Taking[]>((ways, next) => ways.flatMap((way) => next.map((one) => both(way, one))), [{}]);
}

export const oneOf = ({ gifts }: GiftGroup): Taking[] => gifts.map(({ name }) => ({ add: [name] }));
export const allOf = ({ gifts }: GiftGroup): Taking[] => [{ add: gifts.map(({ name }) => name) }];

/** The cards that players part with at Neow. */
export const ONE_BASIC: readonly Taking[] = [{ remove: ['Strike'] }, { remove: ['Defend'] }];
export const TWO_BASICS: readonly Taking[] = [
  { remove: ['Strike', 'Strike'] },
  { remove: ['Strike', 'Defend'] },
  { remove: ['Defend', 'Defend'] },
];

export const oneUpgrade = (deck: readonly string[]): Taking[] =>
  [...new Set(deck)].map((name) => ({ upgrade: [name] }));
