// The ways of taking one of Neow's offers, as both games build them.
import type { Gift, GiftGroup, Taking } from './api/neow.ts';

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

/** The player takes all the gifts of one branch. */
export interface GiftChoice {
  readonly branches: readonly (readonly Gift[])[];
  readonly maySkip: boolean;
}

function choiceIn({ label, gifts }: GiftGroup): GiftChoice {
  const takesOne = /(Choose one|Then one of)$/.test(label);
  return { branches: takesOne ? gifts.map((gift) => [gift]) : [gifts], maySkip: takesOne };
}

export function choicesIn(groups: readonly GiftGroup[]): GiftChoice[] {
  const packs = groups.filter(({ label }) => /Pack \d$/.test(label));
  const choices = groups.filter((group) => !packs.includes(group)).map(choiceIn);
  return packs.length > 0 ? [...choices, { branches: packs.map(({ gifts }) => gifts), maySkip: false }] : choices;
}

export function rolledWays(groups: readonly GiftGroup[]): Taking[][] {
  return choicesIn(groups).map(({ branches }) => branches.map((gifts) => ({ add: gifts.map(({ name }) => name) })));
}

/** The cards that players part with at Neow. */
export const ONE_BASIC: readonly Taking[] = [{ remove: ['Strike'] }, { remove: ['Defend'] }];
export const TWO_BASICS: readonly Taking[] = [
  { remove: ['Strike', 'Strike'] },
  { remove: ['Strike', 'Defend'] },
  { remove: ['Defend', 'Defend'] },
];

export const oneUpgrade = (deck: readonly string[]): Taking[] =>
  [...new Set(deck)].map((name) => ({ upgrade: [name] }));
