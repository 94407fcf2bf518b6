import { describe, expect, it } from 'vitest';
import { ETHEREAL } from '../../../../src/combat/card.ts';
import { itPlays } from '../../../support/card-cases.ts';
import type { SceneSpec } from '../../../support/scene.ts';
import { oldScene, scene } from '../../../support/spire2-scene.ts';

const BASE = { character: 'NECROBINDER', energy: 9 };
const necrobinder = (spec: SceneSpec) => scene({ ...BASE, ...spec });
const copies = (count: number, name = 'Strike') => Array<string>(count).fill(name);
const osty = (Osty: number) => ({ powers: { Osty } });
const doomed = (Doom: number) => ({ powers: { Doom } });
const TWO = { enemies: [{}, {}] };
const DECK = { draw: copies(10) };
const ATTACKER = { enemies: [{ attack: 10 }] };

describe("the Necrobinder's skills", () => {
  itPlays(necrobinder, [
    ['Defend > Bodyguard > Afterlife+', {}, { block: 5, ...osty(5 + 9), exhaust: ['Afterlife+'] }],
    ['Defy > end', ATTACKER, { hp: 50 - (7 - 6) }],
    ['Grave Warden', {}, { block: 8, draw: ['Soul'] }],
    ['Invoke+ > end', ATTACKER, { hp: 40, energy: 6, ...osty(3) }],
    ['Negative Pulse', TWO, { block: 5, enemies: [doomed(7), doomed(7)] }],
    ['Pull Aggro', {}, { block: 7, ...osty(4) }],
    ['Scourge+', DECK, { enemy: doomed(16), hand: copies(2) }],
    ['Wisp', {}, { energy: 10, exhaust: ['Wisp'] }],
    ['Borrowed Time > Strike > Undeath', {}, { energy: 9 - 1 + 4 - 2 - 1 }],
    ['Borrowed Time > end > Strike', {}, { energy: 2 }],
    ['Borrowed Time > Defend', { powers: { Corruption: 1 } }, { energy: 9 + 4 }],
    ['Borrowed Time > Strike', { powers: { 'Void Form': 2 } }, { energy: 9 + 4 }],
    ['Borrowed Time > Parse', { powers: { Veilpiercer: 1 } }, { energy: 9 - 1 + 4 }],
    ['Capture Spirit', { enemies: [{ block: 9, powers: { Vulnerable: 1 } }] }, { dealt: 3, draw: copies(3, 'Soul') }],
    ['Cleanse', { draw: ['Strike', 'Defend'] }, { ...osty(3), exhaust: ['Defend'] }, { picks: ['Defend'] }],
    ['Deathbringer', TWO, { enemies: Array(2).fill({ powers: { Doom: 21, Weak: 1 } }) }],
    ["Death's Door", { enemies: [doomed(5)] }, { block: 6 }],
    ["Scourge > Death's Door", { powers: { Dexterity: 1 } }, { block: 3 * 7 }],
    ["Scourge > Death's Door", { enemies: [{ powers: { Artifact: 1 } }] }, { block: 6 }],
    ["Scourge > end > Death's Door", {}, { block: 6 }],
    ['Delay+ > end', { enemies: [{ attack: 20 }] }, { hp: 43, energy: 5 }],
    ['Dirge+', { energy: 3 }, { ...osty(12), draw: copies(3, 'Soul+') }],
    ['Dredge', { discard: copies(4) }, { hand: copies(3), discard: ['Strike'] }],
    ['Enfeebling Touch > end', ATTACKER, { hp: 48 }],
    ['Legion of Bone > Glimpse Beyond', {}, { ...osty(6), draw: copies(3, 'Soul'), discard: ['Legion of Bone'] }],
    ['Underworld > Soulbound > Strike', {}, { energy: 5, powers: { Underworld: 1 }, exhaust: ['Underworld'] }],
    ['Strike > Sacrifice > Melancholy', { ...osty(1), enemies: [{ hp: 6 }, {}] }, { block: 3 + 13, energy: 6 }],
    ['No Escape', { enemies: [doomed(29)] }, { enemy: doomed(29 + 10 + 2 * 5) }],
    ['Parse', DECK, { hand: copies(3) }],
    ['Putrefy+', {}, { enemy: { powers: { Weak: 3, Vulnerable: 3 } } }],
    ['Bodyguard+ > end > Spur', { enemies: [{ attack: 6 }] }, osty(1 + 3 + 5)],
    ['Spur', {}, osty(3)],
    ['Eidolon', { exhaust: ['Defy', 'Dazed', 'Strike'] }, { block: 6, exhaust: ['Dazed', 'Eidolon', 'Strike'] }],
    ['End of Days', { enemies: [{ hp: 29 }, { hp: 30 }] }, { enemies: [{ alive: false }, { hp: 30, ...doomed(29) }] }],
    ['Oblivion > Defend > Defend', {}, { enemy: doomed(6) }],
    ['Oblivion > Oblivion > Defend', {}, { enemy: doomed(3 + 6) }],
    ['Oblivion > Strike > end > Defend', {}, { enemy: doomed(3) }],
    ['Reanimate', {}, osty(20)],
    ['Bodyguard > end > Sacrifice', { enemies: [{ attack: 4 }], powers: { Dexterity: 1 } }, { block: 3 * 5 + 1 }],
    ['Sacrifice', { powers: { Dexterity: 2 } }, { block: 0 }],
    ['Seance', { draw: copies(2) }, { draw: ['Soul', 'Strike'] }],
    ['Shared Fate+', {}, { powers: { Strength: -2 }, enemy: { powers: { Strength: -3 } } }],
    ['Transfigure > Strike', {}, { dealt: 12, energy: 6 }],
    ['Undeath+', {}, { block: 9, discard: copies(2, 'Undeath+') }],
  ]);
});

