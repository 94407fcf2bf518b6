import { addTally, apply, applyToAll, gain, tallied, tally } from '../../../../combat/apply.ts';
import { type Card, RETAIN, SLY } from '../../../../combat/card.ts';
import type { Creature } from '../../../../combat/creature.ts';
import { pickCards, randomEnemy } from '../../../../combat/decider.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { damage, gainBlock, type Hit, loseHp } from '../../../../combat/harm.ts';
import type { Handlers } from '../../../../combat/moments.ts';
import { cardOf, changeCards, create } from '../../../../combat/piles.ts';
import type { Play } from '../../../../combat/play.ts';
import type { Power, Self } from '../../../../combat/power.ts';
import { FREE, power } from '../define.ts';
import { discardCards } from '../effects.ts';
import { DEXTERITY, POISON, STRENGTH, type Temporary, temporary, WEAK } from './common.ts';

export const SHIV_PLAYED: Power = tally('Played a Shiv', 'turn');
export const CARDS_DRAWN: Power = tally('Cards drawn', 'fight');

export const isShiv = (card: Card): boolean => card.tagged('shiv');

export function addShivs(f: Fight, count: number, upgrades = 0): void {
  create(f, cardOf(f, 'SHIV', upgrades), 'hand', count);
}

export function discardPicked(f: Fight, count = 1): void {
  discardCards(f, pickCards(f, f.hand, 'discard', count));
}

/** Acts after each card with the amount held as that card began, so a card never sets off what it has just given. */
function afterEachCard(effect: (f: Fight, owner: Creature, amount: number) => void): Handlers {
  const amounts = new WeakMap<Play, Map<Creature, number>>();
  return {
    cardPlaying: (_, { owner, amount }, p) => amounts.set(p, (amounts.get(p) ?? new Map()).set(owner, amount)),
    cardPlayed(f, { owner }, p) {
      const amount = amounts.get(p)?.get(owner);
      if (amount) effect(f, owner, amount);
    },
  };
}

/** A factor on the attacks of the owner's cards, Osty's included. */
function scalesAttacks(factor: (self: Self, hit: Hit) => number): Handlers {
  const scale = (_: Fight, self: Self, value: number, hit: Hit): number =>
    hit.card ? value * factor(self, hit) : value;
  return { damageFactor: scale, petDamageFactor: scale };
}

function poisons(f: Fight, self: Self, hit: Hit): void {
  if (hit.unblocked > 0) apply(f, hit.target, POISON, self.amount);
}

export const ACCURACY: Power = power({
  name: 'Accuracy',
  worth: { damage: 1.5 },
  damageBonus: (_, self, value, { card }) => (card && isShiv(card) ? value + self.amount : value),
});

export const AFTERIMAGE: Power = power({ name: 'Afterimage', worth: { block: 4 }, ...afterEachCard(gainBlock) });

export const ANTICIPATE: Temporary = temporary('Anticipate', DEXTERITY, 1);

export const BURST: Power = power({
  name: 'Burst',
  expires: 'turnEnd',
  extraPlays(_, self, plays, p) {
    if (p.card.type !== 'skill') return plays;
    self.add(-1);
    return plays + 1;
  },
});

export const CONCOCT: Power = power({ name: 'Concoct', expires: 'turnEnd', dealtAttack: poisons });

export const CORROSIVE_WAVE: Power = power({
  name: 'Corrosive Wave',
  expires: 'turnEnd',
  cardDrawn: (f, self) => applyToAll(f, POISON, self.amount),
});

export const DOUBLE_DAMAGE: Power = power({
  name: 'Double Damage',
  countsDown: 'turnEnd',
  worth: { dealt: 2, lasts: 'turns' },
  ...scalesAttacks(() => 2),
});

export const ENVENOM: Power = power({ name: 'Envenom', worth: { perHit: 2 }, dealtAttack: poisons });

export const FADE: Temporary = temporary('Fade', DEXTERITY, 1);

export const FAN_OF_KNIVES: Power = power({ name: 'Fan of Knives', single: true, worth: { damageToAll: 2 } });

/** It multiplies only other players' attacks. */
export const FLANKING: Power = power({ name: 'Flanking', debuff: true, separate: true, expires: 'turnEnd' });

export const FREE_SKILL: Power = power({
  name: 'Free Skill',
  worth: { energy: 1, lasts: 'once' },
  cost: (_, __, cost, card) => (card.type === 'skill' ? FREE : cost),
  cardPlaying(_, self, p) {
    if (p.card.type === 'skill') self.add(-1);
  },
});

