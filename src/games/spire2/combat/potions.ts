import { apply, applyToAll, gain } from '../../../combat/apply.ts';
import { type Card, type CardType, FREE_ONCE, FREE_THIS_TURN } from '../../../combat/card.ts';
import { pickCards, roll, rollBetween } from '../../../combat/decider.ts';
import type { Fight } from '../../../combat/fight.ts';
import { damage, gainBlock, heal } from '../../../combat/harm.ts';
import { gainMaxHp, revive } from '../../../combat/item-effects.ts';
import { obtainPotion, type Potion, type PotionSpec } from '../../../combat/items.ts';
import { changeOrbSlots } from '../../../combat/orbs.ts';
import {
  cardOf,
  changeCards,
  create,
  draw,
  exhaust,
  move,
  newCards,
  PILES,
  type PoolFilter,
  poolOf,
  put,
  replaceCard,
  reshuffle,
  take,
} from '../../../combat/piles.ts';
import { costOf, gainEnergy } from '../../../combat/play.ts';
import type { Power } from '../../../combat/power.ts';
import { potion, type Tunable } from './define.ts';
import { channelOrb, discardCards, forge, playTop } from './effects.ts';
import { DARK } from './orbs.ts';
import { summonOsty } from './osty.ts';
import {
  BLOCK_NEXT_TURN,
  BUFFER,
  DEXTERITY,
  DOOM,
  FOCUS,
  INTANGIBLE,
  lend,
  PLATING,
  POISON,
  REGEN,
  RETAIN_HAND,
  RITUAL,
  STRENGTH,
  THORNS,
  VULNERABLE,
  WEAK,
} from './powers/common.ts';
import { SHRINK } from './powers/monster-debuffs.ts';
import {
  AMBERGRIS,
  CLARITY,
  DEMISE,
  DUPLICATION,
  FLEX_POTION,
  GIGANTIFICATION,
  RADIANCE,
  SHACKLING_POTION,
  SPEED_POTION,
} from './powers/potions.ts';
import { gainStars } from './stars.ts';

type Rarity = PotionSpec['rarity'];
type Entry = Tunable<Potion>;

function drink<N extends Readonly<Record<string, number>>>(
  name: string,
  rarity: Rarity,
  numbers: N,
  use: (f: Fight, n: N) => void,
  rest?: Partial<PotionSpec>,
): Entry {
  return potion(name, numbers, (n) => ({ rarity, use: (f) => use(f, n), ...rest }));
}

function buff(name: string, rarity: Rarity, of: Power, amount: number, owner?: string): Entry {
  return drink(name, rarity, { amount }, (f, n) => gain(f, of, n.amount), { owner });
}

function debuff(name: string, rarity: Rarity, of: Power, amount: number, owner?: string): Entry {
  return potion(name, { amount }, (n) => ({
    rarity,
    owner,
    aimed: true,
    use: (f, _, target) => apply(f, target, of, n.amount),
  }));
}

function missile(name: string, rarity: Rarity, amount: number): Entry {
  return potion(name, { damage: amount }, (n) => ({
    rarity,
    aimed: true,
    use: (f, _, target) => damage(f, target, n.damage, f.player),
  }));
}

function addFree(f: Fight, cards: readonly Card[]): void {
  for (const card of cards) create(f, card.gaining(FREE_THIS_TURN), 'hand');
}

/** One of three new cards, or none. */
function offer(name: string, filter: PoolFilter): Entry {
  return drink(name, 'common', {}, (f) => addFree(f, pickCards(f, newCards(f, poolOf(f, filter), 3), 'take', 0, 1)));
}

const shareOfMaxHp = (f: Fight, percent: number): number => Math.floor((f.player.maxHp * percent) / 100);

const COLORLESS: PoolFilter = { owner: 'COLORLESS' };
const ACID_TYPES: readonly CardType[] = ['attack', 'skill', 'power'];

const FAIRY = potion('Fairy in a Bottle', { percent: 30 }, (n) => ({
  rarity: 'rare',
  watch: {
    rescues(f, _, saved) {
      const slot = f.potions.findIndex((held) => held?.id === 'FAIRY_IN_A_BOTTLE');
      if (saved || slot < 0 || !revive(f, shareOfMaxHp(f, n.percent))) return saved;
      f.potions = f.potions.with(slot, undefined);
      return true;
    },
  },
}));

