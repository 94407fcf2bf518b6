import { describe } from 'vitest';
import { copies, playCases } from '../../../../support/spire1-cases.ts';

const base = { character: 'DEFECT', energy: 9, orbSlots: 3, draw: copies(12, 'Leap') };
const leaps = (count: number) => copies(count, 'Leap');
const two = { enemies: [{}, {}] };

describe("the Defect's attacks", () => {
  playCases(base, [
    ['Strike', { dealt: 6 }],
    ['Ball Lightning, Cold Snap, Barrage', { dealt: 7 + 6 + 8, orbs: ['Lightning', 'Frost'] }],
    ['Beam Cell+', { dealt: 4, enemy: { powers: { Vulnerable: 2 } } }],
    ['Claw, Claw+, All for One, Claw', { dealt: 3 + 7 + 10 + 7 }, { hand: ['Claw', 'Claw+', 'All for One'] }],
    ['Claw, Hologram, Claw', { dealt: 3 + 3 + 7 }, { hand: ['Claw', 'Hologram'], powers: { 'Echo Form': 1 } }],
    ['Compile Driver', { dealt: 7, hand: leaps(2) }, { orbs: ['Frost', 'Dark', 'Frost'] }],
    ['Go for the Eyes', { dealt: 3, enemy: { powers: { Weak: 1 } } }, { enemies: [{ attack: 5 }] }],
    ['Go for the Eyes', { enemy: { powers: { Artifact: 1 } } }, { enemies: [{ powers: { Artifact: 1 } }] }],
    ['Rebound, Zap, Strike', { dealt: 15, discard: ['Rebound', 'Strike'], draw: [...leaps(12), 'Zap'] }],
    ['Streamline, Hologram, Streamline', { dealt: 30, energy: 5 }, { hand: ['Streamline', 'Hologram'] }],
    ['Sweeping Beam', { dealt: 12, hand: leaps(1) }, two],
    ['Glacier, Dualcast, Blizzard', { dealt: 8 }, two],
    ['Blizzard+', { dealt: 3 }, { orbs: ['Frost'] }],
    ['Bullseye', { dealt: 8, enemy: { powers: { 'Lock-On': 2 } } }],
    ['Doom and Gloom', { dealt: 20, orbs: ['Dark 6'] }, two],
    ['FTL, FTL, FTL, FTL', { dealt: 20, hand: leaps(3) }],
    ['Melter', { dealt: 10, enemy: { block: 0 } }, { enemies: [{ block: 30 }] }],
    ['Rip and Tear', { enemies: [{ hp: 93 }, { hp: 93 }] }, two, { rolls: [1, 0] }],
    ['Scrape', { dealt: 7, hand: ['Claw'], discard: [...leaps(3), 'Scrape'] }, { top: ['Claw'] }],
    ['Sunder', { dealt: 24, energy: 6 }],
    ['Sunder', { energy: 9 }, { enemies: [{ hp: 24 }, {}] }],
    ['Core Surge, Hyperbeam, Hyperbeam', { dealt: 63, powers: { Focus: -3 } }],
    ['Meteor Strike', { dealt: 24, orbs: copies(3, 'Plasma') }],
    ['Zap, Zap, Fission, Thunder Strike', { dealt: 14 }],
  ]);
});

