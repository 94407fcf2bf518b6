import { describe, expect, it } from 'vitest';
import { copies, playCases } from '../../../../support/spire1-cases.ts';
import { scene } from '../../../../support/spire1-scene.ts';

const base = { character: 'THE_SILENT', energy: 9, draw: copies(12, 'Slice') };
const slices = (count: number) => copies(count, 'Slice');
const two = { enemies: [{}, {}] };
const foe = (powers: Record<string, number>) => ({ enemies: [{ powers }] });

describe("the Silent's attacks", () => {
  playCases(base, [
    ['Strike, Slice+', { dealt: 15 }],
    ['Neutralize+', { dealt: 4, enemy: { powers: { Weak: 2 } } }],
    ['Shiv, Backstab', { dealt: 15, exhaust: ['Backstab', 'Shiv'] }],
    ['Bane', { dealt: 7 }],
    ['Poisoned Stab, Bane', { dealt: 20, enemy: { powers: { Poison: 3 } } }],
    ['Dagger Spray', { dealt: 16 }, two],
    ['Dagger Throw', { dealt: 9, discard: ['Dagger Throw', 'Slice'] }],
    ['Flying Knee, end', { dealt: 8, energy: 4 }],
    ['Quick Slash', { dealt: 8, hand: slices(1) }],
    ['Sneaky Strike', { dealt: 12, energy: 7 }],
    ['Prepared, Sneaky Strike', { energy: 9 }, {}, { picks: ['Slice'] }],
    ['Sucker Punch', { dealt: 7, enemy: { powers: { Weak: 1 } } }],
    ['All-Out Attack', { dealt: 20, hand: [] }, { ...two, hand: ['All-Out Attack', 'Slice'] }],
    ['Choke, Deflect, end, Slice', { dealt: 12 + 3 + 6 }, { hand: ['Choke', 'Deflect'] }],
    ['Dash', { dealt: 10, block: 10 }],
    ['Quick Slash', { hand: copies(2, 'Endless Agony') }, { top: ['Endless Agony'] }],
    ['Endless Agony', { dealt: 4, exhaust: ['Endless Agony'] }],
    ['Prepared, Eviscerate', { dealt: 21, energy: 7 }, {}, { picks: ['Slice'] }],
    [
      'Calculated Gamble, Eviscerate',
      { energy: 8 },
      { hand: ['Calculated Gamble', ...slices(2)], top: ['Eviscerate'] },
    ],
    ['Storm of Steel', { hand: ['Shiv', 'Shiv'] }, { hand: ['Storm of Steel', 'Slice', 'Eviscerate'] }],
    ['Finisher', { dealt: 0 }],
    ['Slice, Slice, Finisher', { dealt: 24 }],
    ['Flechettes', { dealt: 8 }, { hand: ['Flechettes', 'Blur', 'Reflex', 'Slice'] }],
    ['Heel Hook', { dealt: 5, energy: 8, hand: [] }],
    ['Heel Hook', { energy: 9, hand: slices(1) }, foe({ Weak: 1 })],
    ['Slice, Masterful Stab', { dealt: 18, energy: 8 }, foe({ Thorns: 3 })],
    ['Predator, end', { dealt: 15, hand: slices(7) }],
    ['Riddle with Holes', { dealt: 15 }],
    ['Skewer', { dealt: 63, energy: 0 }],
    ['Die Die Die', { dealt: 26 }, two],
    ['Glass Knife, end, Glass Knife', { dealt: 16 + 12 }, { hand: ['Glass Knife'], draw: [] }],
    ['Grand Finale', { dealt: 100 }, { ...two, draw: [] }],
    ['Unload', { dealt: 14, hand: slices(1) }, { hand: ['Unload', 'Blur', 'Slice'] }],
  ]);

  it('refuses Grand Finale while there is a card to draw', () => {
    expect(scene({ ...base, hand: ['Grand Finale'] }).canPlay('Grand Finale')).toBe(false);
  });
});

