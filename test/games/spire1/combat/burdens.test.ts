import { describe, expect, it } from 'vitest';
import { itPlays } from '../../../support/card-cases.ts';
import { scene } from '../../../support/spire1-scene.ts';

describe('statuses and curses', () => {
  const draw = Array(5).fill('Strike');

  itPlays(scene, [
    ['end', { hand: ['Burn', 'Burn+', 'Decay'], block: 3, draw }, { hp: 45, discard: ['Burn', 'Burn+', 'Decay'] }],
    ['end', { hand: ['Regret', 'Burn', 'Strike'], block: 9 }, { hp: 47 }],
    ['end', { hand: ['Doubt', 'Shame'] }, { powers: { Weak: 1, Frail: 1 } }],
    [
      'end',
      { hand: ['Dazed', 'Void', 'Clumsy', "Ascender's Bane"] },
      { exhaust: ["Ascender's Bane", 'Clumsy', 'Dazed', 'Void'] },
    ],
    ['end', { hand: ['Pride'], draw }, { hand: ['Pride', 'Strike', 'Strike', 'Strike', 'Strike'], discard: ['Pride'] }],
    ['end', { draw: ['Void'] }, { energy: 2 }],
    ['Slimed > Pride', {}, { energy: 1, exhaust: ['Pride', 'Slimed'] }],
    ['Strike > Defend', { hand: ['Pain', 'Pain'] }, { hp: 46, block: 5 }],
    ['Strike', { discard: ['Pain'] }, { hp: 50 }],
    ['Strike', { hand: ['Pain'], powers: { Rupture: 1 } }, { dealt: 6, powers: { Strength: 1 } }],
    ['True Grit', { hand: ['Necronomicurse'] }, { hand: ['Necronomicurse'], exhaust: ['Necronomicurse'] }],
  ]);

  it.each(['Wound', 'Injury', 'Parasite', 'Writhe', 'Curse of the Bell'])('%s only takes up room', (name) => {
    const fight = scene({ hand: [name], draw });
    expect(fight.canPlay(name)).toBe(false);
    expect(fight.end().now).toMatchObject({ hp: 50, discard: [name] });
  });

  it('Normality stops a fourth card, but only from the hand', () => {
    const played = ['Anger', 'Anger'];
    const hand = ['Strike', 'Defend'];
    expect(
      scene({ played, hand: [...hand, 'Normality'] })
        .play('Strike')
        .canPlay('Defend'),
    ).toBe(false);
    expect(
      scene({ played, hand, discard: ['Normality'] })
        .play('Strike')
        .canPlay('Defend'),
    ).toBe(true);
  });
});
