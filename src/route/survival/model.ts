// The shape of `assets/routes.json`, which `npm run fit:route` writes.
import { z } from 'zod';
import type { GameId } from '../../games/api/game.ts';

/** A linear predictor's coefficients, or the features that it is given, by name. One that is missing is 0. */
export type Terms = Readonly<Record<string, number>>;

export const HAZARDS = ['easy', 'monster', 'elite', 'boss', 'event'] as const;
export type HazardKind = (typeof HAZARDS)[number];

/** The chances of a hazard's `losses`, which stand at the middles of these bands. */
export const LOSS_SHARES: readonly number[] = [0.1, 0.15, 0.2, 0.2, 0.15, 0.1, 0.07, 0.03];
export const LOSS_MIDDLES: readonly number[] = LOSS_SHARES.map((share, band) =>
  LOSS_SHARES.slice(0, band).reduce((sum, each) => sum + each, share / 2),
);

export interface Hazard {
  /** The log odds of dying. */
  readonly death: Terms;
  /** The log of the factor on `losses`. */
  readonly scale: Terms;
  readonly losses: readonly number[];
}

export interface Counts {
  readonly relics: number;
  readonly upgrades: number;
  readonly cards: number;
}

export interface ActModel {
  /** Floors from the first fight to the boss, and how many of the first fights are easy. */
  readonly floors: number;
  readonly easyFights: number;
  /** What an ordinary run holds before the act's first fight, and gains with each floor. */
  readonly start: Counts;
  readonly growth: Counts;
  /** Strength is counted in relics, above those of an ordinary run on that floor. */
  readonly worth: Counts;
  readonly hazards: Readonly<Record<HazardKind, Hazard>>;
  readonly gains: Readonly<Record<HazardKind | 'treasure', Counts & { readonly gold: number }>>;
  /** The log odds of winning the run once the boss is beaten. The last act has none. */
  readonly onward?: Terms;
  /** From the model's own log odds of beating the boss, `raw`, to those that real runs bear out. */
  readonly calibration: Terms;
}

export interface GameModel {
  readonly runs: number;
  /** From this ascension the monsters themselves are harder. */
  readonly highAscension: number;
  readonly acts: readonly ActModel[];
  /** The log odds that an ordinary player rests at a fire. */
  readonly resting: Terms;
  readonly shop: { readonly shareSpent: number; readonly relicsPerGold: number };
}

export interface RouteModel {
  readonly games: Readonly<Record<GameId, GameModel>>;
  /** How ordinary players choose at forks: the weight of the balanced style's `cost`, and of each kind of room ahead. */
  readonly forks: Terms;
}

const terms = z.record(z.string(), z.number());
const counts = z.object({ relics: z.number(), upgrades: z.number(), cards: z.number() });
const hazard = z.object({ death: terms, scale: terms, losses: z.array(z.number()).length(LOSS_SHARES.length) });
const game = z.object({
  runs: z.number(),
  highAscension: z.number(),
  acts: z.array(
    z.object({
      floors: z.number(),
      easyFights: z.number(),
      start: counts,
      growth: counts,
      worth: counts,
      hazards: z.record(z.enum(HAZARDS), hazard),
      gains: z.record(z.enum([...HAZARDS, 'treasure']), counts.extend({ gold: z.number() })),
      onward: terms.optional(),
      calibration: terms,
    }),
  ),
  resting: terms,
  shop: z.object({ shareSpent: z.number(), relicsPerGold: z.number() }),
});

export const routeModelSchema: z.ZodType<RouteModel> = z.object({
  games: z.object({ 1: game, 2: game }),
  forks: terms,
});

export function dot(coefficients: Terms, features: Terms): number {
  let sum = 0;
  for (const name in features) sum += (coefficients[name] ?? 0) * features[name]!;
  return sum;
}

const MOST_STRENGTH = 10;

/** `step` counts the act's floors played. What the player did not state counts as ordinary. */
export function strengthOf(
  { start, growth, worth }: Pick<ActModel, 'start' | 'growth' | 'worth'>,
  step: number,
  held: Partial<Counts>,
): number {
  const above = (what: keyof Counts): number =>
    held[what] === undefined ? 0 : worth[what] * (held[what] - start[what] - growth[what] * step);
  return Math.max(-MOST_STRENGTH, Math.min(MOST_STRENGTH, above('relics') + above('upgrades') + above('cards')));
}

/** The features that hold for a whole run. */
export function runFeatures(
  { highAscension }: Pick<GameModel, 'highAscension'>,
  ascension: number,
  character: string,
): Terms {
  return { base: 1, ascension: ascension / 10, high: Number(ascension >= highAscension), [character]: 1 };
}
