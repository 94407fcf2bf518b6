// An action's rolls and picks form a small tree. It is walked by running the action once for each leaf, with a decider
// that replays the choices so far and opens a new fork where they run out. The rules never know that they are searched.
import { type Action, perform } from '../combat/actions.ts';
import type { TraceEvent } from '../combat/arena.ts';
import type { Card } from '../combat/card.ts';
import { byHash, type CardPick, type Decider, type RollKind } from '../combat/decider.ts';
import type { Fight } from '../combat/fight.ts';
import { mix } from '../combat/hash.ts';
import type { CardChoice } from './line.ts';

/** Added to the value of a certain win, and to no gamble, however good. */
export const SURE_WIN = 1e4;

export const isSure = (value: number): boolean => value > SURE_WIN / 2;

/** A value as one case of several. */
export const gamble = (value: number): number => (isSure(value) ? value - SURE_WIN : value);

/** Values closer than this are equal. */
export const EPSILON = 1e-10;

/**
 * How many results an action may branch into, by the number of times that the turn has already revealed cards. Past
 * that, a roll is sampled. The samples depend on the state alone, so every policy and every budget meets the same ones.
 */
const DRAW_SAMPLES = [24, 4, 2, 1];
/** A new card comes from so large a pool that no count would be exact. */
const NEW_SAMPLES = [8, 3, 1, 1];
/** Random targets mostly lead to equal states, which merge, so they are allowed more. */
const OTHER_SAMPLES = [48, 16, 6, 3];
const SAMPLES: Readonly<Record<RollKind, readonly number[]>> = {
  draw: DRAW_SAMPLES,
  new: NEW_SAMPLES,
  target: OTHER_SAMPLES,
  move: OTHER_SAMPLES,
  other: OTHER_SAMPLES,
};
const DEEPEST = DRAW_SAMPLES.length - 1;

/** A sample depends on this many of the rolls before it, so that a long chain of rolls takes linear time. */
const SEEDING_ROLLS = 32;

/** Opening a fork is as dear as going through a list of this length, before its options count. */
const FORK_LENGTH = 256;

interface Fork {
  /** For a pick, the cards of each choice; for a roll, nothing. */
  readonly picks: readonly (readonly Card[])[] | undefined;
  readonly choices: readonly number[];
  readonly shares: readonly number[];
  at: number;
  best: number;
  value: number;
  sure: boolean;
}

/** Every distinct set of cards that a pick allows, the smallest first. */
function pickChoices({ cards, least, most }: CardPick): Card[][] {
  const sorted = cards.toSorted(byHash);
  const choices: Card[][] = [];
  const extend = (chosen: Card[], from: number): void => {
    if (chosen.length >= least) choices.push(chosen);
    for (let at = from; at < sorted.length && chosen.length < most && choices.length < MOST_PICK_CHOICES; at++) {
      if (at === from || sorted[at]!.hash !== sorted[at - 1]!.hash) extend([...chosen, sorted[at]!], at + 1);
    }
  };
  extend([], 0);
  return choices.sort((a, b) => a.length - b.length);
}

/** Any number of a full hand. */
const MOST_PICK_CHOICES = 1024;
/** Picks within a pick multiply, as when Omniscience plays a Scry twice. After this many runs they take their first choice. */
const MOST_NESTED_RUNS = 400;

function sameOption(a: unknown, b: unknown): boolean {
  return a === b || (typeof (a as Card).hash === 'number' && (a as Card).hash === (b as Card).hash);
}

/** One way in which an action can go. */
export interface PlayOutcome {
  readonly fight: Fight;
  readonly reveals: number;
  readonly share: number;
  readonly choices: readonly CardChoice[];
  readonly events: readonly TraceEvent[];
}

/** Values the state after an action. `reveals` counts the actions of this turn that have shown unknown cards. */
export interface FightJudge {
  judge(f: Fight, reveals: number): number;
  /** Once true, no further choice of a pick is tried. */
  readonly spent: boolean;
}

/** The result of a roll, or the cards of a pick. */
export type Decision = number | readonly Card[];

