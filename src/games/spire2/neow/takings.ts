import type { NeowOffer, NeowSetup, Taking } from '../../api/neow.ts';
import { combinations, ONE_BASIC, oneUpgrade, rolledWays, TWO_BASICS } from '../../takings.ts';
import { cards } from '../catalog/card-names.ts';
import { characters } from '../catalog/characters.ts';
import { poolsOf } from '../rewards/pools.ts';
import { releaseOf } from '../versions.ts';
import { NEOW_RELICS, UPGRADERS } from './neow-relics.ts';

/** Beside what is rolled, with the stable release's amounts. */
const ON_PICKUP: Readonly<Record<string, readonly Taking[]>> = {
  CURSED_PEARL: [{ gold: 333, add: ['Greed'] }],
  DOWSING_ROD: [{ add: ['Dowsing'] }],
  GOLDEN_PEARL: [{ gold: 150 }],
  HEFTY_TABLET: [{ add: ['Injury'] }],
  LARGE_CAPSULE: [{ add: ['Strike', 'Defend'] }],
  LEAFY_POULTICE: [{ remove: ['Strike', 'Defend'], maxHp: -12 }],
  MANGO: [{ maxHp: 14 }],
  NEOWS_SACRIFICE: [{ add: ['Ambergris', 'Guilty'] }],
  NEOWS_TALISMAN: [{ upgrade: ['Strike', 'Defend'] }],
  NEOWS_TORMENT: [{ add: ["Neow's Fury"] }],
  NEW_LEAF: ONE_BASIC,
  NUTRITIOUS_OYSTER: [{ maxHp: 11 }],
  OLD_COIN: [{ gold: 300 }],
  PEAR: [{ maxHp: 10 }],
  PRECARIOUS_SHEARS: TWO_BASICS.map((cut) => ({ ...cut, damage: 16 })),
  PRECISE_SCISSORS: ONE_BASIC,
  STRAWBERRY: [{ maxHp: 7 }],
};

const hasAmount = ({ maxHp, damage, gold }: Taking): boolean => Boolean(maxHp || damage || gold);

export function fixedWays(setup: NeowSetup, id: string): readonly Taking[] {
  if (id === 'POMANDER')
    return oneUpgrade(characters.get(setup.character)!.startingDeck.map((card) => cards.nameOf(card)));
  return ON_PICKUP[id] ?? [{}];
}

function onPickup(setup: NeowSetup, id: string): readonly Taking[] {
  if (UPGRADERS[id]) return [];
  if (NEOW_RELICS[id]?.whenCursed) return [{ losesGold: poolsOf(setup.version).cursed.includes(id) }];
  const ways = fixedWays(setup, id);
  return ways.some(hasAmount) && releaseOf(setup.version) !== releaseOf() ? [] : ways;
}

export function takings(setup: NeowSetup, { id, name, results }: NeowOffer): Taking[] {
  return results.flatMap(({ groups }) => {
    const found = groups.flatMap(({ gifts }) => gifts.filter(({ kind }) => kind === 'relic'));
    const pickups = [id, ...found.map((relic) => relic.id)].map((relic) => onPickup(setup, relic));
    return combinations([{ add: [name] }], ...rolledWays(groups), ...pickups);
  });
}
