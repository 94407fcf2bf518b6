import { Catalog, type Named } from '../../../input/names.ts';
import { Xorshift } from '../../../random/xorshift.ts';
import type { RunSetup } from '../../api/game.ts';
import { characters } from '../catalog/characters.ts';
import { relics } from '../catalog/relic-names.ts';
import { MOST_ASCENSION } from '../map/generate.ts';
import { pickFrom } from '../rewards/fight-rewards.ts';

export interface Amounts {
  readonly tenthOfMaxHp: number;
  readonly damage: number;
  readonly starter: string;
}

/** `typed` is what players call it, or copy from the screen, between commas. */
type Wording = readonly [name: string, does: (amounts: Amounts) => string, typed: string];

const OPTIONS = {
  THREE_CARDS: ['Choose a card', () => 'Add one of 3 cards', 'choose a card to obtain, card, 3 cards, pick a card'],
  ONE_RANDOM_RARE_CARD: [
    'Random rare card',
    () => 'Add a rare card, with no choice',
    'obtain a random rare card, random rare, rare card',
  ],
  REMOVE_CARD: [
    'Remove a card',
    () => 'Drop one card for good',
    'remove a card from your deck, remove, remove 1, remove 1 card, removal',
  ],
  UPGRADE_CARD: ['Upgrade a card', () => 'Improve one card of your choice', 'upgrade, upgrade 1, smith'],
  TRANSFORM_CARD: [
    'Transform a card',
    () => 'Trade one card for a random one',
    'transform, transform 1, transform 1 card',
  ],
  RANDOM_COLORLESS: [
    'Colorless card',
    () => 'Add one of 3 uncommon colorless cards',
    'colorless, uncommon colorless, uncommon colorless card, choose a colorless card, ' +
      'choose a colorless card to obtain, choose an uncommon colorless card, choose an uncommon colorless card to obtain',
  ],
  THREE_SMALL_POTIONS: [
    '3 potions',
    () => 'Take up to 3 potions',
    'potions, three potions, 3 random potions, obtain 3 random potions',
  ],
  RANDOM_COMMON_RELIC: ['Common relic', () => 'Start with a common relic', 'obtain a random common relic, relic'],
  TEN_PERCENT_HP_BONUS: ['Max HP', ({ tenthOfMaxHp }) => `Gain ${tenthOfMaxHp} max HP`, 'hp, gain max hp, 10% max hp'],
  THREE_ENEMY_KILL: [
    "Neow's Lament",
    () => 'Your first 3 fights are against foes on 1 HP',
    'lament, 1 hp, 1 hp enemies, enemies have 1 hp, enemies in your next three combats have 1 hp, ' +
      'enemies in the next three combats will have one health',
  ],
  HUNDRED_GOLD: ['100 gold', () => 'Start 100 gold richer', 'obtain 100 gold, gain 100 gold, receive 100 gold, gold'],
  RANDOM_COLORLESS_2: [
    'Rare colorless card',
    () => 'Add one of 3 rare colorless cards',
    'rare colorless, choose a rare colorless card, choose a rare colorless card to obtain',
  ],
  REMOVE_TWO: ['Remove 2 cards', () => 'Drop two cards for good', 'remove 2, remove two cards'],
  ONE_RARE_RELIC: [
    'Rare relic',
    () => 'Start with a rare relic',
    'random rare relic, obtain a random rare relic, relic',
  ],
  THREE_RARE_CARDS: [
    'Choose a rare card',
    () => 'Add one of 3 rare cards',
    'choose a rare card to obtain, choose a rare, 3 rare cards, rare card',
  ],
  TWO_FIFTY_GOLD: ['250 gold', () => 'Start 250 gold richer', 'gain 250 gold, obtain 250 gold, receive 250 gold, gold'],
  TRANSFORM_TWO_CARDS: ['Transform 2 cards', () => 'Trade two cards for random ones', 'transform 2, transform two'],
  TWENTY_PERCENT_HP_BONUS: [
    'Big max HP',
    ({ tenthOfMaxHp }) => `Gain ${2 * tenthOfMaxHp} max HP`,
    'big hp, more max hp, 20% max hp',
  ],
  BOSS_RELIC: [
    'Boss swap',
    ({ starter }) => `Trade ${starter} for a boss relic`,
    'swap, boss relic swap, random boss relic, obtain a random boss relic, lose your starting relic, ' +
      'lose your starting relic obtain a random boss relic',
  ],
} satisfies Record<string, Wording>;

/** In the order rolled. */
const COST_WORDING = {
  TEN_PERCENT_HP_LOSS: ['Lose max HP', ({ tenthOfMaxHp }) => `Lose ${tenthOfMaxHp} max HP`, 'max hp loss, less max hp'],
  NO_GOLD: ['Lose all gold', () => 'Lose all gold', 'lose gold, lose 99 gold'],
  CURSE: ['Curse', () => 'Take a curse', 'a curse, obtain a curse, gain a curse, take a curse'],
  PERCENT_DAMAGE: ['Take damage', ({ damage }) => `Take ${damage} damage`, 'damage, lose hp'],
} satisfies Record<string, Wording>;