describe("the Necrobinder's powers", () => {
  itPlays(necrobinder, [
    ['Calcify > Sweeping Gaze > Strike', osty(1), { dealt: 14 + 6 }],
    ['Countdown > end', TWO, { enemies: [{}, doomed(6)] }, { rolls: [1] }],
    ['Danse Macabre > Strike > Deathbringer > Dirge', {}, { block: 8 }],
    ['Friendship > end', {}, { energy: 4, powers: { Strength: -2 } }],
    ['Haunt > Soul > Defend', { enemies: [{ block: 9 }] }, { dealt: 7 }],
    ['Lethality > Strike > Strike', {}, { dealt: 9 + 6 }],
    ['Strike > Lethality > Strike', {}, { dealt: 6 + 6 }],
    ['Lethality+ > Sweeping Gaze', osty(1), { dealt: 17 }],
    ['Pagestorm > Scourge', { ...DECK, top: ['Defy', 'Parse'] }, { hand: ['Defy', 'Parse', 'Strike'] }],
    ['Shroud > Deathbringer', { ...TWO, powers: { Dexterity: 2 } }, { block: 2 * 3 }],
    ['Sleight of Flesh > Putrefy', {}, { dealt: 2 * 9 }],
    ['Sleight of Flesh > Putrefy', { enemies: [{ powers: { Artifact: 1 } }] }, { dealt: 9 }],
    ['Sleight of Flesh > Shared Fate > Enfeebling Touch > end', {}, { dealt: 2 * 9, hp: 50 }],
    ['Cacophony > end > end > end > end > end > end', DECK, { dealt: 0 }],
    ['Cacophony > end > end > end > end > end > end > end', DECK, { dealt: 66 }],
    ['Demesne > end', DECK, { energy: 4, hand: copies(6) }],
    ['Devour Life+ > Soul > Defend', {}, osty(2)],
    ['Necro Mastery > end', { enemies: [{ attack: 10 }, {}] }, { dealt: 2 * 5, hp: 45 }],
    ['Necro Mastery > Sacrifice', {}, { dealt: 5, block: 15 }],
    ['Neurosurge', DECK, { energy: 12, hand: copies(2) }],
    ['Neurosurge > end > end', {}, doomed(6)],
    ['Neurosurge > end > end', { hp: 3 }, { result: 'lost' }],
    ['Reaper Form > Strike > Sweeping Gaze', { ...osty(1), enemies: [{ block: 4 }] }, { enemy: doomed(6 + 10) }],
    ['Sentry Mode > end', {}, { hand: ['Sweeping Gaze'] }],
    ['Spirit of Ash > Parse > Strike', {}, { block: 4 }],
    ['Forbidden Grimoire', {}, { powers: { 'Forbidden Grimoire': 1 } }],
  ]);

  it('makes an Ethereal card of her own with Call of the Void', () => {
    const fight = necrobinder({ hand: ['Call of the Void'] }).play('Call of the Void');
    const { hand } = fight.end({ rolls: ['Wisp'] }).f;
    expect(hand.map((card) => [card.name, card.is(ETHEREAL)])).toEqual([['Wisp', true]]);
  });
});

