import { addTally, tally } from '../../../combat/apply.ts';
import type { Card } from '../../../combat/card.ts';
import { type Creature, Enemy } from '../../../combat/creature.ts';
import { randomEnemy } from '../../../combat/decider.ts';
import { ask, tell, tellAll } from '../../../combat/dispatch.ts';
import type { Fight } from '../../../combat/fight.ts';
import { type Attack, absorb, checkVictory, Hit, kill, wound } from '../../../combat/harm.ts';
import { ON } from '../../../combat/moments.ts';
import type { Power } from '../../../combat/power.ts';

/** How often the player has lost HP. */
export const TIMES_HURT: Power = tally('Times hurt', 'fight');

/** The game multiplies in 32-bit floats, which can round up where a double rounds down. */
export function scaled(value: number, factor: number): number {
  return Math.fround(value * Math.fround(factor));
}

export function attackDamage(f: Fight, hit: Hit): number {
  const { source, target } = hit;
  const dealt = source
    ? ask(f, source, ON.damageFactor, ask(f, source, ON.damageBonus, hit.amount, hit), hit)
    : hit.amount;
  const taken = ask(f, target, ON.takenFactor, dealt, hit);
  return ask(f, target, ON.damageCap, Math.max(0, Math.floor(taken)), hit);
}

export function cardBlock(f: Fight, base: number, card: Card): number {
  return Math.max(0, Math.floor(ask(f, f.player, ON.blockFactor, ask(f, f.player, ON.blockBonus, base, card), card)));
}

function land(f: Fight, hit: Hit): void {
  const { source, target, kind } = hit;
  hit.amount = ask(f, target, ON.damageCap, hit.amount, hit);
  const unblocked = absorb(f, hit);
  const dealt = source && kind === 'attack' ? ask(f, source, ON.unblockedDealt, unblocked, hit) : unblocked;
  wound(
    f,
    hit,
    ask(f, target, ON.hpLossLast, ask(f, target, ON.hpLossLate, ask(f, target, ON.hpLoss, dealt, hit), hit), hit),
  );
  // The death comes first, because even Thorns waits in the queue while the game checks for it.
  if (target.hp === 0) hit.killed = kill(f, target);
  if (hit.lost > 0 && target.alive) {
    if (target === f.player) addTally(f, TIMES_HURT);
    tell(f, target, ON.lostHp, hit);
  }
  if (!source || kind !== 'attack' || f.result === 'lost') return;
  hit.card?.def.hot.landed?.(f, hit, hit.card.n);
  tell(f, source, ON.dealtAttack, hit);
  tell(f, target, ON.attacked, hit);
}

export function harm(f: Fight, hits: readonly Hit[]): void {
  for (const hit of hits) if (hit.target.alive && f.result !== 'lost') land(f, hit);
}

/** Each target's damage is worked out once, for all the hits. Only a random target's is worked out hit by hit. */
export function attack(f: Fight, { source, target, base, hits, card }: Attack): Hit[] {
  const landed: Hit[] = [];
  const damageTo = (victim: Creature): number => attackDamage(f, new Hit('attack', source, victim, base, card));
  const strike = (victim: Creature | undefined, amount: number): void => {
    if (!victim?.alive || !source.alive) return;
    const hit = new Hit('attack', source, victim, amount, card);
    landed.push(hit);
    land(f, hit);
  };
  if (target === 'random') {
    for (let done = 0; done < hits; done++) {
      const victim = randomEnemy(f);
      if (victim) strike(victim, damageTo(victim));
    }
  } else if (target === 'all') {
    const victims = f.living;
    const amounts = victims.map(damageTo);
    for (let done = 0; done < hits; done++)
      for (let at = 0; at < victims.length; at++) strike(victims[at], amounts[at]!);
  } else {
    const amount = damageTo(target);
    for (let done = 0; done < hits; done++) strike(target, amount);
  }
  return landed;
}

export function afterDeath(f: Fight, creature: Creature): void {
  if (!(creature instanceof Enemy)) f.result = 'lost';
  else if (!checkVictory(f)) tellAll(f, ON.enemyDied, creature);
}
