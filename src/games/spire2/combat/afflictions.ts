import { addTally, gain, tallied, tally } from '../../../combat/apply.ts';
import { type Card, ETHEREAL } from '../../../combat/card.ts';
import type { Fight } from '../../../combat/fight.ts';
import { damage } from '../../../combat/harm.ts';
import { type MarkDef, type MarkSpec, mark } from '../../../combat/mark.ts';
import { changeCards, PILES } from '../../../combat/piles.ts';
import type { Power } from '../../../combat/power.ts';
import { idOf } from '../catalog/name-list.ts';
import { TAINTED } from './powers/monster-debuffs.ts';

function affliction(name: string, spec: Omit<MarkSpec, 'id' | 'name' | 'slot'>): MarkDef {
  return mark({ id: idOf(name), name, slot: 'affliction', ...spec });
}

const has = (card: Card, def: MarkDef): boolean => card.affliction?.def === def;

function lift(f: Fight, def: MarkDef): void {
  changeCards(f, PILES, (card) => (has(card, def) ? card.with({ affliction: undefined }) : card));
}

export const BOUND_PLAYED: Power = tally('Bound cards played', 'turn');

export const BOUND: MarkDef = affliction('Bound', {
  watch: {
    cardPlaying(f, _, { card }) {
      if (has(card, BOUND)) addTally(f, BOUND_PLAYED);
    },
    forbids: (f, _, forbidden, card) => forbidden || (has(card, BOUND) && tallied(f, BOUND_PLAYED) > 0),
    turnEnding: (f) => lift(f, BOUND),
  },
});

const ENTANGLED: MarkDef = affliction('Entangled', {
  watch: {
    cost: (_, __, cost, card) => (has(card, ENTANGLED) ? cost + card.affliction!.amount : cost),
    turnEnd: (f) => lift(f, ENTANGLED),
  },
});

const GALVANIZED = affliction('Galvanized', {
  counted: true,
  play: (f, _, { amount }) => damage(f, f.player, amount),
});

/** Ethereal is given only as the turn ends, so there is nothing to take back if the hex is broken first. */
const HEXED: MarkDef = affliction('Hexed', {
  watch: {
    turnEnding: (f) => changeCards(f, ['hand'], (card) => (has(card, HEXED) ? card.gaining(ETHEREAL) : card)),
    enemyDied(f, _, { monster }) {
      if (monster.id === 'SPECTRAL_KNIGHT') lift(f, HEXED);
    },
  },
});

const RINGING: MarkDef = affliction('Ringing', {
  watch: {
    forbids: (f, _, forbidden, card) => forbidden || (has(card, RINGING) && f.cardsPlayed > 0),
    turnEnd: (f) => lift(f, RINGING),
  },
});

const SMOG: MarkDef = affliction('Smog', {
  watch: {
    forbids: (_, __, forbidden, card) => forbidden || has(card, SMOG),
    turnEnd: (f) => lift(f, SMOG),
  },
});

const TAINTED_CARD = affliction('Tainted', { counted: true, play: (f, _, { amount }) => gain(f, TAINTED, amount) });

export const AFFLICTIONS: readonly MarkDef[] = [BOUND, ENTANGLED, GALVANIZED, HEXED, RINGING, SMOG, TAINTED_CARD];
