import { describe, expect, it } from 'vitest';
import { prizeWords } from '../../../../src/replies/prize-words.ts';
import { itPlays } from '../../../support/card-cases.ts';
import { oldScene, scene } from '../../../support/spire2-scene.ts';

const many = (name: string, count: number) => Array<string>(count).fill(name);
const strikes = (count: number) => many('Strike', count);
const draw = strikes(12);
const two = [{}, {}];

describe('colorless attacks', () => {
  itPlays(scene, [
    ['Dramatic Entrance', { enemies: two }, { dealt: 22, exhaust: ['Dramatic Entrance'] }],
    ['Fisticuffs', { powers: { Strength: 2, Dexterity: 1 }, enemies: [{ hp: 2, block: 3 }, {}] }, { block: 10 }],
    ['Flash of Steel+', { draw }, { dealt: 8, hand: ['Strike'] }],
    ['Gang Up', {}, { dealt: 5 }],
    ['Mind Blast', { draw }, { dealt: 12 }],
    [
      'Omnislice',
      { enemies: [{ powers: { Vulnerable: 1 } }, { powers: { Vulnerable: 1 } }] },
      { enemies: [{ hp: 88 }, { hp: 88 }] },
    ],
    ['Salvo > end', { hand: ['Bash'], draw }, { dealt: 12, hand: ['Bash', ...strikes(5)] }],
    ['Seeker Strike', { draw: ['Bash', 'Defend'] }, { dealt: 9, hand: ['Bash'] }, { picks: ['Bash'] }],
    ['Tag Team', {}, { dealt: 11, enemy: { powers: { 'Tag Team': 1 } } }],
    ['The Ball', {}, { dealt: 10, discard: [] }],
    ['Thrumming Hatchet > end', { draw }, { dealt: 11, hand: [...strikes(5), 'Thrumming Hatchet'] }],
    ['Ultimate Strike+', {}, { dealt: 20 }],
    ['Volley', {}, { dealt: 30, energy: 0 }],
    ['Bolas > end', { draw, hand: ['Bolas'] }, { dealt: 3, hand: ['Bolas', ...strikes(5)], discard: ['Bolas'] }],
    ['Bolas > end > end', { draw }, { hand: strikes(5) }],
    ['Defend > Defend > Gold Axe+', { played: ['Bash'] }, { dealt: 3 }],
    ['Defend > end > Gold Axe+', { draw }, { dealt: 1 }],
    ['Jackpot+', {}, { dealt: 30, hand: many('Anger+', 3) }, { rolls: many('Anger', 3) }],
    ['Knockdown > Flash of Steel', {}, { dealt: 15 }],
    ['Dark Shackles > Rend', { enemies: [{ powers: { Weak: 2 } }] }, { dealt: 20 }],
  ]);
  itPlays(oldScene, [['Rend', {}, { dealt: 15, energy: 1 }]]);

  it.each([
    [20, [], ['20 gold']],
    [21, [], []],
    [20, ['Ectoplasm'], []],
  ])('Hand of Greed on %i HP with %j wins %j', (hp, relics, won) => {
    const { trace } = scene({ hand: ['Hand of Greed'], relics, enemies: [{ hp }] }).play('Hand of Greed');
    expect(trace.flatMap((event) => (event.kind === 'prize' ? [prizeWords(event.prize)] : []))).toEqual(won);
  });
});

