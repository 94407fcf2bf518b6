import { describe, expect, it } from 'vitest';
import { END_TURN, perform, prepare } from '../../../../src/combat/actions.ts';
import { apply } from '../../../../src/combat/apply.ts';
import { tellAll } from '../../../../src/combat/dispatch.ts';
import type { Fight } from '../../../../src/combat/fight.ts';
import { heal, loseHp } from '../../../../src/combat/harm.ts';
import { ON } from '../../../../src/combat/moments.ts';
import { summon, UNNAMED } from '../../../../src/combat/monster.ts';
import { discard, draw, exhaust } from '../../../../src/combat/piles.ts';
import { FRAIL, POISON, WEAK } from '../../../../src/games/spire1/combat/powers/common.ts';
import { RELICS } from '../../../../src/games/spire1/combat/relics/index.ts';
import { rules } from '../../../../src/games/spire1/combat/rules.ts';
import { enterStance, scry } from '../../../../src/games/spire1/combat/stances.ts';
import { hasRecordings, recordedJson } from '../../../support/recordings.ts';
import type { Answers, SceneSpec } from '../../../support/scene.ts';
import { scene } from '../../../support/spire1-scene.ts';

type Row = [relics: string, position: SceneSpec, expected: object, answers?: Answers];

const times = (count: number, card = 'Strike') => Array<string>(count).fill(card);
const owning = (relics: string, spec: SceneSpec = {}) => scene({ relics: relics.split(' & '), ...spec });

function after(effect: (f: Fight) => unknown, relics: string, spec: SceneSpec, answers?: Answers) {
  const s = owning(relics, spec);
  prepare(s.f, s.resolution(answers));
  effect(s.f);
  rules.settle(s.f);
  return s.now;
}

describe('as a fight starts', () => {
  it.each<Row>([
    ['Akabeko', {}, { powers: { Vigor: 8 } }],
    ['Anchor', {}, { block: 10 }],
    ['Ancient Tea Set -2', {}, { energy: 5 }],
    ['Ancient Tea Set & Art of War', {}, { energy: 3 }],
    ['Bag of Marbles', {}, { enemy: { powers: { Vulnerable: 1 } } }],
    ['Bag of Preparation & Ring of the Snake & Pocketwatch', { draw: times(12) }, { hand: times(9) }],
    ['Blood Vial', {}, { hp: 52 }],
    ['Bronze Scales', {}, { powers: { Thorns: 3 } }],
    ['Mutagenic Strength', {}, { powers: { Strength: 3, 'Strength Down': 3 } }],
    ['Clockwork Souvenir', {}, { powers: { Artifact: 1 } }],
    [
      'Cracked Core & Symbiotic Virus & Nuclear Battery',
      { orbSlots: 3 },
      { orbs: ['Lightning', 'Dark 6', 'Plasma'], energy: 4 },
    ],
    ['Data Disk', {}, { powers: { Focus: 1 } }],
    ['Du-Vu Doll', { draw: ['Injury', 'Injury', 'Strike'] }, { powers: { Strength: 2 } }],
    ['Enchiridion', {}, { hand: ['Inflame'] }, { rolls: ['Inflame'] }],
    ['Fossilized Helix', {}, { powers: { Buffer: 1 } }],
    ['Gambling Chip', { top: [...times(5), 'Bash'] }, { hand: ['Bash', ...times(4)] }, { picks: ['Strike'] }],
    ['Girya 2 & Vajra', {}, { powers: { Strength: 3 } }],
    ['Gremlin Visage', {}, { powers: { Weak: 1 } }],
    ['Holy Water & Pure Water', {}, { hand: times(4, 'Miracle') }],
    ['Horn Cleat', {}, { block: 0, counters: { 'Horn Cleat': 1 } }],
    ['Lantern', {}, { energy: 4 }],
    ['Mark of Pain', {}, { energy: 4, draw: ['Wound', 'Wound'] }],
    ["Neow's Lament 1", {}, { enemy: { hp: 1 }, counters: { "Neow's Lament": -2 } }],
    ['Ninja Scroll', {}, { hand: times(3, 'Shiv') }],
    ['Oddly Smooth Stone', {}, { powers: { Dexterity: 1 } }],
    ['Pantograph', { room: 'boss' }, { hp: 75 }],
    ['Pantograph & Preserved Insect', {}, { hp: 50, enemy: { hp: 100 } }],
    ['Pen Nib 9', {}, { powers: { 'Pen Nib': 1 } }],
    ["Philosopher's Stone", {}, { energy: 4, enemy: { powers: { Strength: 1 } } }],
    ['Preserved Insect & Sling of Courage', { room: 'elite' }, { powers: { Strength: 2 }, enemy: { hp: 75 } }],
    ['Prismatic Shard', {}, { orbSlots: 1 }],
    ['Red Mask', {}, { enemy: { powers: { Weak: 1 } } }],
    ['Red Skull', { hp: 40 }, { powers: { Strength: 3 } }],
    ['Runic Capacitor', { orbSlots: 3 }, { orbSlots: 6 }],
    ['Snecko Eye', { draw: times(8) }, { hand: times(7), powers: { Confused: 1 } }],
    ['Teardrop Locket', {}, { powers: { Calm: 1 } }],
    ['Thread and Needle', {}, { powers: { 'Plated Armor': 4 } }],
    ['Toolbox', {}, { hand: ['Finesse'] }, { rolls: ['Finesse'] }],
    ['Twisted Funnel', {}, { enemy: { powers: { Poison: 4 } } }],
  ])('%s', (relics, spec, expected, answers) => {
    expect(after(rules.startFight, relics, spec, answers)).toMatchObject(expected);
  });

  it('Blood Vial lifts the player out of Red Skull at no cost in Strength', () => {
    expect(after(rules.startFight, 'Blood Vial & Red Skull', { hp: 40 }).powers).toEqual({});
  });
});