const NO_SCRIPT: readonly Decision[] = [];

type Picker = (pick: CardPick, nth: number) => readonly Card[] | undefined;

export class Outcomes implements Decider {
  /** How often the action has been run. */
  runs = 0;
  rolled = false;
  /** A roll was sampled; a pick's choices were not all tried. */
  sampled = false;
  skippedPicks = false;
  /** The best answer, where the first thing that was open is a pick. */
  firstPick: readonly Card[] = [];

  readonly #from: Fight;
  readonly #action: Action;
  readonly #reveals: number;
  readonly #picker: Picker | undefined;
  readonly #forks: Fork[] = [];
  readonly #script: readonly Decision[];
  #scripted = 0;
  #depth = 0;
  #share = 1;
  #revealed = false;
  #choices: CardChoice[] = [];
  /** The results of this run's rolls so far. */
  #rolls: number[] = [];
  #picksAsked = 0;

  /** `script` answers the action's first rolls and picks, which have already happened. */
  constructor(from: Fight, action: Action, reveals: number, picker?: Picker, script: readonly Decision[] = NO_SCRIPT) {
    this.#script = script;
    this.#from = from;
    this.#action = action;
    this.#reveals = reveals;
    this.#picker = picker;
  }

  #rollFork(kind: RollKind, options: readonly unknown[], weights?: readonly number[]): Fork {
    this.#from.arena.effort.spend(FORK_LENGTH + 2 * options.length);
    let choices: number[] = [];
    let shares: number[] = [];
    const total = weights?.reduce((sum, weight) => sum + weight) ?? options.length;
    for (let at = 0; at < options.length; at++) {
      const share = (weights?.[at] ?? 1) / total;
      if (at > 0 && sameOption(options[at], options[at - 1])) shares[shares.length - 1]! += share;
      else if (share > 0) {
        choices.push(at);
        shares.push(share);
      }
    }
    this.rolled ||= choices.length > 1;
    const allowed = Math.max(1, Math.round(SAMPLES[kind][this.#reveals]! * this.#share));
    if (choices.length > allowed) {
      [choices, shares] = this.#sample(choices, shares, allowed);
      this.sampled = true;
    }
    return { picks: undefined, choices, shares, at: 0, best: 0, value: 0, sure: true };
  }

  /** Evenly spaced samples from a random offset, which errs far less than independent ones. */
  #sample(choices: readonly number[], shares: readonly number[], count: number): [number[], number[]] {
    // Seeded by the draw pile alone, so that lines which differ only before the draw are compared on the same cards.
    let seed = this.#from.draw.reduce((hash, card) => mix(hash, card.hash), choices.length + this.#reveals * 1024);
    // Picks are left out, so that a pick which is given meets the same luck as one which is searched for.
    for (const choice of this.#rolls.slice(-SEEDING_ROLLS)) seed = mix(seed, choice + 1);
    if (this.#rolls.length > SEEDING_ROLLS) seed = mix(seed, this.#rolls.length);
    const [kept, keptShares]: [number[], number[]] = [[], []];
    let [reached, taken] = [(mix(seed, 1) >>> 0) / 2 ** 32, 0];
    choices.forEach((choice, at) => {
      reached += shares[at]! * count;
      const samples = (at === choices.length - 1 ? count : Math.min(count, Math.floor(reached))) - taken;
      if (samples <= 0) return;
      taken += samples;
      kept.push(choice);
      keptShares.push(samples / count);
    });
    return [kept, keptShares];
  }

  roll(kind: RollKind, options: readonly unknown[], weights?: readonly number[]): number {
    if (this.#scripted < this.#script.length) return this.#script[this.#scripted++] as number;
    const showsCards = kind === 'draw' || kind === 'new';
    // Next turn's cards and intents do not change what this turn costs.
    if (this.#action.kind === 'end' && (showsCards || kind === 'move')) return 0;
    this.#forks[this.#depth] ??= this.#rollFork(kind, options, weights);
    const fork = this.#forks[this.#depth++]!;
    this.#share *= fork.shares[fork.at]!;
    this.#revealed ||= showsCards;
    const choice = fork.choices[fork.at]!;
    this.#rolls.push(choice);
    return choice;
  }

  pick(pick: CardPick): readonly Card[] {
    if (this.#scripted < this.#script.length) return this.#script[this.#scripted++] as readonly Card[];
    if (this.#action.kind === 'end')
      return pick.cards.toSorted(byHash).slice(0, pick.purpose === 'retain' ? pick.most : pick.least);
    let cards = this.#picker?.(pick, this.#picksAsked++);
    if (!cards) {
      this.#forks[this.#depth] ??= {
        picks: pickChoices(pick),
        choices: [],
        shares: [],
        at: 0,
        best: 0,
        value: -Infinity,
        sure: false,
      };
      const fork = this.#forks[this.#depth++]!;
      this.skippedPicks ||= fork.picks!.length > MOST_PICK_CHOICES - 1 && pick.cards.length > 10;
      cards = fork.picks![fork.at]!;
    }
    this.#choices.push({ offered: pick.cards, picked: cards });
    return cards;
  }

  #run(trace?: TraceEvent[]): Fight {
    this.#depth = 0;
    this.#scripted = 0;
    this.#share = 1;
    this.#revealed = false;
    this.#picksAsked = 0;
    if (this.#choices.length > 0) this.#choices = [];
    if (this.#rolls.length > 0) this.#rolls = [];
    this.runs++;
    const f = this.#from.copy();
    perform(f, this.#action, { decider: this, trace, skims: this.#action.kind === 'end' });
    return f;
  }

  get #revealsAfter(): number {
    return Math.min(DEEPEST, this.#reveals + Number(this.#revealed));
  }

  #isCrowdedOut(fork: Fork): boolean {
    return this.runs >= MOST_NESTED_RUNS && this.#forks.find(({ picks }) => picks) !== fork;
  }

  /** Carries a leaf's value up through the forks that it completes, and moves on. `undefined` while leaves remain. */
  #climb(leaf: number, spent: boolean): number | undefined {
    let value = leaf;
    for (let fork = this.#forks.at(-1); fork; fork = this.#forks.at(-1)) {
      if (fork.picks) {
        if (value > fork.value + EPSILON) [fork.value, fork.best] = [value, fork.at];
        fork.at++;
        if (fork.at < fork.picks.length && !spent && !this.#isCrowdedOut(fork)) return undefined;
        this.skippedPicks ||= fork.at < fork.picks.length;
        value = fork.value;
        if (this.#forks.length === 1) this.firstPick = fork.picks[fork.best]!;
      } else {
        fork.sure &&= isSure(value);
        fork.value += fork.shares[fork.at]! * gamble(value);
        if (++fork.at < fork.choices.length) return undefined;
        value = fork.value + (fork.sure ? SURE_WIN : 0);
      }
      this.#forks.pop();
    }
    return value;
  }

  /** The expectation over rolls of the best over picks. */
  value(judge: FightJudge): number {
    for (;;) {
      const f = this.#run();
      const value = this.#climb(judge.judge(f, this.#revealsAfter), judge.spent);
      if (value !== undefined) return value;
    }
  }

  /** The outcomes that the best picks lead to. */
  list(judge: FightJudge): PlayOutcome[] {
    const leaves: { outcome: PlayOutcome; path: [Fork, number][] }[] = [];
    for (;;) {
      const events: TraceEvent[] = [];
      const outcome = {
        fight: this.#run(events),
        reveals: this.#revealsAfter,
        share: this.#share,
        choices: [...this.#choices],
        events,
      };
      leaves.push({ outcome, path: this.#forks.filter((fork) => fork.picks).map((fork) => [fork, fork.at]) });
      if (this.#climb(judge.judge(outcome.fight, outcome.reveals), judge.spent) !== undefined) break;
    }
    return leaves.filter(({ path }) => path.every(([fork, at]) => fork.best === at)).map(({ outcome }) => outcome);
  }
}
