// What monsters' moves are made of, in either game.
import { apply } from './apply.ts';
import type { Destination } from './card.ts';
import type { Enemy } from './creature.ts';
import type { Fight } from './fight.ts';
import { gainBlock, heal } from './harm.ts';
import { atAscension, type ByAscension, type MoveSpec } from './monster.ts';
import { create } from './piles.ts';
import type { Power, Self } from './power.ts';
import type { Says } from './wording.ts';

export type Amount = ByAscension<number>;

/** One part of a move, with the icon that it puts on the intent. */
export interface Part {
  readonly shows?: NonNullable<MoveSpec['shows']>[number];
  readonly act?: MoveSpec['act'];
  /** What `act` does. Parts with the same `verb` and `where` are listed together, between the two. */
  readonly says?: Says;
  readonly verb?: string;
  readonly where?: string;
  /** The power that it gives to either side. */
  readonly power?: Power;
  readonly amount?: Amount;
  /** In place of the attack's numbers, where those are worked out in the fight. */
  readonly deals?: Says;
  /** The ids of monsters that it brings in with its own HP, in place of theirs. */
  readonly splitsInto?: readonly string[];
}

export const at = (f: Fight, amount: Amount): number => atAscension(f.arena.ascension, amount);

export function specOf(id: number | string, parts: readonly Part[]): MoveSpec {
  return {
    id,
    parts,
    shows: [...new Set(parts.flatMap(({ shows }) => shows ?? []))],
    act(f, me, hits) {
      for (const { act } of parts) act?.(f, me, hits);
    },
  };
}

export type MoveNumber = NonNullable<MoveSpec['damage']>;

export const UNKNOWN: Part = { shows: 'unknown' };
export const STUN: Part = { shows: 'stun' };

/** The same effect, with no icon of its own. */
export const unshown = (part: Part): Part => ({ ...part, shows: undefined });

export const dealing = (deals: Says): Part => ({ deals });

/** `2 Weak`, or nothing at an ascension where the amount is 0. */
function amountOf(name: string, amount: Amount): Says {
  return (words) => (words.at(amount) === 0 ? '' : `${Math.abs(words.at(amount))} ${name}`);
}

function stacksOf(power: Power, amount: Amount): Pick<Part, 'says' | 'power' | 'amount'> {
  return { power, amount, says: power.spec.single ? power.name : amountOf(power.name, amount) };
}

export function inflicts(power: Power, amount: Amount = 1): Part {
  return {
    shows: 'debuff',
    act: (f, me) => apply(f, f.player, power, at(f, amount), me),
    verb: atAscension(0, amount) < 0 ? 'you lose' : 'applies',
    ...stacksOf(power, amount),
  };
}

const PLACES: Partial<Record<Destination, string>> = {
  discard: 'to your discard pile',
  draw: 'to your draw pile',
  hand: 'to your hand',
  top: 'on top of your draw pile',
};

export function adds(card: string, copies: Amount, to: Destination = 'discard'): Part {
  return {
    shows: 'debuff',
    act: (f) => create(f, card, to, at(f, copies)),
    verb: 'adds',
    says: (words) => (words.at(copies) === 0 ? '' : `${words.at(copies)} ${words.card(card)}`),
    where: PLACES[to],
  };
}

export function gains(power: Power, amount: Amount): Part {
  return {
    shows: 'buff',
    act: (f, me) => apply(f, me, power, at(f, amount), me),
    verb: atAscension(0, amount) < 0 ? 'loses' : 'gains',
    ...stacksOf(power, amount),
  };
}

export function blocks(amount: Amount): Part {
  return {
    shows: 'defend',
    act: (f, me) => gainBlock(f, me, at(f, amount)),
    verb: 'gains',
    says: amountOf('Block', amount),
  };
}

export function heals(amount: Amount): Part {
  return { shows: 'buff', act: (f, me) => heal(f, me, at(f, amount)), verb: 'heals', says: amountOf('HP', amount) };
}

/** Every living monster gets what `part` would give this one. */
export function forAll(part: Part): Part {
  return {
    ...part,
    verb: part.verb && `every enemy ${part.verb}`,
    act(f, _, hits) {
      for (const enemy of f.living) part.act?.(f, enemy, hits);
    },
  };
}

export const alliesOf = (f: Fight, me: Enemy): Enemy[] => f.enemies.filter((enemy) => enemy.alive && enemy !== me);

/** A trait's owner, which is always an enemy. */
export const ownerOf = ({ owner }: Self): Enemy => owner as Enemy;

export function rise(me: Enemy, hp: number): void {
  me.fallen = false;
  me.alive = true;
  me.hp = hp;
}
