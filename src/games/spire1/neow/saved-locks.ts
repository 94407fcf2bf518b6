import type { RunSetup } from '../../api/game.ts';
import type { Locks } from '../../api/neow.ts';
import type { Save } from '../files/file-fields.ts';
import { relicQueue } from '../rewards/pools.ts';
import { RELIC_TIERS } from '../rewards/relic-pools.ts';
import { seedNumber } from '../seed.ts';
import { rollMenu } from './options.ts';
import { resultOf } from './picks.ts';
import { likelyLocks } from './unlocks.ts';

function isLeftOf(queue: readonly string[], left: readonly string[]): boolean {
  let matched = 0;
  for (const id of queue) if (id === left[matched]) matched++;
  return matched === left.length;
}

/**
 * A save lists what is left of each shuffled relic pool, and one locked relic gives a wholly different shuffle.
 * Locked cards show less: in the first card reward, and in what the deck holds.
 */
export function savedLocks(save: Save, setup: RunSetup): Locks | undefined {
  if (RELIC_TIERS.every((tier) => save[`${tier}_relics`].length === 0)) return undefined;
  const seed = seedNumber(setup.seed);
  const fitting = likelyLocks(setup).filter((locks) =>
    RELIC_TIERS.every((tier) => isLeftOf(relicQueue(seed, setup.character, tier, locks), save[`${tier}_relics`])),
  );
  const choice = save.metric_card_choices.find(({ floor }) => floor === 1);
  const offered = choice ? [choice.picked, ...choice.not_picked] : [];
  const givesFirstReward = (locks: Locks) =>
    rollMenu(seed).some((option) =>
      resultOf(option, seed, setup.character, locks).firstFight?.cards.every(({ id }) => offered.includes(id)),
    );
  const allowsDeck = (locks: Locks) => !save.cards.some(({ id }) => locks.has(id));
  const likeliest = [...fitting.filter(allowsDeck), ...fitting];
  return likeliest.find(givesFirstReward) ?? likeliest[0];
}
