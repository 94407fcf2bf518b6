// An alternative is worth what the states that it leads to are worth.
import type { Forecast, Forecaster } from '../forecast/forecaster.ts';
import type { RunState } from '../forecast/run-state.ts';
import { meanOrZero } from '../maths/mean.ts';
import { unitsFrom } from '../run/typical-deck.ts';
import { afterChanges, bestPlaceBy, type Circumstance } from './apply.ts';
import { type Alternative, type CardAction, isRandom } from './change.ts';

/** Draws of a random outcome. Twenty give any chance in steps of 5% exactly. */
const DRAWS = 20;
/** Coprime to `DRAWS`, so that each further gamble of one alternative also meets every step once. */
const GAMBLE_STRIDE = 7;

export interface Weighed extends Alternative {
  /** Those in which the player is alive. */
  readonly outcomes: readonly RunState[];
  /** Over the run as it stands, if the player lives. */
  readonly gain: number;
  readonly death: number;
  /** The chance of winning the run. */
  readonly value: number;
  /** What the run becomes, where neither luck nor an unknown deck has a say. */
  readonly after?: RunState;
}

/** A question's alternatives, weighed. */
export interface Ranking {
  /** Best first. */
  readonly choices: readonly Weighed[];
  /** The advice: the first choice, or several taken together. */
  readonly pick: Weighed;
  /** The choices that make up the pick. */
  readonly parts: readonly Weighed[];
  readonly warnings: readonly string[];
  readonly notes: readonly string[];
}

/** A skip wins a tie, since it costs nothing. */
export const bestFirst = (choices: readonly Weighed[]): Weighed[] =>
  choices.toSorted((a, b) => b.value - a.value || b.gain - a.gain || a.index - b.index);

export function rankingOf(
  weighed: readonly Weighed[],
  said: Partial<Pick<Ranking, 'warnings' | 'notes'>> = {},
): Ranking {
  const choices = bestFirst(weighed);
  return { choices, pick: choices[0]!, parts: [choices[0]!], warnings: [], notes: [], ...said };
}

export class Judge {
  /** The run as it stands: one state, or one for each typical deck. */
  readonly states: readonly RunState[];
  readonly state: RunState;
  readonly forecaster: Forecaster;
  readonly #forecasts = new WeakMap<RunState, Forecast>();
  readonly #places = new WeakMap<RunState['deck'], Partial<Record<CardAction, number>>>();

  constructor(forecaster: Forecaster, states: readonly RunState[]) {
    this.forecaster = forecaster;
    this.states = states;
    this.state = states[0]!;
  }

  forecastOf(run: RunState): Forecast {
    if (!this.#forecasts.has(run)) this.#forecasts.set(run, this.forecaster(run));
    return this.#forecasts.get(run)!;
  }

  readonly #worthOf = (run: RunState): number => this.forecastOf(run).worth;

  /** Kept by deck, since gold, HP and one more relic seldom change which card it is. */
  readonly bestPlace = (run: RunState, action: CardAction): number => {
    const places = this.#places.get(run.deck) ?? {};
    this.#places.set(run.deck, places);
    places[action] ??= bestPlaceBy(this.#worthOf, run, action);
    return places[action];
  };

  #luckOf(draw: number): Circumstance {
    let gambles = 0;
    const gamble = (): number => (((draw * GAMBLE_STRIDE ** gambles++) % DRAWS) + 0.5) / DRAWS;
    return { unit: unitsFrom(draw), gamble, worthOf: this.#worthOf, bestPlace: this.bestPlace };
  }

  /** The chance of winning the run after a gain in worth. */
  valueOf(gain: number): number {
    return this.forecastOf(this.state).winChanceAt(meanOrZero(this.states.map(this.#worthOf)) + gain);
  }

  weigh(alternative: Alternative): Weighed {
    const hasLuck = alternative.changes.some(isRandom);
    const draws = Array.from({ length: hasLuck ? DRAWS : this.states.length }, (_, draw) => {
      const before = this.states[draw % this.states.length]!;
      return { before, after: afterChanges(before, alternative.changes, this.#luckOf(draw)) };
    });
    const lived = draws.filter(({ after }) => after.hp > 0);
    const gain = meanOrZero(lived.map(({ before, after }) => this.#worthOf(after) - this.#worthOf(before)));
    const death = 1 - lived.length / draws.length;
    return {
      ...alternative,
      outcomes: lived.map(({ after }) => after),
      gain,
      death,
      value: (1 - death) * this.valueOf(gain),
      after: draws.length === 1 ? lived[0]?.after : undefined,
    };
  }
}
