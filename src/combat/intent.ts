// From an intent as the screen shows it back to the monster's move and its base damage.
import type { Enemy } from './creature.ts';
import type { Fight } from './fight.ts';
import { IDLE, type Intent, type Move, numberOf, shownDamage, UNNAMED } from './monster.ts';
import { patternAt } from './move-rules.ts';
import { movesOnTurn } from './next-move.ts';

export interface SeenIntent {
  /** The game's own id of the move. */
  readonly moveId?: number | string;
  /** What the icon shows besides an attack, if that is known. */
  readonly shows?: readonly Intent[];
  readonly attack?: { readonly shown: number; readonly hits: number; readonly base?: number };
}

/** Beyond any base that a negative Strength could hide. */
const MOST_HIDDEN = 1000;

/** The least base damage, in multiples of `step`, that shows as `shown` or more. `limit` if none below it does. */
export function leastBase(f: Fight, enemy: Enemy, shown: number, limit: number, step = 1): number {
  let [low, high] = [0, limit / step];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (shownDamage(f, enemy, middle * step) >= shown) high = middle;
    else low = middle + 1;
  }
  return low * step;
}

/** The base damage that shows as `shown`. Rounding and caps let several fit, so it is the one nearest to `likely`. */
function baseDamage(f: Fight, enemy: Enemy, shown: number, likely: number): number {
  if (shownDamage(f, enemy, likely) === shown) return likely;
  const limit = 4 * shown + MOST_HIDDEN;
  const [least, most] = [leastBase(f, enemy, shown, limit), leastBase(f, enemy, shown + 1, limit) - 1];
  if (least === limit) return likely;
  return Math.max(least, Math.min(most, likely));
}

/** How far a move is from what was seen; 0 is a perfect fit. */
function misfit(f: Fight, enemy: Enemy, move: Move, { moveId, shows, attack }: SeenIntent): number {
  const icons = move.shows ?? [];
  const sameIcon = !shows || (shows.length === icons.length && shows.every((icon) => icons.includes(icon)));
  let total = (moveId === undefined || move.id === moveId ? 0 : 10_000) + (sameIcon ? 0 : 3);
  if (shows?.length && !shows.some((icon) => icons.includes(icon))) total += 2;
  if (!attack) return total;
  const own = numberOf(f, enemy, move.damage ?? 0);
  const hits = numberOf(f, enemy, move.hits ?? 1);
  if (hits !== attack.hits) total += typeof move.hits === 'function' ? 1 : 1000;
  const gap = Math.abs(own - (attack.base ?? baseDamage(f, enemy, attack.shown, own)));
  return total + (typeof move.damage === 'function' ? Math.min(gap, 2) : gap);
}

/** Gives an enemy of `f` the move that fits best, with the numbers that were seen. */
export function adoptIntent(f: Fight, enemy: Enemy, seen: SeenIntent): void {
  const { attack } = seen;
  // Any monster can be stunned, though few have a move for it.
  const stunned = seen.shows?.includes('stun');
  // Of moves that look alike, it is the one that this turn calls for.
  const { pattern } = enemy.monster;
  const due = pattern ? movesOnTurn(patternAt(pattern, f.arena.ascension), f.turn) : [];
  const [best] = enemy.monster.moves
    .filter((move) => !stunned || move.shows?.includes('stun'))
    .filter((move) => (move.damage !== undefined) === (attack !== undefined))
    .map((move) => ({ move, misfit: misfit(f, enemy, move, seen) }))
    .sort((a, b) => a.misfit - b.misfit || Number(due.includes(b.move)) - Number(due.includes(a.move)));
  enemy.move = best?.move ?? (attack ? UNNAMED.moves[0]! : IDLE);
  const own = best?.move.damage === undefined ? 0 : numberOf(f, enemy, best.move.damage);
  enemy.damage = attack ? (attack.base ?? baseDamage(f, enemy, attack.shown, own || attack.shown)) : 0;
  enemy.hits = attack?.hits ?? 0;
}
