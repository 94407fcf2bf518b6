import { apply, gain } from '../../../../../combat/apply.ts';
import type { CardDef } from '../../../../../combat/card.ts';
import { Self } from '../../../../../combat/power.ts';
import { card } from '../../define.ts';
import { MAGNETISM, MAYHEM, PANACHE, PANACHE_CARDS, SADISTIC } from '../../powers/colorless.ts';

export const COLORLESS_POWER_CARDS: readonly CardDef[] = [
  card.power('Magnetism', [2, 1], { n: { cards: 1 }, play: (f, _, n) => gain(f, MAGNETISM, n.cards) }),
  card.power('Mayhem', [2, 1], { n: { cards: 1 }, play: (f, _, n) => gain(f, MAYHEM, n.cards) }),
  card.power('Panache', 0, {
    n: { blast: [10, 14] },
    play(f, _, n) {
      const held = f.player.held(PANACHE);
      if (held) new Self(f, f.player, held).set(held.amount, held.extra + n.blast);
      else apply(f, f.player, PANACHE, PANACHE_CARDS, f.player, n.blast);
    },
  }),
  card.power('Sadistic Nature', 0, {
    n: { perDebuff: [5, 7] },
    play: (f, _, n) => gain(f, SADISTIC, n.perDebuff),
  }),
];
