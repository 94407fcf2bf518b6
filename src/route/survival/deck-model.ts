// The shape of `assets/route-decks.json`, which `npm run fit:route-decks` writes on top of the forecast.
import { z } from 'zod';
import type { GameId } from '../../games/api/game.ts';
import type { Terms } from './model.ts';

export const FIGHT_KINDS = ['easy', 'monster', 'elite', 'boss'] as const;
export type FightKind = (typeof FIGHT_KINDS)[number];

export interface DeckActModel {
  /** What ten floors of cards, upgrades and relics add to the logarithm of a fight's size. */
  readonly growth: Readonly<Record<FightKind, Terms>>;
  /** The log odds of beating the boss that real runs bear out, far below it. */
  readonly calibration: Terms;
}

export interface DeckModel {
  readonly acts: readonly DeckActModel[];
  /** What a strong player is worth in relics, where no deck is known to forecast. */
  readonly strongEdge: number;
}

export type DeckModels = Readonly<Record<GameId, DeckModel>>;

const terms = z.record(z.string(), z.number());
const game = z.object({
  acts: z.array(z.object({ growth: z.record(z.enum(FIGHT_KINDS), terms), calibration: terms })),
  strongEdge: z.number(),
});

export const deckModelsSchema: z.ZodType<DeckModels> = z.object({ 1: game, 2: game });
