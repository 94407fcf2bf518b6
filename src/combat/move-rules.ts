// How a monster picks its moves, as plain data. `next-move.ts` follows these rules, and a reply can read them.
import type { Enemy } from './creature.ts';
import type { Fight } from './fight.ts';
import type { ByAscension, Move } from './monster.ts';

export interface MoveCondition {
  /** Fits after "if": `it is alone`. */
  readonly says: string;
  holds(f: Fight, me: Enemy): boolean;
  /** How many of the monster's last picks it reads, up to three. The fight's hash then tells them apart. */
  readonly depth?: number;
  /** A move for which it asks `hasPicked`. */
  readonly watches?: Move;
  /** It holds only for a monster met in mid-fight, whose past is not known. */
  readonly midFight?: boolean;
}

/** What bars an option of a pick. */
export interface MoveLimits {
  /** The most times that it comes in a row, up to three. */
  readonly max?: ByAscension<number>;
  /** It is barred while it is among this many last picks, up to three. */
  readonly rest?: number;
  readonly once?: boolean;
  readonly only?: MoveCondition;
}

export interface MoveOption extends MoveLimits {
  readonly move: Move;
  /** By default 1. */
  readonly weight?: number;
  /** The weights of all the pick's options once this one has reached its `max`, where they do not just close ranks. */
  readonly atMax?: readonly number[];
}

/** A weighted draw among the options that are not barred. If all are, it is the first. */
export interface Draw {
  readonly kind: 'pick';
  readonly options: readonly MoveOption[];
}

export interface RuleBranch {
  readonly kind: 'when';
  readonly condition: MoveCondition;
  readonly met: Rule;
  readonly otherwise: Rule;
}

export interface AscensionBranch {
  readonly kind: 'ascension';
  readonly level: number;
  readonly below: Rule;
  readonly from: Rule;
}

/** What decides one turn's move. */
export type Rule = Move | Draw | RuleBranch | AscensionBranch;

/** The steps of `opening` once, then those of `loop` for ever. */
export interface Order {
  readonly opening?: readonly Rule[];
  readonly loop: readonly Rule[];
}

/** An order that an interrupt or an `after` rule leads into. */
export interface Phase extends Order {
  /** When it begins, to fit after "once": `it is alone`. */
  readonly says: string;
  /** Whether it has begun, for an enemy whose move is not known. */
  isUnderway?(me: Enemy): boolean;
}

export interface PatternSpec extends Order {
  readonly phases?: readonly Phase[];
  /** What follows these moves, whatever the order says. The order then goes on from the move that this gives. */
  readonly after?: readonly (readonly [made: Move, next: Rule])[];
  /** The main order from this ascension on. What it leaves out stays. */
  readonly harder?: Partial<Order> & { readonly level: number };
  /** For what is settled as a move is picked, before it is shown. */
  picked?(f: Fight, me: Enemy, move: Move): void;
}

export interface PatternStep {
  readonly rule: Rule;
  /** Every move that the rule can give. */
  readonly moves: readonly Move[];
  /** The place of the step that follows it. */
  readonly next: number;
}

export interface Pattern extends PatternSpec {
  /** Those of the main order, then those of each phase. */
  readonly steps: readonly PatternStep[];
  /** Every move that it names. */
  readonly moves: readonly Move[];
  /** Whether the move alone can leave open which step comes next. */
  readonly repeats: boolean;
  /** How many last picks its rules read. */
  readonly depth: number;
  /** The moves whose first use is remembered, each by its bit of `Enemy.used`. */
  readonly watched: readonly Move[];
  /** The whole pattern that `harder` makes. */
  readonly variant?: Pattern;
}

export const isMove = (rule: Rule | MoveOption): rule is Move => 'hash' in rule;

export function pick(...options: (Move | MoveOption)[]): Draw {
  return { kind: 'pick', options: options.map((option) => (isMove(option) ? { move: option } : option)) };
}

export function when(condition: MoveCondition, met: Rule, otherwise: Rule): RuleBranch {
  return { kind: 'when', condition, met, otherwise };
}

export function fromAscension(level: number, below: Rule, from: Rule): AscensionBranch {
  return { kind: 'ascension', level, below, from };
}

/** Its last pick is 0. A move that was forced on it, such as a Spire 2 stun, is no pick. */
export function pickedAgo(me: Enemy, ago: number): Move | undefined {
  if (ago === 0) return me.cancelled ?? me.move;
  return ago === 1 ? me.lastMove : me.moveBeforeLast;
}

