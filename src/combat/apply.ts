import type { Card } from './card.ts';
import type { Creature } from './creature.ts';
import { ask, tellAll } from './dispatch.ts';
import type { Fight } from './fight.ts';
import { ON } from './moments.ts';
import { Held, isDebuff, type Power, type PowerApplication, power } from './power.ts';

const AMOUNT_LIMIT = 999;

/** Adds to a power without any reaction. `extra` and `card` count only if the power is new. */
export function stack(f: Fight, target: Creature, of: Power, amount: number, extra?: number, card?: Card): void {
  f.arena.effort.spend(target.powers.length * 2);
  const { separate, single, signed } = of.hot;
  const held = separate ? undefined : target.held(of);
  if (!held) {
    if ((amount === 0 && !of.hot.staysAtZero) || (amount < 0 && !signed)) return;
    f.arena.hear(of);
    const fresh = target === f.player && (f.phase === 'ending' || f.phase === 'enemies');
    target.powers = [...target.powers, new Held(of, single ? 1 : amount, extra, fresh, card)];
  } else if (!single || amount < 0) {
    const total = signed
      ? Math.max(-AMOUNT_LIMIT, Math.min(AMOUNT_LIMIT, held.amount + amount))
      : Math.max(0, held.amount + amount);
    const place = target.powers.indexOf(held);
    const next = new Held(of, total, held.extra, held.fresh, held.card);
    const gone = total === 0 && !of.hot.staysAtZero;
    target.powers = gone ? target.powers.toSpliced(place, 1) : target.powers.with(place, next);
  }
}

/** Applies a power, with Artifact and every reaction. True if it landed. `source` is by default the player. */
export function apply(
  f: Fight,
  target: Creature | undefined,
  of: Power,
  base = 1,
  source: Creature = f.player,
  extra?: number,
  card?: Card,
): boolean {
  if (!target?.alive || base === 0) return false;
  const asked: PowerApplication = { power: of, amount: base, target, source };
  const amount = ask(f, source, ON.powerGivenFactor, ask(f, source, ON.powerGiven, base, asked), asked);
  if (ask(f, target, ON.immune, false, asked)) return false;
  if (isDebuff(of, amount) && ask(f, target, ON.absorbsDebuff, false, asked)) return false;
  stack(f, target, of, amount, extra, card);
  f.arena.trace?.push({ kind: 'power', target, power: of, amount, cause: f.arena.cause });
  tellAll(f, ON.powerApplied, amount === base ? asked : { ...asked, amount });
  return true;
}

/** The player gains a power. */
export function gain(f: Fight, of: Power, amount = 1): boolean {
  return apply(f, f.player, of, amount);
}

export function applyToAll(f: Fight, of: Power, amount: number, source: Creature = f.player): void {
  for (const enemy of f.enemies) apply(f, enemy, of, amount, source);
}

export function remove(target: Creature, of: Power): void {
  if (target.has(of)) target.powers = target.powers.filter((held) => held.power !== of);
}

export function removeDebuffs(target: Creature): void {
  target.powers = target.powers.filter((held) => !isDebuff(held.power, held.amount));
}

/** A count that a few cards read, kept for the turn or for the fight. */
export function tally(name: string, span: 'turn' | 'fight'): Power {
  return power({ name, hidden: true, expires: span === 'turn' ? 'turnStart' : undefined });
}

export function tallied(f: Fight, of: Power): number {
  return f.tallies.find((held) => held.power === of)?.amount ?? 0;
}

export function addTally(f: Fight, of: Power, amount = 1): void {
  const place = f.tallies.findIndex((held) => held.power === of);
  const next = new Held(of, (f.tallies[place]?.amount ?? 0) + amount);
  f.tallies = place < 0 ? [...f.tallies, next] : f.tallies.with(place, next);
}

/** Starts the counts of a new turn. */
export function resetTurnCounts(f: Fight): void {
  f.cardsPlayed = 0;
  f.attacksPlayed = 0;
  f.skillsPlayed = 0;
  f.cardsDiscarded = 0;
  f.turnOver = false;
  if (f.tallies.length > 0) f.tallies = f.tallies.filter((held) => !held.power.hot.expires);
}