describe('colorless skills', () => {
  itPlays(scene, [
    ['Believe in You > Coordinate > Lift > Mimic', {}, { energy: 0, block: 0, exhaust: ['Mimic'] }],
    ['Catastrophe', { draw: ['Strike', 'Wound', 'Defend'] }, { dealt: 6, block: 5, draw: ['Wound'] }],
    ['Dark Shackles > end', { enemies: [{ attack: 12 }] }, { hp: 47 }],
    ['Equilibrium', {}, { block: 13, powers: { 'Retain Hand': 1 } }],
    ['Finesse', { draw }, { block: 4, hand: ['Strike'] }],
    ['Huddle Up', { draw }, { hand: strikes(2) }],
    ['Impatience > Impatience', { draw }, { hand: strikes(2) }],
    ['Intercept > end', { enemies: [{ attack: 10 }] }, { hp: 39 }],
    ['Jack of All Trades', {}, { hand: ['Finesse'] }, { rolls: ['Finesse'] }],
    ['Panic Button > Defend', {}, { block: 30, powers: { 'No Block': 2 } }],
    ['Production', {}, { energy: 5 }],
    ['Defend > Prolong > end', {}, { block: 5 }],
    ['Purity', { hand: ['Wound', 'Bash'] }, { exhaust: ['Purity', 'Wound'] }, { picks: ['Wound'] }],
    ['Restlessness > Restlessness', { draw }, { energy: 5, hand: strikes(2) }],
    ['Shockwave', { enemies: two }, { enemies: two.map(() => ({ powers: { Weak: 3, Vulnerable: 3 } })) }],
    ['The Bomb+ > end > end', {}, { dealt: 0 }],
    ['The Bomb+ > end > end > end', { enemies: two }, { dealt: 100 }],
    ['Thinking Ahead', { draw: ['Bash', 'Strike'] }, { hand: ['Strike'], draw: ['Bash'] }, { picks: ['Bash'] }],
    ['Ultimate Defend', {}, { block: 11 }],
    ['Alchemize', { potions: [undefined] }, { potions: ['Fire Potion'] }, { rolls: ['Fire Potion'] }],
    ['Anointed', { draw: ['Bolas', 'Strike', 'Rend'] }, { hand: ['Bolas', 'Rend'] }],
    ['Beat Down', { discard: [...strikes(4), 'Defend'] }, { dealt: 18, block: 0 }],
    ['Hidden Gem > Catastrophe', { draw: ['Strike', 'Wound'] }, { dealt: 18 }],
    ['Master of Strategy', { draw }, { hand: strikes(3) }],
    ['Rally', {}, { block: 12 }],
    ['Scrawl', { draw }, { hand: strikes(10) }],
    ['Secret Technique', { draw: ['Bash', 'Defend'] }, { hand: ['Defend'] }],
    ['Secret Weapon', { draw: ['Bash', 'Defend'] }, { hand: ['Bash'] }],
    ['Splash+', {}, { hand: ['Claw+'] }, { rolls: ['Claw'], picks: ['Claw+'] }],
    ['The Gambit > end', { enemies: [{ attack: 50 }] }, { hp: 50, result: undefined }],
    ['The Gambit > end', { enemies: [{ attack: 51 }] }, { result: 'lost' }],
  ]);

  it('Discovery gives a card that is free this turn', () => {
    const fight = scene({ hand: ['Discovery'] }).play('Discovery', { rolls: ['Bludgeon'], picks: ['Bludgeon'] });
    expect(fight.play('Bludgeon').now).toMatchObject({ dealt: 32, energy: 2 });
  });
});

describe('colorless powers', () => {
  itPlays(scene, [
    ['Automation > end', { draw }, { energy: 3, powers: { Automation: 5 } }],
    ['Automation > end > end', { draw }, { energy: 4, powers: { Automation: 10 } }],
    ['Fasten > Defend > Finesse', {}, { block: 13 }],
    [`Panache+ > ${many('Production', 4).join(' > ')}`, {}, { dealt: 0, powers: { Panache: 1 } }],
    [`Panache+ > ${many('Production', 5).join(' > ')}`, {}, { dealt: 14, powers: { Panache: 5 } }],
    ['Prep Time > end', {}, { powers: { Vigor: 4 } }],
    ['Prowess+', {}, { powers: { Strength: 2, Dexterity: 2 } }],
    ['Stratagem > Finesse', { discard: strikes(3) }, { hand: strikes(2) }],
    ['Beacon of Hope', {}, { energy: 1, powers: { 'Beacon of Hope': 1 } }],
    ['Calamity > Bolas', {}, { hand: ['Anger'] }, { rolls: ['Anger'] }],
    ['Entropy > end', { draw: ['Strike'] }, { hand: ['Anger'] }, { rolls: ['Anger'] }],
    ['Entropy > end', { draw: ['Wound'] }, { hand: ['Dazed'] }, { rolls: ['Dazed'] }],
    ['Eternal Armor', {}, { powers: { Plating: 9 } }],
    ['Mayhem > end', { draw }, { dealt: 6 }],
    ['Nostalgia > Strike > Defend', {}, { draw: ['Strike'], discard: ['Defend'] }],
    ['Rolling Boulder > end > end', {}, { dealt: 15, powers: { 'Rolling Boulder': 15 } }],
  ]);
});
