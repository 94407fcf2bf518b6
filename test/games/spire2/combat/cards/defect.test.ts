import { describe, expect, it } from 'vitest';
import { prepare } from '../../../../../src/combat/actions.ts';
import { FREE_THIS_TURN } from '../../../../../src/combat/card.ts';
import { create } from '../../../../../src/combat/piles.ts';
import { playTop } from '../../../../../src/games/spire2/combat/effects.ts';
import { itPlays } from '../../../../support/card-cases.ts';
import type { SceneSpec } from '../../../../support/scene.ts';
import { oldScene, scene } from '../../../../support/spire2-scene.ts';

const DEFECT = { character: 'DEFECT', orbSlots: 3, energy: 9 };
const defect = (spec: SceneSpec) => scene({ ...DEFECT, ...spec });
const times = (count: number, name: string) => Array<string>(count).fill(name);
const leaps = (count: number) => times(count, 'Leap');
const draw = leaps(8);
const pair = [{}, {}];
const mixed = ['Frost', 'Frost', 'Dark'];

describe("the Defect's attacks", () => {
  itPlays(defect, [
    ['Strike+', {}, { dealt: 9 }],
    ['Ball Lightning', {}, { dealt: 7, orbs: ['Lightning'] }],
    ['Barrage+', { orbs: mixed }, { dealt: 21 }],
    ['Beam Cell+', {}, { dealt: 4, enemy: { powers: { Vulnerable: 2 } } }],
    ['Claw+ > Claw', {}, { dealt: 4 + 6 }],
    ['Cold Snap', {}, { dealt: 6, orbs: ['Frost'] }],
    ['Compile Driver', { orbs: mixed, draw }, { dealt: 7, hand: leaps(2) }],
    ['Focused Strike+ > end', { orbs: ['Lightning'] }, { dealt: 11 + 5 }],
    ['Go for the Eyes+', { enemies: [{ attack: 5 }] }, { dealt: 4, enemy: { powers: { Weak: 2 } } }],
    ['Go for the Eyes > Beam Cell', {}, { dealt: 6, enemy: { powers: expect.not.objectContaining({ Weak: 1 }) } }],
    ['Gunk Up', {}, { dealt: 12, discard: ['Gunk Up', 'Slimed'] }],
    ['Momentum Strike > All for One', {}, { dealt: 21, hand: ['Momentum Strike'] }],
    ['Sweeping Beam', { enemies: pair, draw }, { dealt: 12, hand: leaps(1) }],
    ['Uproar', { draw: ['Leap', 'Strike'] }, { dealt: 18, draw: ['Leap'] }],
    ['Leap > Leap > FTL > FTL', { draw }, { dealt: 10, hand: leaps(1) }],
    ['Null+', {}, { dealt: 13, orbs: ['Dark 6'], enemy: { powers: { Weak: 2 } } }],
    ['Refract', {}, { dealt: 20, orbs: ['Glass 4', 'Glass 4'] }],
    ['Boost Away > Rocket Punch+', { draw }, { dealt: 14, energy: 8, hand: leaps(2) }],
    ['Scrape', { draw: ['Claw', 'Leap', 'Tempest', 'Wound'] }, { dealt: 7, hand: ['Claw'] }],
    ['Scrape', { draw: ['Leap (Slither)'] }, { hand: [], discard: ['Leap', 'Scrape'] }, { rolls: [2] }],
    ['Sunder', { enemies: [{ hp: 26 }, {}] }, { energy: 9 }],
    ['Sunder', {}, { dealt: 26, energy: 6 }],
    ['Synthesis > Echo Form > Loop', {}, { dealt: 14, energy: 6 }],
    [
      'Tesla Coil+',
      { orbs: ['Lightning', 'Frost', 'Lightning'], enemies: pair },
      { enemies: [{ hp: 100 }, { hp: 84 }] },
      { target: 1 },
    ],
    [
      'Adaptive Strike > All for One',
      {},
      { dealt: 28, hand: ['Adaptive Strike'], discard: ['Adaptive Strike', 'All for One'] },
    ],
    [
      'Flak Cannon',
      { hand: ['Wound'], draw: ['Dazed', 'Leap'], discard: ['Wound'], exhaust: ['Burn'] },
      { dealt: 24, draw: ['Leap'], hand: [] },
    ],
    ['Leap > Glacier > Helix Drill+', {}, { dealt: 15 }],
    ['Hyperbeam', { enemies: pair }, { dealt: 48, powers: { Focus: -3 } }],
    ['Hyperbeam > end', { powers: { Focus: 1 } }, { powers: { Focus: 1 } }],
    ['Ice Lance', {}, { dealt: 19, orbs: times(3, 'Frost') }],
    ['Meteor Strike', {}, { dealt: 24, orbs: times(3, 'Plasma') }],
    ['Shatter', { orbs: ['Lightning', 'Frost'] }, { dealt: 7 + 16, block: 10, orbs: [], exhaust: ['Shatter'] }],
  ]);

  it("ends Rocket Punch's discount when it is played", () => {
    const { f } = defect({ hand: ['Boost Away', 'Rocket Punch'], draw })
      .play('Boost Away')
      .play('Rocket Punch');
    expect(f.discard.at(-1)).toMatchObject({ name: 'Rocket Punch', cost: 2 });
  });
});

