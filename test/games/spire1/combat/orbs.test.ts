import { describe } from 'vitest';
import { playCases } from '../../../support/spire1-cases.ts';

const base = { character: 'DEFECT', orbSlots: 3 };
const all = { orbs: ['Lightning', 'Frost', 'Dark', 'Plasma'], enemies: [{ attack: 10 }] };

describe('channelling evokes the oldest orb only when no slot is free', () => {
  playCases(base, [
    ['Zap', { block: 0, orbs: ['Frost', 'Lightning'] }, { orbs: ['Frost'] }],
    ['Zap', { block: 5, orbs: ['Plasma', 'Dark 6', 'Lightning'] }, { orbs: ['Frost', 'Plasma', 'Dark'] }],
    ['Zap, Dualcast', { dealt: 0, orbs: [] }, { orbSlots: 0 }],
  ]);
});

describe('Dualcast chooses a target anew each time', () => {
  playCases(base, [
    ['Dualcast', { enemies: [{ hp: 92 }, { hp: 92 }] }, { orbs: ['Lightning'], enemies: [{}, {}] }, { rolls: [1, 0] }],
    [
      'Dualcast',
      { enemies: [{ hp: 100 }, { hp: 0 }, { hp: 38 }] },
      { orbs: ['Dark 12'], enemies: [{}, { hp: 5 }, { hp: 50 }] },
    ],
  ]);
});

describe("Focus changes every number but Plasma's and Dark's first 6", () => {
  playCases(base, [
    ['end', { dealt: 3, hp: 42, energy: 4, orbs: ['Lightning', 'Frost', 'Dark 12', 'Plasma'] }, all],
    [
      'end',
      { dealt: 5, hp: 44, energy: 4, orbs: ['Lightning', 'Frost', 'Dark 14', 'Plasma'] },
      { ...all, powers: { Focus: 2 } },
    ],
    [
      'end',
      { dealt: 0, hp: 40, energy: 4, orbs: ['Lightning', 'Frost', 'Dark 6', 'Plasma'] },
      { ...all, powers: { Focus: -7 } },
    ],
    ['Fission+', { dealt: 10 + 6, block: 7, energy: 3 + 2 + 4 }, { ...all, powers: { Focus: 2 } }],
    ['Darkness', { orbs: ['Dark 6'] }, { powers: { Focus: 2 } }],
  ]);
});

describe('Lock-On adds half to orb damage, and Vulnerable and Strength add nothing', () => {
  playCases({ ...base, orbs: ['Lightning'] }, [
    ['end', { dealt: 4 }, { enemies: [{ powers: { 'Lock-On': 1 } }] }],
    ['Dualcast', { dealt: 16 }, { powers: { Strength: 3 }, enemies: [{ powers: { Vulnerable: 1 } }] }],
  ]);
});
