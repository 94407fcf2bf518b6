import { describe, expect, it } from 'vitest';
import { canPlay } from '../../../../src/combat/play.ts';
import { Notes } from '../../../../src/games/dump-notes.ts';
import { STABLE } from '../../../../src/games/spire2/combat/content.ts';
import { readCard } from '../../../../src/games/spire2/combat/dump/cards.ts';
import { itPlays } from '../../../support/card-cases.ts';
import { oldScene, scene } from '../../../support/spire2-scene.ts';

const many = (name: string, count: number) => Array<string>(count).fill(name);
const strikes = (count: number) => many('Strike', count);
const draw = strikes(12);
const two = [{}, {}];

describe('event attacks', () => {
  itPlays(scene, [
    ['Byrd Swoop+', {}, { dealt: 18, energy: 3 }],
    ['Clash', { hand: ['Strike'] }, { dealt: 14 }],
    ['Exterminate', { enemies: two }, { dealt: 3 * 4 * 2 }],
    ['Mad Science', {}, { dealt: 12, block: 0 }],
    ['Maul > Maul+', {}, { dealt: 5 * 2 + 8 * 2 }],
    ['Maul > end > Maul', {}, { dealt: 5 * 2 + 7 * 2 }],
    ["Neow's Fury", { discard: ['Bash', ...strikes(2)] }, { dealt: 10, hand: strikes(2) }, { picks: strikes(2) }],
    ['Peck+', {}, { dealt: 8 }],
    ['Rebound > Luminesce > Strike > Defend', {}, { dealt: 15, draw: ['Strike'], discard: ['Defend', 'Rebound'] }],
    ['Rebound > end > Strike', { draw }, { discard: ['Rebound', 'Strike', 'Strike'] }],
    ['Rip and Tear', { enemies: two }, { enemies: [{ hp: 93 }, { hp: 93 }] }, { rolls: [0, 1] }],
    ['Squash+', {}, { dealt: 12, enemy: { powers: { Vulnerable: 3 } } }],
    ['Whistle > end', { enemies: [{ attack: 20 }] }, { dealt: 33, hp: 50 }],
  ]);
  itPlays(oldScene, [
    ['Maul > Maul', {}, { dealt: 5 * 2 + 6 * 2 }],
    ['Whistle', {}, { energy: 0 }],
  ]);

  it('Clash cannot be played beside a skill', () => {
    const { f } = scene({ hand: ['Clash', 'Defend'] });
    expect(canPlay(f, f.hand[0]!)).toBe(false);
  });

  it('Whistle only delays the move', () => {
    const fight = scene({ hand: ['Whistle'], enemies: [{ monster: 'Waterfall Giant', move: 'Ram', hp: 200 }] });
    expect(fight.play('Whistle').end().now.hp).toBe(50);
    expect(fight.end().now.hp).toBe(40);
  });
});

describe('event skills and powers', () => {
  itPlays(scene, [
    ['Apotheosis', { hand: ['Bash', 'Wound'], draw: ['Strike'] }, { hand: ['Bash+', 'Wound'], draw: ['Strike+'] }],
    ['Apparition > end', { enemies: [{ attack: 20, hits: 2 }] }, { hp: 48 }],
    ['Brightest Flame', { draw }, { energy: 5, hand: strikes(2), hp: 50, maxHp: 78 }],
    ['Brightest Flame', { hp: 80, block: 5 }, { hp: 78, maxHp: 78, block: 5 }],
    ['Dual Wield+', { hand: ['Bash', 'Defend'] }, { hand: [...many('Bash', 3), 'Defend'] }],
    ['Enlightenment > Bludgeon > Anger', {}, { energy: 2 }],
    ['Entrench', { block: 7, powers: { Dexterity: 3, Frail: 1 } }, { block: 14 }],
    ['Feeding Frenzy > Strike > end > Strike', {}, { dealt: 11 + 6 }],
    ['Luminesce+', {}, { energy: 6, exhaust: ['Luminesce+'] }],
    ['Outmaneuver > end', {}, { energy: 5 }],
    ['Relax', {}, { block: 16 }],
    ['Relax+ > end', { draw }, { energy: 6, hand: strikes(8) }],
    ['Stack+', { discard: strikes(4) }, { block: 7 }],
    ['Toric Toughness > end > end', { powers: { Dexterity: 2 } }, { block: 7 }],
    ['Toric Toughness > end > end > end', {}, { block: 0 }],
    ['Wish', { draw: ['Bash', 'Strike'] }, { hand: ['Bash'] }, { picks: ['Bash'] }],
    ['Caltrops > end', { enemies: [{ attack: 1, hits: 2 }] }, { dealt: 6 }],
    ['Hello World > end', {}, { hand: ['Anger'] }, { rolls: ['Anger'] }],
  ]);
  itPlays(oldScene, [
    ['Brightest Flame', {}, { maxHp: 79 }],
    ['Relax', {}, { block: 15 }],
  ]);

  it.each([
    ['Abundance', 'Inflame', 'Inflame+', { powers: { Strength: 3 } }],
    ['Distraction', 'Impervious', 'Impervious', { block: 30 }],
  ])('%s gives a card that is free this turn', (name, rolled, given, expected) => {
    const fight = scene({ hand: [name] }).play(name, { rolls: [rolled], picks: [given] });
    expect(fight.play(given).now).toMatchObject({ ...expected, energy: 2 });
  });

  it.each([
    ['Enlightenment', 0],
    ['Enlightenment+', 2],
  ])('after %s, a Bludgeon on the next turn leaves %i energy', (name, energy) => {
    const fight = scene({ hand: [name, 'Bludgeon'] }).play(name);
    expect(fight.end().play('Bludgeon').now.energy).toBe(energy);
  });

  it('Metamorphosis gives attacks that stay free', () => {
    const fight = scene({ hand: ['Metamorphosis'] }).play('Metamorphosis', { rolls: many('Bludgeon', 3) });
    expect(fight.now.draw).toEqual(many('Bludgeon', 3));
    expect(fight.end().play('Bludgeon').now).toMatchObject({ dealt: 32, energy: 3 });
  });
});

describe("a dump's Mad Science, followed by Caltrops", () => {
  it.each([
    ['12 damage, 2 Weak, 2 Vulnerable', { dealt: 12, enemy: { powers: { Weak: 2, Vulnerable: 2 } } }],
    ['12 damage 3 times', { dealt: 36 }],
    ['12 damage, enemy loses 6 HP', { dealt: 18 }],
    ['8 Block, [energy][energy]', { block: 8, energy: 3, dealt: 0 }],
    ['8 Block, Draw 3', { block: 8, hand: strikes(3) }],
    ['8 Block, a card into Hand', { block: 8, hand: [expect.any(String)] }],
    ['2 Strength, 2 Dexterity', { powers: { Strength: 2, Dexterity: 2 }, discard: [] }],
    ['Powers 1 less', { energy: 2 }],
    ['Upgrade a card', { powers: { Improvement: 1 } }],
  ])('%s', (description, expected) => {
    const fight = scene({ hand: ['Caltrops'], draw });
    const card = readCard(STABLE, new Notes(), 'IRONCLAD', { id: 'MAD_SCIENCE', description });
    fight.f.hand = [card, ...fight.f.hand];
    expect(fight.play('Mad Science').play('Caltrops').now).toMatchObject(expected);
  });
});