describe("the Defect's skills", () => {
  itPlays(defect, [
    ['Defend+ > Leap > Boot Sequence', {}, { block: 8 + 9 + 10, exhaust: ['Boot Sequence'] }],
    ['Zap > Dualcast', {}, { dealt: 16, orbs: [] }],
    ['Boost Away', {}, { block: 6, discard: ['Boost Away', 'Dazed'] }],
    ['Charge Battery > end', {}, { energy: 4 }],
    ['Coolheaded+', { draw }, { orbs: ['Frost'], hand: leaps(2) }],
    ['Hologram', { discard: ['Leap', 'Zap'] }, { block: 3, hand: ['Zap'] }, { picks: ['Zap'] }],
    ['Hotfix > end > end', { orbs: ['Lightning'] }, { dealt: 5 + 3 }],
    ['Lightning Rod > end > end > end', {}, { orbs: times(2, 'Lightning') }],
    ['TURBO', {}, { energy: 11, discard: ['TURBO', 'Void'] }],
    ['Chaos+', {}, { orbs: ['Glass 4', 'Plasma'] }, { rolls: ['Glass', 'Plasma'] }],
    ['Chill', { enemies: pair }, { orbs: times(2, 'Frost') }],
    ['Compact+', { hand: ['Wound', 'Leap', 'Burn'] }, { block: 7, hand: ['Fuel+', 'Fuel+', 'Leap'] }],
    ['Fuel+', {}, { energy: 11, exhaust: ['Fuel+'] }],
    ['Darkness+', { orbs: ['Dark 12'] }, { orbs: ['Dark 24', 'Dark 18'] }],
    ['Double Energy', {}, { energy: 16 }],
    ['Energy Surge', {}, { energy: 10 }],
    ['Fight Through', {}, { block: 13, discard: ['Fight Through', 'Wound', 'Wound'] }],
    ['Fusion > Glacier', {}, { block: 6, orbs: ['Plasma', 'Frost', 'Frost'] }],
    ['Glasswork > Shadow Shield', {}, { block: 16, orbs: ['Glass 4', 'Dark 6'] }],
    ['Hibernate+', {}, { orbs: times(3, 'Frost') }],
    ['Ignition', {}, { orbs: [], exhaust: ['Ignition'] }],
    ['Imitation Learning', {}, { powers: { 'Imitation Learning': 2 } }],
    ['Overclock', { draw }, { hand: leaps(2), discard: ['Burn', 'Overclock'] }],
    ['Scavenge > end', { hand: ['Leap'] }, { energy: 5, exhaust: ['Leap'] }],
    ['Skim+', { draw }, { hand: leaps(4) }],
    ['Synchronize+', { orbs: mixed }, { powers: { Focus: 4 } }],
    ['Tempest+', { energy: 3 }, { dealt: 8, energy: 0, orbs: times(3, 'Lightning') }],
    ['Genetic Algorithm (Spiral)', {}, { block: 1 + 4 }],
    ['Modded > All for One', { draw }, { orbSlots: 4, hand: leaps(1) }],
    ['Multi-Cast+', { energy: 2, orbs: ['Frost'] }, { block: 15, orbs: [] }],
    ['Rainbow', {}, { orbs: ['Lightning', 'Frost', 'Dark 6'] }],
    ['Reboot', { hand: leaps(2), discard: leaps(3) }, { hand: leaps(4), draw: leaps(1), discard: [] }],
    ['Signal Boost > Defragment > Defragment', {}, { powers: { Focus: 3 } }],
    ['Supercritical', {}, { energy: 13 }],
    ['Zap > Zap > Voltaic', {}, { dealt: 8, orbs: times(3, 'Lightning') }],
    ['Quadcast', { orbs: ['Frost'] }, { block: 20 }],
  ]);

  it('makes a free power with White Noise', () => {
    const fight = defect({ hand: ['White Noise'] }).play('White Noise', { rolls: ['Echo Form'] });
    expect(fight.play('Echo Form').now.energy).toBe(8);
  });

  it('trap 19: a free X card still takes all the energy', () => {
    const fight = defect({ hand: ['Tempest'], energy: 2 });
    fight.f.hand = fight.f.hand.map((card) => card.gaining(FREE_THIS_TURN));
    expect(fight.play('Tempest').now).toMatchObject({ energy: 0, orbs: times(2, 'Lightning') });
  });

  it('trap 19: an automatic play reads X without spending it', () => {
    const fight = defect({ top: ['Tempest'], energy: 2 });
    prepare(fight.f, fight.resolution());
    playTop(fight.f, 1);
    expect(fight.now).toMatchObject({ energy: 2, orbs: times(2, 'Lightning') });
  });
});

