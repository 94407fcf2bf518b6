// The one opinion under every command: what a fight costs a deck, and what a run's state is worth.
import type { Encounter } from '../combat/encounter.ts';
import { logistic } from '../maths/logistic.ts';
import { meanOrZero } from '../maths/mean.ts';
import type { LinearModel } from '../network/linear.ts';
import type { Network } from '../network/network.ts';
import { type Ahead, aheadOf, STAGES, type Stage } from './ahead.ts';
import { describeHolder, type FightCost, fightCostOf } from './fight-cost.ts';
import { type Loadout, loadoutOf, type RunState } from './run-state.ts';
import { type SimulatedCost, simulatedCosts } from './simulated.ts';
import { describeChance } from './win-chance.ts';
import { type Appraisal, describeGift, describeWorth } from './worth.ts';

/** One game's fitted numbers. */
export interface ForecastModels {
  readonly simulated: Network;
  readonly level: LinearModel;
  readonly worth: LinearModel;
  readonly chance: LinearModel;
  readonly gifts: LinearModel;
}

const SLIM_CHANCE = 0.15;
const LEAST_CHANCE = 1e-6;
/** The worth lost each time that a slim chance falls by a factor of e. Worth moves the odds of winning about that fast. */
const DESPERATION = 15;

/** One state of a run. Each figure is worked out when first asked for, in a fraction of a millisecond. */
export class Forecast {
  readonly run: RunState;
  readonly loadout: Loadout;
  readonly ahead: Ahead;
  readonly #models: ForecastModels;
  readonly #simulated = new Map<Encounter, SimulatedCost>();
  #holder: number | undefined;
  #worth: number | undefined;

  constructor(models: ForecastModels, run: RunState, loadout: Loadout = loadoutOf(run)) {
    this.#models = models;
    this.run = run;
    this.loadout = loadout;
    this.ahead = aheadOf(run);
  }

  /** What these fights would cost the solver. */
  simulated(encounters: readonly Encounter[]): SimulatedCost[] {
    const unknown = encounters.filter((encounter) => !this.#simulated.has(encounter));
    const costs = unknown.length > 0 ? simulatedCosts(this.#models.simulated, this.loadout, unknown) : [];
    for (const [at, cost] of costs.entries()) this.#simulated.set(unknown[at]!, cost);
    return encounters.map((encounter) => this.#simulated.get(encounter)!);
  }

  /** What these fights cost a player of the run's skill, who enters each with `hp`. */
  costs(encounters: readonly Encounter[], hp: number = this.run.hp): FightCost[] {
    const { level } = this.#models;
    const { loadout } = this;
    this.#holder ??= level.sumOf((out) => describeHolder(out, loadout));
    const holder = this.#holder;
    return this.simulated(encounters).map((simulated, at) =>
      fightCostOf(level, holder, { loadout, encounter: encounters[at]!, simulated, hp }),
    );
  }

  cost(encounter: Encounter, hp: number = this.run.hp): FightCost {
    return this.costs([encounter], hp)[0]!;
  }

  #withoutPotions(): Forecast {
    const run = { ...this.run, potions: undefined };
    return new Forecast(this.#models, run, { ...this.loadout, run });
  }

  get appraisal(): Appraisal {
    const { loadout, ahead, run } = this;
    // A potion helps in one fight, not in every one ahead, so it is priced apart.
    if (run.potions) return { ...this.#withoutPotions().appraisal, loadout };
    this.simulated(Object.values(ahead.fights).flat());
    const logCostOf = (stage: Stage): number =>
      meanOrZero(this.simulated(ahead.fights[stage]).map(({ logSize }) => logSize));
    const logCosts = Object.fromEntries(STAGES.map((stage) => [stage, logCostOf(stage)])) as Appraisal['logCosts'];
    const survivalOf = (stage: Stage): number =>
      meanOrZero(this.simulated(ahead.fights[stage]).map(({ middle, spread }) => logistic((run.hp - middle) / spread)));
    return { loadout, ahead, logCosts, survival: { elites: survivalOf('elites'), boss: survivalOf('boss') } };
  }

  /** Before a boss that is nearly sure to win, what people usually choose is no guide: only living through it counts. */
  #desperation(): number {
    const { floorsToBoss, fights } = this.ahead;
    if (floorsToBoss > 1) return 0;
    const survival = meanOrZero(this.costs(fights.boss).map(({ death }) => 1 - death));
    return DESPERATION * Math.max(0, Math.log(SLIM_CHANCE / Math.max(LEAST_CHANCE, survival)));
  }

  /** Only differences between states of one floor mean anything. See `worth.ts` for the scale. */
  get worth(): number {
    if (this.#worth === undefined) {
      const { appraisal } = this;
      this.#worth = this.#models.worth.sumOf((out) => describeWorth(out, appraisal)) - this.#desperation();
    }
    return this.#worth;
  }

  /** What players see in a part of Neow's gift or its cost, beyond the worth of the state that it leads to. */
  giftAppeal(id: string): number {
    return this.#models.gifts.sumOf((out) => describeGift(out, id));
  }

  /** Of the whole run. It rises with `worth`. */
  get winChance(): number {
    return this.winChanceAt(this.worth);
  }

  /** The chance of another state on this floor, or of a gamble between several, from its worth. */
  winChanceAt(worth: number): number {
    return logistic(this.#models.chance.sumOf((out) => describeChance(out, this.run, this.ahead, worth)));
  }
}

export type Forecaster = (run: RunState) => Forecast;
