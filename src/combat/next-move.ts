// Follows a monster's move rules to its next move.
import { atAscension } from './ascension.ts';
import type { Enemy } from './creature.ts';
import { roll } from './decider.ts';
import type { Fight } from './fight.ts';
import type { Move } from './monster.ts';
import {
  type Draw,
  hasPicked,
  isAmongLast,
  isMove,
  type MoveOption,
  type Pattern,
  patternAt,
  type Rule,
  runOf,
} from './move-rules.ts';

export interface MoveChance {
  readonly move: Move;
  /** The shares of one pick add up to 1. */
  readonly share: number;
}

/** The place of the main order's step after this many turns. */
function stepOnTurn({ opening, loop }: Pattern, turns: number): number {
  const start = opening?.length ?? 0;
  return turns < start ? Math.max(0, turns) : start + ((turns - start) % loop.length);
}

/** What the main order can give on this turn of a fight, if nothing has broken it. */
export function movesOnTurn(pattern: Pattern, turn: number): readonly Move[] {
  return pattern.steps[stepOnTurn(pattern, turn - 1)]!.moves;
}

/**
 * The place of the step that gives `move`: of several, the nearest to where `turns` earlier turns lead. The intent
 * beats the turn, which is often only a default.
 */
function stepOf(pattern: Pattern, move: Move, turns: number): number | undefined {
  const { steps } = pattern;
  for (let gap = 0; gap <= steps.length; gap++) {
    const [earlier, later] = [stepOnTurn(pattern, turns - gap), stepOnTurn(pattern, turns + gap)];
    if (steps[earlier]!.moves.includes(move)) return earlier;
    if (steps[later]!.moves.includes(move)) return later;
  }
  const place = steps.findIndex(({ moves }) => moves.includes(move));
  return place < 0 ? undefined : place;
}

interface Due {
  readonly rule: Rule;
  /** Left out where the order goes on from whichever move the rule gives. */
  readonly step?: number;
}

function due(pattern: Pattern, me: Enemy): Due {
  const { steps, after } = pattern;
  // A stun only delays the move that it cancelled.
  if (me.cancelled && pattern.moves.includes(me.cancelled)) return { rule: me.cancelled, step: me.step };
  const exception = after?.find(([made]) => made === me.move);
  if (exception) return { rule: exception[1] };
  const isKnown = me.step !== undefined && steps[me.step]!.moves.includes(me.move);
  const current = isKnown ? me.step : stepOf(pattern, me.move, me.turns - 1);
  const phase = current === undefined ? pattern.phases?.find((each) => each.isUnderway?.(me)) : undefined;
  if (phase) return { rule: phase.loop[0]! };
  const step = current === undefined ? stepOnTurn(pattern, me.turns) : steps[current]!.next;
  return { rule: steps[step]!.rule, step };
}

function settled(f: Fight, me: Enemy, rule: Rule): Move | Draw {
  if (isMove(rule) || rule.kind === 'pick') return rule;
  if (rule.kind === 'ascension') return settled(f, me, f.arena.ascension < rule.level ? rule.below : rule.from);
  return settled(f, me, rule.condition.holds(f, me) ? rule.met : rule.otherwise);
}

function isAtMax(f: Fight, me: Enemy, { move, max }: MoveOption): boolean {
  return max !== undefined && runOf(me, move) >= atAscension(f.arena.ascension, max);
}

function isOpen(f: Fight, me: Enemy, option: MoveOption): boolean {
  const { move, weight, rest, once, only } = option;
  if (weight === 0) return false;
  if (isAtMax(f, me, option)) return false;
  if (rest !== undefined && isAmongLast(me, move, rest)) return false;
  if (once && hasPicked(me, move)) return false;
  return only?.holds(f, me) ?? true;
}

function openOptions(f: Fight, me: Enemy, rule: Rule): readonly MoveOption[] {
  const choice = settled(f, me, rule);
  if (isMove(choice)) return [{ move: choice }];
  const weights = choice.options.find((option) => option.atMax && isAtMax(f, me, option))?.atMax;
  const options = weights
    ? choice.options.map(({ move }, place) => ({ move, weight: weights[place] }))
    : choice.options;
  const open = options.filter((option) => isOpen(f, me, option));
  return open.length > 0 ? open : [{ move: choice.options[0]!.move }];
}

export const weightOf = ({ weight = 1 }: MoveOption): number => weight;

/** What may follow the move that it shows, if it were to pick as things stand. With no move yet, its first. */
export function oddsOfNextMove(f: Fight, me: Enemy): MoveChance[] {
  const { pattern } = me.monster;
  if (!pattern) return [];
  const options = openOptions(f, me, due(patternAt(pattern, f.arena.ascension), me).rule);
  const total = options.reduce((sum, option) => sum + weightOf(option), 0);
  return options.map((option) => ({ move: option.move, share: weightOf(option) / total }));
}

/** Draws at those odds, and moves the monster on in its order. The caller shows the move. */
export function rollNextMove(f: Fight, me: Enemy, whole: Pattern): Move {
  const pattern = patternAt(whole, f.arena.ascension);
  const { rule, step } = due(pattern, me);
  const options = openOptions(f, me, rule);
  const moves = options.map((option) => option.move);
  const move = moves.length === 1 ? moves[0]! : roll(f, 'move', moves, options.map(weightOf));
  me.step = step ?? stepOf(pattern, move, me.turns);
  pattern.picked?.(f, me, move);
  return move;
}
