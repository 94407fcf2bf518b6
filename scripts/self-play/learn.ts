// How the two networks learn from episodes: the value by TD(λ), and the policy by copying a longer search.
import type { Network } from '../../src/network/network.ts';
import { NOTHING_AHEAD, type Prospect } from '../../src/solver/evaluator.ts';
import { prospectOf, slopesOf } from '../../src/solver/learned/prospect.ts';
import type { Episode, Lesson, Waypoint } from './episode.ts';

/** How much of a target comes from the fight's real course, against the network's own forecast one turn on. */
const LAMBDA = 0.55;
/** A turn's price in HP, so that a fight which costs nothing is still finished. */
const TURN_COST = 0.05;
const VALUE_DECAY = 2e-3;
/** Actions this many HP apart are taught as about 3 to 1. */
const TEMPERATURE = 0.8;

export interface Target {
  readonly waypoint: Waypoint;
  readonly prospect: Prospect;
}

function blend(forecast: Prospect, real: Prospect): Prospect {
  const of = (figure: keyof Prospect): number => (1 - LAMBDA) * forecast[figure] + LAMBDA * real[figure];
  return { hpLost: of('hpLost'), death: of('death'), spending: of('spending') };
}

/** The λ-return of each waypoint, worked backwards from the end. */
export function targetsOf(value: Network, { waypoints, end }: Episode): Target[] {
  const targets: Target[] = [];
  let next: Omit<Waypoint, 'example'> = end;
  let onward: Prospect = { ...NOTHING_AHEAD, death: Number(end.died) };
  for (const waypoint of waypoints.toReversed()) {
    value.load(waypoint.example);
    const forecast = prospectOf(value.run(), waypoint.hp);
    const prospect = {
      hpLost: waypoint.hp - next.hp + onward.hpLost,
      death: onward.death,
      spending: waypoint.holdings - next.holdings + onward.spending + TURN_COST,
    };
    if (!next.explored) targets.push({ waypoint, prospect });
    onward = next.explored ? forecast : blend(forecast, prospect);
    next = waypoint;
  }
  return targets;
}

export function learnValue(value: Network, { waypoint, prospect }: Target, rate: number): void {
  value.load(waypoint.example);
  value.learn(slopesOf(value.run(), waypoint.hp, prospect), rate, VALUE_DECAY);
}

function softmax(scores: readonly number[]): number[] {
  const most = Math.max(...scores);
  const weights = scores.map((score) => Math.exp(score - most));
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

/** Gives the HP by which the policy's favourite fell short of the best action, before the lesson. */
export function learnPolicy(policy: Network, { situation, actions, values }: Lesson, rate: number): number {
  const scoreOf = (action: Lesson['actions'][number]): number => {
    policy.load(situation);
    policy.append(action);
    return policy.run()[0]!;
  };
  const scores = actions.map(scoreOf);
  const liked = softmax(scores);
  const wanted = softmax(values.map((value) => value / TEMPERATURE));
  for (const [at, action] of actions.entries()) {
    const slope = liked[at]! - wanted[at]!;
    if (Math.abs(slope) < 0.01) continue;
    scoreOf(action);
    policy.learn([slope], rate, VALUE_DECAY);
  }
  return Math.max(...values) - values[scores.indexOf(Math.max(...scores))]!;
}
