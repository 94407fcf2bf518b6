import { expect, it } from 'vitest';
import { randomPotion } from '../../../../src/games/spire2/combat/potions.ts';
import type { Answers, SceneSpec } from '../../../support/scene.ts';
import { scene } from '../../../support/spire2-scene.ts';

const defends = (count: number) => Array<string>(count).fill('Defend');
const DECK = { draw: defends(12) };
const TWO = { enemies: [{}, {}] };
const HITTER = { enemies: [{ attack: 10 }] };
const EMPTY = { energy: 0 };
const has = (powers: object) => ({ powers });
const offered = (name: string) => ({ rolls: [name], picks: [name] });

/** The potion, then cards or `end`. */
const CASES: readonly (readonly [steps: string, spec: SceneSpec, expected: object, answers?: Answers])[] = [
  ['Ambergris > end', { ...HITTER, hp: 10 }, { hp: 50 }],
  ['Ambergris > end > end', { ...HITTER, hp: 10 }, { hp: 40 }],
  ['Ashwater', { hand: ['Bash', 'Strike'] }, { exhaust: ['Bash'] }, { picks: ['Bash'] }],
  ['Attack Potion > Bludgeon', EMPTY, { dealt: 32 }, offered('Bludgeon')],
  ['Beetle Juice > end', { hp: 80, enemies: [{ attack: 90 }] }, { hp: 17, enemy: has({ Shrink: 3 }) }],
  ['Beetle Juice > end', { enemies: [{ attack: 10, powers: { Artifact: 1 } }] }, { hp: 40 }],
  ['Blessing of the Forge', { hand: ['Bash', 'Strike+'] }, { hand: ['Bash+', 'Strike+'] }],
  ['Block Potion', has({ Frail: 1 }), { block: 12 }],
  ['Blood Potion', {}, { hp: 66 }],
  ['Bone Brew', {}, has({ Osty: 15 })],
  ['Bottled Potential', { hand: defends(3), discard: defends(3) }, { hand: defends(5), draw: ['Defend'] }],
  ['Clarity Extract', DECK, { hand: ['Defend'] }],
  ['Clarity Extract > end', DECK, { hand: defends(6), ...has({ Clarity: 2 }) }],
  ['Colorless Potion', {}, { hand: ['Finesse'] }, offered('Finesse')],
  ['Cosmic Concoction', {}, { hand: ['Finesse+', 'Panache+', 'Purity+'] }, { rolls: ['Finesse', 'Panache', 'Purity'] }],
  ['Cunning Potion', {}, { hand: ['Shiv+', 'Shiv+', 'Shiv+'] }],
  ['Cure All', DECK, { energy: 4, hand: defends(2) }],
  ['Dexterity Potion', {}, has({ Dexterity: 2 })],
  ['Distilled Chaos', DECK, { block: 15 }],
  ['Droplet of Precognition', { draw: ['Bash', 'Strike'] }, { hand: ['Bash'] }, { picks: ['Bash'] }],
  ['Duplicator > Defend > Defend', { hand: defends(2) }, { block: 15 }],
  ['Energy Potion', {}, { energy: 5 }],
  ['Entropic Brew', {}, { potions: ['Fruit Juice'] }, { rolls: ['Fruit Juice'] }],
  ['Essence of Darkness', { orbSlots: 2 }, { orbs: ['Dark 6', 'Dark 6'] }],
  ['Explosive Ampoule', TWO, { dealt: 20 }],
  ['Fire Potion', { enemies: [has({ Vulnerable: 1 })] }, { dealt: 20 }],
  ['Flex Potion > Strike > end > Strike', { hand: ['Strike'] }, { dealt: 17 }],
  ['Focus Potion', {}, has({ Focus: 2 })],
  ['Fortifier', { block: 7 }, { block: 21 }],
  ['Foul Potion', { ...TWO, block: 2 }, { hp: 40, dealt: 24 }],
  ['Fruit Juice', {}, { hp: 55, maxHp: 85 }],
  ['Fysh Oil', {}, has({ Strength: 1, Dexterity: 1 })],
  ["Gambler's Brew", { ...DECK, hand: ['Bash', 'Strike'] }, { hand: ['Defend', 'Strike'] }, { picks: ['Bash'] }],
  ['Ghost in a Jar > end', HITTER, { hp: 49 }],
  ['Gigantification Potion > Twin Strike > Strike', { hand: ['Twin Strike', 'Strike'] }, { dealt: 36 }],
  ['Gigantification Potion > Poke', { hand: ['Poke'], powers: { Osty: 1 } }, { dealt: 18 }],
  ['Glowwater Potion', { ...DECK, hand: ['Bash'] }, { exhaust: ['Bash'], hand: defends(10) }],
  ['Heart of Iron', {}, has({ Plating: 7 })],
  ["King's Courage > Sovereign Blade", {}, { dealt: 25 }],
  ['Liquid Bronze > end', HITTER, { dealt: 3 }],
  ['Liquid Memories > Bash', { ...EMPTY, discard: ['Bash'] }, { dealt: 8 }],
  ['Lucky Tonic > end', HITTER, { hp: 50 }],
  ["Mazaleth's Gift > end", {}, has({ Strength: 1 })],
  ['Orobic Acid > Anger > Taunt > Pyre', EMPTY, { dealt: 6, block: 6 }, { rolls: ['Anger', 'Taunt', 'Pyre'] }],
  ['Poison Potion > end', {}, { dealt: 6 }],
  ['Pot of Ghouls', {}, { hand: ['Soul', 'Soul'] }],
  ['Potion of Binding', TWO, { enemies: [has({ Weak: 1, Vulnerable: 1 }), has({ Weak: 1, Vulnerable: 1 })] }],
  ['Potion of Capacity', { orbSlots: 3 }, { orbSlots: 5 }],
  ['Potion of Doom', {}, { enemy: has({ Doom: 33 }) }],
  ['Potion-Shaped Rock', {}, { dealt: 15 }],
  ['Powdered Demise > end > end', {}, { dealt: 18 }],
  ['Power Potion > Inflame', EMPTY, has({ Strength: 2 }), offered('Inflame')],
  ['Radiant Tincture', {}, { energy: 4 }],
  ['Radiant Tincture > end', {}, { energy: 4, ...has({ Radiance: 2 }) }],
  // Buffer takes the attack that an unnamed enemy is assumed to make on its next turn.
  ['Regen Potion > end > end', has({ Buffer: 1 }), { hp: 59 }],
  ['Shackling Potion > end > end', HITTER, { hp: 37 }],
  ['Ship in a Bottle > end', HITTER, { hp: 50, block: 10 }],
  ['Skill Potion > Impervious', EMPTY, { block: 30 }, offered('Impervious')],
  [
    'Snecko Oil > Bludgeon',
    { ...DECK, hand: ['Bludgeon'] },
    { energy: 2, hand: defends(7) },
    { rolls: Array(8).fill(1) },
  ],
  ["Soldier's Stew > Strike > Bash", { hand: ['Strike', 'Bash'] }, { dealt: 20 }],
  ['Speed Potion > Defend', { hand: ['Defend'] }, { block: 10, ...has({ 'Speed Potion': 5 }) }],
  ['Stable Serum > end', { ...DECK, hand: ['Bash'] }, { hand: ['Bash', ...defends(5)], ...has({ 'Retain Hand': 1 }) }],
  ['Star Potion', {}, has({ Stars: 3 })],
  ['Strength Potion', {}, has({ Strength: 2 })],
  ['Swift Potion', DECK, { hand: defends(3) }],
  ['Touch of Insanity > end > Bludgeon', { hand: ['Anger', 'Bludgeon'] }, { energy: 3, dealt: 32 }],
  ['Vulnerable Potion', {}, { enemy: has({ Vulnerable: 3 }) }],
  ['Weak Potion', {}, { enemy: has({ Weak: 3 }) }],
];

it.each(CASES)('%s', (steps, spec, expected, answers = undefined) => {
  const [potion = '', ...rest] = steps.split(' > ');
  const fight = scene({ ...spec, potions: [potion] }).use(potion, answers);
  for (const step of rest) {
    if (step === 'end') fight.end();
    else fight.play(step);
  }
  expect(fight.now).toMatchObject(expected);
});

it('Fairy in a Bottle saves the player once', () => {
  const fight = scene({ potions: ['Fairy in a Bottle'], enemies: [{ attack: 60 }] });
  expect(fight.end().now).toMatchObject({ hp: 24, potions: [undefined], result: undefined });
  // The 24 HP are charged for, so that dying is no way to heal.
  expect(fight.f.prizeWorth).toBe(-24);
  expect(fight.end().now.result).toBe('lost');
});

it("a potion made in a fight is never another character's, an event's or one that heals for good", () => {
  const fight = scene();
  const made = (name: string) => {
    fight.f.arena.decider = fight.resolution({ rolls: [name] }).decider;
    return randomPotion(fight.f).name;
  };
  expect(made('Ashwater')).toBe('Ashwater');
  for (const name of ['Star Potion', 'Foul Potion', 'Fruit Juice']) expect(() => made(name)).toThrow('cannot give');
});
