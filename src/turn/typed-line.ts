// The player's own line: `Bash > 1, #3 > 2, Survivor [Strike], Fire Potion > 1`.
import { type Action, canUsePotion, END_TURN } from '../combat/actions.ts';
import type { Card } from '../combat/card.ts';
import type { Pick } from '../combat/decider.ts';
import type { Fight } from '../combat/fight.ts';
import { aimOf, canPlay, costOf, isAllowed } from '../combat/play.ts';
import { InputError } from '../input/error.ts';
import { readCardList } from '../input/lists.ts';
import { countOf, quote, unfence } from '../input/text.ts';
import { scorePolicy } from './advise.ts';
import type { Goal, Line, Policy } from './line.ts';
import { findCard, findPotion } from './read/cards.ts';

const MOST_STEPS = 100;
const EXAMPLE = 'A line looks like: Bash > 1, #3 > 2, Survivor [Strike].';

/** A name, which the cards at hand settle where it fits several, or `#3` with the card that it stands for. */
interface CardWord {
  readonly text: string;
  readonly given?: Card;
}

interface TypedStep {
  readonly text: string;
  readonly word: CardWord;
  readonly isPotion: boolean;
  readonly target?: number;
  readonly picks?: readonly CardWord[];
}

/** Splits at separators that stand outside brackets. */
function splitSteps(text: string): string[] {
  const steps = text.replace(/\bthen\b/gi, ',').match(/(?:\[[^[\]]*\]|\([^()]*\)|[^,;\n])+/g) ?? [];
  return steps.map((step) => step.replace(/\s+/g, ' ').trim()).filter((step) => step !== '');
}

/** `Strike x2` and `2x Strike` as two steps. */
function repeated(text: string): string[] {
  const count = /^([1-9]\d?) ?x? | x ?([1-9]\d?)\b(?![^[]*\])/i.exec(text);
  return count ? new Array<string>(Number(count[1] ?? count[2])).fill(text.replace(count[0], '')) : [text];
}

function readCard(text: string, f: Fight): CardWord {
  const place = /^# ?(\d+)$/.exec(text)?.[1];
  if (place !== undefined) {
    const given = f.hand[Number(place) - 1];
    if (given) return { text, given };
    throw new InputError(`There is no ${quote(text)}: the hand has ${countOf(f.hand.length, 'card')}.`, { word: text });
  }
  const { cards } = f.arena.content;
  if (readCardList(cards, text).some(({ matches }) => matches.length > 0)) return { text };
  throw cards.unknown(text);
}

function readTarget(text: string, f: Fight): number {
  const number = /^#? ?(\d+)$/.exec(text)?.[1];
  if (number !== undefined) return Number(number) - 1;
  const meant = f.arena.content.monsters.match(text);
  const [enemy, ...others] = f.living.filter(({ monster }) => meant.includes(monster));
  if (enemy && others.length === 0) return f.enemies.indexOf(enemy);
  throw new InputError(`I can't tell which enemy ${quote(text)} is.`, {
    word: text,
    suggestion: 'Use its place in your list: > 1 is the first.',
  });
}

function readStep(text: string, f: Fight): TypedStep {
  const inside = /\[([^[\]]*)\]/.exec(text)?.[1];
  const [name = '', target, ...more] = text
    .replace(/\[[^[\]]*\]/, '')
    .split(/-?>|→| on /i)
    .map((part) => part.trim());
  if (name === '' || target === '' || more.length > 0 || /[[\]]/.test(name))
    throw new InputError(`I can't read the step ${quote(text)}.`, { word: text, suggestion: EXAMPLE });
  const { content } = f.arena;
  const isPotion = content.cards.exact(name).length === 0 && findPotion(content, name, content.potions.entries) >= 0;
  const picked = inside === undefined ? undefined : splitSteps(inside).filter((word) => !/^none$/i.test(word));
  return {
    text,
    word: isPotion ? { text: name } : readCard(name, f),
    isPotion,
    target: target === undefined ? undefined : readTarget(target, f),
    picks: picked?.flatMap(repeated).map((word) => readCard(word, f)),
  };
}

function readSteps(text: string, f: Fight): TypedStep[] {
  const words = splitSteps(unfence(text).trim().replace(/\.$/, '')).flatMap(repeated);
  if (words.length > MOST_STEPS) throw new InputError(`A line may have at most ${MOST_STEPS} steps.`);
  const end = words.findIndex((word) => /^(end( (the )?turn)?|pass|none)$/i.test(word));
  if (end >= 0 && end < words.length - 1)
    throw new InputError(`${quote(words[end + 1]!)} comes after the end of the turn.`, { suggestion: 'Put end last.' });
  return (end < 0 ? words : words.slice(0, end)).map((word) => readStep(word, f));
}

/** Plays the steps, and keeps a record of what stood in their way in any outcome. */
class TypedLine implements Policy {
  readonly played = new Set<number>();
  readonly obstacles = new Map<number, string>();
  /** By step: the most of its picks that were used, and why they were not. */
  readonly picked = new Map<number, number>();
  readonly pickObstacles = new Map<number, string>();
  readonly #steps: readonly TypedStep[];
  readonly #start: Fight;
  #picksUsed = 0;

  constructor(steps: readonly TypedStep[], start: Fight) {
    this.#steps = steps;
    this.#start = start;
  }

