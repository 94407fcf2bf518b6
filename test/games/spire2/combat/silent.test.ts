import { describe, expect, it } from 'vitest';
import { itPlays } from '../../../support/card-cases.ts';
import { oldScene, scene } from '../../../support/spire2-scene.ts';

const many = (count: number, name = 'Wound') => Array<string>(count).fill(name);
const pair = { enemies: [{}, {}] };
const deck = { draw: many(10) };
const rich = { energy: 9 };
const suffers = (powers: object) => ({ enemy: { powers } });

describe("the Silent's attacks", () => {
  itPlays(scene, [
    ['STRIKE_SILENT > Slice > Shiv+ > Backstab', {}, { dealt: 29, exhaust: ['Backstab', 'Shiv+'] }],
    ['Neutralize > Sucker Punch > Suppress', {}, { dealt: 22, ...suffers({ Weak: 5 }) }],
    ['Dagger Spray > Flick-Flack', pair, { dealt: 30 }],
    ['Dagger Throw', deck, { dealt: 9, discard: ['Dagger Throw', 'Wound'] }],
    ['Leading Strike', {}, { dealt: 3, hand: many(2, 'Shiv') }],
    ['Poisoned Stab > Assassinate', {}, { dealt: 16, ...suffers({ Poison: 3, Vulnerable: 1 }) }],
    ['Predator > end', deck, { dealt: 15, hand: many(7) }],
    ['Ricochet+', {}, { dealt: 15 }],
    ['Dash', {}, { dealt: 10, block: 10 }],
    ['Echoing Slash', { powers: { Vigor: 2 }, enemies: [{ hp: 5 }, { hp: 20 }, {}] }, { dealt: 5 + 20 + 36 }],
    ['Slice > Slice > Finisher', {}, { dealt: 24 }],
    ['Flechettes', { hand: ['Deflect', 'Blur', 'Slice'] }, { dealt: 10 }],
    ['Survivor > Memento Mori', { hand: ['Wound'] }, { block: 8, dealt: 13 }, { picks: ['Wound'] }],
    ['Deflect > Deflect > Pinpoint', {}, { block: 8, dealt: 15, energy: 2 }],
    ['Pounce > Untouchable > DEFEND_SILENT', {}, { dealt: 14, block: 11, energy: 0 }],
    ['Precise Cut', { hand: many(2) }, { dealt: 9 }],
    ['Skewer', {}, { dealt: 24, energy: 0 }],
    ['Strangle > Strangle > Deflect', {}, { dealt: 8 + 10 + 4 }],
    ['Grand Finale', pair, { dealt: 120 }],
    ['Backflip > Murder+', { ...deck, turn: 2 }, { block: 5, dealt: 1 + 10 + 2 }],
    ['The Hunt', { enemies: [{ hp: 10 }, {}] }, { powers: { 'The Hunt': 1 } }],
  ]);
});