describe('from one turn to the next', () => {
  const hit = (attack: number, hits = 1): SceneSpec => ({ enemies: [{ attack, hits }] });
  it.each<Row>([
    ['Art of War', {}, { energy: 4 }],
    ['Art of War', { played: ['Strike'] }, { energy: 3 }],
    ['Brimstone', {}, { powers: { Strength: 2 }, enemy: { powers: { Strength: 1 } } }],
    ['Busted Crown & Coffee Dripper & Cursed Key & Ectoplasm & Fusion Hammer & Runic Dome & Sozu', {}, { energy: 10 }],
    ['Calipers', { block: 20 }, { block: 5 }],
    ["Captain's Wheel & Horn Cleat", { turn: 1 }, { block: 14 }],
    ["Captain's Wheel & Horn Cleat", { turn: 2 }, { block: 18 }],
    ['Cloak Clasp & Orichalcum', { hand: times(2), ...hit(10) }, { hp: 48 }],
    ['Orichalcum', { block: 1, ...hit(10) }, { hp: 41 }],
    ['Damaru', {}, { powers: { Mantra: 1 } }],
    ['Emotion Chip', { orbs: ['Lightning'], ...hit(1) }, { dealt: 6 }],
    ['Frozen Core', { orbSlots: 1, ...hit(5) }, { hp: 47, orbs: ['Frost'] }],
    ['Gold-Plated Cables', { orbs: ['Lightning', 'Lightning'] }, { dealt: 9 }],
    ['Happy Flower 2', {}, { energy: 4, counters: { 'Happy Flower': 0 } }],
    ['Ice Cream', { energy: 2 }, { energy: 5 }],
    ['Incense Burner 5', {}, { powers: { Intangible: 1 } }],
    ['Inserter 1', { orbSlots: 3 }, { orbSlots: 4 }],
    ['Kunai 2', {}, { counters: { Kunai: 0 } }],
    ['Lizard Tail', hit(60), { hp: 40, counters: { 'Lizard Tail': -2 } }],
    ['Lizard Tail', hit(60, 2), { result: 'lost' }],
    ['Mercury Hourglass', {}, { dealt: 3 }],
    ["Nilry's Codex", {}, { hand: ['Cleave'] }, { rolls: ['Cleave'], picks: ['Cleave'] }],
    ['Odd Mushroom', { powers: { Vulnerable: 1 }, ...hit(8) }, { hp: 40 }],
    ['Paper Krane', { enemies: [{ attack: 10, powers: { Weak: 1 } }] }, { hp: 44 }],
    ['Pocketwatch 3', { draw: times(9) }, { hand: times(8) }],
    ['Pocketwatch 4 & Ring of the Serpent', { draw: times(9) }, { hand: times(6) }],
    ['Runic Pyramid', { hand: ['Bash'], draw: times(5) }, { hand: ['Bash', ...times(5)] }],
    ['Self-Forming Clay', hit(2, 2), { block: 6 }],
    ["Slaver's Collar", { room: 'elite' }, { energy: 4 }],
    ["Slaver's Collar", {}, { energy: 3 }],
    ['Stone Calendar', { turn: 7 }, { dealt: 52 }],
    ['Stone Calendar', { turn: 6 }, { dealt: 0 }],
    ['Torii', hit(5, 2), { hp: 48 }],
    ['Tungsten Rod & Torii', hit(6), { hp: 45 }],
    ['Tungsten Rod & Torii', hit(5), { hp: 50 }],
    ['Warped Tongs', { draw: ['Bash'] }, { hand: ['Bash+'] }],
  ])('%s with %j', (relics, spec, expected, answers) => {
    expect(owning(relics, spec).end(answers).now).toMatchObject(expected);
  });

  it('rolls nothing for the next turn while only this one is judged', () => {
    const s = owning("Runic Cube & Centennial Puzzle & Dead Branch & Nilry's Codex & Warped Tongs & Pocketwatch", {
      hand: ['Dazed'],
      draw: ['Bash', 'Strike'],
      ...hit(5),
    });
    perform(s.f, END_TURN, { ...s.resolution({ rolls: ['nothing'] }), skims: true });
    expect(s.now).toMatchObject({ hand: [], powers: { 'Draw Card': 3 } });
  });
});

