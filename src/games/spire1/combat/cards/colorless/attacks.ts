import type { CardDef } from '../../../../../combat/card.ts';
import { gainGold } from '../../../../../combat/gold.ts';
import { heal, isFatal } from '../../../../../combat/harm.ts';
import { draw } from '../../../../../combat/piles.ts';
import { attack } from '../../../../../combat/play.ts';
import { PRICES } from '../../../../../combat/prices.ts';
import { prize } from '../../../../../combat/prize.ts';
import { card } from '../../define.ts';

export const COLORLESS_ATTACKS: readonly CardDef[] = [
  card.attack('Dramatic Entrance', 0, { aim: 'all', exhaust: true, innate: true, n: { damage: [8, 12] } }),
  card.attack('Flash of Steel', 0, {
    n: { damage: [3, 6] },
    play(f, p) {
      attack(f, p);
      draw(f, 1);
    },
  }),
  card.attack('Mind Blast', [2, 1], {
    innate: true,
    n: { damage: 0 },
    play: (f, p) => attack(f, p, f.draw.length),
  }),
  card.attack('Swift Strike', 0, { tags: ['strike'], n: { damage: [7, 10] } }),

  card.attack('Hand of Greed', 2, {
    n: { damage: [20, 25], gold: [20, 25] },
    landed(f, hit, n) {
      if (isFatal([hit])) gainGold(f, n.gold);
    },
  }),

  card.attack('Bite', 1, {
    notGenerated: true,
    n: { damage: [7, 8], hp: [2, 3] },
    play(f, p, n) {
      attack(f, p);
      heal(f, f.player, n.hp);
    },
  }),
  card.attack('Ritual Dagger', 1, {
    exhaust: true,
    n: { damage: 15, growth: [3, 5] },
    play(f, p, n) {
      if (!isFatal(attack(f, p))) return;
      prize(f, { kind: 'growth', card: p.card, amount: n.growth }, n.growth * PRICES.lastingDamage);
      p.card = p.card.with({ grown: p.card.grown + n.growth });
    },
  }),
];
