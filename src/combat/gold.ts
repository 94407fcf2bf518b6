import { ask, tellAll } from './dispatch.ts';
import type { Fight } from './fight.ts';
import { ON } from './moments.ts';
import { GOLD_WORTH } from './prices.ts';
import { prize } from './prize.ts';

export function gainGold(f: Fight, gold: number): void {
  if (ask(f, f.player, ON.refusesGold, false)) return;
  prize(f, { kind: 'gold', amount: gold }, gold * GOLD_WORTH);
  tellAll(f, ON.goldGained, gold);
}
