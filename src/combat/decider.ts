import type { Card } from './card.ts';
import type { Enemy } from './creature.ts';
import type { Fight } from './fight.ts';

/** What a roll decides: a card off the draw pile, a new card or potion, an enemy, an intent, or something else. */
export type RollKind = 'draw' | 'new' | 'target' | 'move' | 'other';

/** What the picked cards are for, which tells a simple policy whether to give up its worst or take its best. */
export type Purpose =
  'discard' | 'exhaust' | 'put back' | 'transform' | 'take' | 'upgrade' | 'copy' | 'retain' | 'play';

export interface CardPick {
  readonly cards: readonly Card[];
  readonly least: number;
  readonly most: number;
  readonly purpose: Purpose;
}

/** All randomness and all picks go through here, so the same rules serve the search, a replay and self-play. */
export interface Decider {
  /** A place in `options`, which has at least two. Equal options stand next to each other. Even odds by default. */
  roll(kind: RollKind, options: readonly unknown[], weights?: readonly number[]): number;
  /** Asked only when there is a real choice. */
  pick(pick: CardPick): readonly Card[];
}

/** A roll is as dear as going through a list of this length, before its options count. */
const ROLL_LENGTH = 32;

/** One of `options`, which is not empty. */
export function roll<T>(f: Fight, kind: RollKind, options: readonly T[], weights?: readonly number[]): T {
  f.arena.effort.spend(ROLL_LENGTH + options.length * 2);
  return options[options.length === 1 || f.result ? 0 : f.arena.decider.roll(kind, options, weights)]!;
}

const YES_OR_NO = [true, false];

export function chance(f: Fight, share: number, kind: RollKind = 'other'): boolean {
  return roll(f, kind, YES_OR_NO, [share, 1 - share]);
}

export function rollBetween(f: Fight, least: number, most: number, kind: RollKind = 'other'): number {
  return roll(
    f,
    kind,
    Array.from({ length: most - least + 1 }, (_, step) => least + step),
  );
}

export function randomEnemy(f: Fight): Enemy | undefined {
  const { living } = f;
  return living.length > 0 ? roll(f, 'target', living) : undefined;
}

export const byHash = (a: Card, b: Card): number => a.hash - b.hash;

/** Up to `count` of `cards` at random, each at most once. */
export function randomCards(f: Fight, cards: readonly Card[], count = 1): Card[] {
  f.arena.effort.spend(cards.length * 8);
  const left = cards.toSorted(byHash);
  if (count >= left.length) return left;
  return Array.from({ length: count }, () => left.splice(left.indexOf(roll(f, 'other', left)), 1)[0]!);
}

/** The player picks from `least` to `most` of `cards`, or all of them if there are too few. Nothing is moved. */
export function pickCards(
  f: Fight,
  cards: readonly Card[],
  purpose: Purpose,
  least = 1,
  most: number = least,
): readonly Card[] {
  if (f.result || most <= 0) return [];
  if (cards.length <= least) return cards;
  return f.arena.decider.pick({ cards, least, most: Math.min(most, cards.length), purpose });
}
