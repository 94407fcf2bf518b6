// A monster's move rules in words, at one ascension.
import { atAscension } from '../../combat/ascension.ts';
import { IDLE, type Move } from '../../combat/monster.ts';
import {
  type Draw,
  isMove,
  type MoveOption,
  movesOf,
  type Pattern,
  type Phase,
  patternAt,
  type Rule,
} from '../../combat/move-rules.ts';
import { weightOf } from '../../combat/next-move.ts';
import { listOf } from '../../input/text.ts';

const THEN = ' → ';
const NO_REPEAT = 'never twice in a row';

/** The rule without the branches that this ascension, or a fight seen from its start, never takes. */
function pruned(rule: Rule, ascension: number): Rule {
  if (isMove(rule)) return rule;
  if (rule.kind === 'ascension') return pruned(ascension < rule.level ? rule.below : rule.from, ascension);
  if (rule.kind === 'pick') {
    const options = rule.options.map((option) => ({
      ...option,
      max: option.max && atAscension(ascension, option.max),
    }));
    return { ...rule, options };
  }
  if (rule.condition.midFight) return pruned(rule.otherwise, ascension);
  return { ...rule, met: pruned(rule.met, ascension), otherwise: pruned(rule.otherwise, ascension) };
}

const totalOf = (options: readonly MoveOption[]): number => options.reduce((sum, option) => sum + weightOf(option), 0);
const namesOf = (options: readonly MoveOption[]): string[] => options.map(({ move }) => move.name);

/** A half is kept, so that 62.5 and 37.5 still add up. */
function percentOf(share: number): string {
  const percent = share * 100;
  return `${percent % 1 === 0.5 ? percent : Math.round(percent)}%`;
}

/** Empty if the move may repeat freely. */
function limitOf(option: MoveOption, { options }: Draw): string {
  const { max, rest, once, atMax } = option;
  if (once) return 'once only';
  if (rest) return `not again for ${rest} turns`;
  if (!max || atMax?.[options.indexOf(option)]) return '';
  const standIns = options.filter(({ weight }, place) => weight === 0 && atMax?.[place]);
  const limit = max === 1 ? NO_REPEAT : `up to ${max} in a row`;
  return standIns.length > 0 ? `${limit}, ${listOf(namesOf(standIns), 'or')} instead` : limit;
}

/** `Bolt and Beam`, for a coin flip after which the other move must come. */
function pairOf(rule: Rule): string | undefined {
  if (isMove(rule) || rule.kind !== 'pick' || rule.options.length !== 2) return undefined;
  const alternates = rule.options.every(({ max, weight }) => max === 1 && weight === undefined);
  return alternates ? listOf(namesOf(rule.options)) : undefined;
}

function optionText(option: MoveOption, among: readonly MoveOption[], limit: string): string {
  return `${option.move.name} ${percentOf(weightOf(option) / totalOf(among))}${limit && ` (${limit})`}`;
}

/** An option that is seldom on offer is told apart, so that the others' odds add up. */
function drawText(draw: Draw): string {
  if (pairOf(draw)) return `${pairOf(draw)} by turns`;
  const usual = draw.options.filter(({ weight, only }) => weight !== 0 && !only);
  const limits = usual.map((option) => limitOf(option, draw));
  const shared = new Set(limits).size === 1 ? limits[0]! : '';
  const texts = usual.map((option, place) => optionText(option, usual, shared ? '' : limits[place]!));
  const limit = shared === NO_REPEAT ? ', none twice in a row' : shared && `, each ${shared}`;
  const extras = draw.options.flatMap((option) =>
    option.only ? `. If ${option.only.says}: ${optionText(option, [...usual, option], limitOf(option, draw))}` : [],
  );
  return listOf(texts, 'or') + limit + extras.join('');
}

function ruleText(rule: Rule): string {
  if (isMove(rule)) return rule.name;
  if (rule.kind === 'pick') return drawText(rule);
  if (rule.kind === 'ascension') throw new Error('A rule must be pruned before it is put in words.');
  return `${ruleText(rule.met)} if ${rule.condition.says}, else ${ruleText(rule.otherwise)}`;
}

/** Neighbouring steps that read the same. */
interface Stretch {
  readonly rule: Rule;
  readonly first: number;
  turns: number;
}

