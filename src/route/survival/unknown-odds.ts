import type { RoomRelic } from '../../games/api/room-relics.ts';

type Becomes = 'monster' | 'shop' | 'treasure' | 'event';

/** In both games each starts an act at this chance, grows by as much with every `?`, and falls back when it comes up. */
const STEPS = { monster: 0.1, shop: 0.03, treasure: 0.02 } as const;
const MOST_COUNTED = 12;

/** The chance at each `?` of the act, for a player who does not say what the earlier ones were. */
function chancesOf(step: number): number[] {
  let waits = [1];
  return Array.from({ length: MOST_COUNTED }, () => {
    const hits = waits.map((share, waited) => share * Math.min(1, step * (waited + 1)));
    const chance = hits.reduce((sum, hit) => sum + hit);
    waits = [chance, ...waits.map((share, waited) => share - hits[waited]!)];
    return chance;
  });
}

const CHANCES = { monster: chancesOf(STEPS.monster), shop: chancesOf(STEPS.shop), treasure: chancesOf(STEPS.treasure) };

/** What the next `?` may become, after `earlier` of them in this act. */
export function unknownOdds(earlier: number, afterShop: boolean, relics: RoomRelic): [Becomes, number][] {
  const at = Math.min(MOST_COUNTED - 1, Math.round(earlier));
  const rolled = 1 - 1 / (relics.chestEvery ?? Infinity);
  const monster = relics.noUnknownFights ? 0 : rolled * CHANCES.monster[at]!;
  const shop = afterShop ? 0 : rolled * CHANCES.shop[at]!;
  const treasure = 1 - rolled + rolled * CHANCES.treasure[at]!;
  const odds = Object.entries({ monster, shop, treasure, event: 1 - monster - shop - treasure }) as [Becomes, number][];
  return odds.filter(([, chance]) => chance > 0);
}
