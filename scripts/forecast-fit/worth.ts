// Fits a state's worth to players' choices, as a softmax over the states that their options lead to.
import { STAGES, type Stage } from '../../src/forecast/ahead.ts';
import type { Forecaster } from '../../src/forecast/forecaster.ts';
import { hashOfName, type RunState } from '../../src/forecast/run-state.ts';
import { describeWorth, WORTH } from '../../src/forecast/worth.ts';
import type { GameId } from '../../src/games/api/game.ts';
import { type Family, families, type TermSink, type TermWeights } from '../../src/network/linear.ts';
import { type Decision, type DecisionKind, decisionsOf, isExpert, REST } from '../recorded/decisions.ts';
import type { RecordedRun } from '../recorded/runs.ts';
import { Design, type Loss, type Row, scoresOf } from './design.ts';
import { type Ballot, softmaxLoss } from './softmax.ts';

const ITERATIONS = 80;
const REFIT_ITERATIONS = 25;
const REFITTED = ['hp', 'hpAtBoss', 'nearDeath', 'wealth', 'relics', 'relic', 'relicFor', 'relicInAct'] as const;
/** A prior so narrow that the weight stays where it is. */
const FIXED = 1e-6;
/** Spire 1 has so many ordinary runs that those below this ascension are left out. */
const LEAST_ASCENSION: Readonly<Record<GameId, number>> = { 1: 12, 2: 0 };
const OTHERS_WEIGHT: Readonly<Record<GameId, number>> = { 1: 0.35, 2: 0.7 };
/** Where other players' tastes differ from the experts'. These terms soak that up, and are not shipped. */
const HABITS = families('habit', {
  card: 0.45,
  kind: 0.5,
  kindInAct: 0.3,
  upgraded: 0.4,
  relic: 0.6,
  relicFor: 0.4,
  relicInAct: 0.25,
  hp: 1,
  wealth: 0.3,
  fights: 1,
});
const HABIT_OF = new Map(Object.entries(HABITS).map(([name, habit]) => [WORTH[name as keyof typeof HABITS], habit]));
/** A softmax favours upgrading for its many options, by about this much over the best one alone. */
const MANY_UPGRADES = 0.5;
const LEAST_WEIGHT = 0.012;

/**
 * People undervalue what the simulated fights show, so each stage gets this share of `SIMULATION_BONUS` on top of its
 * fitted weight. The bonus is about the largest that costs little agreement on the tuning runs.
 */
const STAGE_SHARES: Readonly<Record<Stage, number>> = {
  hallways: 0.1,
  elites: 0.2,
  boss: 0.35,
  nextAct: 0.25,
  finale: 0.1,
};
const SIMULATION_BONUS: Readonly<Record<GameId, number>> = { 1: 3, 2: 9 };

/** A decision, as its options' rows from `first` on. */
interface LabelledBallot extends Ballot {
  readonly kind: DecisionKind;
  readonly first: number;
  readonly labels: readonly string[];
}

class Ballots {
  readonly rows: Row[] = [];
  readonly all: LabelledBallot[] = [];

  constructor(design: Design, runs: readonly RecordedRun[], forecastOf: Forecaster) {
    for (const run of runs) for (const decision of decisionsOf(run)) this.#add(design, run, decision, forecastOf);
  }

  #add(design: Design, run: RecordedRun, { kind, before, options, taken }: Decision, forecastOf: Forecaster): void {
    const expert = isExpert(run);
    const termsOf = (state: RunState) =>
      design.termsOf((out) => describeWorth(expert ? out : withHabits(out), forecastOf(state).appraisal));
    const shared = termsOf(before);
    const labels = options.map(({ label }) => label);
    const weight = expert ? 1 : OTHERS_WEIGHT[run.game];
    const offsets = labels.map((label) => (label === REST ? MANY_UPGRADES : 0));
    this.all.push({ kind, offsets, first: this.rows.length, labels, taken: labels.indexOf(taken), weight });
    for (const { state } of options) this.rows.push(design.rowOf(state === before ? shared : termsOf(state), shared));
  }

  readonly loss: Loss = softmaxLoss(this.all);

  /** By kind of decision, how often the top option was the one taken. */
  report(weights: Float64Array): string {
    const scores = scoresOf(this.rows, weights);
    const agrees = ({ first, labels, taken }: LabelledBallot): boolean =>
      labels.every((_, at) => scores[first + at]! <= scores[first + taken]!);
    const kinds = [...new Set(this.all.map(({ kind }) => kind))].sort();
    const shares = kinds.map((kind) => {
      const ballots = this.all.filter((ballot) => ballot.kind === kind);
      return `${kind} ${((100 * ballots.filter(agrees).length) / ballots.length).toFixed(1)}% of ${ballots.length}`;
    });
    return `${shares.join(', ')}; log loss ${(this.loss(scores, scores.slice()) / this.all.length).toFixed(4)}`;
  }
}

function withHabits(out: TermSink): TermSink {
  return {
    add(family, member, value) {
      out.add(family, member, value);
      const habit = HABIT_OF.get(family);
      if (habit) out.add(habit, member, value);
    },
  };
}

function withBonus(design: Design, weights: Float64Array, bonus: number): Float64Array {
  const raised = weights.slice();
  for (const stage of STAGES) raised[design.placeOf(WORTH.fights, hashOfName(stage))!]! += bonus * STAGE_SHARES[stage];
  return raised;
}

/** The bonus makes every upgrade and purchase look better, so HP, gold and relics are fitted again to match. */
function withMeansRefitted(design: Design, ballots: Ballots, weights: Float64Array): Float64Array {
  const means: readonly Family[] = REFITTED.map((name) => WORTH[name]);
  const offsets = scoresOf(ballots.rows, weights);
  const loss: Loss = (scores, slopes) =>
    ballots.loss(
      scores.map((score, at) => score + offsets[at]!),
      slopes,
    );
  const changes = design.fit(ballots.rows, loss, REFIT_ITERATIONS, (family) =>
    means.includes(family) ? family.prior : FIXED,
  );
  return weights.map((weight, at) => weight + changes[at]!);
}

export function fitWorth(
  training: readonly RecordedRun[],
  tuning: readonly RecordedRun[],
  forecastOf: Forecaster,
): TermWeights {
  const { game } = training[0]!;
  const design = new Design();
  const kept = training.filter((run) => isExpert(run) || run.ascension >= LEAST_ASCENSION[game]);
  const ballots = new Ballots(design, kept, forecastOf);
  const checks = new Ballots(design, tuning.filter(isExpert), forecastOf);
  console.log(`${ballots.all.length} choices of ${kept.length} runs`);
  const weights = design.fit(ballots.rows, ballots.loss, ITERATIONS);
  for (const bonus of [0, 3, 6, 9, 12, 15])
    console.log(`Tuning runs, bonus ${bonus}: ${checks.report(withBonus(design, weights, bonus))}`);
  const habits: readonly Family[] = Object.values(HABITS);
  const isShipped = (weight: number, family: Family): boolean =>
    Math.abs(weight) >= Math.min(LEAST_WEIGHT, family.prior / 10) && !habits.includes(family);
  const raised = withMeansRefitted(design, ballots, withBonus(design, weights, SIMULATION_BONUS[game]));
  console.log(`As shipped: ${checks.report(raised)}`);
  return design.named(raised, isShipped);
}