function stretchesOf(rules: readonly Rule[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (const [place, rule] of rules.entries()) {
    const last = stretches.at(-1);
    if (last && ruleText(last.rule) === ruleText(rule)) last.turns++;
    else stretches.push({ rule, first: place + 1, turns: 1 });
  }
  return stretches;
}

function sequenceText(rules: readonly Rule[]): string {
  const texts = stretchesOf(rules).flatMap(({ rule, turns }) =>
    turns === 2 && pairOf(rule)
      ? `${pairOf(rule)} in either order`
      : Array<string>(turns).fill(isMove(rule) || rules.length === 1 ? ruleText(rule) : `(${ruleText(rule)})`),
  );
  return texts.join(THEN);
}

function openingText(opening: readonly Rule[]): string {
  const texts = stretchesOf(opening).map(({ rule, first, turns }) => {
    const label = turns === 1 ? `Turn ${first}` : `Turns ${first}–${first + turns - 1}`;
    return `${label}: ${ruleText(rule)}.`;
  });
  return texts.join(' ');
}

/** A line for each case of a choice. */
function caseLines(rule: Rule, lead: string): string[] {
  if (isMove(rule) || rule.kind !== 'when') return [`${lead}: ${ruleText(rule)}.`];
  return [`${lead}, if ${rule.condition.says}: ${ruleText(rule.met)}.`, ...caseLines(rule.otherwise, 'Else')];
}

function loopLines(loop: readonly Rule[], followsOpening: boolean): string[] {
  if (loop.length > 1) return [`${followsOpening ? 'Then repeats' : 'Repeats'}: ${sequenceText(loop)}.`];
  return caseLines(loop[0]!, followsOpening ? 'From then on' : 'Each turn');
}

function phaseText({ says, opening = [], loop }: Phase): string {
  const repeated = loop.length > 1 ? `repeats ${sequenceText(loop)}` : sequenceText(loop);
  return `When ${says}: ${opening.length > 0 ? `${sequenceText(opening)}, then ` : ''}${repeated}.`;
}

type Exception = readonly [made: Move, next: Rule];

/** Those that say more than the order and its phases do. */
function tellingExceptions({ steps, phases = [], after = [] }: Pattern): Exception[] {
  const phaseStarts = phases.flatMap(({ opening = [], loop }) => movesOf(opening[0] ?? loop[0]!));
  return after.filter(([made, next]) => {
    const usual = steps.filter(({ moves }) => moves.includes(made)).flatMap((step) => steps[step.next]!.moves);
    const isFixed = isMove(next) && usual.some((move) => move !== next);
    return isFixed || movesOf(next).some((move) => !usual.includes(move) && !phaseStarts.includes(move));
  });
}

/** A move that only leads on to another is told within the same line. */
function exceptionLines(exceptions: readonly Exception[], { steps }: Pattern): string[] {
  const isLink = (move: Rule): boolean =>
    exceptions.some(([, next]) => next === move) && !steps.some(({ moves }) => moves.some((each) => each === move));
  const chainFrom = (rule: Rule): Rule[] => {
    const next = exceptions.find(([made]) => made === rule)?.[1];
    return next && isLink(rule) ? [rule, ...chainFrom(next)] : [rule];
  };
  return exceptions
    .filter(([made]) => !isLink(made))
    .map(([made, next]) => `After ${made.name}: ${sequenceText(chainFrom(next))}.`);
}

/** How an encounter starts its monsters of one kind. */
export interface MonsterStart {
  /** Each way in which it sets their first moves, from left to right. One that picks its own is `IDLE`. */
  readonly setMoves: readonly (readonly Move[])[];
  /** The steps of their opening that count as made already. */
  readonly turns: number;
}

function setMovesText(ways: MonsterStart['setMoves']): string {
  const names = ways.map((moves) => moves.map((move) => (move === IDLE ? 'at random' : move.name)));
  if (names.length > 1) return `Turn 1: spread among ${listOf([...new Set(names.flat())].sort())}.`;
  return `Turn 1${names[0]!.length > 1 ? ', from left to right' : ''}: ${names[0]!.join(', ')}.`;
}

export interface OrderInWords {
  readonly lines: readonly string[];
  /** The moves that the lines name. */
  readonly moves: readonly Move[];
}

export function orderInWords(whole: Pattern, ascension: number, { setMoves, turns }: MonsterStart): OrderInWords {
  const pattern = patternAt(whole, ascension);
  const prune = (rules: readonly Rule[] = []): Rule[] => rules.map((rule) => pruned(rule, ascension));
  const set = setMoves.flat();
  const isSet = set.some((move) => move !== pattern.steps[0]!.rule);
  const skipsOpening = isSet && !pattern.opening?.some((rule) => set.some((move) => move === rule));
  const opening = skipsOpening ? [] : prune(pattern.opening).slice(turns);
  const loop = prune(pattern.loop);
  const phases = (pattern.phases ?? []).map((each) => ({
    ...each,
    opening: prune(each.opening),
    loop: prune(each.loop),
  }));
  const exceptions = tellingExceptions(pattern)
    .filter(([made]) => !skipsOpening || !pattern.opening?.includes(made))
    .map(([made, next]): Exception => [made, pruned(next, ascension)]);
  const rules = [
    ...opening,
    ...loop,
    ...phases.flatMap((each) => [...each.opening, ...each.loop]),
    ...exceptions.flat(),
  ];
  return {
    lines: [
      ...(isSet ? [setMovesText(setMoves)] : []),
      ...(opening.length > 0 ? [isSet ? `In order: ${sequenceText(opening)}.` : openingText(opening)] : []),
      ...loopLines(loop, opening.length > 0),
      ...exceptionLines(exceptions, pattern),
      ...phases.map(phaseText),
    ],
    moves: [...new Set(rules.flatMap(movesOf))],
  };
}
