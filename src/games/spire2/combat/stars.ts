// Stars are kept as a power of the player's, so that they are copied, hashed and typed like any other.
import { addTally, stack, tally } from '../../../combat/apply.ts';
import { type Card, FREE_ONCE, FREE_THIS_TURN, X_COST } from '../../../combat/card.ts';
import { ask, tellAll } from '../../../combat/dispatch.ts';
import type { Fight } from '../../../combat/fight.ts';
import { ON } from '../../../combat/moments.ts';
import type { Play } from '../../../combat/play.ts';
import type { Power } from '../../../combat/power.ts';
import { power } from './define.ts';

export const STARS: Power = power({ name: 'Stars', id: 'STARS', worth: { damage: 3, lasts: 'once' } });

export const STARS_GAINED: Power = tally('Stars gained', 'turn');

export function gainStars(f: Fight, amount: number): void {
  if (amount <= 0) return;
  stack(f, f.player, STARS, amount);
  addTally(f, STARS_GAINED, amount);
  f.arena.trace?.push({ kind: 'power', target: f.player, power: STARS, amount, cause: f.arena.cause });
  tellAll(f, ON.starsGained, amount);
}

function starCostOf(f: Fight, card: Card): number {
  const { stars } = card.face;
  if (stars === X_COST) return f.player.amount(STARS);
  return !stars || card.is(FREE_ONCE | FREE_THIS_TURN) ? 0 : ask(f, f.player, ON.starCost, stars, card);
}

export function affords(f: Fight, card: Card): boolean {
  return card.face.stars === undefined || starCostOf(f, card) <= f.player.amount(STARS);
}

/** An automatic play takes its X from the Stars at hand without spending them. */
export function payStars(f: Fight, p: Play): void {
  if (p.card.face.stars === undefined) return;
  const isX = p.card.face.stars === X_COST;
  p.stars = p.origin === 'hand' || isX ? starCostOf(f, p.card) : 0;
  if (isX) p.x = p.stars + ask(f, f.player, ON.xBonus, 0);
  if (p.origin !== 'hand' || p.stars === 0) return;
  stack(f, f.player, STARS, -p.stars);
  tellAll(f, ON.starsSpent, p.stars);
}
