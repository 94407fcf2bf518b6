import { describe, expect, it } from 'vitest';
import { itPlays } from '../../../support/card-cases.ts';
import type { SceneSpec } from '../../../support/scene.ts';
import { oldScene, scene } from '../../../support/spire2-scene.ts';

const regent = (spec: SceneSpec) =>
  scene({ character: 'REGENT', energy: 9, ...spec, powers: { Stars: 9, ...spec.powers } });
const copies = (count: number, name = 'Strike') => Array<string>(count).fill(name);
const stars = (Stars: number) => ({ powers: { Stars } });
const exposed = (turns: number) => ({ powers: { Weak: turns, Vulnerable: turns } });
const TWO = { enemies: [{}, {}] };
const DECK = { draw: copies(10) };
const ANY = expect.any(String);
const BLADE = 'Sovereign Blade';

describe("the Regent's attacks", () => {
  itPlays(regent, [
    ['Strike > Defend', {}, { dealt: 6, block: 5 }],
    ['Falling Star', {}, { dealt: 8, ...stars(7), enemy: exposed(1) }],
    ['Astral Pulse', TWO, { dealt: 24, ...stars(6) }],
    ['Celestial Might+', {}, { dealt: 24 }],
    ['Collision Course', {}, { dealt: 10, hand: ['Debris'] }],
    ['Crescent Spear', { draw: ['Comet', 'Strike'], exhaust: ['Stardust'] }, { dealt: 14 }],
    ['Crush Under > end', { enemies: [{ attack: 10 }] }, { dealt: 8, hp: 41 }],
    ['Guiding Star > end', DECK, { dealt: 12, hand: copies(7) }],
    ['Photon Cut', { hand: ['Defend'], draw: ['Strike'] }, { dealt: 10, hand: ['Strike'], draw: ['Defend'] }],
    ['Solar Strike+', {}, { dealt: 10, ...stars(11) }],
    [`Wrought in War > ${BLADE}`, {}, { dealt: 24 }],
    ['Devastate', {}, { dealt: 35, ...stars(5) }],
    ['Gamma Blast', {}, { dealt: 13, enemy: exposed(2) }],
    ['Hegemony > end', {}, { dealt: 15, energy: 5 }],
    ['Knockout Blow', { enemies: [{ hp: 30 }, {}] }, stars(14)],
    ['Knockout Blow', {}, { dealt: 30, ...stars(9) }],
    ['Defend > Defend > Lunar Blast', {}, { dealt: 8 }],
    ['Venerate > Radiate', TWO, { dealt: 12 }],
    ['Shining Strike', {}, { dealt: 8, ...stars(11), draw: ['Shining Strike'] }],
    ['Stardust', {}, { dealt: 45 }],
    ['Collision Course > Supermassive', {}, { dealt: 18 }],
    [`Celestial Might > Beat into Shape > ${BLADE}`, {}, { dealt: 18 + 5 + 30 }],
    ['Bombardment > end', {}, { dealt: 36, exhaust: ['Bombardment'] }],
    ['Comet', {}, { dealt: 33, enemy: exposed(3) }],
    ['Crash Landing', TWO, { dealt: 42, hand: copies(10, 'Debris') }],
    ['Dying Star', {}, { dealt: 9, enemy: { powers: { Strength: -9 } } }],
    ['Heavenly Drill', { energy: 3 }, { dealt: 24 }],
    ['Heavenly Drill', { energy: 4 }, { dealt: 64 }],
    ['Heirloom Hammer', { hand: ['Strike', BLADE] }, { dealt: 20, hand: [BLADE, BLADE, 'Strike'] }],
    ['Make It So > Defend > Defend', {}, { dealt: 6, hand: [] }],
    ['Make It So > Defend > Defend > Defend', {}, { hand: ['Make It So'] }],
    ['Seven Stars', TWO, { dealt: 98 }],
    ['Meteor Shower', TWO, { dealt: 28, enemies: [exposed(2), exposed(2)] }],
    ['Minion Dive Bomb > Minion Strike > Minion Sacrifice', DECK, { dealt: 19, block: 7, hand: ['Strike'] }],
  ]);

  it('changes the Kingly cards as they are drawn', () => {
    const fight = regent({ draw: ['Kingly Kick', 'Kingly Punch'], hand: ['Prophesize'] }).play('Prophesize');
    expect(fight.play('Kingly Kick').play('Kingly Punch').now).toMatchObject({ dealt: 27 + 12, energy: 3 });
  });
});

