import type { Gift, GiftGroup } from '../../api/neow.ts';
import { type Dealer, gift } from '../rewards/dealer.ts';
import { charactersIn } from '../rewards/pools.ts';

interface NeowRelic {
  /** With the stable release's amounts. */
  readonly does: string;
  /** Its price, in the versions that have it among the cursed offers. */
  readonly whenCursed?: string;
  /** Draws whatever is random about it. */
  readonly gives?: (dealer: Dealer) => GiftGroup[];
  /** It changes how many attacks or skills can be upgraded. */
  readonly changesDeck?: true;
}

/** The starting deck's cards that Whetstone (attacks) and War Paint (skills) choose from. */
export const STARTERS: Readonly<Record<string, { readonly attacks: number; readonly skills: number }>> = {
  IRONCLAD: { attacks: 6, skills: 4 },
  SILENT: { attacks: 6, skills: 6 },
  REGENT: { attacks: 5, skills: 5 },
  NECROBINDER: { attacks: 5, skills: 5 },
  DEFECT: { attacks: 4, skills: 6 },
  FOOL: { attacks: 6, skills: 4 },
};

export const UPGRADERS: Readonly<Record<string, 'attacks' | 'skills'>> = { WHETSTONE: 'attacks', WAR_PAINT: 'skills' };

const times = <T>(count: number, make: () => T): T[] => Array.from({ length: count }, make);

function rares(dealer: Dealer, count: number): Gift[] {
  const pool = dealer.cardsOf();
  return times(count, () => gift('card', dealer.take(pool, 'rare')));
}

function transformed(dealer: Dealer, stream = dealer.stream('transformations')): Gift[] {
  const pool = dealer.cardsOf();
  return [gift('card', pool[stream.below(pool.length)]!.id)];
}

function scrollBoxes(dealer: Dealer): GiftGroup[] {
  const pool = dealer.cardsOf();
  return ['Pack 1', 'Pack 2'].map((label) => {
    const claws = dealer.setup.character === 'DEFECT' && dealer.stream('rewards').below(100) === 0;
    const rarities = ['common', 'common', 'uncommon'] as const;
    return { label, gifts: rarities.map((rarity) => gift('card', claws ? 'CLAW' : dealer.take(pool, rarity))) };
  });
}

function massiveScroll(dealer: Dealer): GiftGroup[] {
  const owners = [dealer.setup.character, 'COLORLESS'];
  if (dealer.pools.colorlessFirst) owners.reverse();
  const pool = owners.flatMap((owner) => dealer.cardsOf(owner)).filter((card) => card.only === 'coop');
  return [{ label: 'Choose one', gifts: dealer.cardSet(3, pool) }];
}

function kaleidoscope(dealer: Dealer): GiftGroup[] {
  const others = charactersIn(dealer.pools).filter((id) => id !== dealer.setup.character);
  return ['Choose one', 'Then one of'].map((label) => {
    const owners = dealer.sideStream('niche').shuffle([...others].sort());
    return { label, gifts: owners.slice(0, 3).flatMap((owner) => dealer.cardSet(1, dealer.cardsOf(owner))) };
  });
}

function phialHolster(dealer: Dealer): GiftGroup[] {
  const pool = dealer.potionPool();
  const stream = dealer.sideStream('combat_potion_generation');
  return [{ label: 'Potions', gifts: times(2, () => dealer.potion(stream, pool)) }];
}

function capsuleRelic(dealer: Dealer): Gift {
  const relic = dealer.relic();
  const upgrades = UPGRADERS[relic.id];
  // These choose their cards by shuffling them, on the stream that Bones' curse comes from.
  if (upgrades) dealer.sideStream('niche').shuffle(times(STARTERS[dealer.setup.character]![upgrades], () => 0));
  return relic;
}

