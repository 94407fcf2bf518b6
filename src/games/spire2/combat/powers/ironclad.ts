import { addTally, gain, tallied, tally } from '../../../../combat/apply.ts';
import { type Card, ETHEREAL, UNPLAYABLE } from '../../../../combat/card.ts';
import { randomCards, randomEnemy } from '../../../../combat/decider.ts';
import { later } from '../../../../combat/dispatch.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { damage, gainBlock, loseHp } from '../../../../combat/harm.ts';
import type { Handlers } from '../../../../combat/moments.ts';
import { create, draw, put, take } from '../../../../combat/piles.ts';
import { autoPlay, type Play } from '../../../../combat/play.ts';
import type { Power } from '../../../../combat/power.ts';
import { FREE, power } from '../define.ts';
import { STRENGTH, type Temporary, temporary, VULNERABLE } from './common.ts';

/** These two stop at 1, so that more lines merge. */
export const HAS_EXHAUSTED: Power = tally('Exhausted a card', 'turn');
export const HAS_LOST_HP: Power = tally('Lost HP', 'turn');
export const TIMES_HURT: Power = tally('Times hurt', 'fight');
export const CARD_BLOCKS: Power = tally('Block gains from cards', 'turn');

export function note(f: Fight, fact: Power): void {
  if (tallied(f, fact) === 0) addTally(f, fact);
}

export const NOTES_EXHAUSTS: Handlers = { cardExhausted: (f) => note(f, HAS_EXHAUSTED) };

export function countBlocks(f: Fight, { blocks }: Play): void {
  if (blocks > 0) addTally(f, CARD_BLOCKS, blocks);
}

export const isAttack = (card: Card): boolean => card.type === 'attack';

export const SETUP_STRIKE: Temporary = temporary('Setup Strike', STRENGTH, 1);
export const MANGLE: Temporary = temporary('Mangle', STRENGTH, -1);

export const AGGRESSION: Power = power({
  name: 'Aggression',
  worth: { cards: 1, damage: 2 },
  turnStartEarly(f, self) {
    if (f.arena.skims) return;
    for (const card of randomCards(f, f.discard.filter(isAttack), self.amount))
      if (take(f, card, 'discard')) put(f, card.upgraded(), 'hand');
  },
});

export const COLOSSUS: Power = power({
  name: 'Colossus',
  countsDown: 'roundEnd',
  worth: { taken: 0.75, lasts: 'turns' },
  takenFactor: (_, __, value, hit) => (hit.source?.has(VULNERABLE) ? value / 2 : value),
});

export const CORRUPTION: Power = power({
  name: 'Corruption',
  single: true,
  worth: { energy: 1.5 },
  cost: (_, __, value, card) => (card.type === 'skill' ? FREE : value),
  destination: (_, __, value, { card }) => (card.type === 'skill' ? 'exhaust' : value),
});

/** `extra` is the HP lost each turn, 1 for each copy. Untold, it is the fewest copies that reach the amount. */
export const CRIMSON_MANTLE: Power = power({
  name: 'Crimson Mantle',
  extra: (amount) => Math.ceil(amount / 10),
  worth: { block: 1, hp: -0.12 },
  afterDraw(f, self) {
    loseHp(f, self.owner, self.extra, self.owner);
    gainBlock(f, self.owner, self.amount);
  },
});

/** `extra` as for Crimson Mantle. */
export const INFERNO: Power = power({
  name: 'Inferno',
  extra: (amount) => Math.ceil(amount / 9),
  worth: { damageToAll: 1.3, hp: -0.14 },
  afterDraw: (f, self) => loseHp(f, self.owner, self.extra, self.owner),
  lostHp(f, self) {
    if (f.phase !== 'enemies') damage(f, 'all', self.amount, self.owner);
  },
});

/** The draws for Ethereal cards, counted in `extra`, wait until the hand has been discarded. */
export const DARK_EMBRACE: Power = power({
  name: 'Dark Embrace',
  worth: { cards: 0.8 },
  cardExhausted(f, self, card) {
    if (f.phase === 'ending' && card.is(ETHEREAL)) self.set(self.amount, self.extra + 1);
    else draw(f, self.amount);
  },
  turnEnd(f, self) {
    const owed = self.amount * self.extra;
    if (owed === 0) return;
    self.set(self.amount, 0);
    if (!f.arena.skims) draw(f, owed);
  },
});