describe("the Regent's skills", () => {
  itPlays(regent, [
    ['BEGONE!+', { hand: ['Strike'] }, { hand: ['Minion Strike+'] }],
    ['Cloak of Stars > Gather Light', {}, { block: 15, ...stars(9) }],
    ['Cosmic Indifference', { discard: ['Strike'] }, { block: 6, draw: ['Strike'] }],
    ['Glitterstream', { powers: { Dexterity: 2 } }, { block: 13, powers: { 'Block Next Turn': 7 } }],
    ['Glow', DECK, { hand: ['Strike'], powers: { Stars: 10, 'Draw Cards Next Turn': 1 } }],
    ['Hidden Cache > end', {}, stars(13)],
    ['Know Thy Place', {}, { enemy: exposed(1), exhaust: ['Know Thy Place'] }],
    ['Patter > Terraforming > Strike', {}, { block: 8, dealt: 15 }],
    [`Refine Blade > ${BLADE} > end`, {}, { dealt: 18, energy: 4 }],
    [`Spoils of Battle > ${BLADE}`, DECK, { dealt: 16, hand: copies(2) }],
    ['Alignment', {}, { energy: 11, ...stars(7) }],
    [`Bulwark > The Smith > ${BLADE}`, {}, { block: 12, dealt: 50 }],
    ['CHARGE!!', { draw: copies(3) }, { draw: [...copies(2, 'Minion Dive Bomb'), 'Strike'] }],
    [`Conqueror > ${BLADE} > Strike`, {}, { dealt: 26 + 6 }],
    ['Constellation > Largesse > Tutor > Hammer Time', DECK, { energy: 6, block: 0, hand: [], ...stars(7) }],
    ['Convergence > end', { hand: ['Comet'], draw: copies(5) }, { energy: 4, ...stars(10), discard: ['Convergence'] }],
    ['Glimmer', DECK, { hand: copies(2) }],
    ['Manifest Authority', {}, { block: 7, hand: [ANY] }],
    ['Monologue > Strike > Strike > Strike', {}, { dealt: 6 + 7 + 8 }],
    ['Monologue > Monologue > Strike > end', { powers: { Strength: 1 } }, { dealt: 8, powers: { Strength: 1 } }],
    ['Particle Wall', {}, { block: 9, hand: ['Particle Wall'] }],
    ['Plot > end', DECK, { hand: copies(7) }],
    ['Reflect > end', { enemies: [{ attack: 10, hits: 2 }] }, { dealt: 15, hp: 45 }],
    ['Resonance+', {}, { powers: { Strength: 2 }, enemy: { powers: { Strength: -1 } } }],
    ['Royal Gamble', {}, stars(13)],
    ['Summon Forth', { exhaust: [BLADE] }, { hand: [BLADE], exhaust: [] }],
    ['Big Bang', DECK, { energy: 10, ...stars(10), hand: [BLADE, 'Strike'] }],
    ['Bundle of Joy', {}, { hand: [ANY, ANY, ANY] }],
    ['Decisions, Decisions', { draw: ['Defend'] }, { block: 15, discard: ['Defend'] }],
    ['Foregone Conclusion > end', DECK, { hand: copies(7) }],
    ['GUARDS!!!', { hand: copies(2) }, { hand: ['Minion Sacrifice', 'Strike'] }, { picks: ['Strike'] }],
    ['end', { top: ['I Am Invincible'], enemies: [{ attack: 12 }] }, { hp: 48 }],
    ['end', { top: ['Strike', 'I Am Invincible'], enemies: [{ attack: 12 }] }, { hp: 38 }],
  ]);

  it('takes one of three upgraded colorless cards from Quasar+', () => {
    const fight = regent({ hand: ['Quasar+'] });
    const offered = fight.f.arena.content.cards.entries.find(
      ({ owner, spec }) => owner === 'COLORLESS' && !spec.notGenerated,
    )!.name;
    expect(fight.play('Quasar+', { picks: [`${offered}+`] }).now.hand).toEqual([`${offered}+`]);
  });
});

describe("the Regent's powers", () => {
  itPlays(regent, [
    ['Black Hole > Venerate > Cloak of Stars', TWO, { dealt: 12 }],
    ['Child of the Stars > Devastate', {}, { block: 8 }],
    ['Furnace > end', DECK, { hand: [BLADE, ...copies(5)] }],
    ['Orbit > Celestial Might > Strike', {}, { energy: 4 }],
    ['Orbit > Celestial Might > Knockout Blow', {}, { energy: 3, powers: { Orbit: 3 } }],
    ['Pale Blue Dot > Strike > Strike > Strike > end', DECK, { hand: copies(5) }],
    ['Pale Blue Dot > Strike > Strike > Strike > Strike > Strike > end', DECK, { hand: copies(6) }],
    [`Parry > Sword Sage > ${BLADE}`, {}, { block: 20, dealt: 20 }],
    ['Pillar of Creation > Arsenal > Collision Course', {}, { block: 2, powers: { Strength: 1 } }],
    ['Spectrum Shift > end', {}, { hand: [ANY] }],
    ['Genesis > end', {}, stars(11)],
    ["Monarch's Gaze > Celestial Might > end", { enemies: [{ attack: 10 }] }, { hp: 43 }],
    ['Neutron Aegis', {}, { powers: { Plating: 8, Stars: 4 } }],
    ['Royalties', {}, { powers: { Royalties: 30 } }],
    [`Seeking Edge > ${BLADE}`, TWO, { dealt: 34 }],
    ['Tyranny > end', DECK, { hand: copies(5), exhaust: ['Strike'] }],
    ['Devastate > Strike > Strike', { powers: { 'Void Form': 2 } }, { energy: 8, ...stars(9) }],
    ['The Sealed Throne > Strike', {}, stars(7)],
  ]);

  it('ends the turn with Void Form', () => {
    const fight = regent({ hand: ['Void Form', 'Strike'] }).play('Void Form');
    expect(fight.now.powers['Void Form']).toBe(2);
    expect(fight.canPlay('Strike')).toBe(false);
  });
});

describe('v0.107.1', () => {
  itPlays(oldScene, [['Guiding Star', { ...DECK, ...stars(3) }, { dealt: 12, hand: copies(2), ...stars(1) }]]);
});

it.each(['IRONCLAD', 'SILENT', 'DEFECT', 'NECROBINDER', 'REGENT'])(
  'trap 23: %s gains, keeps and pays Stars',
  (character) => {
    const fight = scene({ character, hand: ['Venerate+', 'Falling Star'] });
    expect(fight.canPlay('Falling Star')).toBe(false);
    expect(fight.play('Venerate+').end().play('Falling Star').now).toMatchObject({ dealt: 8, ...stars(1) });
  },
);