describe("the Silent's skills", () => {
  playCases(base, [
    ['Defend, Deflect', { block: 9 }],
    ['Survivor', { block: 8, hand: slices(2) }, { hand: ['Survivor', 'Reflex'] }],
    ['Survivor', { energy: 10 }, { hand: ['Survivor', 'Tactician+'] }],
    ['end', { energy: 3, hand: slices(5) }, { hand: ['Reflex', 'Tactician'] }],
    ['Acrobatics', { hand: slices(2) }],
    ['Backflip', { block: 5, hand: slices(2) }],
    ['Blade Dance+', { hand: copies(4, 'Shiv') }],
    ['Cloak and Dagger', { block: 6, hand: ['Shiv'] }],
    ['Deadly Poison, Catalyst', { enemy: { powers: { Poison: 10 } } }],
    ['Deadly Poison, Catalyst+', { enemy: { powers: { Poison: 15 } } }],
    ['Catalyst', { enemy: { powers: { Artifact: 1 } } }, foe({ Artifact: 1 })],
    ['Footwork, Dodge and Roll, end', { block: 6 }],
    ['Outmaneuver+, end', { energy: 6 }],
    ['Piercing Wail, end', { hp: 46 }, { enemies: [{ attack: 8, hits: 2 }] }],
    ['Prepared+', { hand: [], discard: ['Prepared+', ...slices(2)] }],
    ['Blur, end', { block: 5 }],
    ['Blur, end, end', { block: 0 }],
    ['Bouncing Flask', { enemies: [{ powers: { Poison: 3 } }, { powers: { Poison: 6 } }] }, two, { rolls: [1, 0, 1] }],
    ['Calculated Gamble+', { hand: slices(3), exhaust: [] }, { hand: ['Calculated Gamble+', 'Reflex'] }],
    ['Concentrate+', { energy: 11, hand: slices(1) }, { hand: ['Concentrate+', ...slices(3)] }],
    ['Crippling Cloud', { enemies: [{}, { powers: { Poison: 4, Weak: 2 } }] }, two],
    ['Distraction, Blur', { energy: 8, block: 5 }, { hand: ['Distraction'] }, { rolls: ['Blur'] }],
    ['Escape Plan', { block: 0, hand: slices(1) }],
    ['Escape Plan', { block: 3 }, { top: ['Blur'] }],
    ['Expertise', { hand: slices(6) }, { hand: ['Expertise', 'Slice'] }],
    ['Leg Sweep', { block: 11, enemy: { powers: { Weak: 2 } } }],
    ['Setup, end, Dash', { energy: 3, dealt: 10 }],
    ['Terror', { enemy: { powers: { Vulnerable: 99 } } }],
    ['Adrenaline+', { energy: 11, hand: slices(2) }],
    ['Alchemize', { potions: [expect.any(String), undefined] }, { potions: [undefined, undefined] }],
    ['Bullet Time, Backflip', { energy: 6, hand: [] }],
    ['Burst, Slice, Deflect, Deflect', { dealt: 6, block: 12 }],
    ['Corpse Explosion, Slice', { dealt: 46 }, { enemies: [{ hp: 6, maxHp: 40 }, {}] }],
    ['Doppelganger+, end', { energy: 6, hand: slices(8) }, { energy: 2 }],
    ['Malaise+', { enemy: { powers: { Strength: -3, Weak: 3 } } }, { energy: 2 }],
    ['Nightmare, end', { hand: [...copies(3, 'Dash'), ...slices(5)] }, { hand: ['Nightmare', 'Dash'] }],
    [
      'Phantasmal Killer, Slice, end, Slice, end, Slice',
      { dealt: 6 + 12 + 6 },
      { hand: ['Phantasmal Killer', 'Slice'] },
    ],
    ['Storm of Steel+', { hand: copies(2, 'Shiv+') }, { hand: ['Storm of Steel+', ...slices(2)] }],
  ]);
});

describe("the Silent's powers", () => {
  playCases(base, [
    ['Accuracy, Shiv, Slice', { dealt: 14 }],
    ['Caltrops, end', { dealt: 6 }, { enemies: [{ attack: 1, hits: 2 }] }],
    ['Infinite Blades, end', { hand: ['Shiv', ...slices(5)] }],
    ['Noxious Fumes, end, end', { dealt: 2, enemy: { powers: { Poison: 3 } } }],
    [
      'Well-Laid Plans, end',
      { hand: ['Dash', ...slices(5)] },
      { hand: ['Well-Laid Plans', 'Dash', 'Blur'] },
      { picks: ['Dash'] },
    ],
    ['A Thousand Cuts, Deflect', { dealt: 2 }, two],
    ['After Image, Slice', { block: 1 }],
    ['Envenom, Riddle with Holes', { enemy: { powers: { Poison: 3 } } }, { enemies: [{ block: 6 }] }],
    ['Tools of the Trade, end', { hand: slices(5), discard: slices(1) }],
    ['Wraith Form, end', { hp: 49, powers: { Intangible: 1, Dexterity: -1 } }, { enemies: [{ attack: 30 }] }],
    ['Wraith Form, Footwork, end', { powers: { Dexterity: 2 } }, { powers: { Artifact: 1 } }],
  ]);
});