export const DEMON_FORM: Power = power({
  name: 'Demon Form',
  worth: { perHit: 1, grows: true },
  afterDraw: (f, self) => gain(f, STRENGTH, self.amount),
});

export const FEEL_NO_PAIN: Power = power({
  name: 'Feel No Pain',
  worth: { block: 0.8 },
  cardExhausted: (f, self) => gainBlock(f, self.owner, self.amount),
});

export const FLAME_BARRIER: Power = power({
  name: 'Flame Barrier',
  expires: 'roundEnd',
  attacked: (f, self, hit) => damage(f, hit.source, self.amount, self.owner),
});

export const FREE_ATTACK: Power = power({
  name: 'Free Attack',
  worth: { energy: 1, lasts: 'once' },
  cost: (_, __, value, card) => (isAttack(card) ? FREE : value),
  cardPlaying(_, self, { card }) {
    if (isAttack(card)) self.add(-1);
  },
});

export const HELLRAISER: Power = power({
  name: 'Hellraiser',
  single: true,
  worth: { energy: 1.2 },
  cardDrawn(f, _, card) {
    if (card.tagged('strike') && take(f, card, 'hand')) autoPlay(f, card);
  },
});

export const JUGGERNAUT: Power = power({
  name: 'Juggernaut',
  worth: { damage: 1.5 },
  gainedBlock: (f, self) => damage(f, randomEnemy(f), self.amount, self.owner),
});

export const JUGGLING: Power = power({
  name: 'Juggling',
  worth: { cards: 0.4 },
  cardPlaying(f, self, { card }) {
    if (isAttack(card) && f.attacksPlayed === 3) create(f, card, 'hand', self.amount);
  },
});

export const NO_ENERGY_GAIN: Power = power({
  name: 'No Energy Gain',
  debuff: true,
  single: true,
  expires: 'turnEnd',
  energyGain: () => 0,
});

export const ONE_TWO_PUNCH: Power = power({
  name: 'One-Two Punch',
  expires: 'turnEnd',
  extraPlays(_, self, value, { card }) {
    if (!isAttack(card)) return value;
    self.add(-1);
    return value + 1;
  },
});

export const PYRE: Power = power({
  name: 'Pyre',
  worth: { energy: 1 },
  energyPerTurn: (_, self, value) => value + self.amount,
});

export const RAGE: Power = power({
  name: 'Rage',
  expires: 'turnEnd',
  cardPlayed(f, self, { card }) {
    if (isAttack(card)) gainBlock(f, self.owner, self.amount);
  },
});

export const RUPTURE: Power = power({
  name: 'Rupture',
  worth: { perHit: 0.4, grows: true },
  lostHp(f, { amount }, hit) {
    if (f.phase === 'enemies') return;
    // A card that costs HP does not get the Strength for its own attack.
    if (hit.card) later(f, () => gain(f, STRENGTH, amount));
    else gain(f, STRENGTH, amount);
  },
});

export const STAMPEDE: Power = power({
  name: 'Stampede',
  worth: { damage: 6 },
  turnEndPlays(f, self) {
    for (let done = 0; done < self.amount && !f.result; done++) {
      const [card] = randomCards(
        f,
        f.hand.filter((held) => isAttack(held) && held.cost !== UNPLAYABLE),
      );
      if (card && take(f, card, 'hand')) autoPlay(f, card);
    }
  },
});

export function tank(factor: number): Power {
  return power({ name: 'Tank', single: true, worth: { taken: factor }, takenFactor: (_, __, value) => value * factor });
}

export const TANK: Power = tank(1.5);

/** Gains are counted once their card has finished, so all of one card's are doubled. */
export const UNMOVABLE: Power = power({
  name: 'Unmovable',
  worth: { block: 6 },
  blockFactorLate: (f, self, value) => (tallied(f, CARD_BLOCKS) < self.amount ? value * 2 : value),
  cardPlayed: (f, _, p) => countBlocks(f, p),
});

export const VICIOUS: Power = power({
  name: 'Vicious',
  worth: { cards: 0.6 },
  powerApplied(f, self, { power: applied, source, amount }) {
    if (applied === VULNERABLE && source === self.owner && amount > 0) draw(f, self.amount);
  },
});
