import type { NeowSetup, Odds, OddsQuestion, Seen } from '../../../../../src/games/api/neow.ts';
import { neowOdds } from '../../../../../src/games/spire2/neow/odds/index.ts';

export const SETUP: Omit<NeowSetup, 'seed'> = {
  version: 'v0.107.0',
  character: 'IRONCLAD',
  ascension: 1,
  players: 1,
  platform: 'pc',
  seat: 0,
  locks: new Set(),
};

export function ask(seen: Partial<Seen>, setup: Partial<NeowSetup> = {}): Odds {
  return neowOdds({ ...SETUP, ...setup }, { offers: [], cards: [], fights: [], ...seen });
}

export function questionOf(odds: Odds, key: string): OddsQuestion {
  const question = odds.questions.find((other) => other.key === key);
  if (!question) throw new Error(`No question ${key}`);
  return question;
}

/** In percent, by outcome. */
export function percents(odds: Odds, key: string): Record<string, number> {
  return Object.fromEntries(questionOf(odds, key).outcomes.map(({ id, chance }) => [id, 100 * chance]));
}
