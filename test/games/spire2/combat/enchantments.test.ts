import { describe, expect, it } from 'vitest';
import { prepare } from '../../../../src/combat/actions.ts';
import { INNATE } from '../../../../src/combat/card.ts';
import { startFight } from '../../../../src/games/spire2/combat/turn.ts';
import { itPlays } from '../../../support/card-cases.ts';
import { oldScene, scene } from '../../../support/spire2-scene.ts';

const leaps = (count: number) => Array<string>(count).fill('Leap');

/** Plays the only card, draws it again next turn, and plays it once more. */
const twice = (card: string) =>
  scene({ hand: [card] })
    .play(card)
    .end()
    .play(card).now;

describe('enchantments', () => {
  itPlays(scene, [
    ['Strike (Adroit 3)', { powers: { Dexterity: 1 } }, { dealt: 6, block: 4 }],
    ['Strike (Clone)', {}, { dealt: 6, discard: ['Strike'] }],
    ['Strike+ (Corrupted)', { block: 5, enemies: [{ powers: { Vulnerable: 1 } }] }, { dealt: 20, hp: 48 }],
    ['Defend (Goopy 3)', {}, { block: 7, exhaust: ['Defend'] }],
    ['Strike (Inky)', {}, { dealt: 6, enemy: { powers: { Weak: 1 } } }],
    ['Sweeping Beam (Inky)', { enemies: [{}, {}] }, { enemies: [{ powers: { Weak: 1 } }, { powers: { Weak: 1 } }] }],
    ['Defend (Nimble 2)', { powers: { Frail: 1 } }, { block: 5 }],
    ['Coolheaded', { discard: [...leaps(4), 'Zap (Perfect Fit)', 'Claw'] }, { hand: ['Zap'] }],
    ['end', { hand: ['Zap (Steady)', 'Strike (Royally Approved)'], draw: leaps(5) }, { discard: [] }],
    ["Supercritical (Soul's Power)", {}, { discard: ['Supercritical'] }],
    ['Strike (Swift 2)', { draw: leaps(3) }, { hand: leaps(2) }],
    ["Strike (Tezcatara's Ember)", {}, { dealt: 9, energy: 3 }],
  ]);

  itPlays(oldScene, [['Strike (Inky)', {}, { dealt: 7, enemy: { powers: { Weak: 1 } } }]]);

  it.each([
    ['Strike (Glam)', { dealt: 12 + 6 }],
    ['Strike (Spiral)', { dealt: 12 + 12 }],
    ['Strike (Momentum 5)', { dealt: 6 + 11 }],
    ['Strike (Vigorous 8)', { dealt: 14 + 6 }],
    ['Strike (Sown 1)', { energy: 2 }],
  ])('%s over two turns', (card, expected) => {
    expect(twice(card)).toMatchObject(expected);
  });

  it('gives the energy of Sown on the first play', () => {
    expect(scene({ hand: ['Strike (Sown 2)'] }).play('Strike').now.energy).toBe(4);
  });

  it('rolls the cost of Slither as it is drawn', () => {
    expect(
      scene({ draw: ['Strike (Slither)'] })
        .end({ rolls: [3] })
        .play('Strike').now.energy,
    ).toBe(0);
  });

  it('keeps the discount of Slumbering Essence until the card is played', () => {
    const fight = scene({ hand: ['Sunder (Slumbering Essence)'] })
      .end()
      .end()
      .play('Sunder');
    expect([fight.now.energy, fight.f.discard[0]?.cost]).toEqual([2, 3]);
  });

  it('plays an Imbued card on the first turn alone, without drawing it', () => {
    const fight = scene({ draw: ['Defend (Imbued)', ...leaps(5)] });
    prepare(fight.f, fight.resolution());
    startFight(fight.f);
    expect(fight.now).toMatchObject({ block: 5, energy: 3, hand: leaps(5) });
    expect(fight.end().now.block).toBe(0);
  });

  it('makes a Royally Approved card Innate', () => {
    expect(scene().card('Strike (Royally Approved)').is(INNATE)).toBe(true);
  });

  it('trap 3: an enchantment belongs to one copy, and comes before Strength', () => {
    const fight = scene({ hand: ['Strike (Instinct)', 'Strike (Sharp 2)', 'Strike'], powers: { Strength: 3 } });
    expect(Array.from({ length: 3 }, () => fight.play('Strike').now.dealt)).toEqual([15, 15 + 11, 15 + 11 + 9]);
  });
});
