import type { NeowOffer, NeowSetup, Taking } from '../../api/neow.ts';
import { combinations, ONE_BASIC, oneUpgrade, rolledWays, TWO_BASICS } from '../../takings.ts';
import { cards } from '../catalog/card-names.ts';
import { characters } from '../catalog/characters.ts';
import { amountsOf, type CostId, type OptionId } from './options.ts';

/** What these change on pickup is random, or left to the player. */
const OPEN_RELICS = [
  'Astrolabe',
  'Calling Bell',
  'Empty Cage',
  "Pandora's Box",
  'Tiny House',
  'War Paint',
  'Whetstone',
];
const ON_PICKUP: Readonly<Record<string, Taking>> = {
  Mango: { maxHp: 14 },
  'Old Coin': { gold: 300 },
  Strawberry: { maxHp: 7 },
};

/** Beside what is rolled. */
function fixedParts(setup: NeowSetup): Readonly<Record<string, readonly Taking[]>> {
  const { tenthOfMaxHp, damage, starter } = amountsOf(setup);
  return {
    REMOVE_CARD: ONE_BASIC,
    TRANSFORM_CARD: ONE_BASIC,
    REMOVE_TWO: TWO_BASICS,
    TRANSFORM_TWO_CARDS: TWO_BASICS,
    UPGRADE_CARD: oneUpgrade(characters.get(setup.character)!.startingDeck.map((id) => cards.nameOf(id))),
    TEN_PERCENT_HP_BONUS: [{ maxHp: tenthOfMaxHp }],
    TWENTY_PERCENT_HP_BONUS: [{ maxHp: 2 * tenthOfMaxHp }],
    THREE_ENEMY_KILL: [{ add: ["Neow's Lament 3"] }],
    HUNDRED_GOLD: [{ gold: 100 }],
    TWO_FIFTY_GOLD: [{ gold: 250 }],
    BOSS_RELIC: [{ remove: [starter] }],
    TEN_PERCENT_HP_LOSS: [{ maxHp: -tenthOfMaxHp }],
    NO_GOLD: [{ losesGold: true }],
    PERCENT_DAMAGE: [{ damage }],
  } satisfies Partial<Record<OptionId | CostId, readonly Taking[]>>;
}

export const fixedWays = (setup: NeowSetup, id: string): readonly Taking[] => fixedParts(setup)[id] ?? [{}];

export function takings(setup: NeowSetup, { id, cost, results: [result] }: NeowOffer): Taking[] {
  const relics = result?.groups.flatMap(({ gifts }) => gifts.filter(({ kind }) => kind === 'relic')) ?? [];
  if (!result || relics.some((relic) => OPEN_RELICS.includes(relic.id))) return [];
  const pickups = relics.map((relic) => [ON_PICKUP[relic.id] ?? {}]);
  return combinations(fixedWays(setup, id), fixedWays(setup, cost?.id ?? ''), ...rolledWays(result.groups), ...pickups);
}
