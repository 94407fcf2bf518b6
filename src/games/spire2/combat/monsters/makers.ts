// The makers of this game's monsters and moves.

import { apply, remove, stack } from '../../../../combat/apply.ts';
import type { Enemy } from '../../../../combat/creature.ts';
import { roll } from '../../../../combat/decider.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { heal, kill } from '../../../../combat/harm.ts';
import {
  type ByAscension,
  leave,
  type Monster,
  type Move,
  move,
  type Rolled,
  summon,
} from '../../../../combat/monster.ts';
import { type Amount, at, type MoveNumber, type Part, rise, specOf } from '../../../../combat/move-parts.ts';
import type { Power } from '../../../../combat/power.ts';
import { idOf } from '../../catalog/name-list.ts';
import { MINION, PLATING, RITUAL } from '../powers/common.ts';
import { monsterOf, moveOf } from './reactions.ts';

/** Numbers that rise at ascension 8, and at 9. */
export const tough = <const T extends Rolled, const U extends Rolled>(base: T, raised: U): ByAscension<T | U> => ({
  0: base,
  8: raised,
});
export const deadly = (base: number, raised: number): Amount => ({ 0: base, 9: raised });

const ORDINALS = ['', 'First ', 'Second ', 'Third ', 'Fourth '];

/** `ZOOM_MOVE_2` gives `Second Zoom`: a digit in a name would be read as a number. */
function nameOf(id: string): string {
  const [, words = '', digit = 0] = /^(?:PHASE\d_)?(.*?)_?(\d)?$/.exec(id.replace('_MOVE', ''))!;
  const titled = words.split('_').map((word) => word[0] + word.slice(1).toLowerCase());
  return ORDINALS[Number(digit)] + titled.join(' ');
}

/** A move that is no attack. */
export function action(id: string, ...parts: Part[]): Move {
  return move(nameOf(id), specOf(id, parts));
}

export function flurry(id: string, damage: MoveNumber, hits: MoveNumber, ...parts: Part[]): Move {
  return move(nameOf(id), { ...specOf(id, parts), damage, hits });
}

export function strike(id: string, damage: MoveNumber, ...parts: Part[]): Move {
  return flurry(id, damage, 1, ...parts);
}

export const STUNNED: Move = action('STUNNED', { shows: 'stun' });
export const REVIVE: Move = action('REVIVE_MOVE', { shows: 'buff', act: (_, me) => rise(me, me.maxHp) });

export const SLEEPS: Part = { shows: 'sleep' };
export const ESCAPES: Part = { shows: 'escape', act: leave };
export const DIES: Part = { act: (f, me) => kill(f, me) };

export function heals(amount: Amount): Part {
  return { shows: 'buff', act: (f, me) => heal(f, me, at(f, amount)) };
}

export function drops(power: Power): Part {
  return { act: (_, me) => remove(me, power) };
}

export function chants(amount: Amount): Part {
  return { shows: 'buff', act: (f, me) => apply(f, me, RITUAL, at(f, amount), me, 1) };
}

/** One of `kinds` joins, unless all the room's `spots` are taken. It takes a dead monster's, or else the front. */
export function summons(kinds: readonly string[], spots: number, count = 1): Part {
  return {
    shows: 'unknown',
    act(f) {
      for (let made = 0; made < count && !f.result && f.living.length < spots; made++) {
        const kind = f.arena.skims ? kinds[0]! : roll(f, 'move', kinds);
        const place = Math.max(
          0,
          f.enemies.findLastIndex(({ alive }) => !alive),
        );
        summon(f, monsterOf(f, kind), { place });
      }
    },
  };
}

export interface Entry extends Pick<Monster, 'hp' | 'powers' | 'traits' | 'reserve' | 'appear' | 'infer' | 'unsure'> {
  /** By default made from the name. */
  readonly id?: string;
  readonly rank?: Monster['rank'];
  /** Its odds are not known, so it is taken to make these moves once, and then those of `cycle` in order. */
  readonly opening?: readonly Move[];
  readonly cycle: readonly Move[];
  /** Moves that only a reaction or `branch` brings. */
  readonly others?: readonly Move[];
  /** The id of its next move, where that is not the next in order. */
  branch?(f: Fight, me: Enemy): string | false | undefined;
}

export interface Listed extends Monster {
  readonly entry: Entry;
}

/** The maker of one act's monsters. */
export function monstersOf(act: number): (name: string, entry: Entry) => Listed {
  return (name, entry) => {
    const { id = idOf(name), rank = 'normal', opening = [], cycle, others = [], hp, powers, traits, unsure } = entry;
    const order = [...opening, ...cycle];
    return {
      id,
      name,
      rank,
      act,
      hp,
      powers,
      traits,
      unsure,
      reserve: entry.reserve,
      entry,
      moves: [...order, ...others],
      appear(f, me) {
        me.block = me.amount(PLATING);
        entry.appear?.(f, me);
      },
      first: () => order[0]!,
      next(f, me) {
        const branch = entry.branch?.(f, me);
        if (branch) return moveOf(me, branch);
        const place = order.indexOf(me.move);
        // After a stun it makes the move that it missed.
        return (place < 0 ? order.find((each) => each === me.lastMove) : order[place + 1]) ?? cycle[0]!;
      },
      infer(f, me) {
        // Players leave this one out when they list a monster's powers.
        if (powers?.some(([power]) => power === MINION)) stack(f, me, MINION, 1);
        entry.infer?.(f, me);
      },
    };
  };
}

/** A `branch` that gives the move to follow each of these. */
export function follows(ids: Readonly<Record<string, string>>): NonNullable<Entry['branch']> {
  return (_, me) => ids[me.move.id ?? ''];
}
