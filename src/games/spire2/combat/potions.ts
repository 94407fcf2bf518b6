import { apply, applyToAll, gain } from '../../../combat/apply.ts';
import { type Card, type CardType, FREE_ONCE, FREE_THIS_TURN } from '../../../combat/card.ts';
import { pickCards, roll, rollBetween } from '../../../combat/decider.ts';
import type { Fight } from '../../../combat/fight.ts';
import { damage, gainBlock, heal } from '../../../combat/harm.ts';
import { gainMaxHp, revive } from '../../../combat/item-effects.ts';
import { obtainPotion, type Potion, type PotionRules, type PotionSpec } from '../../../combat/items.ts';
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
  numbers: N,
  use: (f: Fight, n: N) => void,
  rest?: PotionRules,
): Entry {
  return potion(name, numbers, (n) => ({ use: (f) => use(f, n), ...rest }));
}

function buff(name: string, of: Power, amount: number): Entry {
  return drink(name, { amount }, (f, n) => gain(f, of, n.amount));
}

function debuff(name: string, of: Power, amount: number): Entry {
  return potion(name, { amount }, (n) => ({
    aimed: true,
    use: (f, _, target) => apply(f, target, of, n.amount),
  }));
}

function missile(name: string, amount: number): Entry {
  return potion(name, { damage: amount }, (n) => ({
    aimed: true,
    use: (f, _, target) => damage(f, target, n.damage, f.player),
  }));
}

function addFree(f: Fight, cards: readonly Card[]): void {
  for (const card of cards) create(f, card.gaining(FREE_THIS_TURN), 'hand');
}

/** One of three new cards, or none. */
function offer(name: string, filter: PoolFilter): Entry {
  return drink(name, {}, (f) => addFree(f, pickCards(f, newCards(f, poolOf(f, filter), 3), 'take', 0, 1)));
}

const shareOfMaxHp = (f: Fight, percent: number): number => Math.floor((f.player.maxHp * percent) / 100);

const COLORLESS: PoolFilter = { owner: 'COLORLESS' };
const ACID_TYPES: readonly CardType[] = ['attack', 'skill', 'power'];

