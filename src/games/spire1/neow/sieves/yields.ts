// Which draws decide each gift of `neow/picks.ts`. A test holds the two together over millions of seeds.

import { ALWAYS, any, drawIs, NEVER, type PicksTest, type Sieve, upTo } from '../../../../random/sieve.ts';
import type { Gift } from '../../../api/neow.ts';
import type { FightYields, SearchSetup, Yield } from '../../../api/seeds.ts';
import { cards } from '../../catalog/card-names.ts';
import { relics, STARTER_UPGRADES } from '../../catalog/relic-names.ts';
import { COLORLESS_CARDS, CURSES } from '../../rewards/card-pools.ts';
import {
  CARDS_OFFERED,
  cardRarity,
  FIGHT_GOLD,
  FIRST_RARITY_OFFSET,
  POTION_PERCENT,
} from '../../rewards/fight-rewards.ts';
import { cardPools, relicPool, transformPool } from '../../rewards/pools.ts';
import { POTIONS } from '../../rewards/potion-pools.ts';
import { RELIC_TIERS, type RelicTier } from '../../rewards/relic-pools.ts';
import { COSTS, FIRST_OPTIONS, MENU_DRAWS, type OptionId, optionsCosting, SECOND_OPTIONS } from '../options.ts';
import { POTIONS_GIVEN, UNCOMMON_SHARE } from '../picks.ts';

export const QUIET_PICKS: readonly OptionId[] = [...FIRST_OPTIONS, ...SECOND_OPTIONS].filter(
  (id) => id !== 'RANDOM_COLORLESS' && id !== 'THREE_SMALL_POTIONS',
);

const UNIT = 2 ** 24;

const cardGifts = (ids: readonly string[], kind: Gift['kind'] = 'card'): Gift[] =>
  ids.map((id) => ({ kind, id, name: cards.nameOf(id) }));
const potionGifts = (character: string): Gift[] =>
  POTIONS[character]!.map(({ id, name }) => ({ kind: 'potion', id, name }));

/** One pick at each of these draws. */
function picked(gifts: readonly Gift[], draws: readonly number[]): Yield {
  const placeOf = (id: string): number => gifts.findIndex((gift) => gift.id === id);
  return {
    gifts,
    most: draws.length,
    sieve: (id) => any(...draws.map((draw) => drawIs(0n, draw, gifts.length, placeOf(id)))),
  };
}

function chosen(
  first: readonly string[],
  second: readonly string[],
  how: Pick<PicksTest, 'draw' | 'roll' | 'limit' | 'step'>,
): Yield {
  const ids = [...first, ...second];
  const sieve = (id: string): Sieve =>
    ids.includes(id) ? { ...how, op: 'picks', sizes: [first.length, second.length], item: ids.indexOf(id) } : NEVER;
  return { gifts: cardGifts(ids), most: CARDS_OFFERED, sieve };
}

/** The starter's upgrade is passed over, so a boss relic may be second in its queue. */
function firstRelic({ character, locks }: SearchSetup, tier: RelicTier): Yield {
  const pool = relicPool(character, tier, locks);
  const ids = pool.filter((id) => id !== STARTER_UPGRADES[character]);
  const shuffle = {
    op: 'shuffle',
    stream: 0n,
    draw: RELIC_TIERS.indexOf(tier),
    forks: true,
    size: pool.length,
    wanted: true,
  } as const;
  return {
    gifts: ids.map((id) => ({ kind: 'relic', id, name: relics.nameOf(id) })),
    most: 1,
    sieve: (id) => ({ ...shuffle, items: [pool.indexOf(id)], front: 1 + pool.length - ids.length }),
  };
}

function ownYield(setup: SearchSetup, offer: OptionId): Yield | undefined {
  const pools = cardPools(setup.character, setup.locks);
  const afterMenu = { draw: MENU_DRAWS, roll: 'unit', step: 0 } as const;
  const colorless = { draw: 0, roll: 'none', limit: 0, step: 0 } as const;
  const yields: Partial<Record<OptionId, () => Yield>> = {
    THREE_CARDS: () => chosen(pools.uncommon, pools.common, { ...afterMenu, limit: Math.ceil(UNCOMMON_SHARE * UNIT) }),
    THREE_RARE_CARDS: () => chosen(pools.rare, [], { ...afterMenu, limit: UNIT }),
    ONE_RANDOM_RARE_CARD: () => picked(cardGifts(pools.rare), [MENU_DRAWS]),
    RANDOM_COLORLESS: () => chosen(COLORLESS_CARDS.uncommon, [], colorless),
    RANDOM_COLORLESS_2: () => chosen(COLORLESS_CARDS.rare, [], colorless),
    TRANSFORM_CARD: () => picked(cardGifts(transformPool(pools)), [MENU_DRAWS]),
    TRANSFORM_TWO_CARDS: () => picked(cardGifts(transformPool(pools)), [MENU_DRAWS, MENU_DRAWS + 1]),
    THREE_SMALL_POTIONS: () => picked(potionGifts(setup.character), upTo(POTIONS_GIVEN)),
    RANDOM_COMMON_RELIC: () => firstRelic(setup, 'common'),
    ONE_RARE_RELIC: () => firstRelic(setup, 'rare'),
    BOSS_RELIC: () => firstRelic(setup, 'boss'),
  };
  return yields[offer]?.();
}

export function yieldsOf(setup: SearchSetup, offer: OptionId): Yield[] {
  const first = picked(cardGifts(CURSES, 'curse'), [0]);
  const cursed = drawIs(0n, 2, COSTS.length, COSTS.indexOf('CURSE'));
  // Colorless cards come off the curse's stream first, by an unknown number of draws.
  const sieve = (id: string): Sieve => ({
    op: 'all',
    parts: offer === 'RANDOM_COLORLESS_2' ? [cursed] : [cursed, first.sieve(id)],
  });
  return [ownYield(setup, offer) ?? [], optionsCosting('CURSE').includes(offer) ? { ...first, sieve } : []].flat();
}

export function fightYields({ character, locks }: SearchSetup, offer: OptionId): FightYields {
  const { common, uncommon, rare } = cardPools(character, locks);
  const limit = upTo(100).findIndex((roll) => cardRarity(roll, FIRST_RARITY_OFFSET) === 'common');
  const anyPotion = offer === 'THREE_SMALL_POTIONS' ? ALWAYS : drawIs(0n, 0, 100, ...upTo(POTION_PERCENT));
  const { least, spread } = FIGHT_GOLD;
  return {
    // A rare card needs the odds that an earlier, hidden reward has built up.
    cards: QUIET_PICKS.includes(offer)
      ? chosen(uncommon, common, { draw: 0, roll: 'percent', limit, step: 1 })
      : {
          gifts: cardGifts([...common, ...uncommon, ...(/POTIONS|BOSS/.test(offer) ? rare : [])]),
          most: CARDS_OFFERED,
          sieve: () => ALWAYS,
        },
    potions: { gifts: potionGifts(character), most: 1, sieve: () => anyPotion },
    anyPotion,
    gold: [least, least + spread - 1],
    goldFrom: (wanted) => drawIs(0n, 0, spread, ...upTo(spread).filter((extra) => least + extra >= wanted)),
  };
}