describe("the Silent's skills", () => {
  itPlays(scene, [
    ['Anticipate+ > Blur > end > Deflect', {}, { block: 9 + 4 }],
    ['Blade Dance > Cloak and Dagger', {}, { block: 6, hand: many(4, 'Shiv'), exhaust: ['Blade Dance'] }],
    ['Blade Symphony > Concoct > Fade', {}, { hand: many(2, 'Shiv'), energy: 1 }],
    [
      'Deadly Poison > Snakebite > Bouncing Flask > Bubble Bubble > Mirage',
      rich,
      { block: 30, ...suffers({ Poison: 30 }) },
    ],
    ['Bubble Bubble > Mirage', {}, { block: 0 }],
    ['Dodge and Roll > Sidestep > end', { powers: { Dexterity: 1 } }, { block: 5, energy: 4 }],
    ['Piercing Wail > end', { enemies: [{ attack: 10 }] }, { hp: 46 }],
    ['Prepared+', deck, { hand: [], draw: many(8) }],
    ['Acrobatics', deck, { hand: many(2) }],
    ['Calculated Gamble', { ...deck, hand: ['Reflex', 'Tactician'] }, { hand: many(4), energy: 4 }],
    ['Escape Plan > Escape Plan', { top: ['Blur', 'Slice'] }, { block: 3 }],
    ['Expertise > end', deck, { hand: many(7) }],
    [
      'Expose',
      { enemies: [{ block: 9, powers: { Artifact: 2 } }] },
      { enemy: { block: 0, powers: { Vulnerable: 2 } } },
    ],
    [
      'Hand Trick > Survivor',
      { hand: ['Leg Sweep'] },
      { block: 26, ...suffers({ Weak: 2 }) },
      { picks: ['Leg Sweep'] },
    ],
    ['Haze+', {}, suffers({ Poison: 6, Weak: 2 })],
    ['Hidden Daggers+', { hand: many(2) }, { hand: many(2, 'Shiv+') }],
    ['Adrenaline', deck, { energy: 4, hand: many(2) }],
    ['Blade of Ink', {}, { hand: many(2, 'Shiv') }],
    ['Bullet Time > Backflip', deck, { energy: 0, block: 5, hand: [] }],
    ['Burst > Deflect > Deflect', {}, { block: 12 }],
    ['Corrosive Wave > Backflip', deck, suffers({ Poison: 4 })],
    ['Flanking > Slice', {}, { dealt: 6, ...suffers({ Flanking: 2 }) }],
    ['Knife Trap+', { exhaust: many(3, 'Shiv'), enemies: [{ hp: 12 }, {}] }, { dealt: 12, exhaust: many(3, 'Shiv+') }],
    ['Malaise+', {}, suffers({ Strength: -4, Weak: 4 })],
    ['Nightmare > end', { hand: ['Slice'] }, { hand: many(4, 'Slice') }],
    ['Outbreak', { powers: { Accelerant: 1 } }, { dealt: 17, ...suffers({ Poison: 7 }) }],
    ['Shadow Step > end > Slice', {}, { dealt: 12 }],
    ['Shadowmeld > DEFEND_SILENT', { powers: { Frail: 1, Afterimage: 1 } }, { block: 2 + 7 + 2 }],
    ['Storm of Steel+', { hand: many(3) }, { hand: many(3, 'Shiv+') }],
  ]);

  it('makes Up My Sleeve cheaper each time', () => {
    const { f } = scene({ hand: ['Up My Sleeve'] }).play('Up My Sleeve');
    expect([f.hand.length, f.discard[0]!.cost]).toEqual([3, 1]);
  });

  it('trap 9: Sly plays nest, with picks of their own, and reach the discard pile innermost first', () => {
    const fight = scene({ hand: ['Hand Trick', 'Survivor', 'Prepared', 'Tactician'] })
      .play('Hand Trick', { picks: ['Survivor'] })
      .play('Prepared', { picks: ['Survivor', 'Tactician'] });
    expect(fight.now).toMatchObject({ block: 15, energy: 3, hand: ['Hand Trick'] });
    expect(fight.f.discard.map(({ name }) => name)).toEqual(['Tactician', 'Survivor', 'Prepared']);
  });

  it('trap 6: Poison kills before the attack, and Accelerant adds smaller ticks', () => {
    const fight = scene({ hand: ['Accelerant+'], enemies: [{ hp: 12, attack: 20, powers: { Poison: 5 } }] });
    expect(fight.play('Accelerant+').end().now).toMatchObject({ hp: 50, result: 'won' });
  });
});

describe("the Silent's powers", () => {
  itPlays(scene, [
    ['Accuracy > Phantom Blades > Shiv > Shiv', {}, { dealt: 17 + 8 }],
    ['Shiv > Phantom Blades > Shiv > end', { ...deck, hand: ['Shiv'] }, { dealt: 8, hand: ['Shiv', ...many(5)] }],
    ['Footwork > Abrasive > Sneaky', rich, { powers: { Dexterity: 3, Thorns: 4, Sneaky: 1 } }],
    ['Infinite Blades > Noxious Fumes > end', {}, { hand: ['Shiv'], ...suffers({ Poison: 2 }) }],
    ['Speedster > Backflip > end', { ...deck, ...pair }, { dealt: 8 }],
    ['Afterimage > Afterimage > Slice', {}, { block: 3 }],
    ['Envenom > Dagger Spray', { enemies: [{ block: 4 }] }, suffers({ Poison: 1 })],
    ['Fan of Knives > Shiv (Inky)', pair, { dealt: 8, hand: many(4, 'Shiv'), enemies: [{}, { powers: { Weak: 1 } }] }],
    ['Master Planner > Deflect > Prepared', {}, { block: 8 }],
    ['Serpent Form > Deflect', {}, { dealt: 4 }],
    ['Tools of the Trade > end', deck, { hand: many(5), discard: ['Wound'] }],
    ['Tracking > Neutralize > Slice', {}, { dealt: 3 + 9 }],
    ['Well-Laid Plans > end', { ...deck, hand: ['Wound'] }, { hand: many(6) }],
    ['Wraith Form > end', { enemies: [{ attack: 30 }] }, { hp: 49, powers: { Intangible: 1, Dexterity: -1 } }],
  ]);
});

describe('the Silent in v0.107.1', () => {
  itPlays(oldScene, [
    ['Tracking+ > Tracking+ > Scare > Flick-Flack', {}, { dealt: 18 }],
    ['Outbreak > Outbreak+ > Bouncing Flask', rich, { dealt: 26 }],
    ['Expertise', { ...deck, hand: many(2) }, { hand: many(6) }],
    ['Survivor', { hand: ['Haze'] }, suffers({ Poison: 4 })],
    ['Well-Laid Plans > end', { ...deck, hand: ['Slice', 'Blur'] }, { discard: ['Blur'] }, { picks: ['Slice'] }],
  ]);
});
