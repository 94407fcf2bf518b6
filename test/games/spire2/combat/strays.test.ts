import { expect, it } from 'vitest';
import { scene } from '../../../support/spire2-scene.ts';

it('Gravity hits every enemy after a card, for one turn', () => {
  const s = scene({ hand: ['Defend'], powers: { Gravity: 3 }, enemies: [{}, {}] }).play('Defend');
  expect([s.now.dealt, s.end().now.powers]).toEqual([6, {}]);
});

it('Guarded halves an attack', () => {
  expect(scene({ powers: { Guarded: 1 }, enemies: [{ attack: 11 }] }).end().now.hp).toBe(50 - 5);
});

it('Magic Bomb goes off at the end of the turn, unless the Magi Knight has died', () => {
  const bombed = () =>
    scene({
      hand: ['Strike'],
      block: 4,
      powers: { 'Magic Bomb': 20 },
      enemies: [{ monster: 'Magi Knight', hp: 6 }, {}],
    });
  expect([bombed().end().now.hp, bombed().play('Strike').end().now.hp]).toEqual([50 - 16, 50]);
});