describe('v0.107.1', () => {
  itPlays(
    (spec) => oldScene({ ...BASE, ...spec }),
    [
      ['Eidolon', { hand: copies(9) }, { exhaust: copies(9), discard: ['Eidolon'], powers: { Intangible: 1 } }],
      ['Eidolon > end', { hand: copies(8), ...ATTACKER }, { exhaust: copies(8), hp: 40 }],
      ['Sacrifice', osty(5), { block: 10 }],
      ['Haunt > Soul > Shroud > Scourge', {}, { dealt: 6, block: 2 }],
    ],
  );
});

describe('trap 5: Enfeebling Touch is undone once', () => {
  itPlays(necrobinder, [
    [
      'Enfeebling Touch > end',
      { enemies: [{ attack: 10, powers: { Strength: 3 } }] },
      { hp: 45, enemy: { powers: { Strength: 3 } } },
    ],
  ]);
});

describe('trap 6: a doomed enemy attacks first, and Poison can bring it under its Doom', () => {
  itPlays(necrobinder, [
    ['Scourge > end', { enemies: [{ hp: 13, attack: 10 }] }, { hp: 40, result: 'won' }],
    ['Scourge > end', { enemies: [{ hp: 14 }] }, { enemy: { hp: 14, alive: true } }],
    ['Scourge > end', { enemies: [{ hp: 16, attack: 10, powers: { Poison: 3 } }] }, { hp: 40, result: 'won' }],
    ['Scourge > end', { enemies: [{ hp: 3, attack: 10, powers: { Poison: 3 } }] }, { hp: 50, result: 'won' }],
    ['End of Days > Defend', { enemies: [{ hp: 29, block: 50, powers: { Intangible: 1 } }, {}] }, { dealt: 29 }],
  ]);
});

describe('trap 7: Osty takes only attacks, and after Block', () => {
  itPlays(necrobinder, [
    ['Defend > end', { ...osty(8), ...ATTACKER }, { hp: 50, ...osty(3) }],
    ['end', { ...osty(8), enemies: [{ attack: 5, hits: 3 }] }, { hp: 50 - (15 - 8) }],
    ['end', { ...osty(8), hand: ['Burn'] }, { hp: 48, ...osty(8) }],
    ['end', { powers: { Osty: 8, Constrict: 3 } }, { hp: 47, ...osty(8) }],
    ['Strike', { ...osty(8), enemies: [{ powers: { Thorns: 3 } }] }, { hp: 47, ...osty(8) }],
  ]);
});

describe('trap 8: Thorns strikes Osty for his hit, and an attacker that dies loses its later hits', () => {
  itPlays(necrobinder, [
    ['Sweeping Gaze', { ...osty(8), enemies: [{ block: 20, powers: { Thorns: 3 } }] }, { hp: 50, ...osty(5) }],
    ['Necro Mastery > end', { enemies: [{ hp: 4, attack: 4, hits: 3 }, {}] }, { hp: 50, ...osty(1) }],
  ]);
});

describe('trap 15: Doom is not always a win', () => {
  itPlays(necrobinder, [
    [
      'End of Days',
      { enemies: [{ hp: 20, monster: 'WATERFALL_GIANT', powers: { 'Steam Eruption': 15 } }] },
      { dealt: 20, result: undefined },
    ],
  ]);
});

describe('trap 16: dooming the leader ends the fight', () => {
  itPlays(necrobinder, [['End of Days', { enemies: [{ hp: 29 }, { powers: { Minion: 1 } }] }, { result: 'won' }]]);
});

describe('trap 19: no change of cost touches X', () => {
  itPlays(necrobinder, [
    ['Borrowed Time > Dirge', { energy: 1 }, { energy: 0, ...osty(4 * 3) }],
    ['Transfigure > Dirge', { energy: 3 }, { energy: 0, ...osty(2 * 2 * 3) }],
    ['Dirge', { energy: 2, powers: { Corruption: 1 } }, { energy: 0, ...osty(2 * 3) }],
  ]);
});

describe('trap 21: Ethereal beats Retain', () => {
  itPlays(necrobinder, [
    ['end', { hand: ['Defy', 'Strike'], powers: { 'Retain Hand': 1 } }, { hand: ['Strike'], exhaust: ['Defy'] }],
  ]);
});

it.each(['IRONCLAD', 'SILENT', 'DEFECT', 'NECROBINDER', 'REGENT'])('trap 23: %s has Osty and Doom', (character) => {
  const fight = scene({ character, hand: ['Bodyguard', 'Scourge'], enemies: [{ hp: 13, attack: 8 }] });
  expect(fight.play('Bodyguard').play('Scourge').end().now).toMatchObject({ hp: 47, result: 'won' });
});
