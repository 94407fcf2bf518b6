import type { CardDef } from '../../../../../combat/card.ts';
import { draw } from '../../../../../combat/piles.ts';
import { cards } from '../../define.ts';
import { ostyAttack } from '../../osty.ts';

const token = cards('TOKEN');

export const NECROBINDER_TOKENS: readonly CardDef[] = [
  token.skill('Soul', 'special', 0, { exhaust: true, n: { cards: [2, 3] }, play: (f, _, n) => draw(f, n.cards) }),
  token.attack('Sweeping Gaze', 'special', 0, {
    tags: ['osty'],
    aim: 'random',
    ethereal: true,
    exhaust: true,
    n: { damage: [10, 15] },
    play: (f, p) => ostyAttack(f, p),
  }),
];
