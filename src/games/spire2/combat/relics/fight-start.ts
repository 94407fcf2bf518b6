// A position in mid-fight already shows what these gave.

import { playFromHand } from '../../../../combat/actions.ts';
import { applyToAll, gain } from '../../../../combat/apply.ts';
import { type Card, type Destination, ETHEREAL, FREE_THIS_TURN, RETAIN } from '../../../../combat/card.ts';
import { pickCards, randomCards } from '../../../../combat/decider.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { damage, gainBlock, heal, loseHp } from '../../../../combat/harm.ts';
import { obtainPotion, type RelicSpec } from '../../../../combat/items.ts';
import { changeOrbSlots } from '../../../../combat/orbs.ts';
import {
  changeCards,
  create,
  move,
  newCards,
  PILES,
  poolOf,
  put,
  replaceCard,
  take,
} from '../../../../combat/piles.ts';
import { canPlay, gainEnergy } from '../../../../combat/play.ts';
import type { Power, Self } from '../../../../combat/power.ts';
import { relic } from '../define.ts';
import { channelOrb, discardCards, forge } from '../effects.ts';
import { DARK, LIGHTNING } from '../orbs.ts';
import { randomPotion } from '../potions.ts';
import {
  BLUR,
  DEXTERITY,
  FOCUS,
  PLATING,
  POISON,
  STRENGTH,
  THORNS,
  VIGOR,
  VULNERABLE,
  WEAK,
} from '../powers/common.ts';
import { CONFUSED } from '../powers/relics.ts';
import { gainStars } from '../stars.ts';
import { DIAMOND_DIADEM } from './diadem.ts';
import {
  addRandomCards,
  COUNTS_CARDS,
  extraDraw,
  extraEnergy,
  onTurn,
  type RelicEffect,
  type Relics,
} from './patterns.ts';

const gives =
  (of: Power) =>
  (n: { amount: number }): RelicSpec => ({ fightStart: (f) => gain(f, of, n.amount) });
const inflicts =
  (of: Power) =>
  (n: { amount: number }): RelicSpec => ({ fightStart: (f) => applyToAll(f, of, n.amount) });
const blocks = (n: { block: number }): RelicSpec => ({ fightStart: (f) => gainBlock(f, f.player, n.block) });
const heals = (n: { heal: number }): RelicSpec => onTurn(1, (f) => heal(f, f.player, n.heal));
const energizes = (n: { energy: number }): RelicSpec => onTurn(1, (f) => gainEnergy(f, n.energy));
const givesStars = (n: { stars: number }): RelicSpec => ({ fightStart: (f) => gainStars(f, n.stars) });
const adds =
  (id: string, to: Destination) =>
  (n: { cards: number }): RelicSpec =>
    onTurn(1, (f) => create(f, id, to, n.cards), 'turnStart');

/** The counter is the fights that it has left. Without one, it has `fights`. */
function charged(fights: number, effect: RelicEffect, moment: 'turnStart' | 'afterDraw' = 'turnStart'): RelicSpec {
  return {
    counter: () => fights,
    keepsCounter: true,
    [moment](f: Fight, self: Self) {
      if (f.turn > 1 || self.amount <= 0) return;
      self.add(-1);
      effect(f);
    },
  };
}

const teaSet = (n: { energy: number }): RelicSpec => charged(0, (f) => gainEnergy(f, n.energy));
const upgradeHand: RelicEffect = (f) => changeCards(f, ['hand'], (card) => card.upgraded());
const fromDrawPile = (f: Fight, count: number, fits: (card: Card) => boolean): Card[] =>
  randomCards(f, f.draw.filter(fits), count);

function fadeBasic(card: Card): Card {
  return card.def.rarity === 'basic' && (card.tagged('strike') || card.tagged('defend'))
    ? card.gaining(ETHEREAL)
    : card;
}

const VAKUU_PLAYS = 13;

/** From the left, on the first enemy, for as long as anything can be paid for. */
function vakuuPlays(f: Fight): void {
  for (let done = 0; done < VAKUU_PLAYS && !f.result && !f.turnOver; done++) {
    const place = f.hand.findIndex((card) => canPlay(f, card));
    if (place < 0) return;
    playFromHand(f, { kind: 'card', place, target: f.enemies.findIndex(({ alive }) => alive) });
  }
}

