import type { Forecaster } from '../../src/forecast/forecaster.ts';
import type { RunState } from '../../src/forecast/run-state.ts';

/**
 * A forecast that can be checked by arithmetic. A run is worth the `prices` of its cards and relics (an upgraded card as
 * `ID+`), 0.1 for each HP and 0.01 for each gold. A potion's price is in HP. An elite costs 30 HP and any other fight
 * 5, give or take 2, less the prices of the potions held. A part of Neow's gift appeals by its price.
 */
export function pricedForecast(prices: Record<string, number>): Forecaster {
  const priceOf = (ids: readonly (string | null)[]) => ids.reduce((sum, id) => sum + (prices[id ?? ''] ?? 0), 0);
  const winChanceAt = (worth: number) => worth / 100;
  const giftAppeal = (id: string) => priceOf([id]);
  return ((run: RunState) => {
    const cost = (encounter) => {
      const damage = (encounter.room === 'elite' ? 30 : 5) - priceOf(run.potions ?? []);
      return { encounter, damage, middle: damage, spread: 2, healing: 0 };
    };
    const costs = (all) => all.map(cost);
    const cards = run.deck.map(({ id, upgrades }) => (upgrades ? `${id}+` : id));
    const hp = run.hp + priceOf(run.potions ?? []);
    const worth = priceOf([...cards, ...run.relics.map(({ id }) => id)]) + hp / 10 + run.gold / 100;
    return { run, worth, winChance: winChanceAt(worth), winChanceAt, cost, costs, giftAppeal };
  }) as unknown as Forecaster;
}
