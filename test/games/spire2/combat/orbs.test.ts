import { describe, expect, it } from 'vitest';
import { itPlays } from '../../../support/card-cases.ts';
import { scene } from '../../../support/spire2-scene.ts';

describe("Spire 2's orbs", () => {
  const all = ['Lightning', 'Frost', 'Dark', 'Plasma', 'Glass'];
  itPlays(scene, [
    [
      'end',
      { orbs: all, powers: { Focus: 2 }, enemies: [{ attack: 10 }] },
      { dealt: 5 + 6, hp: 44, energy: 4, orbs: ['Lightning', 'Frost', 'Dark 14', 'Plasma', 'Glass 3'] },
    ],
    [
      'end',
      { orbs: all, powers: { Focus: -9 } },
      { dealt: 0, energy: 4, orbs: ['Lightning', 'Frost', 'Dark 6', 'Plasma', 'Glass 4'] },
    ],
    ['end', { orbs: ['Glass 0'], powers: { Focus: 2 } }, { dealt: 2, orbs: ['Glass 0'] }],
    ['Dualcast', { orbs: ['Glass 3'], powers: { Focus: 1 }, enemies: [{}, {}] }, { dealt: 2 * 2 * 8 }],
    ['Dualcast', { orbs: ['Dark 12'], enemies: [{}, { hp: 10 }] }, { enemies: [{ hp: 88 }, { hp: 0 }] }],
    ['Dualcast', { orbs: ['Plasma'], powers: { Focus: 3 } }, { energy: 6 }],
    [
      'Dualcast',
      { orbs: ['Lightning'], powers: { Strength: 3 }, enemies: [{ powers: { Vulnerable: 1 } }] },
      { dealt: 16 },
    ],
  ]);

  it('trap 23: a character without orb slots gets one on first channelling', () => {
    const fight = scene({ character: 'SILENT', hand: ['Glacier'] }).play('Glacier');
    expect(fight.now).toMatchObject({ orbSlots: 1, orbs: ['Frost'], block: 6 + 5 });
  });
});
