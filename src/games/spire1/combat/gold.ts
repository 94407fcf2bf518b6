import { prize } from '../../../combat/apply.ts';
import { tellAll } from '../../../combat/dispatch.ts';
import type { Fight } from '../../../combat/fight.ts';
import { ON } from '../../../combat/moments.ts';

const HP_PER_GOLD = 0.15;

export function gainGold(f: Fight, gold: number): void {
  if (f.arena.hasRelic('Ectoplasm')) return;
  prize(f, `${gold} gold`, gold * HP_PER_GOLD);
  tellAll(f, ON.goldGained, gold);
}