describe('on playing the hand from left to right', () => {
  it.each<Row>([
    ['Bird-Faced Urn', { hand: ['Inflame'] }, { hp: 52 }],
    ['Blue Candle', { hand: ['Injury'] }, { hp: 49, exhaust: ['Injury'] }],
    ['Champion Belt', { hand: ['Bash'] }, { enemy: { powers: { Weak: 1 } } }],
    ['Chemical X', { hand: ['Whirlwind'] }, { dealt: 25 }],
    ['Duality', { hand: times(2) }, { powers: { Dexterity: 2, 'Dexterity Down': 2 } }],
    ['Gremlin Horn', { hand: times(1), draw: ['Bash'], enemies: [{ hp: 1 }, {}] }, { energy: 3, hand: ['Bash'] }],
    ['Hand Drill', { hand: times(2), enemies: [{ block: 6 }] }, { dealt: 9 }],
    ['Ink Bottle 9', { hand: times(1), draw: ['Bash'] }, { hand: ['Bash'] }],
    [
      'Kunai & Shuriken & Ornamental Fan',
      { hand: times(2), played: times(1) },
      { dealt: 12, block: 4, powers: { Strength: 1, Dexterity: 1 } },
    ],
    ['Letter Opener', { hand: times(3, 'Defend') }, { dealt: 5 }],
    ['Medical Kit', { hand: ['Wound'] }, { exhaust: ['Wound'] }],
    ['Mummified Hand', { hand: ['Inflame', 'Bash'] }, { energy: 2 }],
    ['Necronomicon', { hand: ['Strike', 'Bash', 'Bash'], energy: 5 }, { dealt: 6 + 8 + 12 + 12 }],
    ['Nunchaku 9', { hand: times(1) }, { energy: 3 }],
    [
      'Orange Pellets',
      { hand: ['Inflame', 'Defend', 'Defend'], played: times(1), powers: { Frail: 2 } },
      { block: 3 + 5 },
    ],
    ['Paper Phrog', { hand: ['Bash', 'Strike'] }, { dealt: 8 + 10 }],
    ['Pen Nib 8', { hand: times(3) }, { dealt: 24, counters: { 'Pen Nib': 1 } }],
    ['Pen Nib 9', { hand: times(2) }, { dealt: 18 }],
    ['Pen Nib', { hand: times(2), powers: { 'Pen Nib': 1 } }, { dealt: 18, counters: { 'Pen Nib': 1 } }],
    ['Strange Spoon', { hand: ['Slimed'] }, { discard: ['Slimed'] }, { rolls: [0] }],
    ['Strange Spoon', { hand: ['Slimed'] }, { exhaust: ['Slimed'] }, { rolls: [1] }],
    ['Strike Dummy', { hand: ['Strike', 'Cleave'] }, { dealt: 9 + 8 }],
    ['The Boot', { hand: times(2), enemies: [{ block: 11 }] }, { dealt: 5 }],
    [
      'The Specimen',
      { hand: times(1), enemies: [{ hp: 1, powers: { Poison: 7 } }, {}] },
      { enemies: [{}, { powers: { Poison: 7 } }] },
    ],
    ['Unceasing Top', { hand: times(1), draw: ['Bash'] }, { hand: ['Bash'] }],
    ['Wrist Blade', { hand: ['Shiv', 'Strike'] }, { dealt: 8 + 6 }],
  ])('%s with %j', (relics, spec, expected, answers) => {
    const s = owning(relics, spec);
    for (const card of spec.hand ?? []) s.play(card, answers);
    expect(s.now).toMatchObject(expected);
  });

  it('Velvet Choker stops the seventh card', () => {
    expect(
      owning('Velvet Choker 5', { hand: times(2) })
        .play('Strike')
        .canPlay('Strike'),
    ).toBe(false);
  });
});