const FAIRY = potion('Fairy in a Bottle', { percent: 30 }, (n) => ({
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
  drink('Block Potion', { block: 12 }, (f, n) => gainBlock(f, f.player, n.block)),
  drink('Blood Potion', { percent: 20 }, (f, n) => heal(f, f.player, shareOfMaxHp(f, n.percent))),
  buff('Dexterity Potion', DEXTERITY, 2),
  drink('Energy Potion', { energy: 2 }, (f, n) => gainEnergy(f, n.energy)),
  drink('Explosive Ampoule', { damage: 10 }, (f, n) => damage(f, 'all', n.damage, f.player)),
  missile('Fire Potion', 20),
  drink('Flex Potion', { strength: 5 }, (f, n) => lend(f, f.player, FLEX_POTION, n.strength)),
  buff('Focus Potion', FOCUS, 2),
  debuff('Poison Potion', POISON, 6),
  debuff('Potion of Doom', DOOM, 33),
  drink('Speed Potion', { dexterity: 5 }, (f, n) => lend(f, f.player, SPEED_POTION, n.dexterity)),
  drink('Star Potion', { stars: 3 }, (f, n) => gainStars(f, n.stars)),
  buff('Strength Potion', STRENGTH, 2),
  drink('Swift Potion', { cards: 3 }, (f, n) => draw(f, n.cards)),
  debuff('Vulnerable Potion', VULNERABLE, 3),
  debuff('Weak Potion', WEAK, 3),

  drink('Ashwater', {}, (f) => exhaust(f, pickCards(f, f.hand, 'exhaust', 0, f.hand.length))),
  drink('Blessing of the Forge', {}, (f) => changeCards(f, ['hand'], (card) => card.upgraded())),
  drink('Bone Brew', { summon: 15 }, (f, n) => summonOsty(f, n.summon)),
  potion('Clarity Extract', { cards: 1, turns: 3 }, (n) => ({
    use(f) {
      draw(f, n.cards);
      gain(f, CLARITY, n.turns);
    },
  })),
  drink('Cunning Potion', { shivs: 3 }, (f, n) => create(f, cardOf(f, 'SHIV', 1), 'hand', n.shivs)),
  drink('Cure All', { energy: 1, cards: 2 }, (f, n) => {
    gainEnergy(f, n.energy);
    draw(f, n.cards);
  }),
  buff('Duplicator', DUPLICATION, 1),
  drink('Fortifier', {}, (f) => gainBlock(f, f.player, 2 * f.player.block)),
  drink('Fysh Oil', { strength: 1, dexterity: 1 }, (f, n) => {
    gain(f, STRENGTH, n.strength);
    gain(f, DEXTERITY, n.dexterity);
  }),
  drink("Gambler's Brew", {}, (f) => {
    const picked = pickCards(f, f.hand, 'discard', 0, f.hand.length);
    discardCards(f, picked, picked.length);
  }),
  buff('Heart of Iron', PLATING, 7),
  drink("King's Courage", { forge: 15 }, (f, n) => forge(f, n.forge)),
  buff('Liquid Bronze', THORNS, 3),
  drink('Potion of Binding', { weak: 1, vulnerable: 1 }, (f, n) => {
    applyToAll(f, WEAK, n.weak);
    applyToAll(f, VULNERABLE, n.vulnerable);
  }),
  drink('Potion of Capacity', { slots: 2 }, (f, n) => changeOrbSlots(f, n.slots)),
  debuff('Powdered Demise', DEMISE, 9),
  drink('Radiant Tincture', { energy: 1, turns: 3 }, (f, n) => {
    gainEnergy(f, n.energy);
    gain(f, RADIANCE, n.turns);
  }),
  buff('Regen Potion', REGEN, 5),
  buff('Stable Serum', RETAIN_HAND, 2),
  potion('Touch of Insanity', {}, () => ({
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
    aimed: true,
    use: (f, _, target) => apply(f, target, SHRINK, n.turns),
  })),
  drink('Bottled Potential', { cards: 5 }, (f, n) => {
    move(f, f.hand, 'hand', 'draw');
    reshuffle(f);
    draw(f, n.cards);
  }),
  potion('Cosmic Concoction', { cards: 3 }, (n) => ({
    use(f) {
      for (const card of newCards(f, poolOf(f, COLORLESS), n.cards)) create(f, card.upgraded(), 'hand');
    },
  })),
  drink('Distilled Chaos', { cards: 3 }, (f, n) => playTop(f, n.cards)),
  drink('Droplet of Precognition', {}, (f) => move(f, pickCards(f, f.draw, 'take'), 'draw', 'hand')),
  // It draws on the pool for outside a fight, even in one.
  drink('Entropic Brew', {}, (f) => {
    for (const slot of f.potions) if (!slot) obtainPotion(f, rollPotion(f, POTIONS));
  }),
  drink('Essence of Darkness', {}, (f) => channelOrb(f, DARK, f.orbSlots)),
  FAIRY,
  drink('Fruit Juice', { maxHp: 5 }, (f, n) => {
    gainMaxHp(f, n.maxHp);
  }),
  buff('Ghost in a Jar', INTANGIBLE, 1),
  buff('Gigantification Potion', GIGANTIFICATION, 1),
  drink('Liquid Memories', {}, (f) => {
    for (const card of pickCards(f, f.discard, 'take'))
      if (take(f, card, 'discard')) put(f, card.gaining(FREE_THIS_TURN), 'hand');
  }),
  buff('Lucky Tonic', BUFFER, 1),
  buff("Mazaleth's Gift", RITUAL, 1),
  drink('Orobic Acid', {}, (f) => {
    for (const type of ACID_TYPES) addFree(f, newCards(f, poolOf(f, { type })));
  }),
  drink('Pot of Ghouls', { souls: 2 }, (f, n) => create(f, 'SOUL', 'hand', n.souls)),
  drink('Shackling Potion', { strength: 7 }, (f, n) => {
    for (const enemy of f.enemies) lend(f, enemy, SHACKLING_POTION, n.strength);
  }),
  drink('Ship in a Bottle', { block: 10 }, (f, n) => {
    gainBlock(f, f.player, n.block);
    gain(f, BLOCK_NEXT_TURN, n.block);
  }),
  drink('Snecko Oil', { cards: 7 }, (f, n) => {
    draw(f, n.cards);
    changeCards(f, ['hand'], (card) =>
      card.cost < 0 ? card : card.losing(FREE_THIS_TURN).with({ turnCost: rollBetween(f, 0, 3) }),
    );
  }),
  potion("Soldier's Stew", {}, () => ({
    use: (f) =>
      changeCards(f, PILES, (card) => (card.tagged('strike') ? card.with({ replay: card.replay + 1 }) : card)),
  })),

  drink('Ambergris', { percent: 50 }, (f, n) => {
    heal(f, f.player, shareOfMaxHp(f, n.percent));
    gain(f, AMBERGRIS);
  }),
  drink('Foul Potion', { damage: 12, gold: 100 }, (f, n) => {
    damage(f, f.player, n.damage, f.player);
    damage(f, 'all', n.damage, f.player);
  }),
  drink('Glowwater Potion', { cards: 10 }, (f, n) => {
    exhaust(f, f.hand);
    draw(f, n.cards);
  }),
  missile('Potion-Shaped Rock', 15),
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
