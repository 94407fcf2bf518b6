// Rules that are easy to get wrong. A scene starts at 50/80 HP and 3 energy, against an idle enemy of 100 HP.
import { describe, expect, it } from 'vitest';
import { scene } from '../../../support/spire1-scene.ts';

describe('damage', () => {
  it('rounds once, at the end', () => {
    const s = scene({ hand: ['Strike+'], powers: { Weak: 1 }, enemies: [{ powers: { Vulnerable: 1 } }] });
    expect(s.play('Strike+').now.dealt).toBe(10);
  });

  it('multiplies in 32-bit floats', () => {
    const s = scene({ hand: ['Strike'], powers: { Strength: 39 }, enemies: [{ powers: { Slow: 4 } }] });
    expect(s.play('Strike').now.dealt).toBe(63);
  });
});

describe('a card does not gain from what it applies', () => {
  it('Bash hits before Vulnerable', () => {
    expect(
      scene({ hand: ['Bash', 'Strike'] })
        .play('Bash')
        .play('Strike').now.dealt,
    ).toBe(8 + 9);
  });

  it('Eruption hits before Wrath', () => {
    expect(
      scene({ hand: ['Eruption', 'Strike'] })
        .play('Eruption')
        .play('Strike').now.dealt,
    ).toBe(9 + 12);
  });

  it('a power does not react to its own play', () => {
    const s = scene({ hand: ['After Image', 'A Thousand Cuts'] });
    expect(s.play('After Image').now.block).toBe(0);
    expect(s.play('A Thousand Cuts').now).toMatchObject({ block: 1, dealt: 0 });
  });
});

describe('every hit of a card uses the same number', () => {
  it('Flight halves even the hits after the Byrd falls', () => {
    const s = scene({ hand: ['Pummel'], enemies: [{ monster: 'Byrd', powers: { Flight: 1 } }] });
    expect(s.play('Pummel').now.dealt).toBe(4);
  });

  it('Vigor and Pen Nib cover every hit, and no later card', () => {
    const s = scene({ hand: ['Twin Strike', 'Strike'], powers: { Vigor: 8, 'Pen Nib': 1 }, relics: ['Pen Nib 9'] });
    expect(s.play('Twin Strike').now.dealt).toBe(2 * 26);
    expect(s.play('Strike').now.dealt).toBe(2 * 26 + 6);
  });
});

describe('Thorns comes first', () => {
  const enemies = [{ powers: { Thorns: 3 } }];

  it("except that Wallop's block is up by then", () => {
    expect(scene({ hand: ['Wallop'], enemies }).play('Wallop').now).toMatchObject({ hp: 50, block: 9 - 3 });
  });

  it("before Reaper's healing", () => {
    expect(scene({ hand: ['Reaper'], hp: 80, enemies }).play('Reaper').now.hp).toBe(80);
  });

  it('and healing does not undo a death', () => {
    expect(scene({ hand: ['Reaper'], hp: 3, enemies }).play('Reaper').now).toMatchObject({ hp: 0, result: 'lost' });
  });
});

describe('Artifact', () => {
  it('cancels debuffs in printed order', () => {
    const s = scene({ hand: ['Uppercut'], enemies: [{ powers: { Artifact: 1 } }] });
    expect(s.play('Uppercut').now.enemy.powers).toEqual({ Vulnerable: 1 });
  });

  it.each([
    ['Flex', { Strength: 2 }],
    ['Wraith Form', { Intangible: 1 }],
    ['Biased Cognition', { Focus: 4 }],
  ])('cancels the drawback of %s', (name, kept) => {
    expect(
      scene({ hand: [name], powers: { Artifact: 1 } })
        .play(name)
        .end().now.powers,
    ).toEqual(kept);
  });
});

describe('X', () => {
  it.each(['Whirlwind', 'Skewer', 'Reinforced Body'])('%s may be played for 0, and does nothing', (name) => {
    expect(scene({ hand: [name], energy: 0 }).play(name).now).toMatchObject({ dealt: 0, block: 0, discard: [name] });
  });

  it('is 2 more with Chemical X', () => {
    const s = scene({ hand: ['Whirlwind'], energy: 1, relics: ['Chemical X'] });
    expect(s.play('Whirlwind').now).toMatchObject({ dealt: 15, energy: 0 });
  });

  it('Finisher needs an earlier attack', () => {
    expect(scene({ hand: ['Finisher'] }).play('Finisher').now.dealt).toBe(0);
    expect(scene({ hand: ['Finisher'], played: ['Shiv', 'Defend', 'Shiv'] }).play('Finisher').now.dealt).toBe(12);
  });
});

describe('the card being played is in no pile', () => {
  it('leaves its hand slot free', () => {
    const s = scene({ hand: ['Backflip', ...Array(9).fill('Wound')], draw: ['Strike', 'Strike'] }).play('Backflip');
    expect([s.now.hand.length, s.now.draw]).toEqual([10, ['Strike']]);
  });

  it('is not reshuffled by its own draw', () => {
    const s = scene({ hand: ['Backflip'], discard: ['Strike'] }).play('Backflip');
    expect(s.now).toMatchObject({ hand: ['Strike'], discard: ['Backflip'] });
  });

  it('Perfected Strike counts itself from the hand, but not through Havoc', () => {
    expect(scene({ hand: ['Perfected Strike'] }).play('Perfected Strike').now.dealt).toBe(8);
    expect(scene({ hand: ['Havoc'], draw: ['Perfected Strike'] }).play('Havoc').now.dealt).toBe(6);
  });
});