  /** The one of `cards` that a word means. */
  #meant({ text, given }: CardWord, cards: readonly Card[], step: number): Card | undefined {
    if (!given) return cards[findCard(this.#start.arena.content, text, cards)];
    if (cards.includes(given)) return given;
    // A card that changes becomes a new object. And a twin may have left the hand in its place, or it in a twin's.
    const spent = this.#steps.slice(0, step).some(({ word }) => word.given === given);
    const kin = cards.filter(
      (card) => card.def === given.def && (!this.#start.hand.includes(card) || (!spent && card.hash === given.hash)),
    );
    const distance = ({ hash }: Card): number => (hash === given.upgraded().hash ? 0 : hash === given.hash ? 2 : 1);
    return kin.sort((a, b) => distance(a) - distance(b))[0];
  }

  /** The action, or why there is none. */
  #action(f: Fight, step: number): Action | string {
    const { word, isPotion, target } = this.#steps[step]!;
    const aim = (kind: Action['kind'], place: number, aimed = false): Action | string => {
      const { living } = f;
      if (!aimed) return { kind, place, target: -1 };
      if (target === undefined)
        return living.length === 1
          ? { kind, place, target: f.enemies.indexOf(living[0]!) }
          : 'it needs a target, such as > 1';
      if (f.enemies[target]?.alive) return { kind, place, target };
      return f.enemies[target] ? `enemy ${target + 1} is dead by then` : `there is no enemy ${target + 1}`;
    };
    if (isPotion) {
      const slot = findPotion(f.arena.content, word.text, f.potions);
      if (slot < 0) return 'you have no such potion by then';
      return canUsePotion(f, slot) ? aim('potion', slot, f.potions[slot]!.spec.aimed) : 'it cannot be used now';
    }
    const playable = f.hand.filter((each) => canPlay(f, each));
    const meant = this.#meant(word, f.hand, step);
    if (!meant) return 'it is not in your hand by then';
    // Of two copies that a name fits, one may be cheap enough.
    const card = word.given || playable.includes(meant) ? meant : (this.#meant(word, playable, step) ?? meant);
    if (playable.includes(card)) return aim('card', f.hand.indexOf(card), aimOf(f, card) === 'enemy');
    if (!isAllowed(f, card)) return 'it is unplayable then';
    return `it costs ${costOf(f, card)} and you have ${f.energy} energy left`;
  }

  next(f: Fight, step: number): Action {
    if (step >= this.#steps.length) return END_TURN;
    const action = this.#action(f, step);
    if (typeof action !== 'string') this.played.add(step);
    else if (!this.obstacles.has(step)) this.obstacles.set(step, action);
    return typeof action === 'string' ? END_TURN : action;
  }

  pick({ cards, least, most }: Pick, step: number, nth: number): readonly Card[] | undefined {
    if (nth === 0) this.#picksUsed = 0;
    const words = this.#steps[step]?.picks?.slice(this.#picksUsed, this.#picksUsed + most);
    if (!words || (nth > 0 && words.length === 0)) return undefined;
    const left = [...cards];
    const found = words.map((word) => {
      const card = this.#meant(word, left, step);
      return card && left.splice(left.indexOf(card), 1)[0];
    });
    const missing = words[found.indexOf(undefined)];
    if (missing || words.length < least) {
      const problem = missing ? `${quote(missing.text)} is not there to pick` : `it needs ${countOf(least, 'pick')}`;
      this.pickObstacles.set(step, problem);
      return undefined;
    }
    this.#picksUsed += words.length;
    this.picked.set(step, Math.max(this.#picksUsed, this.picked.get(step) ?? 0));
    return found.filter((card) => card !== undefined);
  }
}

export interface ScoredLine {
  readonly line: Line;
  /** Where the line could not always be followed. */
  readonly warnings: readonly string[];
}

/** Plays `text` exactly as given, then ends the turn. A step that no outcome allows is an `InputError`. */
export function scoreTypedLine(text: string, position: Fight, goal: Goal): ScoredLine {
  const f = position.copy();
  // Equal cards share one object, and `#3` has to tell them apart.
  f.hand = f.hand.map((card) => card.with({}));
  const steps = readSteps(text, f);
  const policy = new TypedLine(steps, f);
  const line = scorePolicy(f, policy, goal, true);
  const warnings: string[] = [];
  for (const [step, { text: word, picks = [] }] of steps.entries()) {
    const which = `Step ${step + 1} of your line, ${quote(word)},`;
    const refuse = (why: string) => new InputError(`${which} cannot be played: ${why}.`, { word });
    const [obstacle, pickObstacle] = [policy.obstacles.get(step), policy.pickObstacles.get(step)];
    if (!policy.played.has(step)) {
      // A sample of the outcomes may have missed the one that allows it.
      if (obstacle && line.sampled && step > 0) warnings.push(`${which} fits none of the outcomes tried: ${obstacle}.`);
      else if (obstacle || !line.ending.before.result) throw refuse(obstacle ?? 'the turn is over by then');
      break;
    }
    if (pickObstacle && !policy.picked.has(step) && !line.sampled) throw refuse(pickObstacle);
    if (obstacle) warnings.push(`${which} is not always possible. Where ${obstacle}, I ended the turn there.`);
    if (pickObstacle) warnings.push(`${which} is not always possible. Where ${pickObstacle}, I picked for you.`);
    else if ((policy.picked.get(step) ?? picks.length) < picks.length)
      warnings.push(`${which} has more picks than it takes. I used the first.`);
  }
  return { line, warnings };
}
