// One fight of self-play, and what the two networks can learn from it.
import { type Action, END_TURN, legalActions, perform } from '../../src/combat/actions.ts';
import { dice } from '../../src/combat/dice.ts';
import type { Fight } from '../../src/combat/fight.ts';
import { occasionOf } from '../../src/combat/prices.ts';
import type { Example, Network } from '../../src/network/network.ts';
import type { Evaluator } from '../../src/solver/evaluator.ts';
import { greedy, plainPick } from '../../src/solver/greedy.ts';
import { LearnedEvaluator } from '../../src/solver/learned/evaluator.ts';
import { describeAction, describeSituation } from '../../src/solver/learned/policy-features.ts';
import { ValueFeatures } from '../../src/solver/learned/value-features.ts';
import { gamble } from '../../src/solver/outcomes.ts';
import { type Haste, QUICK_REVEALS, QuickTurn } from '../../src/solver/quick-turn.ts';
import { type Player, SelfPlay } from '../../src/solver/self-play.ts';
import { forfeitOf, holdingsOf, Valuation } from '../../src/solver/valuation.ts';
import type { Chance } from './chance.ts';
import type { Scenario } from './scenarios.ts';

export interface Networks {
  readonly value: Network;
  readonly policy: Network;
}

/** A state between two turns. */
export interface Waypoint {
  readonly example: Example;
  readonly hp: number;
  readonly holdings: number;
  /** The turn that led here had a random play in it, so it says nothing of the waypoint before. */
  readonly explored: boolean;
}

/** A choice in a turn, with what a longer search made of each action. */
export interface Lesson {
  readonly situation: Example;
  readonly actions: readonly Example[];
  readonly values: readonly number[];
}

export interface Episode {
  readonly waypoints: readonly Waypoint[];
  readonly end: Omit<Waypoint, 'example'> & { readonly died: boolean };
  readonly lessons: readonly Lesson[];
  /** HP lost before any healing. */
  readonly damage: number;
}

const USUAL: Haste = { first: 40, again: 10 };
/** Some turns are searched longer, to teach the policy what the short search would miss. */
const TEACHING: Haste = { first: 200, again: 24 };
const TEACHING_SHARE = 0.09;
const EXPLORING_SHARE = 0.04;
/** A fight that has not been won by then counts as lost, so that stalling never pays. */
const MOST_TURNS = 30;
const MOST_ACTIONS_TAUGHT = 16;
/** A loop that long is played no further. */
const MOST_PLAYS = 40;
/** Of the engine: about thirty usual fights' worth. */
const MOST_STEPS = 1_000_000;

class Pupil implements Player {
  readonly explores: boolean;
  readonly lessons: Lesson[] = [];
  readonly #turn: QuickTurn;
  readonly #teaches: boolean;
  readonly #randomStep: number;
  readonly #policy: Network;
  readonly #chance: Chance;

  constructor(start: Fight, evaluator: Evaluator, policy: Network, chance: Chance) {
    this.explores = chance.happens(EXPLORING_SHARE);
    this.#randomStep = this.explores ? chance.below(2) : Infinity;
    this.#teaches = chance.happens(TEACHING_SHARE);
    this.#turn = new QuickTurn(new Valuation(start, 'balanced', evaluator), this.#teaches ? TEACHING : USUAL);
    this.#policy = policy;
    this.#chance = chance;
  }

  #noteLesson(f: Fight): void {
    const ranked = this.#turn.search.ranked(f, QUICK_REVEALS).filter(({ action }) => action.kind !== 'end');
    if (ranked.length < 2 || ranked.length > MOST_ACTIONS_TAUGHT) return;
    const policy = this.#policy;
    policy.clear();
    const described = describeSituation(policy, f);
    const situation = policy.example();
    policy.share();
    const actions = ranked.map(({ action }) => {
      policy.rewind();
      describeAction(policy, described, action);
      return policy.example();
    });
    this.lessons.push({ situation, actions, values: ranked.map(({ value }) => gamble(value)) });
  }

  next(f: Fight, step: number): Action {
    if (step >= MOST_PLAYS) return END_TURN;
    if (step === this.#randomStep) return this.#chance.oneOf([END_TURN, ...legalActions(f)]);
    const action = this.#turn.next(f);
    if (this.#teaches && step < 6) this.#noteLesson(f);
    return action;
  }

  pick: Player['pick'] = (f, action, script) => this.#turn.pick(f, action, script);
}

/** With `greedily`, the networks only take notes. That is how the first round is played. */
function playThrough(game: SelfPlay, networks: Networks, chance: Chance, greedily: boolean): Episode {
  const evaluator = new LearnedEvaluator(networks.value, networks.policy);
  const occasion = occasionOf(game.f);
  const waypoints: Waypoint[] = [];
  const lessons: Lesson[] = [];
  let explored = false;
  while (!game.f.result && game.f.turn <= MOST_TURNS) {
    const start = game.f;
    const pupil = new Pupil(start, evaluator, networks.policy, chance);
    game.playCards(greedily ? { next: greedy.next } : pupil);
    lessons.push(...pupil.lessons);
    explored = pupil.explores && !greedily;
    const between = game.f.copy();
    if (!between.result)
      perform(between, END_TURN, { decider: { roll: dice(chance.seed()), pick: plainPick }, skims: true });
    game.endTurn();
    if (between.result) continue;
    networks.value.clear();
    new ValueFeatures(start).describe(networks.value, between);
    waypoints.push({
      example: networks.value.example(),
      hp: between.player.hp,
      holdings: holdingsOf(between, occasion),
      explored,
    });
    explored = false;
  }
  const { f } = game;
  const died = f.result !== 'won';
  const holdings = holdingsOf(f, occasion) - (died ? forfeitOf(f, occasion) : 0);
  const damage = f.damageTaken + (died ? Math.max(0, f.player.hp) : 0);
  return { waypoints, lessons, damage, end: { hp: died ? 0 : f.player.hp, holdings, explored, died } };
}

/** `undefined` for a fight that takes too much work to be worth playing. */
export function playEpisode(
  scenario: Scenario,
  networks: Networks,
  chance: Chance,
  greedily: boolean,
): Episode | undefined {
  const game = new SelfPlay(scenario.setup, scenario.encounter, chance.seed());
  const { effort } = game.f.arena;
  return effort.until(
    () => effort.steps > MOST_STEPS,
    () => playThrough(game, networks, chance, greedily),
  );
}
