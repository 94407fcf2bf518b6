import type { NeowSetup, Odds, OddsQuestion, Prophecy, Seen } from '../games/api/neow.ts';
import { firstActOf } from './agreement.ts';
import type { NeowStart } from './start.ts';

const LEAST_TELLING_SKEW = 0.03;
const MOST_REMEMBERED = 2000;
const remembered = new Map<string, Odds>();

/** The share of the time that the true odds and the fair ones part ways. */
function skew({ outcomes }: OddsQuestion): number {
  return outcomes.reduce((sum, { chance, fair }) => sum + Math.abs(chance - fair), 0) / 2;
}

/** The questions still open, by how they bear on the choice: the pick, the offers seen, any pick, and last other offers. */
export function byImportance({ questions, correlated }: Odds, { offers, pick }: Seen): OddsQuestion[] {
  const tier = ({ offer }: OddsQuestion): number =>
    offer === undefined ? 2 : offer === pick ? 0 : offers.includes(offer) ? 1 : 3;
  const open = questions.filter(
    ({ outcomes }) => !outcomes.some(({ id, chance }) => chance === 1 && offers.includes(id)),
  );
  return open.sort((a, b) => tier(a) - tier(b) || (correlated ? skew(b) - skew(a) : 0));
}

/** Whether the odds are far enough from fair to spend a reader's time on, where any are. */
export function isTelling({ correlated }: Odds, question: OddsQuestion): boolean {
  return !correlated || skew(question) >= LEAST_TELLING_SKEW;
}

/** Whether the game had correlated generators once, and this version has them mended. */
export function isMended({ rules }: NeowStart, { version }: NeowSetup): boolean {
  const last = rules.lastCorrelatedVersion;
  return last !== undefined && version !== undefined && version.localeCompare(last, 'en', { numeric: true }) > 0;
}

export interface Glimpse {
  readonly seen: Seen;
  readonly odds: Odds;
}

/**
 * What the act and the last offer alone would have told, on a version from before the generators were mended. Those two
 * carry nearly all of the skew and have few combinations, so the odds are worked out once for each.
 */
export function oddsBesideSeed(start: NeowStart, setup: NeowSetup, prophecy: Prophecy): Glimpse | undefined {
  const last = prophecy.offers.at(-1);
  if (!last || start.rules.lastCorrelatedVersion === undefined || isMended(start, setup)) return undefined;
  const seen: Seen = { act1: firstActOf(prophecy), offers: [last.id], cards: [], fights: [] };
  const key = JSON.stringify([start.game.id, { ...setup, seed: '', locks: [...setup.locks] }, seen]);
  const odds = remembered.get(key) ?? start.rules.odds(setup, seen);
  if (remembered.size === MOST_REMEMBERED) remembered.clear();
  remembered.set(key, odds);
  return { seen, odds };
}
