import { Xorshift } from '../../../random/xorshift.ts';
import type { Gift, GiftGroup, Locks, PickResult } from '../../api/neow.ts';
import { cards } from '../catalog/card-names.ts';
import { relics, STARTER_UPGRADES } from '../catalog/relic-names.ts';
import { COLORLESS_CARDS, CURSES } from '../rewards/card-pools.ts';
import { distinctCards, firstFightGold, pickFrom, Rewards } from '../rewards/fight-rewards.ts';
import { type CardPools, cardPools, relicQueue, transformPool } from '../rewards/pools.ts';
import { POTIONS, type PoolPotion } from '../rewards/potion-pools.ts';
import type { RelicTier } from '../rewards/relic-pools.ts';
import { MENU_DRAWS, type NeowOption, type OptionId } from './options.ts';

export const POTIONS_GIVEN = 3;
export const UNCOMMON_SHARE: number = Math.fround(0.33);

interface Table {
  readonly character: string;
  readonly pools: CardPools;
  readonly neow: Xorshift;
  readonly rewards: Rewards;
  relics(tier: RelicTier): string[];
}

const card = (id: string): Gift => ({ kind: 'card', id, name: cards.nameOf(id) });
const potion = ({ id, name }: PoolPotion): Gift => ({ kind: 'potion', id, name });
const choice = (ids: readonly string[]): GiftGroup => ({ label: 'Choose one', gifts: ids.map(card) });
const relic = (id: string): GiftGroup => ({ label: 'Relic', gifts: [{ kind: 'relic', id, name: relics.nameOf(id) }] });

function transformed({ pools, neow }: Table, label: string, count: number): GiftGroup {
  return { label, gifts: Array.from({ length: count }, () => card(pickFrom(transformPool(pools), neow))) };
}

const GIFTS: Partial<Record<OptionId, (table: Table) => GiftGroup>> = {
  THREE_CARDS: ({ pools, neow }) =>
    choice(distinctCards(neow, () => (neow.unit() < UNCOMMON_SHARE ? pools.uncommon : pools.common))),
  THREE_RARE_CARDS: ({ pools, neow }) =>
    choice(
      distinctCards(neow, () => {
        // The rarity is rolled all the same, then overruled.
        neow.unit();
        return pools.rare;
      }),
    ),
  ONE_RANDOM_RARE_CARD: ({ pools, neow }) => ({ label: 'Card', gifts: [card(pickFrom(pools.rare, neow))] }),
  RANDOM_COLORLESS: ({ rewards }) => choice(distinctCards(rewards.cardStream, () => COLORLESS_CARDS.uncommon)),
  RANDOM_COLORLESS_2: ({ rewards }) => choice(distinctCards(rewards.cardStream, () => COLORLESS_CARDS.rare)),
  TRANSFORM_CARD: (table) => transformed(table, 'It becomes', 1),
  TRANSFORM_TWO_CARDS: (table) => transformed(table, 'They become', 2),
  THREE_SMALL_POTIONS: ({ character, pools, rewards }) => {
    // The screen that shows the potions rolls a card reward too, and hides it.
    rewards.cards(pools);
    const next = () => potion(pickFrom(POTIONS[character]!, rewards.potionStream));
    return { label: 'Potions', gifts: Array.from({ length: POTIONS_GIVEN }, next) };
  },
  RANDOM_COMMON_RELIC: (table) => relic(table.relics('common')[0]!),
  ONE_RARE_RELIC: (table) => relic(table.relics('rare')[0]!),
  // The starter relic is gone by now, so its upgrade is passed over.
  BOSS_RELIC: (table) => relic(table.relics('boss').find((id) => id !== STARTER_UPGRADES[table.character])!),
};

interface RelicQuirk {
  /** Its reward screen rolls a card reward before the first fight does. */
  readonly rollsCards?: boolean;
  readonly cardsOffered?: number;
  readonly doubt?: string;
}

const RELIC_QUIRKS: Readonly<Record<string, RelicQuirk>> = {
  Astrolabe: { doubt: "I don't know which cards Astrolabe gives." },
  'Busted Crown': { cardsOffered: 1 },
  'Calling Bell': { rollsCards: true, doubt: "I don't know which relics Calling Bell gives." },
  "Pandora's Box": { doubt: "I don't know which cards Pandora's Box gives." },
  'Prayer Wheel': { doubt: 'Prayer Wheel adds a second card reward, which is not shown here.' },
  'Tiny House': { rollsCards: true, doubt: "I don't know what Tiny House gives." },
};

/** What one option gives, and the first fight's reward after it. */
export function resultOf(option: NeowOption, seed: bigint, character: string, locks: Locks): PickResult {
  const pools = cardPools(character, locks);
  const rewards = new Rewards(seed);
  const neow = new Xorshift(seed, MENU_DRAWS);
  const given = GIFTS[option.id]?.({
    character,
    pools,
    neow,
    rewards,
    relics: (tier) => relicQueue(seed, character, tier, locks),
  });
  const groups = given ? [given] : [];
  if (option.cost === 'CURSE') {
    groups.push({ label: 'Curse', gifts: [{ ...card(pickFrom(CURSES, rewards.cardStream)), kind: 'curse' }] });
  }

  const quirk = RELIC_QUIRKS[given?.gifts[0]?.id ?? ''] ?? {};
  if (quirk.rollsCards) rewards.cards(pools);
  const offered = rewards.cards(pools, quirk.cardsOffered).map(card);
  const drop = rewards.potionDrop(POTIONS[character]!);
  return {
    groups,
    firstFight: { gold: firstFightGold(seed), potion: drop && potion(drop), cards: offered },
    doubts: quirk.doubt ? [quirk.doubt] : [],
  };
}
