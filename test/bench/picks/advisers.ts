// Who chooses in the benchmarks: our forecast, and the baselines beside it.
import { Design } from '../../../scripts/forecast-fit/design.ts';
import { softmaxLoss } from '../../../scripts/forecast-fit/softmax.ts';
import { type Decision, decisionsOf, isExpert, REST } from '../../../scripts/recorded/decisions.ts';
import { deckCard, exactRuns } from '../../../scripts/recorded/runs.ts';
import { hashOfId } from '../../../src/combat/hash.ts';
import type { GameId } from '../../../src/games/api/game.ts';
import { GAMES } from '../../../src/games/index.ts';
import { forecastOf } from '../../../src/models/forecast.ts';
import { families, LinearModel, ONLY, type TermSink } from '../../../src/network/linear.ts';
import { actAhead } from '../../../src/run/act.ts';

export type Question = Omit<Decision, 'taken'>;
/** Gives the label of the option that it takes. */
export type Adviser = (question: Question) => string;

function best({ options }: Question, scoreOf: (option: Question['options'][number]) => number): string {
  const scores = options.map(scoreOf);
  return options[scores.indexOf(Math.max(...scores))]!.label;
}

export const ours: Adviser = (question) => best(question, ({ state }) => forecastOf(state).worth);

export const atRandom: Adviser = (question) =>
  best(question, ({ label }) => hashOfId(`${label} ${question.before.floor} ${question.before.gold}`));

/** A fire's decision as the choice of a card, if one was upgraded. */
export function asScored(decision: Decision): Decision[] {
  if (decision.kind !== 'fire') return [decision];
  const options = decision.options.filter(({ label }) => label !== REST);
  return decision.taken === REST || options.length < 2 ? [] : [{ ...decision, kind: 'upgrade', options }];
}

const TIER = families('tier', { option: 1, forCharacter: 0.7, inAct: 0.5, forSkill: 0.5, upgraded: 1 });
const OTHERS_WEIGHT = 0.4;
const LEAST_ASCENSION = { 1: 10, 2: 0 };

function describeTier(out: TermSink, { kind, before }: Question, label: string, expert: boolean): void {
  const { id, upgrades } = deckCard(label);
  const name = `${kind} ${id}`;
  out.add(TIER.option, hashOfId(name), 1);
  out.add(TIER.forCharacter, hashOfId(`${name} ${before.character}`), 1);
  out.add(TIER.inAct, hashOfId(`${name} ${before.character} ${actAhead(GAMES[before.game], before)}`), 1);
  out.add(TIER.forSkill, hashOfId(`${name} ${before.character} ${expert}`), 1);
  out.add(TIER.upgraded, ONLY, Math.min(1, upgrades));
}

/** A softmax over the options by character, act and skill, which never looks at the deck. Fitted on the training runs. */
export function tierList(game: GameId): Adviser {
  const design = new Design();
  const runs = exactRuns(game, 'training').filter((run) => run.strong || run.ascension >= LEAST_ASCENSION[game]);
  const ballots = runs.flatMap((run) =>
    decisionsOf(run)
      .flatMap(asScored)
      .filter(({ kind }) => ['card', 'relic', 'upgrade'].includes(kind))
      .map((decision) => ({
        weight: isExpert(run) ? 1 : OTHERS_WEIGHT,
        offsets: decision.options.map(() => 0),
        taken: decision.options.findIndex(({ label }) => label === decision.taken),
        rows: decision.options.map(({ label }) =>
          design.rowOf(design.termsOf((out) => describeTier(out, decision, label, isExpert(run)))),
        ),
      })),
  );
  const rows = ballots.flatMap((ballot) => ballot.rows);
  const model = new LinearModel(design.named(design.fit(rows, softmaxLoss(ballots), 80)));
  return (question) => best(question, ({ label }) => model.sumOf((out) => describeTier(out, question, label, true)));
}