/** Every relic that Neow has offered in any version. */
export const NEOW_RELICS: Readonly<Record<string, NeowRelic>> = {
  ARCANE_SCROLL: {
    does: 'A random rare card',
    gives: (dealer) => [{ label: 'Card', gifts: rares(dealer, 1) }],
    changesDeck: true,
  },
  BOOMING_CONCH: { does: 'Open elite fights with 2 more cards and 1 more energy' },
  CURSED_PEARL: { does: '333 gold, but a Greed curse' },
  DOWSING_ROD: { does: 'A dead card that turns into Abundance after five ? rooms' },
  FISHING_ROD: { does: 'A random upgrade after every third ordinary fight' },
  GOLDEN_PEARL: { does: '150 gold' },
  HEFTY_TABLET: {
    does: 'One of three rare cards, but an Injury curse',
    gives: (dealer) => [{ label: 'Choose one', gifts: rares(dealer, 3) }],
    changesDeck: true,
  },
  KALEIDOSCOPE: { does: "Two picks of other characters' cards", gives: kaleidoscope, changesDeck: true },
  LARGE_CAPSULE: {
    does: 'Two relics, but one more Strike and Defend',
    gives: (dealer) => [{ label: 'Relics', gifts: times(2, () => capsuleRelic(dealer)) }],
    changesDeck: true,
  },
  LAVA_ROCK: { does: 'Two relics for beating the first boss' },
  LEAD_PAPERWEIGHT: {
    does: 'One of two colorless cards',
    gives: (dealer) => [{ label: 'Choose one', gifts: dealer.cardSet(2, dealer.cardsOf('COLORLESS')) }],
    changesDeck: true,
  },
  LEAFY_POULTICE: {
    does: 'A Strike and a Defend become random cards, for 12 max HP',
    gives: (dealer) => ['Strike becomes', 'Defend becomes'].map((label) => ({ label, gifts: transformed(dealer) })),
    changesDeck: true,
  },
  LOST_COFFER: {
    does: 'One of three cards, and a potion',
    gives: (dealer) => [
      { label: 'Choose one', gifts: dealer.cardSet(3, dealer.cardsOf()) },
      { label: 'Potion', gifts: [dealer.potion()] },
    ],
    changesDeck: true,
  },
  MASSIVE_SCROLL: { does: 'One of three co-op cards', gives: massiveScroll, changesDeck: true },
  NEOWS_BONES: { does: "Two of Neow's other relics, but a random curse" },
  NEOWS_SACRIFICE: { does: 'An Ambergris potion, but a Guilty curse' },
  NEOWS_TALISMAN: { does: 'One Strike and one Defend get upgraded', changesDeck: true },
  NEOWS_TORMENT: { does: "Neow's Fury, an attack that brings back discarded cards", changesDeck: true },
  NEW_LEAF: {
    does: 'A card of your choice becomes a random one',
    gives: (dealer) => [
      { label: 'Your card becomes', gifts: transformed(dealer, dealer.sideStream('niche', 'transformations')) },
    ],
    changesDeck: true,
  },
  NUTRITIOUS_OYSTER: { does: '11 more max HP' },
  PHIAL_HOLSTER: { does: 'Two potions, and room for one more', gives: phialHolster },
  POMANDER: { does: 'One upgrade of your choice', changesDeck: true },
  PRECARIOUS_SHEARS: { does: 'Cut two cards from your deck, for 16 HP', changesDeck: true },
  PRECISE_SCISSORS: { does: 'Cut one card from your deck', changesDeck: true },
  SCROLL_BOXES: {
    does: 'One of two packs of three cards',
    whenCursed: 'for all your gold',
    gives: scrollBoxes,
    changesDeck: true,
  },
  SILKEN_TRESS: { does: 'Your first card reward comes with Glam', whenCursed: 'for all your gold' },
  SILVER_CRUCIBLE: { does: 'Three upgraded card rewards, but nothing in the first chest' },
  SMALL_CAPSULE: { does: 'A random relic', gives: (dealer) => [{ label: 'Relic', gifts: [capsuleRelic(dealer)] }] },
  STONE_HUMIDIFIER: { does: '5 more max HP each time you rest' },
  WINGED_BOOTS: { does: 'Three moves off the paths of the map' },
};
