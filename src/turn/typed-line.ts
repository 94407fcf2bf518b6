// Plays the player's own line through every outcome, and says where it could not be followed.

import { type Action, canUsePotion, END_TURN } from '../combat/actions.ts';
import type { Card } from '../combat/card.ts';
import type { CardPick } from '../combat/decider.ts';
import type { Fight } from '../combat/fight.ts';
import { aimOf, canPlay, costOf, isAllowed } from '../combat/play.ts';
import { InputError } from '../input/error.ts';
import { countOf, quote } from '../input/text.ts';
import { findCard, findPotion } from '../run/text/cards.ts';
import { scorePolicy } from '../solver/advise.ts';
import type { Evaluator } from '../solver/evaluator.ts';
import { actionKey } from '../solver/keys.ts';
import type { Goal, Line, Policy, Step } from '../solver/line.ts';
import { type CardWord, readLine, type TypedStep } from './read-line.ts';
import { enemyName, fullName } from './write-line.ts';

const plainWords = (text: string): string => text.toLowerCase().replaceAll(',', '');
const sameWords = (a: string, b: string): boolean => plainWords(a) === plainWords(b);

/** The place of the enemy that `text` means: `2`, `Louse 2` or `louse`. */
function placeOf(text: string, f: Fight): number | undefined {
  const named = f.enemies.findIndex((_, place) => sameWords(enemyName(f, place), text));
  if (named >= 0) return named;
  const [, name = '', number] = /^(.*?) ?(?:# ?)?(\d+)?$/.exec(text) ?? [];
  if (name === '') return number === undefined ? undefined : Number(number) - 1;
  const meant = f.arena.content.monsters.match(name);
  const places = f.enemies.flatMap(({ monster, alive }, place) => (alive && meant.includes(monster) ? [place] : []));
  if (number !== undefined) return places.find((place) => place === Number(number) - 1);
  return places.length === 1 ? places[0] : undefined;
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
    if (!given) {
      const written = cards.find((card) => sameWords(fullName(this.#start, card), text));
      return written ?? cards[findCard(this.#start.arena.content, text, cards)];
    }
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
      const at = placeOf(target, f) ?? placeOf(target, this.#start);
      if (at === undefined)
        return `I can't tell which enemy ${quote(target)} is. Use its place in your list, such as > 1`;
      if (f.enemies[at]?.alive) return { kind, place, target: at };
      return f.enemies[at] ? `enemy ${at + 1} is dead by then` : `there is no enemy ${at + 1}`;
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

  /** Each pick has its own brackets, or else one pair serves them all in turn. */
  #wordsFor(step: number, nth: number): readonly CardWord[] | undefined {
    const picks = this.#steps[step]?.picks ?? [];
    if (picks.length !== 1 || nth === 0) return picks[nth];
    const left = picks[0]!.slice(this.#picksUsed);
    return left.length > 0 ? left : undefined;
  }

  pick({ cards, least, most }: CardPick, step: number, nth: number): readonly Card[] | undefined {
    if (nth === 0) this.#picksUsed = 0;
    const words = this.#wordsFor(step, nth)?.slice(0, most);
    if (!words) return undefined;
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
  /** It was typed as the start of a line: `Pommel Strike, then see what you get`. */
  readonly goesOn: boolean;
}

/** Plays `text` exactly as given, then ends the turn. A step that no outcome allows is an `InputError`. */
export function scoreTypedLine(text: string, position: Fight, goal: Goal, evaluator: Evaluator): ScoredLine {
  const f = position.copy();
  // Equal cards share one object, and `#3` has to tell them apart.
  f.hand = f.hand.map((card) => card.with({}));
  const { steps, goesOn } = readLine(text, f);
  const policy = new TypedLine(steps, f);
  const line = scorePolicy(f, policy, goal, evaluator, true);
  const warnings: string[] = [];
  for (const [step, { text: word, picks: brackets }] of steps.entries()) {
    const picks = brackets.flat();
    const unknown = picks.slice(policy.picked.get(step) ?? 0).find((pick) => pick.unknown);
    if (unknown && policy.played.has(step)) throw f.arena.content.cards.unknown(unknown.text);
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
  return { line, warnings, goesOn };
}

const picksOf = ({ picks }: Step): string => picks.map(({ hash }) => hash).join();

function sameStep(typed: Step, advised: Step | undefined): boolean {
  if (!advised || actionKey(typed.before, typed.action) !== actionKey(advised.before, advised.action)) return false;
  return advised.choices.length === 0 || picksOf(typed) === picksOf(advised);
}

/** A line that was typed only up to where it goes on is the first of `advised` that starts in that way. */
export function carriedOn(typed: ScoredLine, advised: readonly Line[]): ScoredLine {
  if (!typed.goesOn) return typed;
  const { steps } = typed.line;
  const starting = advised.filter((line) => steps.every((step, at) => sameStep(step, line.steps[at])));
  const line = starting.find((each) => each.steps.length === steps.length) ?? starting[0];
  if (line) return { ...typed, line };
  return {
    ...typed,
    warnings: [...typed.warnings, "Your line doesn't say how it goes on, so I ended the turn there."],
  };
}