describe("the Defect's skills", () => {
  playCases(base, [
    ['Defend, Leap, Boot Sequence', { block: 24, exhaust: ['Boot Sequence'] }],
    ['Charge Battery', { block: 7, powers: { Energized: 1 } }],
    ['Coolheaded+', { orbs: ['Frost'], hand: leaps(2) }],
    ['Hologram+', { block: 5, hand: ['Zap'], discard: ['Hologram+'] }, { discard: ['Zap'] }],
    ['Recursion', { dealt: 18, orbs: ['Frost', 'Dark 18'] }, { orbs: ['Dark 18', 'Frost'] }],
    ['Stack+', { block: 5 }, { discard: leaps(2) }],
    ['Steam Barrier, Hologram, Steam Barrier', { block: 6 + 3 + 5 }, { hand: ['Steam Barrier', 'Hologram'] }],
    ['TURBO', { energy: 11, discard: ['TURBO', 'Void'] }],
    ['Aggregate+', { energy: 12 }],
    ['Auto-Shields, Auto-Shields', { block: 11 }],
    ['Chaos+', { orbs: ['Plasma', 'Frost'] }, {}, { rolls: ['Plasma', 'Frost'] }],
    ['Chill', { orbs: ['Frost', 'Frost'] }, two],
    ['Consume', { powers: { Focus: 2 }, orbSlots: 2, orbs: ['Frost', 'Frost'] }, { orbs: ['Frost', 'Frost', 'Dark'] }],
    ['Darkness, Darkness+', { orbs: ['Dark 12', 'Dark 12'] }],
    ['Double Energy', { energy: 16 }],
    ['Equilibrium', { block: 13 }],
    [
      'Equilibrium, end',
      { hand: [...leaps(5), 'Zap'], exhaust: ['Echo Form'] },
      { hand: ['Equilibrium', 'Zap', 'Echo Form'] },
    ],
    ['Defragment, Force Field', { block: 12, energy: 5, powers: { Focus: 1 } }],
    ['Fusion', { orbs: ['Plasma'] }],
    ['Genetic Algorithm', { block: 1 + 3 }, { powers: { Burst: 1 } }],
    ['Overclock', { hand: leaps(2), discard: ['Burn', 'Overclock'] }],
    ['Recycle', { energy: 11, exhaust: ['Sunder'] }, { hand: ['Recycle', 'Sunder'] }],
    ['Recycle', { energy: 16 }, { hand: ['Recycle', 'Tempest'] }],
    ['Reinforced Body', { block: 16 }, { energy: 2, powers: { Dexterity: 1 } }],
    ['Reprogram+', { powers: { Focus: -2, Strength: 2, Dexterity: 2 } }],
    ['Skim', { hand: leaps(3) }],
    ['Tempest+', { dealt: 8, orbs: copies(3, 'Lightning') }, { energy: 3 }],
    ['White Noise, Buffer', { energy: 8, powers: { Buffer: 1 } }, { hand: ['White Noise'] }, { rolls: ['Buffer'] }],
    ['Amplify, Defragment, Defragment', { powers: { Focus: 3 } }],
    ['Fission', { block: 0, energy: 11, hand: leaps(2), orbs: [] }, { orbs: ['Frost', 'Frost'] }],
    ['Fission+', { block: 10, energy: 11 }, { orbs: ['Frost', 'Frost'] }],
    ['Multi-Cast+', { dealt: 24, energy: 0, orbs: [] }, { energy: 2, orbs: ['Lightning'] }],
    ['Multi-Cast', { energy: 9 }],
    ['Rainbow', { orbs: ['Lightning', 'Frost', 'Dark 6'] }],
    [
      'Reboot',
      { hand: ['Claw', 'Leap', 'Zap'], discard: [] },
      { hand: ['Reboot', 'Zap'], draw: ['Leap'], discard: ['Claw'] },
    ],
    ['Seek', { hand: ['Zap'] }, { draw: ['Leap', 'Zap'] }, { picks: ['Zap'] }],
  ]);
});

describe("the Defect's powers", () => {
  playCases(base, [
    ['Capacitor', { orbSlots: 5 }],
    ['Heatsinks, Storm, Self Repair', { hand: leaps(2), orbs: ['Lightning'], powers: { Repair: 7 } }],
    ['Hello World, end', { hand: ['Claw', ...leaps(5)] }, {}, { rolls: ['Claw'] }],
    ['Creative AI, end', { hand: ['Buffer', ...leaps(5)] }, {}, { rolls: ['Buffer'] }],
    ['Loop+, end', { dealt: 9 }, { orbs: ['Lightning'] }],
    ['Static Discharge, end', { orbs: ['Lightning'] }, { block: 5, enemies: [{ attack: 5, hits: 2 }] }],
    ['Biased Cognition, Loop, end', { block: 6, powers: { Focus: 3 } }, { orbs: ['Frost'] }],
    ['Echo Form, Strike', { dealt: 6 }],
    ['Strike, Strike, Strike', { dealt: 30 }, { powers: { 'Echo Form': 2 } }],
    ['Strike, end, Leap', { block: 18 }, { hand: ['Strike'], powers: { 'Echo Form': 1 } }],
    ['Electrodynamics, end', { enemies: [{ hp: 94 }, { hp: 94 }] }, two],
    ['Machine Learning, end', { hand: leaps(6) }],
  ]);
});
