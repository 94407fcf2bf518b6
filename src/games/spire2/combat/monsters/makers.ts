// The makers of this game's monsters and moves.

import { apply, remove, stack } from '../../../../combat/apply.ts';
import { kill } from '../../../../combat/harm.ts';
import {
  type ByAscension,
  IDLE,
  leave,
  type Monster,
  type Move,
  move,
  type Rolled,
} from '../../../../combat/monster.ts';
import { type Amount, at, gains, type MoveNumber, type Part, rise, specOf } from '../../../../combat/move-parts.ts';
import { type PatternSpec, pattern } from '../../../../combat/move-rules.ts';
import type { Power } from '../../../../combat/power.ts';
import { idOf } from '../../catalog/name-list.ts';
import { MINION, PLATING, RITUAL } from '../powers/common.ts';
import { rollUnusedHp } from './hp.ts';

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

export const REVIVE: Move = action('REVIVE_MOVE', {
  shows: 'buff',
  says: 'rises at full HP',
  act: (_, me) => rise(me, me.maxHp),
});

export const SLEEPS: Part = { shows: 'sleep' };
export const ESCAPES: Part = { shows: 'escape', says: 'it leaves the fight', act: leave };
export const DIES: Part = { says: 'it dies', act: (f, me) => kill(f, me) };

export function drops(power: Power): Part {
  return { says: `ends ${power.name}`, act: (_, me) => remove(me, power) };
}

export function chants(amount: Amount): Part {
  return { ...gains(RITUAL, amount), act: (f, me) => apply(f, me, RITUAL, at(f, amount), me, 1) };
}

/** Counts the move's uses at this place of the monster's memory. */
export function counts(place: number): Part {
  return { says: '', act: (_, me) => me.remember(place, me.recall(place) + 1) };
}

type Passed = 'hp' | 'powers' | 'traits' | 'reserve' | 'loot' | 'appear' | 'infer' | 'about' | 'unsure' | 'hidesMemory';

export interface Spire2MonsterEntry
  extends Pick<Monster, Passed>,
    Pick<PatternSpec, 'opening' | 'loop' | 'phases' | 'after'> {
  /** By default made from the name. */
  readonly id?: string;
  readonly rank?: Monster['rank'];
  /** Moves that its pattern does not name. */
  readonly others?: readonly Move[];
}

export interface ListedMonster extends Monster {
  readonly entry: Spire2MonsterEntry;
}

/** The first moves of those that are down and will rise. */
const DOWN = ['REVIVE_MOVE', 'DEAD_MOVE', 'RESPAWN_MOVE'];

/** The maker of one act's monsters. */
export function monstersOf(act: number): (name: string, entry: Spire2MonsterEntry) => ListedMonster {
  return (name, entry) => {
    const { id = idOf(name), rank = 'normal', opening, loop, phases, after, others = [], ...passed } = entry;
    const rules = pattern({ opening, loop, phases, after });
    const moves = [...rules.moves, ...others];
    return {
      ...passed,
      id,
      name,
      rank,
      act,
      entry,
      moves,
      pattern: rules,
      rollHp: (f) => rollUnusedHp(f, entry.hp),
      appear(f, me) {
        me.block = me.amount(PLATING);
        entry.appear?.(f, me);
      },
      infer(f, me) {
        me.turns = f.turn - 1;
        // Players leave this one out when they list a monster's powers.
        if (entry.powers?.some(([power]) => power === MINION)) stack(f, me, MINION, 1);
        if (me.fallen && me.move === IDLE) me.move = moves.find((each) => DOWN.includes(String(each.id))) ?? IDLE;
        entry.infer?.(f, me);
      },
    };
  };
}
