import type { CardDef } from '../../../../../combat/card.ts';
import { draw } from '../../../../../combat/piles.ts';
import { card } from '../../define.ts';
import { ostyAttack } from '../../osty.ts';

export const NECROBINDER_TOKENS: readonly CardDef[] = [
  card.skill('Soul', 0, { exhaust: true, n: { cards: [2, 3] }, play: (f, _, n) => draw(f, n.cards) }),
  card.attack('Sweeping Gaze', 0, {
    tags: ['osty'],
    aim: 'random',
    ethereal: true,
    exhaust: true,
    n: { damage: [10, 15] },
    play: (f, p) => ostyAttack(f, p),
  }),
];