export const FIGHT_START_RELICS: Relics = [
  relic('Akabeko', { amount: 8 }, gives(VIGOR)),
  relic('Bronze Scales', { amount: 3 }, gives(THORNS)),
  relic('Data Disk', { amount: 1 }, gives(FOCUS)),
  relic('Ember Tea', { fights: 5, strength: 2 }, (n) => charged(n.fights, (f) => gain(f, STRENGTH, n.strength))),
  relic('Fake Snecko Eye', { amount: 1 }, gives(CONFUSED)),
  relic('Girya', {}, () => ({ fightStart: (f, self) => gain(f, STRENGTH, self.amount) })),
  relic('Gorget', { amount: 4 }, gives(PLATING)),
  relic('Oddly Smooth Stone', { amount: 1 }, gives(DEXTERITY)),
  relic('Sling of Courage', { strength: 2 }, (n) => ({
    fightStart: (f) => gain(f, STRENGTH, f.arena.room === 'elite' ? n.strength : 0),
  })),
  relic('Sword of Jade', { amount: 3 }, gives(STRENGTH)),
  relic('Vajra', { amount: 1 }, gives(STRENGTH)),

  relic('Bag of Marbles', { amount: 1 }, inflicts(VULNERABLE)),
  relic('Festive Popper', { damage: 9 }, (n) => onTurn(1, (f) => damage(f, 'all', n.damage, f.player))),
  relic('Fur Coat', { fights: 8 }, () => ({
    unsure: 'In a marked room, enemies that join the fight are counted at full HP.',
  })),
  relic('Red Mask', { amount: 1 }, inflicts(WEAK)),
  relic('Twisted Funnel', { amount: 4 }, inflicts(POISON)),

  relic('Anchor', { block: 10 }, blocks),
  relic('Fake Anchor', { block: 4 }, blocks),
  relic('Diamond Diadem', { block: 20, cardLimit: 0 }, (n) =>
    n.cardLimit > 0
      ? { ...COUNTS_CARDS, turnEnding: (f, self) => gain(f, DIAMOND_DIADEM, Number(self.amount <= n.cardLimit)) }
      : onTurn(1, (f) => {
          gainBlock(f, f.player, n.block);
          gain(f, BLUR);
        }),
  ),
  relic('Blood Vial', { heal: 2 }, heals),
  relic('Fake Blood Vial', { heal: 1 }, heals),
  relic('Pantograph', { heal: 25 }, (n) => ({
    fightStart: (f) => heal(f, f.player, f.arena.room === 'boss' ? n.heal : 0),
  })),
  relic('Royal Poison', { hp: 4 }, (n) => onTurn(1, (f) => loseHp(f, f.player, n.hp))),

  relic('Booming Conch', { cards: 2, energy: 1 }, (n) => ({
    ...onTurn(1, (f) => gainEnergy(f, f.arena.room === 'elite' ? n.energy : 0)),
    drawPerTurn: (f, _, cards) => (f.turn === 1 && f.arena.room === 'elite' ? cards + n.cards : cards),
  })),
  relic('Fake Venerable Tea Set', { energy: 1 }, teaSet),
  relic('Lantern', { energy: 1 }, energizes),
  relic('Venerable Tea Set', { energy: 2 }, teaSet),
  relic('Very Hot Cocoa', { energy: 4 }, energizes),
  relic('Whispering Earring', { energy: 1 }, (n) => ({
    ...extraEnergy(n),
    turnStartPlays(f) {
      if (f.turn === 1) vakuuPlays(f);
    },
  })),

  relic('Cracked Core', { orbs: 1 }, (n) => ({ fightStart: (f) => channelOrb(f, LIGHTNING, n.orbs) })),
  relic('Divine Destiny', { stars: 7 }, givesStars),
  relic('Divine Right', { stars: 3 }, givesStars),
  relic('Fencing Manual', { forge: 10 }, (n) => onTurn(1, (f) => forge(f, n.forge))),
  relic('Infused Core', { orbs: 3, damage: 1 }, (n) => ({
    ...onTurn(1, (f) => channelOrb(f, LIGHTNING, n.orbs)),
    orbValue: (_, __, value, { def }) => (def === LIGHTNING ? value + n.damage : value),
  })),
  relic('Runic Capacitor', { slots: 3 }, (n) => ({ fightStart: (f) => changeOrbSlots(f, n.slots) })),
  relic('Symbiotic Virus', { orbs: 1 }, (n) => onTurn(1, (f) => channelOrb(f, DARK, n.orbs))),

  relic('Bag of Preparation', { cards: 2 }, (n) => extraDraw(n.cards, 1)),
  relic('Big Mushroom', { cards: 2, maxHp: 20 }, (n) => extraDraw(-n.cards, 1)),
  relic('Ring of the Snake', { cards: 2 }, (n) => extraDraw(n.cards, 1)),
  relic('Gambling Chip', {}, () =>
    onTurn(1, (f) => {
      const cards = pickCards(f, f.hand, 'discard', 0, f.hand.length);
      discardCards(f, cards, cards.length);
    }),
  ),
  relic('Jeweled Mask', {}, () => ({
    fightStart(f) {
      for (const card of fromDrawPile(f, 1, ({ type }) => type === 'power')) {
        take(f, card, 'draw');
        put(f, card.costing(-card.cost), 'hand');
      }
    },
  })),
  relic('Power Cell', { cards: 2 }, (n) => ({
    fightStart: (f) =>
      move(
        f,
        fromDrawPile(f, n.cards, ({ cost }) => cost === 0),
        'draw',
        'hand',
      ),
  })),

  relic('Bellows', {}, () => onTurn(1, upgradeHand)),
  relic('Bone Tea', { fights: 1 }, (n) => charged(n.fights, upgradeHand, 'afterDraw')),
  relic('Ghost Seed', {}, () => ({
    fightStart: (f) => changeCards(f, PILES, fadeBasic),
    // A typed position shows the cards as printed.
    turnEnding: (f) => changeCards(f, ['hand'], fadeBasic),
  })),
  relic('Stone Cracker', { cards: 2 }, (n) => ({
    fightStart(f) {
      for (const card of fromDrawPile(f, n.cards, ({ upgradable }) => upgradable))
        replaceCard(f, card, card.upgraded(), ['draw']);
    },
  })),

  relic('Big Hat', { cards: 2 }, (n) =>
    onTurn(1, (f) =>
      addRandomCards(
        f,
        poolOf(f).filter((def) => def.card().is(ETHEREAL)),
        n.cards,
      ),
    ),
  ),
  relic('Blessed Antler', { energy: 1, cards: 3 }, (n) => ({ ...extraEnergy(n), ...adds('DAZED', 'draw')(n) })),
  relic('Choices Paradox', { cards: 5 }, (n) =>
    onTurn(1, (f) => {
      for (const card of pickCards(f, newCards(f, poolOf(f), n.cards), 'take')) create(f, card.gaining(RETAIN), 'hand');
    }),
  ),
  relic('Funerary Mask', { cards: 3 }, adds('SOUL', 'draw')),
  relic('Ninja Scroll', { cards: 3 }, adds('SHIV', 'hand')),
  relic('Orange Dough', { cards: 2 }, (n) =>
    onTurn(1, (f) => addRandomCards(f, poolOf(f, { owner: 'COLORLESS' }), n.cards)),
  ),
  relic('Radiant Pearl', { cards: 1 }, adds('LUMINESCE', 'hand')),
  relic('Tea of Discourtesy', { fights: 1, cards: 2, heal: 1 }, (n) =>
    charged(n.fights, (f) => create(f, 'DAZED', 'draw', n.cards)),
  ),
  relic('Toolbox', { cards: 3 }, (n) => ({
    fightStart(f) {
      for (const card of pickCards(f, newCards(f, poolOf(f, { owner: 'COLORLESS' }), n.cards), 'take'))
        create(f, card, 'hand');
    },
  })),
  relic('Vexing Puzzlebox', {}, () => onTurn(1, (f) => addRandomCards(f, poolOf(f), 1, FREE_THIS_TURN))),

  relic('Delicate Frond', {}, () => ({
    fightStart(f) {
      for (const held of f.potions) if (!held) obtainPotion(f, randomPotion(f));
    },
  })),
  relic('Petrified Toad', {}, () =>
    onTurn(1, (f) => obtainPotion(f, f.arena.content.potions.get('POTION_SHAPED_ROCK')!), 'turnStart'),
  ),
];