const HISTORY = 3;

/** How many of its last picks in a row were this move. */
export function runOf(me: Enemy, move: Move): number {
  let run = 0;
  while (run < HISTORY && pickedAgo(me, run) === move) run++;
  return run;
}

export function isAmongLast(me: Enemy, move: Move, picks: number): boolean {
  for (let ago = 0; ago < picks; ago++) if (pickedAgo(me, ago) === move) return true;
  return false;
}

/** The bit of `Enemy.used` for a move that is picked `once` or that a condition `watches`; else 0. */
export function bitOf({ monster }: Enemy, move: Move): number {
  const place = monster.pattern?.watched.indexOf(move) ?? -1;
  return place < 0 ? 0 : 1 << place;
}

export function hasPicked(me: Enemy, move: Move): boolean {
  return (me.used & bitOf(me, move)) !== 0 || isAmongLast(me, move, HISTORY);
}

export function justMade(move: Move, times: 1 | 2 = 1): MoveCondition {
  return {
    says: `it has just used ${move.name}${times === 2 ? ' twice' : ''}`,
    holds: (_, me) => runOf(me, move) >= times,
    depth: times,
  };
}

/** The rule and every rule within it. */
function partsOf(rule: Rule): Rule[] {
  if (isMove(rule) || rule.kind === 'pick') return [rule];
  const branches = rule.kind === 'when' ? [rule.met, rule.otherwise] : [rule.below, rule.from];
  return [rule, ...branches.flatMap(partsOf)];
}

const optionsIn = (rule: Rule): readonly MoveOption[] => (!isMove(rule) && rule.kind === 'pick' ? rule.options : []);

export function movesOf(rule: Rule): Move[] {
  const parts = partsOf(rule);
  return [...new Set([...parts.filter(isMove), ...parts.flatMap(optionsIn).map(({ move }) => move)])];
}

function depthOf({ max = 0, rest = 0 }: MoveLimits): number {
  return Math.max(rest, ...(typeof max === 'number' ? [max] : Object.values(max)));
}

function compiled(spec: PatternSpec): Pattern {
  const steps: PatternStep[] = [];
  for (const { opening = [], loop } of [spec, ...(spec.phases ?? [])]) {
    const loopStart = steps.length + opening.length;
    const last = loopStart + loop.length - 1;
    for (const rule of [...opening, ...loop])
      steps.push({ rule, moves: movesOf(rule), next: steps.length === last ? loopStart : steps.length + 1 });
  }
  const rules = [...steps.map(({ rule }) => rule), ...(spec.after ?? []).flat()];
  const parts = rules.flatMap(partsOf);
  const options = parts.flatMap(optionsIn);
  const conditions = [
    ...parts.flatMap((part) => (!isMove(part) && part.kind === 'when' ? part.condition : [])),
    ...options.flatMap(({ only }) => only ?? []),
  ];
  const watched = [
    ...options.filter(({ once }) => once).map(({ move }) => move),
    ...conditions.flatMap(({ watches }) => watches ?? []),
  ];
  const goesOn = (move: Move, from: PatternStep): boolean =>
    from.moves.includes(move) && !spec.after?.some(([made]) => made === move);
  return {
    ...spec,
    steps,
    moves: [...new Set(rules.flatMap(movesOf))],
    repeats: steps.some((one) =>
      steps.some((other) => one.next !== other.next && one.moves.some((move) => goesOn(move, other))),
    ),
    depth: Math.max(1, ...options.map(depthOf), ...conditions.map(({ depth }) => depth ?? 0)),
    watched: [...new Set(watched)],
  };
}

export function pattern(spec: PatternSpec): Pattern {
  const usual = compiled(spec);
  if (!spec.harder) return usual;
  const variant = compiled({ ...spec, ...spec.harder, harder: undefined });
  return {
    ...usual,
    variant,
    moves: [...new Set([...usual.moves, ...variant.moves])],
    repeats: usual.repeats || variant.repeats,
    depth: Math.max(usual.depth, variant.depth),
    watched: [...new Set([...usual.watched, ...variant.watched])],
  };
}

export function patternAt(whole: Pattern, ascension: number): Pattern {
  return whole.variant && ascension >= whole.harder!.level ? whole.variant : whole;
}
