import { type CardDef, cardsOf } from '../../../../../combat/card.ts';
import { pickCards } from '../../../../../combat/decider.ts';
import { draw, exhaust } from '../../../../../combat/piles.ts';

const card = cardsOf('IRONCLAD');

export const IRONCLAD_SKILLS: readonly CardDef[] = [
  card.skill('Defend', 'basic', 1, { id: 'Defend_R', n: { block: [5, 8] } }),
  card.skill('Burning Pact', 'uncommon', 1, {
    n: { cards: [2, 3] },
    play(f, _, n) {
      exhaust(f, pickCards(f, f.hand, 'exhaust'));
      draw(f, n.cards);
    },
  }),
];