describe('in answer to an effect', () => {
  const hurtTwice = (f: Fight) => [loseHp(f, f.player, 5), loseHp(f, f.player, 5)];
  const discardAll = (f: Fight) => discard(f, f.hand);
  const exhaustAll = (f: Fight) => exhaust(f, f.hand);
  const heal5 = (f: Fight) => heal(f, f.player, 5);
  const drawOne = (f: Fight) => draw(f, 1);
  const findGold = (f: Fight) => tellAll(f, ON.goldGained, 20);
  it.each<[string, (f: Fight) => unknown, SceneSpec, object, Answers?]>([
    ['Bloody Idol', findGold, {}, { hp: 55 }],
    ['Centennial Puzzle', hurtTwice, { draw: times(7) }, { hand: times(3) }],
    ["Charon's Ashes", exhaustAll, { hand: times(2) }, { dealt: 6 }],
    ['Dead Branch', exhaustAll, { hand: times(1) }, { hand: ['Cleave'] }, { rolls: ['Cleave'] }],
    ['Golden Eye', (f) => scry(f, 1), { draw: times(4) }, { discard: times(3) }, { picks: times(4) }],
    ['Hovering Kite & Tingsha & Tough Bandages', discardAll, { hand: times(2) }, { energy: 4, dealt: 6, block: 6 }],
    ['Magic Flower', heal5, {}, { hp: 58 }],
    ['Mark of the Bloom', heal5, {}, { hp: 50 }],
    ['Melange', drawOne, { discard: times(6) }, { discard: times(3) }, { picks: times(4) }],
    ["Philosopher's Stone", (f) => summon(f, UNNAMED), {}, { enemies: [{}, { powers: { Strength: 1 } }] }],
    ['Red Skull', hurtTwice, {}, { powers: { Strength: 3 } }],
    ['Red Skull', heal5, { hp: 40, powers: { Strength: 4 } }, { powers: { Strength: 1 } }],
    ['Runic Cube', hurtTwice, { draw: times(7) }, { hand: times(2) }],
    ['Snecko Skull', (f) => apply(f, f.enemies[0], POISON, 2), {}, { enemy: { powers: { Poison: 3 } } }],
    ['Sundial 2 & The Abacus', drawOne, { discard: times(1) }, { energy: 5, block: 6 }],
    ['Violet Lotus', (f) => enterStance(f, undefined), { powers: { Calm: 1 } }, { energy: 6 }],
  ])('%s', (relics, effect, spec, expected, answers) => {
    expect(after(effect, relics, spec, answers)).toMatchObject(expected);
  });

  it.each([
    ['Ginger', WEAK],
    ['Turnip', FRAIL],
  ])('%s keeps its debuff off without spending Artifact', (relic, debuff) => {
    expect(after((f) => apply(f, f.player, debuff), relic, { powers: { Artifact: 1 } }).powers).toEqual({
      Artifact: 1,
    });
  });

  it('Sacred Bark doubles a potion, and Toy Ornithopter heals 5', () => {
    expect(owning('Sacred Bark & Toy Ornithopter', { potions: ['Fire Potion'] }).use('Fire Potion').now).toMatchObject({
      dealt: 40,
      hp: 55,
    });
  });
});

describe.skipIf(!hasRecordings)("the game's table of relics", () => {
  it('agrees on every id and name', () => {
    const listed = (relics: readonly { id: string; name: string }[]) =>
      relics.map(({ id, name }) => `${id}: ${name}`).sort();
    expect(listed(RELICS)).toEqual(listed(recordedJson('sts1-content/relics.json')));
  });
});
