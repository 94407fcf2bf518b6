// A deck whose cards are known, against the fights of one act.
import type { Encounter } from '../../combat/encounter.ts';
import { encountersOf } from '../../forecast/ahead.ts';
import type { Forecast, Forecaster } from '../../forecast/forecaster.ts';
import type { RunState } from '../../forecast/run-state.ts';
import { COMBAT_GAMES } from '../../games/combat-games.ts';
import { GAMES } from '../../games/index.ts';
import { logit } from '../../maths/logistic.ts';
import type { FightKind } from './deck-model.ts';
import type { Terms } from './model.ts';
import { DangerPool } from './pool.ts';

/** With at most a fire before the boss, the potions in hand will be there for it. */
const POTIONS_LAST_FLOORS = 2;
const USUAL_HP_NEEDED: Readonly<Record<FightKind, number>> = { easy: 12, monster: 20, elite: 35, boss: 60 };

export class KnownDeck {
  readonly forecast: Forecast;
  readonly #act: number;
  /** In the order fought. */
  readonly #bosses: readonly Encounter[];
  readonly #pools = new Map<string, DangerPool>();

  /** `bosses` are display names. */
  constructor(forecaster: Forecaster, state: RunState, act: number, bosses: readonly string[]) {
    const named = bosses.flatMap((name) => GAMES[state.game].bossNames.exact(name).slice(0, 1));
    this.#bosses = named.flatMap(({ id }) => COMBAT_GAMES[state.game].encounters.get(id) ?? []);
    this.#act = act;
    const held = forecaster(state);
    const keepsPotions = !state.potions || held.ahead.floorsToBoss <= POTIONS_LAST_FLOORS;
    this.forecast = keepsPotions ? held : forecaster({ ...state, potions: undefined });
  }

  /** The fights that a room may hold. `nth` counts the bosses already beaten. */
  encounters(kind: FightKind, nth = 0): Encounter[] {
    const { game } = this.forecast.run;
    const [first] = this.#bosses;
    if (kind === 'boss' && this.#bosses[nth]) return [this.#bosses[nth]];
    if (kind === 'boss' || kind === 'elite') return encountersOf(game, this.#act, kind, first);
    // The last act has no hallway, so a typed map with one borrows the act before's.
    const own = encountersOf(game, this.#act, 'monster', first);
    const hallways = own.length > 0 ? own : encountersOf(game, this.#act - 1, 'monster');
    const { easyFights } = COMBAT_GAMES[game].typicalRun;
    return hallways.filter(({ id }) => easyFights.has(id) === (kind === 'easy'));
  }

  pool(kind: FightKind, nth = 0): DangerPool {
    const key = kind === 'boss' ? `boss ${nth}` : kind;
    if (!this.#pools.has(key)) this.#pools.set(key, new DangerPool(this.forecast, this.encounters(kind, nth)));
    return this.#pools.get(key)!;
  }

  /** How far a kind of fight is above its usual size, as a logarithm. */
  size(kind: FightKind): number {
    return Math.log(this.pool(kind).hpNeeded / USUAL_HP_NEEDED[kind]);
  }

  /** A weak deck gains more from each card than a strong one does. */
  growthFeatures(kind: FightKind): Terms {
    const { ascension, character, skill } = this.forecast.run;
    return {
      base: 1,
      size: this.size(kind),
      ascension: ascension / 10,
      [character]: 1,
      strong: Number(skill === 'strong'),
    };
  }

  get calibrationFeatures(): Terms {
    const { run, winChance } = this.forecast;
    return {
      strong: Number(run.skill === 'strong'),
      worth: logit(winChance),
      hallways: this.size('monster'),
      elites: this.size('elite'),
      boss: this.size('boss'),
    };
  }
}