describe("the Defect's powers", () => {
  itPlays(defect, [
    ['Bulk Up+', { orbs: mixed }, { orbs: times(2, 'Frost'), powers: { Strength: 3, Dexterity: 3 } }],
    ['Capacitor', {}, { orbSlots: 5 }],
    ['Feral > Claw > FTL', {}, { hand: ['Claw'], powers: { Feral: 0 } }],
    ['Claw > Feral > Beam Cell', {}, { hand: [] }],
    ['Feral > Feral > Claw > end', {}, { powers: { Feral: 2 } }],
    ['Hailstorm > end', { orbs: ['Frost'], enemies: pair }, { dealt: 12 }],
    ['Hailstorm > end', {}, { dealt: 0 }],
    ['Iteration > Skim', { top: ['Wound', 'Wound'], draw }, { hand: [...leaps(3), 'Wound', 'Wound'] }],
    ['Loop+ > end', { orbs: ['Frost', 'Lightning'] }, { block: 4, dealt: 3 }],
    ['Smokestack > Fight Through', { enemies: pair }, { dealt: 20 }],
    ['Storm > Storm+', {}, { orbs: ['Lightning'] }],
    ['Subroutine > Loop', {}, { energy: 8 }],
    ['Thunder > Dualcast', { orbs: ['Lightning'] }, { dealt: 32 }],
    ['Buffer > end', { enemies: [{ attack: 7, hits: 2 }] }, { hp: 43 }],
    ['Consuming Shadow > end', { orbs: ['Frost'] }, { dealt: 12, orbs: ['Frost', 'Dark 12'] }],
    ['Coolant+ > end', { orbs: mixed }, { block: 6 }],
    ['Creative AI > end', {}, { hand: ['Storm'] }, { rolls: ['Storm'] }],
    ['Echo Form > Strike', {}, { dealt: 6 }],
    ['Strike > Strike > Strike', { powers: { 'Echo Form': 2 } }, { dealt: 30 }],
    ['Machine Learning > end', { draw }, { hand: leaps(6) }],
    ['One for All > Claw > Strike', {}, { dealt: 6 + 6 }],
    ['Spinner+ > end', {}, { dealt: 4, orbs: ['Glass 3', 'Glass 4'] }],
    ['Trash to Treasure > Boost Away', {}, { orbs: ['Dark 6'] }, { rolls: ['Dark'] }],
    ['Biased Cognition > end', {}, { powers: { Focus: 4 } }],
  ]);

  it('leaves Smokestack quiet when an enemy makes the status', () => {
    const fight = defect({ powers: { Smokestack: 5 } });
    create(fight.f, 'DAZED', 'discard', 1, false);
    expect(fight.now).toMatchObject({ dealt: 0, discard: ['Dazed'] });
  });
});

describe('the Defect in v0.107.1', () => {
  itPlays(
    (spec) => oldScene({ ...DEFECT, ...spec }),
    [
      ['Biased Cognition+ > Hyperbeam > end', {}, { dealt: 28, powers: { Focus: 5 - 3 - 1 } }],
      ['Fuel+', { draw }, { energy: 10, hand: leaps(2) }],
      ['Boost Away > Rocket Punch', { draw }, { energy: 9 }],
      ['Scrape', { powers: { 'Free Power': 1 }, draw: ['Loop', 'Claw'] }, { hand: ['Claw'] }],
      ['Synchronize', { orbs: mixed }, { powers: { Focus: 4 }, exhaust: ['Synchronize'] }],
      ['Shatter > Sunder > Null', {}, { dealt: 7 + 24 + 10, exhaust: [], enemy: { powers: { Weak: 2 } } }],
    ],
  );
});
