// A random card, relic or potion.
import type { RunState } from '../forecast/run-state.ts';
import { CHOICE_RULES } from '../games/choice-rules.ts';
import { COMBAT_GAMES } from '../games/combat-games.ts';
import type { GiftPool, Thing } from './change.ts';
import { contentOf, holds } from './holdings.ts';

/** The share of rolls that give each rarity or an earlier one, which is about the same in both games. */
const RARITIES: Readonly<Record<GiftPool['of'], Readonly<Record<string, number>>>> = {
  card: { common: 0.6, uncommon: 0.97, rare: 1 },
  colorless: { uncommon: 0.7, rare: 1 },
  curse: { curse: 1 },
  relic: { common: 0.5, uncommon: 0.83, rare: 1 },
  potion: { common: 0.65, uncommon: 0.9, rare: 1 },
};

function thingsIn(run: RunState, of: GiftPool['of'], rarity: string): Thing[] {
  const { cards, relics, potions } = contentOf(run);
  const { rarities, unremovable } = CHOICE_RULES[run.game];
  if (of === 'relic') {
    const ofRarity = relics.entries.filter(({ id }) => rarities.get(id)?.rarity === rarity);
    return ofRarity.map(({ id }): Thing => ({ kind: 'relic', id })).filter((relic) => !holds(run, relic));
  }
  if (of === 'potion') {
    const own = potions.entries.filter(({ spec }) => (spec.owner ?? run.character) === run.character);
    return own.filter(({ spec }) => spec.rarity === rarity).map(({ id }) => ({ kind: 'potion', id }));
  }
  const { curses, unofferedTag = '' } = COMBAT_GAMES[run.game].typicalRun;
  const owner = { card: run.character, colorless: 'COLORLESS', curse: curses.owner }[of];
  return cards.entries
    .filter((def) => def.owner === owner && def.rarity === rarity)
    .filter(({ id, spec }) => !spec.tags?.includes(unofferedTag) && !unremovable.includes(id))
    .map(({ id }) => ({ kind: 'card', card: { id, upgrades: 0 } }));
}

/** `unit` gives numbers in [0, 1). */
export function drawFrom(run: RunState, { of, rarity }: GiftPool, unit: () => number): Thing | undefined {
  const roll = unit();
  const [rolled] = Object.entries(RARITIES[of]).find(([, upTo]) => roll < upTo)!;
  const things = thingsIn(run, of, rarity ?? rolled);
  return things[Math.floor(unit() * things.length)];
}
