import type { Enemy } from '../../combat/creature.ts';
import type { Fight } from '../../combat/fight.ts';
import { leastBase } from '../../combat/intent.ts';
import { atAscension, IDLE, type Move, numberOf, STUNNED, shownDamage, UNNAMED } from '../../combat/monster.ts';
import { listOf } from '../../input/text.ts';
import { LIMITS, STATS, type TypedIntent } from '../../run/text/draft.ts';
import { expectedMoves } from './history.ts';

export interface Aimed {
  readonly move: Move;
  readonly damage: number;
  readonly hits: number;
  /** The ascensions at which one of the monster's moves shows the intent. */
  readonly levels: readonly number[];
  readonly assumption?: string;
}

const LEVELS = Array.from({ length: STATS.ascension[1] + 1 }, (_, level) => level);
/** The hash of a fight tells bases apart this finely. */
const STEP = 1 / 16;

function numberAt(f: Fight, me: Enemy, value: Move['damage'], level: number): number {
  return typeof value === 'function' ? value(f, me) : atAscension(level, value ?? 1);
}

/** A base that shows exactly this number: a whole one if there is one. */
function baseShowing(f: Fight, me: Enemy, shown: number): number | undefined {
  const least = leastBase(f, me, shown, LIMITS.number * 4, STEP);
  return [Math.ceil(least), least].find((base) => shownDamage(f, me, base) === shown);
}

/** Of moves that look alike, those that its order leads to come first. Its last move rules the others out. */
function likeliestFirst(f: Fight, me: Enemy, moves: readonly Move[]): readonly Move[] {
  if (moves.length < 2) return moves;
  const expected = expectedMoves(f, me);
  const due = moves.filter((move) => expected.moves.includes(move));
  return expected.sure && due.length > 0 ? due : [...new Set([...due, ...moves])];
}

/** The one move among several with no attack that its order leads to. On turn 1 the turn may just be left out. */
function dueAmong(f: Fight, me: Enemy, moves: readonly Move[]): Pick<Aimed, 'move' | 'assumption'> | undefined {
  const expected = expectedMoves(f, me);
  const [move, ...others] = moves.filter((each) => expected.moves.includes(each));
  if (!move || others.length > 0 || (!expected.sure && f.turn === 1)) return undefined;
  const assumption = `I took ${me.monster.name}'s move as ${move.name}, which is due on turn ${f.turn}.`;
  return { move, assumption: expected.sure ? undefined : assumption };
}

function fitAttack(f: Fight, me: Enemy, moves: readonly Move[], shown: number, hits: number): Aimed {
  const { name } = me.monster;
  const hitsFit = (move: Move, level: number): boolean =>
    typeof move.hits === 'function' || numberAt(f, me, move.hits, level) === hits;
  const fitting = (level: number): Move[] =>
    moves.filter((move) => hitsFit(move, level) && shownDamage(f, me, numberAt(f, me, move.damage, level)) === shown);
  const levels = LEVELS.filter((each) => fitting(each).length > 0);
  const level = levels.includes(f.arena.ascension) ? f.arena.ascension : levels[0];
  if (level !== undefined) {
    const [move, ...others] = likeliestFirst(f, me, fitting(level)) as [Move, ...Move[]];
    const rivals = listOf(
      others.map((other) => other.name),
      'or',
    );
    const assumption = rivals ? `I took ${name}'s attack as ${move.name}, not ${rivals}.` : undefined;
    return { move, damage: numberAt(f, me, move.damage, level), hits, levels, assumption };
  }
  const alike = moves.filter((move) => LEVELS.some((each) => hitsFit(move, each)));
  const growing = alike.filter((move) => typeof move.damage === 'function');
  const move = [growing, alike, moves].find((some) => some.length === 1)?.[0];
  const base = baseShowing(f, me, shown);
  const assumption =
    base === undefined
      ? `${name}'s intent cannot show ${shown} with these powers, so I took that as its damage before them.`
      : move
        ? undefined
        : `None of ${name}'s attacks shows ${shown}, so I counted its damage and no side effect.`;
  return { move: move ?? UNNAMED.moves[0]!, damage: base ?? shown, hits, levels, assumption };
}

/** The move behind an intent as the screen shows it. `IDLE` if that cannot be told. */
export function fitIntent(f: Fight, me: Enemy, { attack, shows, move: named, base }: TypedIntent): Aimed {
  const { name, moves: all } = me.monster;
  const called = all.filter((move) => named === undefined || move.name === named);
  const showing = called.filter((move) => (shows ?? []).every((intent) => move.shows?.includes(intent)));
  const attacksIn = (moves: readonly Move[]): Move[] => moves.filter((move) => move.damage !== undefined);
  const attacks = [showing, called, all].map(attacksIn).find((some) => some.length > 0) ?? [];
  const usual = (move: Move): Aimed => {
    const damage = move.damage === undefined ? 0 : numberOf(f, me, move.damage);
    return { move, damage, hits: move.damage === undefined ? 0 : numberOf(f, me, move.hits ?? 1), levels: [] };
  };
  if (typeof attack === 'object') {
    const aimed = fitAttack(f, me, attacks, attack.damage, attack.hits);
    return base !== undefined && base >= 0 && base <= LIMITS.number ? { ...aimed, damage: base } : aimed;
  }
  if (named !== undefined && called[0]) return usual(called[0]);
  if (attack === 'unknown') {
    const total = ({ damage, hits }: Aimed): number => shownDamage(f, me, damage) * hits;
    const [hardest] = attacks.map(usual).sort((a, b) => total(b) - total(a));
    if (!hardest || hardest.damage * hardest.hits === 0) return usual(IDLE);
    return { ...hardest, assumption: `I took ${name}'s attack as its hardest, ${hardest.move.name}.` };
  }
  const quiet = shows ? showing.filter((move) => move.damage === undefined && move !== IDLE) : [];
  const exactly = quiet.filter((move) => shows?.length && move.shows?.length === shows.length);
  const move = [quiet, exactly].find((some) => some.length === 1)?.[0];
  if (move) return usual(move);
  if (quiet.length === 0 && shows?.includes('stun')) return usual(STUNNED);
  const due = dueAmong(f, me, quiet);
  if (due) return { ...usual(due.move), ...due };
  const assumption = `I can't tell which move ${name} is making, so I counted no effect from it.`;
  return { ...usual(IDLE), assumption: quiet.length > 1 ? assumption : undefined };
}