export type OptionId = keyof typeof OPTIONS;
export const isOptionId = (id: string): id is OptionId => Object.hasOwn(OPTIONS, id);
export type CostId = keyof typeof COST_WORDING;
const WORDING: Readonly<Record<OptionId | CostId, Wording>> = { ...OPTIONS, ...COST_WORDING };

export const FIRST_OPTIONS: readonly OptionId[] = [
  'THREE_CARDS',
  'ONE_RANDOM_RARE_CARD',
  'REMOVE_CARD',
  'UPGRADE_CARD',
  'TRANSFORM_CARD',
  'RANDOM_COLORLESS',
];
export const SECOND_OPTIONS: readonly OptionId[] = [
  'THREE_SMALL_POTIONS',
  'RANDOM_COMMON_RELIC',
  'TEN_PERCENT_HP_BONUS',
  'THREE_ENEMY_KILL',
  'HUNDRED_GOLD',
];
export const THIRD_OPTIONS: readonly OptionId[] = [
  'RANDOM_COLORLESS_2',
  'REMOVE_TWO',
  'ONE_RARE_RELIC',
  'THREE_RARE_CARDS',
  'TWO_FIFTY_GOLD',
  'TRANSFORM_TWO_CARDS',
  'TWENTY_PERCENT_HP_BONUS',
];
export const COSTS = Object.keys(COST_WORDING) as readonly CostId[];
export const SHORT_BLESSING: readonly OptionId[] = ['THREE_ENEMY_KILL', 'TEN_PERCENT_HP_BONUS'];

const NEVER_BUYS: Partial<Record<CostId, OptionId>> = {
  TEN_PERCENT_HP_LOSS: 'TWENTY_PERCENT_HP_BONUS',
  NO_GOLD: 'TWO_FIFTY_GOLD',
  CURSE: 'REMOVE_TWO',
};

export function optionsCosting(cost: CostId): OptionId[] {
  return THIRD_OPTIONS.filter((id) => id !== NEVER_BUYS[cost]);
}

export interface NeowOption {
  readonly id: OptionId;
  readonly cost?: CostId;
}

/** One for the cost and one for each option, even the last, which is always the swap. */
export const MENU_DRAWS = 5;

export function rollMenu(seed: bigint): NeowOption[] {
  const random = new Xorshift(seed);
  const first = pickFrom(FIRST_OPTIONS, random);
  const second = pickFrom(SECOND_OPTIONS, random);
  const cost = pickFrom(COSTS, random);
  return [{ id: first }, { id: second }, { id: pickFrom(optionsCosting(cost), random), cost }, { id: 'BOSS_RELIC' }];
}

type Start = Pick<RunSetup, 'character' | 'ascension'>;

export function amountsOf({ character, ascension }: Start): Amounts {
  const { startingHp, startingRelic } = characters.get(character)!;
  const { hp, maxHp } = startingHp(ascension);
  // The game rounds the tenth down first, so 20% of 75 is 14.
  return {
    tenthOfMaxHp: Math.floor(maxHp / 10),
    damage: 3 * Math.floor(hp / 10),
    starter: relics.nameOf(startingRelic),
  };
}

/** What an option or a cost does, with this character's amounts. */
export function effectOf(id: OptionId | CostId, start: Start): string {
  return WORDING[id][1](amountsOf(start));
}

function nicknames(): Record<string, string[]> {
  const meanings: Record<string, string[]> = {};
  const add = (id: string, ...phrases: string[]) => {
    for (const phrase of new Set(phrases.flatMap((us) => [us, us.replace('color', 'colour')]))) {
      meanings[phrase] = [...(meanings[phrase] ?? []), id];
    }
  };
  for (const [id, [name, , typed]] of Object.entries(WORDING)) add(id, name.toLowerCase(), ...typed.split(', '));
  const gains = (hp: number) => [`max hp +${hp}`, `+${hp} max hp`, `gain ${hp} max hp`, `+${hp} hp`];
  const starts = characters.entries.flatMap(({ id }) =>
    Array.from({ length: MOST_ASCENSION + 1 }, (_, ascension) => amountsOf({ character: id, ascension })),
  );
  for (const tenth of new Set(starts.map(({ tenthOfMaxHp }) => tenthOfMaxHp))) {
    add('TEN_PERCENT_HP_BONUS', ...gains(tenth));
    add('TWENTY_PERCENT_HP_BONUS', ...gains(2 * tenth));
    add('TEN_PERCENT_HP_LOSS', `lose ${tenth} max hp`);
  }
  for (const hp of new Set(starts.map(({ damage }) => damage))) {
    add('PERCENT_DAMAGE', `take ${hp} damage`, `${hp} damage`, `lose ${hp} hp`);
  }
  return meanings;
}

export const offers: Catalog<Named> = new Catalog(
  'Neow option',
  Object.entries(WORDING).map(([id, [name]]) => ({ id, name })),
  nicknames(),
);
