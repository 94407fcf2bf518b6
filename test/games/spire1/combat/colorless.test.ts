import { describe, expect, it } from 'vitest';
import { prizeWords } from '../../../../src/replies/prize-words.ts';
import { itPlays } from '../../../support/card-cases.ts';
import { scene } from '../../../support/spire1-scene.ts';

const two = [{}, {}];
const draw = Array(5).fill('Wound');
const wounds = (count: number) => draw.slice(0, count);

describe('colourless cards', () => {
  itPlays(scene, [
    ['Dramatic Entrance', { enemies: two }, { dealt: 16, exhaust: ['Dramatic Entrance'] }],
    ['Flash of Steel > Finesse', { draw }, { dealt: 3, block: 2, hand: wounds(2) }],
    ['Mind Blast', { draw }, { dealt: 5 }],
    ['Swift Strike+ > Good Instincts', {}, { dealt: 10, block: 6, energy: 3 }],
    ['Bite > Bandage Up+', {}, { dealt: 7, hp: 58 }],
    [
      'Blind > Trip+',
      { enemies: two },
      { enemies: [{ powers: { Weak: 2, Vulnerable: 2 } }, { powers: { Vulnerable: 2 } }] },
    ],
    ['Dark Shackles > end > end', { enemies: [{ attack: 10 }] }, { hp: 39 }],
    ['Deep Breath', { discard: wounds(2) }, { hand: ['Wound'], draw: ['Wound'], discard: ['Deep Breath'] }],
    ['Enlightenment > Bludgeon > Anger', {}, { energy: 2 }],
    ['Impatience', { draw }, { hand: wounds(2) }],
    ['Impatience', { draw, hand: ['Strike'] }, { hand: ['Strike'] }],
    ['Jack of All Trades+', {}, { hand: ['Trip', 'Trip'] }, { rolls: ['Trip', 'Trip'] }],
    ['Madness > Bludgeon', { hand: ['Anger', 'Whirlwind'] }, { energy: 2 }],
    ['Panacea > Flex > end', {}, { powers: { Strength: 2 } }],
    ['Panic Button > Defend > Entrench', {}, { block: 60, powers: { 'No Block': 2 } }],
    ['Purity', { hand: ['Wound', 'Strike'] }, { exhaust: ['Purity', 'Wound'] }, { picks: ['Wound'] }],
    [
      'Apotheosis',
      { hand: ['Strike'], draw: ['Bash'], discard: ['Burn'], exhaust: ['Feed'] },
      { hand: ['Strike+'], draw: ['Bash+'], discard: ['Burn'], exhaust: ['Apotheosis', 'Feed+'] },
    ],
    ['Master of Strategy+', { draw }, { hand: wounds(4) }],
    [
      'Secret Technique > Secret Weapon+',
      { draw: ['Bash', 'Flex', 'Wound'] },
      { hand: ['Bash', 'Flex'], discard: ['Secret Weapon+'] },
    ],
    ['The Bomb > end > end', {}, { dealt: 0 }],
    ['The Bomb > The Bomb+ > end > end > end', { energy: 4, enemies: two }, { dealt: 180 }],
    ['Thinking Ahead', { hand: ['Bash'], draw: wounds(2) }, { hand: wounds(2), draw: ['Bash'] }, { picks: ['Bash'] }],
    ['Violence', { draw: ['Bash', 'Strike', 'Flex'] }, { hand: ['Bash', 'Strike'] }],
    ['Apparition > end', { enemies: [{ attack: 20, hits: 2 }] }, { hp: 48 }],
    ['end', { hand: ['Apparition', 'Apparition+'] }, { exhaust: ['Apparition'] }],
    ['J.A.X.', {}, { hp: 47, powers: { Strength: 2 } }],
    ['Magnetism > end', {}, { hand: ['Trip'] }, { rolls: ['Trip'] }],
    ['Mayhem > end', { top: [...draw, 'Bludgeon'] }, { dealt: 32, energy: 3, hand: draw }],
    ['Panache > Flex > Flex > Flex > Flex', {}, { dealt: 0, powers: { Panache: 1 } }],
    ['Panache > Panache+ > Flex > Flex > Flex > Flex', { enemies: two }, { dealt: 48, powers: { Panache: 5 } }],
    ['Panache > Flex > end', {}, { powers: { Panache: 5 } }],
    ['Sadistic Nature > Dark Shackles > Shockwave', {}, { dealt: 15 }],
    ['Sadistic Nature > Shockwave', { enemies: [{ powers: { Artifact: 1 } }] }, { dealt: 5 }],
  ]);

  it.each([
    ['Hand of Greed+', 25, ['25 gold']],
    ['Hand of Greed+', 26, []],
    ['Ritual Dagger+', 15, ['5 more damage on Ritual Dagger']],
    ['Ritual Dagger+', 16, []],
  ])('%s against %i HP wins %j', (name, hp, prizes) => {
    const { trace } = scene({ hand: [name], enemies: [{ hp }] }).play(name);
    expect(trace.flatMap((event) => (event.kind === 'prize' ? prizeWords(event.prize) : []))).toEqual(prizes);
  });

  it('Discovery offers three cards, and the pick is free this turn', () => {
    const fight = scene({ hand: ['Discovery'] });
    fight.play('Discovery', { rolls: ['Anger', 'Bludgeon', 'Flex'], picks: ['Bludgeon'] });
    expect(fight.f.hand).toMatchObject([{ name: 'Bludgeon', cost: 3, turnCost: 0 }]);
  });

  it.each([
    ['Enlightenment', 3],
    ['Enlightenment+', 1],
  ])('after %s, Bludgeon costs %i next turn', (name, cost) => {
    const { f } = scene({ hand: [name, 'Bludgeon'] })
      .play(name)
      .end();
    expect(f.hand.find(({ id }) => id === 'Bludgeon')?.costThisTurn).toBe(cost);
  });

  it('Forethought puts a card at the bottom, free for one play', () => {
    const fight = scene({ hand: ['Forethought', 'Bludgeon'], draw: wounds(4) }).play('Forethought');
    expect(fight.f.draw[0]?.name).toBe('Bludgeon');
    expect(fight.end().play('Bludgeon').now.energy).toBe(3);
  });

  it('Forethought+ takes any number of cards', () => {
    const fight = scene({ hand: ['Forethought+', 'Bash', 'Flex', 'Anger'] });
    expect(fight.play('Forethought+', { picks: ['Bash', 'Flex'] }).now.draw).toEqual(['Bash', 'Flex']);
  });

  it.each([
    ['Chrysalis', 'Impervious', 3],
    ['Metamorphosis+', 'Bludgeon', 5],
  ])('%s shuffles in free cards', (name, made, count) => {
    const { f } = scene({ hand: [name] }).play(name, { rolls: Array(count).fill(made) });
    expect(f.draw).toMatchObject(Array(count).fill({ name: made, cost: 0 }));
  });

  it('Transmutation+ makes X upgraded cards, free this turn', () => {
    const fight = scene({ hand: ['Transmutation+'], energy: 2 });
    fight.play('Transmutation+', { rolls: ['Mayhem', 'Mayhem'] });
    expect(fight.f.hand).toMatchObject(Array(2).fill({ name: 'Mayhem+', cost: 1, turnCost: 0 }));
  });

  it('Secret Weapon needs an attack in the draw pile', () => {
    expect(scene({ hand: ['Secret Weapon'], draw }).canPlay('Secret Weapon')).toBe(false);
  });
});
