import { ask, tellAll } from './dispatch.ts';
import type { Fight } from './fight.ts';
import { ON } from './moments.ts';
import { prize } from './prize.ts';

const HP_PER_GOLD = 0.15;

export function gainGold(f: Fight, gold: number): void {
  if (ask(f, f.player, ON.refusesGold, false)) return;
  prize(f, { kind: 'gold', amount: gold }, gold * HP_PER_GOLD);
  tellAll(f, ON.goldGained, gold);
}
