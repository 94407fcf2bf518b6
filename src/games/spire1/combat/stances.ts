import { addTally, remove, stack, tallied, tally } from '../../../combat/apply.ts';
import { pickCards } from '../../../combat/decider.ts';
import { ask, tellAll } from '../../../combat/dispatch.ts';
import type { Fight } from '../../../combat/fight.ts';
import { ON } from '../../../combat/moments.ts';
import { peek } from '../../../combat/piles.ts';
import { gainEnergy } from '../../../combat/play.ts';
import { type Power, power } from '../../../combat/power.ts';
import { scaled } from './damage.ts';

export const CALM: Power = power({ name: 'Calm', stance: true, single: true, worth: { energy: 1.2, lasts: 'once' } });

export const WRATH: Power = power({
  name: 'Wrath',
  stance: true,
  single: true,
  worth: { dealt: 2, taken: 2, lasts: 'once' },
  damageFactor: (_, __, value) => scaled(value, 2),
  takenFactor: (_, __, value) => scaled(value, 2),
});

export const DIVINITY: Power = power({
  name: 'Divinity',
  stance: true,
  single: true,
  damageFactor: (_, __, value) => scaled(value, 3),
  turnStartEarly: (f) => enterStance(f, undefined),
});

export function stanceOf(f: Fight): Power | undefined {
  return f.player.powers.find((held) => held.power.stance)?.power;
}

/** `undefined` leaves the stance. */
export function enterStance(f: Fight, next: Power | undefined): void {
  const old = stanceOf(f);
  if (old === next) return;
  if (old) remove(f.player, old);
  if (next) {
    stack(f, f.player, next, 1);
    f.arena.trace?.push({ kind: 'power', target: f.player, power: next, amount: 1, cause: f.arena.cause });
  }
  if (old === CALM) gainEnergy(f, 2);
  if (next === DIVINITY) gainEnergy(f, 3);
  tellAll(f, ON.stanceChanged, old, next);
}

export const MANTRA: Power = power({ name: 'Mantra', worth: { damage: 2, lasts: 'once' } });
export const MANTRA_GAINED: Power = tally('Mantra gained', 'fight');
const MANTRA_FOR_DIVINITY = 10;

/** A position that was read in mid-fight has no count, but has gained at least the Mantra that it holds. */
export function mantraGained(f: Fight): number {
  return Math.max(tallied(f, MANTRA_GAINED), f.player.amount(MANTRA));
}

export function gainMantra(f: Fight, amount: number): void {
  addTally(f, MANTRA_GAINED, mantraGained(f) - tallied(f, MANTRA_GAINED) + amount);
  stack(f, f.player, MANTRA, amount);
  if (f.player.amount(MANTRA) < MANTRA_FOR_DIVINITY) return;
  stack(f, f.player, MANTRA, -MANTRA_FOR_DIVINITY);
  enterStance(f, DIVINITY);
}

export function scry(f: Fight, count: number): void {
  if (f.result) return;
  const seen = peek(f, ask(f, f.player, ON.scryCount, count));
  const dropped = pickCards(f, seen, 'discard', 0, seen.length);
  // Taken from the top by place: an equal card may lie deeper in the pile.
  const kept = [...seen];
  for (const card of dropped) kept.splice(kept.indexOf(card), 1);
  f.draw = [...f.draw.slice(0, f.draw.length - seen.length), ...kept.reverse()];
  f.knownTop -= dropped.length;
  f.discard = [...f.discard, ...dropped];
  tellAll(f, ON.scried, seen.length);
}