export const POTIONS: readonly Entry[] = [
  offer('Attack Potion', { type: 'attack' }),
  offer('Skill Potion', { type: 'skill' }),
  offer('Power Potion', { type: 'power' }),
  offer('Colorless Potion', COLORLESS),
  drink('Block Potion', 'common', { block: 12 }, (f, n) => gainBlock(f, f.player, n.block)),
  drink('Blood Potion', 'common', { percent: 20 }, (f, n) => heal(f, f.player, shareOfMaxHp(f, n.percent)), {
    owner: 'IRONCLAD',
  }),
  buff('Dexterity Potion', 'common', DEXTERITY, 2),
  drink('Energy Potion', 'common', { energy: 2 }, (f, n) => gainEnergy(f, n.energy)),
  drink('Explosive Ampoule', 'common', { damage: 10 }, (f, n) => damage(f, 'all', n.damage, f.player)),
  missile('Fire Potion', 'common', 20),
  drink('Flex Potion', 'common', { strength: 5 }, (f, n) => lend(f, f.player, FLEX_POTION, n.strength)),
  buff('Focus Potion', 'common', FOCUS, 2, 'DEFECT'),
  debuff('Poison Potion', 'common', POISON, 6, 'SILENT'),
  debuff('Potion of Doom', 'common', DOOM, 33, 'NECROBINDER'),
  drink('Speed Potion', 'common', { dexterity: 5 }, (f, n) => lend(f, f.player, SPEED_POTION, n.dexterity)),
  drink('Star Potion', 'common', { stars: 3 }, (f, n) => gainStars(f, n.stars), { owner: 'REGENT' }),
  buff('Strength Potion', 'common', STRENGTH, 2),
  drink('Swift Potion', 'common', { cards: 3 }, (f, n) => draw(f, n.cards)),
  debuff('Vulnerable Potion', 'common', VULNERABLE, 3),
  debuff('Weak Potion', 'common', WEAK, 3),

  drink('Ashwater', 'uncommon', {}, (f) => exhaust(f, pickCards(f, f.hand, 'exhaust', 0, f.hand.length)), {
    owner: 'IRONCLAD',
  }),
  drink('Blessing of the Forge', 'uncommon', {}, (f) => changeCards(f, ['hand'], (card) => card.upgraded())),
  drink('Bone Brew', 'uncommon', { summon: 15 }, (f, n) => summonOsty(f, n.summon), { owner: 'NECROBINDER' }),
  potion('Clarity Extract', { cards: 1, turns: 3 }, (n) => ({
    id: 'CLARITY',
    rarity: 'uncommon',
    use(f) {
      draw(f, n.cards);
      gain(f, CLARITY, n.turns);
    },
  })),
  drink('Cunning Potion', 'uncommon', { shivs: 3 }, (f, n) => create(f, cardOf(f, 'SHIV', 1), 'hand', n.shivs), {
    owner: 'SILENT',
  }),
  drink('Cure All', 'uncommon', { energy: 1, cards: 2 }, (f, n) => {
    gainEnergy(f, n.energy);
    draw(f, n.cards);
  }),
  buff('Duplicator', 'uncommon', DUPLICATION, 1),
  drink('Fortifier', 'uncommon', {}, (f) => gainBlock(f, f.player, 2 * f.player.block)),
  drink('Fysh Oil', 'uncommon', { strength: 1, dexterity: 1 }, (f, n) => {
    gain(f, STRENGTH, n.strength);
    gain(f, DEXTERITY, n.dexterity);
  }),
  drink("Gambler's Brew", 'uncommon', {}, (f) => {
    const picked = pickCards(f, f.hand, 'discard', 0, f.hand.length);
    discardCards(f, picked, picked.length);
  }),
  buff('Heart of Iron', 'uncommon', PLATING, 7),
  drink("King's Courage", 'uncommon', { forge: 15 }, (f, n) => forge(f, n.forge), { owner: 'REGENT' }),
  buff('Liquid Bronze', 'uncommon', THORNS, 3),
  drink('Potion of Binding', 'uncommon', { weak: 1, vulnerable: 1 }, (f, n) => {
    applyToAll(f, WEAK, n.weak);
    applyToAll(f, VULNERABLE, n.vulnerable);
  }),
  drink('Potion of Capacity', 'uncommon', { slots: 2 }, (f, n) => changeOrbSlots(f, n.slots), { owner: 'DEFECT' }),
  debuff('Powdered Demise', 'uncommon', DEMISE, 9),
  drink('Radiant Tincture', 'uncommon', { energy: 1, turns: 3 }, (f, n) => {
    gainEnergy(f, n.energy);
    gain(f, RADIANCE, n.turns);
  }),
  buff('Regen Potion', 'uncommon', REGEN, 5),
  buff('Stable Serum', 'uncommon', RETAIN_HAND, 2),
  potion('Touch of Insanity', {}, () => ({
    rarity: 'uncommon',
    unsure: 'A cost in Stars is counted as free for one play only.',
    use(f) {
      const costly = f.hand.filter(
        (card) => card.costThisTurn > 0 || costOf(f, card) > 0 || (card.face.stars ?? 0) > 0,
      );
      for (const card of pickCards(f, costly, 'upgrade')) {
        const free = card.with({ cost: Math.min(0, card.cost), turnCost: undefined });
        replaceCard(f, card, card.face.stars ? free.gaining(FREE_ONCE) : free, ['hand']);
      }
    },
  })),

  potion('Beetle Juice', { percent: 30, turns: 4 }, (n) => ({
    rarity: 'rare',
    aimed: true,
    use: (f, _, target) => apply(f, target, SHRINK, n.turns),
  })),
  drink('Bottled Potential', 'rare', { cards: 5 }, (f, n) => {
    move(f, f.hand, 'hand', 'draw');
    reshuffle(f);
    draw(f, n.cards);
  }),
  potion('Cosmic Concoction', { cards: 3 }, (n) => ({
    rarity: 'rare',
    owner: 'REGENT',
    use(f) {
      for (const card of newCards(f, poolOf(f, COLORLESS), n.cards)) create(f, card.upgraded(), 'hand');
    },
  })),
  drink('Distilled Chaos', 'rare', { cards: 3 }, (f, n) => playTop(f, n.cards)),
  drink('Droplet of Precognition', 'rare', {}, (f) => move(f, pickCards(f, f.draw, 'take'), 'draw', 'hand')),
  // It draws on the pool for outside a fight, even in one.
  drink('Entropic Brew', 'rare', {}, (f) => {
    for (const slot of f.potions) if (!slot) obtainPotion(f, rollPotion(f, POTIONS));
  }),
  drink('Essence of Darkness', 'rare', {}, (f) => channelOrb(f, DARK, f.orbSlots), { owner: 'DEFECT' }),
  FAIRY,
  drink('Fruit Juice', 'rare', { maxHp: 5 }, (f, n) => {
    gainMaxHp(f, n.maxHp);
  }),
  buff('Ghost in a Jar', 'rare', INTANGIBLE, 1, 'SILENT'),
  buff('Gigantification Potion', 'rare', GIGANTIFICATION, 1),
  drink('Liquid Memories', 'rare', {}, (f) => {
    for (const card of pickCards(f, f.discard, 'take'))
      if (take(f, card, 'discard')) put(f, card.gaining(FREE_THIS_TURN), 'hand');
  }),
  buff('Lucky Tonic', 'rare', BUFFER, 1),
  buff("Mazaleth's Gift", 'rare', RITUAL, 1),
  drink('Orobic Acid', 'rare', {}, (f) => {
    for (const type of ACID_TYPES) addFree(f, newCards(f, poolOf(f, { type })));
  }),
  drink('Pot of Ghouls', 'rare', { souls: 2 }, (f, n) => create(f, 'SOUL', 'hand', n.souls), { owner: 'NECROBINDER' }),
  drink('Shackling Potion', 'rare', { strength: 7 }, (f, n) => {
    for (const enemy of f.enemies) lend(f, enemy, SHACKLING_POTION, n.strength);
  }),
  drink('Ship in a Bottle', 'rare', { block: 10 }, (f, n) => {
    gainBlock(f, f.player, n.block);
    gain(f, BLOCK_NEXT_TURN, n.block);
  }),
  drink('Snecko Oil', 'rare', { cards: 7 }, (f, n) => {
    draw(f, n.cards);
    changeCards(f, ['hand'], (card) =>
      card.cost < 0 ? card : card.losing(FREE_THIS_TURN).with({ turnCost: rollBetween(f, 0, 3) }),
    );
  }),
  potion("Soldier's Stew", {}, () => ({
    rarity: 'rare',
    owner: 'IRONCLAD',
    use: (f) =>
      changeCards(f, PILES, (card) => (card.tagged('strike') ? card.with({ replay: card.replay + 1 }) : card)),
  })),

  drink('Ambergris', 'special', { percent: 50 }, (f, n) => {
    heal(f, f.player, shareOfMaxHp(f, n.percent));
    gain(f, AMBERGRIS);
  }),
  drink('Foul Potion', 'special', { damage: 12, gold: 100 }, (f, n) => {
    damage(f, f.player, n.damage, f.player);
    damage(f, 'all', n.damage, f.player);
  }),
  drink('Glowwater Potion', 'special', { cards: 10 }, (f, n) => {
    exhaust(f, f.hand);
    draw(f, n.cards);
  }),
  missile('Potion-Shaped Rock', 'special', 15),
];

const RARITY_ODDS: Readonly<Record<Rarity, number>> = { common: 0.65, uncommon: 0.25, rare: 0.1, special: 0 };

function rollPotion(f: Fight, from: readonly Potion[]): Potion {
  const { character } = f.arena;
  const pool = from.filter(({ spec }) => spec.rarity !== 'special' && (spec.owner ?? character) === character);
  const sizes = { common: 0, uncommon: 0, rare: 0, special: 0 };
  for (const { spec } of pool) sizes[spec.rarity]++;
  const odds = pool.map(({ spec }) => RARITY_ODDS[spec.rarity] / sizes[spec.rarity]);
  return roll(f, 'new', pool, odds);
}

const MADE_IN_FIGHTS = POTIONS.filter(({ id }) => !['FAIRY_IN_A_BOTTLE', 'FRUIT_JUICE', 'REGEN_POTION'].includes(id));

export function randomPotion(f: Fight): Potion {
  return rollPotion(f, MADE_IN_FIGHTS);
}
