import {
  type Aim,
  type Card,
  type Destination,
  EXHAUST,
  FREE_ONCE,
  FREE_THIS_TURN,
  UNPLAYABLE,
  X_COST,
} from './card.ts';
import type { Enemy } from './creature.ts';
import { randomEnemy } from './decider.ts';
import { ask, askAll } from './dispatch.ts';
import type { Fight } from './fight.ts';
import { gainBlock, type Hit } from './harm.ts';
import { ON } from './moments.ts';
import { burnUp, put } from './piles.ts';

/** One play of a card. While it resolves, the card is in no pile. */
export class Play {
  /** Replace it to change the card for good. */
  card: Card;
  /** Means nothing unless the card is aimed at an enemy. */
  target: Enemy;
  /** `hand`: the player played it. `effect`: something played it for them. `copy`: it is being played again. */
  readonly origin: 'hand' | 'effect' | 'copy';
  /** The energy spent on it. */
  paid = 0;
  /** What it cost as it was played: for an X card, the energy that X stood for. */
  cost = 0;
  /** For an X card, with any bonus. */
  x = 0;
  /** The Stars spent on it, or that an X stood for. */
  stars = 0;
  /** How often it has given block. */
  blocks = 0;
  destination: Destination;

  constructor(card: Card, target: Enemy, origin: Play['origin']) {
    this.card = card;
    this.target = target;
    this.origin = origin;
    this.destination = card.type === 'power' ? 'gone' : card.is(EXHAUST) ? 'exhaust' : 'discard';
  }
}

/** The energy that a card asks for now. X and unplayable cards ask for none. */
export function costOf(f: Fight, card: Card): number {
  return card.cost < 0 || card.is(FREE_ONCE | FREE_THIS_TURN)
    ? 0
    : Math.max(0, askAll(f, ON.cost, card.costThisTurn, card));
}

export function aimOf(f: Fight, card: Card): Aim {
  return card.def.hot.hitsAll?.(f) ? 'all' : card.face.aim;
}

/** Everything but its cost. */
export function isAllowed(f: Fight, card: Card): boolean {
  if (card.cost === UNPLAYABLE && !ask(f, f.player, ON.allows, false, card)) return false;
  return (card.def.hot.playable?.(f, card) ?? true) && !askAll(f, ON.forbids, false, card);
}

export function canPlay(f: Fight, card: Card): boolean {
  return costOf(f, card) <= f.energy && isAllowed(f, card) && (f.arena.content.rules.affords?.(f, card) ?? true);
}

/** Works out the play's cost and X from the energy at hand. Spends nothing. */
export function price(f: Fight, play: Play): void {
  const isX = play.card.cost === X_COST;
  play.cost = isX ? f.energy : costOf(f, play.card);
  play.x = isX ? f.energy + ask(f, f.player, ON.xBonus, 0) : 0;
}

/** Plays a card that is in no pile for free, on a random enemy unless one is given. */
export function autoPlay(f: Fight, card: Card, destination?: Destination, target?: Enemy): void {
  const aimed = target ?? (aimOf(f, card) === 'enemy' ? randomEnemy(f) : undefined);
  const play = new Play(card, aimed ?? f.enemies[0]!, 'effect');
  if (destination && card.type !== 'power') play.destination = destination;
  f.arena.content.rules.autoPlay(f, play);
}

/** The card's attack, on whomever it is aimed at. Returns the hits that landed. */
export function attack(
  f: Fight,
  { card, target }: Play,
  base: number = card.damage,
  hits: number = card.face.hits,
): Hit[] {
  const aim = aimOf(f, card);
  return f.arena.content.rules.attack(f, {
    source: f.player,
    target: aim === 'all' || aim === 'random' ? aim : target,
    base,
    hits,
    card,
  });
}

/** The card's block, with Dexterity and Frail. Returns the amount. */
export function defend(f: Fight, p: Play, base: number = p.card.block): number {
  const amount = f.arena.content.rules.cardBlock(f, base, p.card);
  if (amount > 0) p.blocks++;
  gainBlock(f, f.player, amount, p.card);
  return amount;
}

export function runEffect(f: Fight, play: Play): void {
  const { def, face } = play.card;
  f.arena.effort.spend(f.hand.length + f.draw.length + f.discard.length);
  f.arena.cause = def.name;
  if (def.hot.play) {
    def.hot.play(f, play, face.n);
    return;
  }
  // An unplayable card's numbers are the harm that it does from the hand.
  if (face.cost === UNPLAYABLE) return;
  if (face.block !== undefined) defend(f, play);
  if (face.damage !== undefined) attack(f, play);
}

export function countPlay(f: Fight, { type }: Card): void {
  f.cardsPlayed++;
  if (type === 'attack') f.attacksPlayed++;
  else if (type === 'skill') f.skillsPlayed++;
}

export function gainEnergy(f: Fight, amount: number): void {
  f.energy = Math.max(0, Math.min(999, f.energy + (amount > 0 ? ask(f, f.player, ON.energyGain, amount) : amount)));
}

export function sendToPile(f: Fight, { card, destination }: Play): void {
  if (destination === 'exhaust') burnUp(f, card);
  else put(f, card, destination);
}