describe('copies', () => {
  it('are free, count as played and are not copied again', () => {
    const s = scene({ hand: ['Strike'], powers: { 'Double Tap': 2, 'After Image': 1 } }).play('Strike');
    expect(s.now).toMatchObject({ dealt: 12, energy: 2, block: 2, discard: ['Strike'], powers: { 'Double Tap': 1 } });
  });

  it('Necronomicon copies one attack of cost 2 or more a turn, with fresh numbers', () => {
    const s = scene({ hand: ['Strike', 'Bash', 'Bash'], energy: 5, relics: ['Necronomicon'] });
    expect(s.play('Strike').play('Bash').play('Bash').now.dealt).toBe(6 + 8 + 12 + 12);
  });

  it('Necronomicon looks at the cost this turn', () => {
    const s = scene({ hand: ['Bash'], relics: ['Necronomicon'] });
    s.f.hand = [s.card('Bash').with({ turnCost: 0 })];
    expect(s.play('Bash').now.dealt).toBe(8);
  });

  it.each([
    [1, 5],
    [2, 20],
  ])('Necronomicon with Whirlwind for %i deals %i', (energy, dealt) => {
    expect(scene({ hand: ['Whirlwind'], energy, relics: ['Necronomicon'] }).play('Whirlwind').now.dealt).toBe(dealt);
  });
});

it('Sneaky Strike sees a discard in the cards played so far', () => {
  expect(scene({ hand: ['Sneaky Strike'], played: ['Survivor'] }).play('Sneaky Strike').now.energy).toBe(3);
  expect(scene({ hand: ['Sneaky Strike'], played: ['Defend'] }).play('Sneaky Strike').now.energy).toBe(1);
});

describe('bonuses on odd cards', () => {
  it('Dexterity adds to computed block', () => {
    const s = scene({ hand: ['Stack'], discard: ['Wound', 'Wound'], powers: { Dexterity: 3 } });
    expect(s.play('Stack').now.block).toBe(5);
  });

  it('Paper Phrog counts on random hits', () => {
    const s = scene({ hand: ['Sword Boomerang'], relics: ['Paper Phrog'], enemies: [{ powers: { Vulnerable: 1 } }] });
    expect(s.play('Sword Boomerang').now.dealt).toBe(3 * 5);
  });

  it('Iron Wave gets Dexterity once', () => {
    expect(scene({ hand: ['Iron Wave'], powers: { Dexterity: 2 } }).play('Iron Wave').now.block).toBe(7);
  });
});

describe("the enemies' turn", () => {
  it('works out each attack as it happens', () => {
    const beast = { monster: 'FungiBeast', hp: 2, attack: 6, powers: { Poison: 2, 'Spore Cloud': 2 } };
    expect(scene({ enemies: [beast, { attack: 8 }] }).end().now.hp).toBe(50 - 12);
  });

  it("does not count down a debuff that an enemy has just given, but does the player's older one", () => {
    const s = scene({ powers: { Frail: 2 }, enemies: [{ monster: 'AcidSlime_S', move: 'Lick' }] });
    expect(s.end().now.powers).toEqual({ Frail: 1, Weak: 1 });
  });

  it('Ritual skips only the turn on which it is cast', () => {
    const s = scene({ enemies: [{ monster: 'Cultist', move: 'Incantation' }] });
    expect(s.end().now.enemy.powers).toEqual({ Ritual: 3 });
    expect(s.end().now.enemy.powers).toEqual({ Ritual: 3, Strength: 3 });
  });

  it('Orichalcum stacks with Metallicize, Plated Armor and Frost', () => {
    const powers = { Metallicize: 3, 'Plated Armor': 4 };
    const s = scene({ relics: ['Orichalcum'], powers, orbs: ['Frost'], enemies: [{ attack: 20 }] });
    expect(s.end().now.hp).toBe(50 - (20 - 6 - 3 - 4 - 2));
  });
});

describe('deaths', () => {
  it('the dead keep their place, and are neither hit nor counted', () => {
    const s = scene({ hand: ['Strike', 'Sword Boomerang', 'Chill'], orbSlots: 3, enemies: [{ hp: 6, attack: 9 }, {}] });
    s.play('Strike').play('Sword Boomerang').play('Chill');
    expect(s.now).toMatchObject({ enemies: [{ alive: false }, { hp: 91 }], orbs: ['Frost'] });
    expect(s.end().now.hp).toBe(50);
  });

  it('the fight is won when only minions are left', () => {
    const s = scene({ hand: ['Strike'], enemies: [{ hp: 6 }, { powers: { Minion: 1 } }] });
    expect(s.play('Strike').now.result).toBe('won');
  });
});