export const INFINITE_BLADES: Power = power({
  name: 'Infinite Blades',
  worth: { damage: 4 },
  turnStart(f, self) {
    if (!f.arena.skims) addShivs(f, self.amount);
  },
});

export const MASTER_PLANNER: Power = power({
  name: 'Master Planner',
  single: true,
  worth: { energy: 0.5 },
  cardPlayed(_, __, p) {
    if (p.card.type === 'skill') p.card = p.card.gaining(SLY);
  },
});

export const NIGHTMARE: Power = power({
  name: 'Nightmare',
  separate: true,
  worth: { cards: 1, lasts: 'once' },
  turnStart(f, self) {
    if (f.arena.skims) return;
    if (self.held.card) create(f, self.held.card, 'hand', self.amount);
    self.remove();
  },
});

export const NOXIOUS_FUMES: Power = power({
  name: 'Noxious Fumes',
  worth: { damageToAll: 0.7, grows: true },
  afterDraw: (f, self) => applyToAll(f, POISON, self.amount),
});

const retainingShivs = (card: Card): Card => (isShiv(card) && !card.is(RETAIN) ? card.gaining(RETAIN) : card);

export const PHANTOM_BLADES: Power = power({
  name: 'Phantom Blades',
  worth: { damage: 0.7 },
  damageBonus: (f, self, value, { card }) =>
    card && isShiv(card) && !tallied(f, SHIV_PLAYED) ? value + self.amount : value,
  newCard: (_, __, card) => retainingShivs(card),
  // For the Shivs that were there first.
  beforeFlush: (f) => changeCards(f, ['hand'], retainingShivs),
});

export const NOTES_SHIVS: Handlers = {
  cardPlayed(f, _, p) {
    if (isShiv(p.card) && !tallied(f, SHIV_PLAYED)) addTally(f, SHIV_PLAYED);
  },
};

export const PIERCING_WAIL: Temporary = temporary('Piercing Wail', STRENGTH, -1);

export const SERPENT_FORM: Power = power({
  name: 'Serpent Form',
  worth: { damage: 4 },
  ...afterEachCard((f, owner, amount) => damage(f, randomEnemy(f), amount, owner)),
});

export const SHADOWMELD: Power = power({
  name: 'Shadowmeld',
  expires: 'turnEnd',
  // A card's block is doubled before it is rounded.
  blockFactorLate: (_, self, value) => value * 2 ** self.amount,
  blockGain: (_, self, value, card) => (card ? value : value * 2 ** self.amount),
});

export const SHADOW_STEP: Power = power({
  name: 'Shadow Step',
  expires: 'afterDraw',
  afterDraw: (f, self) => gain(f, DOUBLE_DAMAGE, self.amount),
});

/** Only other players set it off. */
export const SNEAKY: Power = power({ name: 'Sneaky' });

export const SPEEDSTER: Power = power({
  name: 'Speedster',
  worth: { damageToAll: 1.5 },
  cardDrawn(f, self) {
    if (f.phase === 'player' || f.phase === 'ending') damage(f, 'all', self.amount, self.owner);
  },
});

export const STRANGLE: Power = power({ name: 'Strangle', debuff: true, expires: 'turnEnd', ...afterEachCard(loseHp) });

export const THE_HUNT: Power = power({ name: 'The Hunt' });

export const TOOLS_OF_THE_TRADE: Power = power({
  name: 'Tools of the Trade',
  worth: { cards: 0.7 },
  drawPerTurn: (_, self, value) => value + self.amount,
  afterDraw(f, self) {
    if (!f.arena.skims) discardPicked(f, self.amount);
  },
});

/** The versions differ in how the amount gives the factor. */
export function tracking(factor: (amount: number) => number, perHit: number): Power {
  return power({
    name: 'Tracking',
    worth: { perHit },
    ...scalesAttacks((self, { target }) => (target.has(WEAK) ? factor(self.amount) : 1)),
  });
}

export const TRACKING: Power = tracking((percent) => 1 + percent / 100, 0.04);

export const WELL_LAID_PLANS: Power = power({
  name: 'Well-Laid Plans',
  single: true,
  worth: { cards: 1 },
  keepsHand: () => true,
});

export const WRAITH_FORM: Power = power({
  name: 'Wraith Form',
  debuff: true,
  worth: { perBlock: -1, grows: true },
  afterDraw: (f, self) => gain(f, DEXTERITY, -self.amount),
});
