import { apply } from '../../../../../combat/apply.ts';
import { type CardDef, cardsOf } from '../../../../../combat/card.ts';
import { attack } from '../../../../../combat/play.ts';
import { VULNERABLE } from '../../powers/common.ts';

const card = cardsOf('IRONCLAD');

export const IRONCLAD_ATTACKS: readonly CardDef[] = [
  card.attack('Strike', 'basic', 1, { id: 'Strike_R', tags: ['strike'], n: { damage: [6, 9] } }),
  card.attack('Bash', 'basic', 2, {
    n: { damage: [8, 10], vulnerable: [2, 3] },
    play(f, p, n) {
      attack(f, p);
      apply(f, p.target, VULNERABLE, n.vulnerable);
    },
  }),
  card.attack('Cleave', 'common', 1, { aim: 'all', n: { damage: [8, 11] } }),
  card.attack('Rampage', 'uncommon', 1, {
    n: { damage: 8, growth: [5, 8] },
    play(f, p, n) {
      attack(f, p);
      p.card = p.card.with({ grown: p.card.grown + n.growth });
    },
  }),
  card.attack('Whirlwind', 'uncommon', 'X', {
    aim: 'all',
    n: { damage: [5, 8] },
    play: (f, p) => attack(f, p, p.card.damage, p.x),
  }),
];
