import type { Card } from './card.ts';
import { type Creature, Enemy } from './creature.ts';
import { ask, tell, tellAll } from './dispatch.ts';
import type { Fight } from './fight.ts';
import { ON } from './moments.ts';

/** `damage` is stopped by block but ignores Strength, Vulnerable and the like. `loss` ignores block too. */
export type HarmKind = 'attack' | 'damage' | 'loss';

export class Hit {
  readonly kind: HarmKind;
  readonly source: Creature | undefined;
  readonly target: Creature;
  /** The card whose effect this is. */
  readonly card: Card | undefined;
  /** Before block. */
  amount: number;
  blocked = 0;
  /** What got past block and every limit, overkill included, and the HP that it took. */
  unblocked = 0;
  lost = 0;
  killed = false;

  constructor(kind: HarmKind, source: Creature | undefined, target: Creature, amount: number, card?: Card) {
    this.kind = kind;
    this.source = source;
    this.target = target;
    this.amount = amount;
    this.card = card;
  }
}

export interface Attack {
  readonly source: Creature;
  readonly target: Creature | 'all' | 'random';
  readonly base: number;
  readonly hits: number;
  readonly card: Card | undefined;
}

const BLOCK_LIMIT = 999;

/** Block that no Dexterity or Frail changes. */
export function gainBlock(f: Fight, target: Creature, base: number, card?: Card): void {
  f.arena.effort.spend();
  if (base <= 0 || !target.alive) return;
  const amount = ask(f, target, ON.blockGain, base, card);
  target.block = Math.min(BLOCK_LIMIT, target.block + amount);
  f.arena.trace?.push({ kind: 'block', target, amount, cause: f.arena.cause });
  tell(f, target, ON.gainedBlock, amount);
}

/** Takes the hit's amount off the target's block, and returns the rest. */
export function absorb(f: Fight, hit: Hit): number {
  const { target } = hit;
  if (hit.kind === 'loss' || target.block === 0) return hit.amount;
  hit.blocked = Math.min(target.block, hit.amount);
  target.block -= hit.blocked;
  if (target.block === 0) tellAll(f, ON.blockBroken, hit);
  return hit.amount - hit.blocked;
}

/** Takes HP off the target. Reactions and death are the caller's. */
export function wound(f: Fight, hit: Hit, amount: number): void {
  const { target } = hit;
  f.arena.effort.spend(f.enemies.length * 8);
  hit.unblocked = amount;
  hit.lost = Math.min(target.hp, amount);
  target.hp -= hit.lost;
  if (target instanceof Enemy) f.damageDealt += hit.lost;
  else if (target === f.player) f.damageTaken += hit.lost;
  f.arena.trace?.push({ kind: 'harm', target, lost: hit.lost, blocked: hit.blocked, cause: f.arena.cause });
}

export function heal(f: Fight, target: Creature, amount: number): void {
  if (!target.alive) return;
  const healed = Math.min(target.maxHp - target.hp, ask(f, target, ON.healing, amount));
  if (healed <= 0) return;
  target.hp += healed;
  f.arena.trace?.push({ kind: 'heal', target, amount: healed, cause: f.arena.cause });
  tell(f, target, ON.healed, healed);
}

/** Kills outright, unless something rescues it. True if it died. */
export function kill(f: Fight, target: Creature): boolean {
  if (!target.alive) return false;
  if (target instanceof Enemy) f.damageDealt += target.hp;
  else if (target === f.player) f.damageTaken += target.hp;
  target.hp = 0;
  if (ask(f, target, ON.rescuesLate, ask(f, target, ON.rescues, false)) && target.hp > 0) return false;
  target.alive = false;
  target.block = 0;
  f.arena.trace?.push({ kind: 'death', target, cause: f.arena.cause });
  tell(f, target, ON.died);
  f.arena.content.rules.afterDeath(f, target);
  return true;
}

/** Ends the fight once only minions are left. Returns whether it is over. */
export function checkVictory(f: Fight): boolean {
  if (f.enemies.every((enemy) => !(enemy.alive || enemy.fallen) || enemy.isMinion)) f.result ??= 'won';
  return f.result !== undefined;
}

function inflict(
  f: Fight,
  kind: HarmKind,
  target: Creature | 'all' | undefined,
  amount: number,
  source?: Creature,
  card?: Card,
): Hit[] {
  f.arena.effort.spend();
  const targets = target === 'all' ? f.living : target?.alive ? [target] : [];
  const hits = targets.map((each) => new Hit(kind, source, each, amount, card));
  f.arena.content.rules.harm(f, hits);
  return hits;
}

/** Damage that is no attack, to one creature or to all enemies. */
export function damage(
  f: Fight,
  target: Creature | 'all' | undefined,
  amount: number,
  source?: Creature,
  card?: Card,
): Hit[] {
  return inflict(f, 'damage', target, amount, source, card);
}

/** HP loss. Give the player as `source`, and the card, where a card hurts its own player. */
export function loseHp(
  f: Fight,
  target: Creature | 'all' | undefined,
  amount: number,
  source?: Creature,
  card?: Card,
): Hit[] {
  return inflict(f, 'loss', target, amount, source, card);
}

/** At the start of its turn. */
export function loseBlock(f: Fight, creature: Creature): void {
  if (creature.block > 0) creature.block = ask(f, creature, ON.keptBlock, 0);
}

/** Spire 1: whether a kill pays Feed and its like: not for a minion, or for one that will rise again. */
export function isFatal(hits: readonly Hit[]): boolean {
  return hits.some(({ killed, target }) => killed && target instanceof Enemy && !target.isMinion && !target.fallen);
}
