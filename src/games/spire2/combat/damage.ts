import type { Card } from '../../../combat/card.ts';
import { type Creature, Enemy } from '../../../combat/creature.ts';
import { randomEnemy } from '../../../combat/decider.ts';
import { ask, tell, tellAll } from '../../../combat/dispatch.ts';
import type { Fight } from '../../../combat/fight.ts';
import { type Attack, absorb, checkVictory, Hit, kill, wound } from '../../../combat/harm.ts';
import { ON } from '../../../combat/moments.ts';
import { hurtOsty, OSTY_BODY, ostyHp } from './osty.ts';

/**
 * The game computes in exact decimals and rounds down once. A double can fall just short of a whole number (90 × 0.7),
 * but only by far less than the smallest fraction that these factors can really leave.
 */
const roundDown = (value: number): number => Math.max(0, Math.floor(value + 1e-9));

export function attackDamage(f: Fight, hit: Hit): number {
  const { source = f.player, target } = hit;
  const enchantment = hit.card?.enchantment;
  const base = enchantment?.def.damage?.(hit.amount, enchantment) ?? hit.amount;
  const own =
    source === OSTY_BODY ? ask(f, f.player, ON.petDamageBonus, base, hit) : ask(f, source, ON.damageBonus, base, hit);
  const flat = ask(f, target, ON.takenBonus, own, hit);
  const dealt =
    source === OSTY_BODY ? ask(f, f.player, ON.petDamageFactor, flat, hit) : ask(f, source, ON.damageFactor, flat, hit);
  const scaled = ask(f, target, ON.takenFactor, dealt, hit);
  return ask(f, target, ON.damageCap, roundDown(scaled), hit);
}

export function cardBlock(f: Fight, base: number, card: Card): number {
  const own = card.enchantment?.def.block?.(base, card.enchantment) ?? base;
  return plainCardBlock(f, ask(f, f.player, ON.blockFactor, ask(f, f.player, ON.blockBonus, own, card), card), card);
}

/** A card's block that Dexterity, Frail and No Block leave alone. What doubles a card's block still counts. */
export function plainCardBlock(f: Fight, base: number, card: Card): number {
  return roundDown(ask(f, f.player, ON.blockFactorLate, base, card));
}

/** Up to the loss of HP. Reactions and deaths wait until every target of the hit has taken it. */
function land(f: Fight, hit: Hit): void {
  const { source, target, kind } = hit;
  if (target === OSTY_BODY) {
    hurtOsty(f, absorb(f, new Hit(kind, source, f.player, hit.amount)));
    return;
  }
  if (kind === 'attack') tell(f, target, ON.beforeAttacked, hit);
  else hit.amount = ask(f, target, ON.damageCap, hit.amount, hit);
  const through = ask(f, target, ON.hpLossEarly, absorb(f, hit), hit);
  const own = kind === 'attack' && target === f.player ? hurtOsty(f, through) : through;
  const limited = ask(f, target, ON.hpLossLate, ask(f, target, ON.hpLoss, own, hit), hit);
  const dealer = source === OSTY_BODY ? f.player : source;
  wound(f, hit, dealer && kind === 'attack' ? ask(f, dealer, ON.unblockedDealt, limited, hit) : limited);
}

function react(f: Fight, hit: Hit): void {
  const { source, target, kind } = hit;
  if (target === OSTY_BODY) return;
  hit.killed = target.hp === 0;
  if (source === OSTY_BODY) tellAll(f, ON.petDealtAttack, hit);
  else if (source && kind === 'attack') tell(f, source, ON.dealtAttack, hit);
  if (target.hp === 0) return;
  if (hit.lost > 0) tell(f, target, ON.lostHp, hit);
  if (kind === 'attack') tell(f, target, ON.attacked, hit);
}

export function harm(f: Fight, hits: readonly Hit[]): void {
  if (f.result === 'lost') return;
  for (const hit of hits) if (hit.target.alive) land(f, hit);
  for (const hit of hits) react(f, hit);
  for (const hit of hits) if (hit.target.hp === 0 && hit.target.alive) hit.killed = kill(f, hit.target);
}

/** Each hit is worked out afresh. */
export function attack(f: Fight, made: Attack): Hit[] {
  const { source, target, base, hits, card } = made;
  const landed: Hit[] = [];
  for (let done = 0; done < hits && !f.result && (source === OSTY_BODY ? ostyHp(f) > 0 : source.alive); done++) {
    const victims = target === 'all' ? f.living : [target === 'random' ? randomEnemy(f) : target];
    const round: Hit[] = [];
    for (const victim of victims) {
      if (!victim?.alive) continue;
      const hit = new Hit('attack', source, victim, base, card);
      hit.amount = attackDamage(f, hit);
      round.push(hit);
    }
    harm(f, round);
    landed.push(...round);
  }
  if (!f.result) tellAll(f, ON.attackDone, made, landed);
  return landed;
}

export function afterDeath(f: Fight, creature: Creature): void {
  if (!(creature instanceof Enemy)) f.result = 'lost';
  else if (!checkVictory(f)) tellAll(f, ON.enemyDied, creature);
}
