import { describe, expect, it } from 'vitest';
import { prepare } from '../../../../src/combat/actions.ts';
import { ETHEREAL, RETAIN } from '../../../../src/combat/card.ts';
import { tellAll } from '../../../../src/combat/dispatch.ts';
import { ON } from '../../../../src/combat/moments.ts';
import { relics as named } from '../../../../src/games/spire2/catalog/relic-names.ts';
import { OLD_STABLE, STABLE } from '../../../../src/games/spire2/combat/content.ts';
import { OUT_OF_FIGHT_RELICS } from '../../../../src/games/spire2/combat/relics/out-of-fight.ts';
import { itPlays } from '../../../support/card-cases.ts';
import type { SceneSpec } from '../../../support/scene.ts';
import { oldScene, scene } from '../../../support/spire2-scene.ts';

const many = (name: string, count: number) => Array<string>(count).fill(name);
const cards = (count: number) => ({ length: count });
const draw = many('Defend', 10);
const attacker = (attack: number, hits = 1) => ({ enemies: [{ attack, hits }] });

function started(relic: string, spec: SceneSpec = {}, make = scene) {
  const fight = make({ draw, ...spec, relics: [relic, ...(spec.relics ?? [])] });
  prepare(fight.f, fight.resolution());
  fight.f.arena.content.rules.startFight(fight.f);
  return fight;
}

type Row = readonly [relic: string, steps: string, expected: object, spec?: SceneSpec];
const plays = (make: typeof scene, rows: readonly Row[]) =>
  itPlays(
    (spec) => make({ draw, ...spec }),
    rows.map(([relic, steps, expected, spec]) => [steps, { relics: [relic], ...spec }, expected]),
  );

it('has every relic of each version, under the name that saves use', () => {
  expect([STABLE.relics.entries.length, OLD_STABLE.relics.entries.length]).toEqual([298, 296]);
  for (const { id, name } of STABLE.relics.entries) expect(named.get(id)?.name).toBe(name);
});

it('leaves a fight alone with the relics that act outside it', () => {
  const { counters: _, ...plain } = started('Circlet', attacker(7)).play('Defend').end().now;
  for (const { name } of OUT_OF_FIGHT_RELICS)
    expect(started(name, attacker(7)).play('Defend').end().now).toMatchObject(plain);
});

describe('at the start of a fight', () => {
  const rows: (readonly [string, object, SceneSpec?])[] = [
    ['Akabeko', { powers: { Vigor: 8 } }],
    ['Bronze Scales', { powers: { Thorns: 3 } }],
    ['Data Disk', { powers: { Focus: 1 } }],
    ['Ember Tea 3', { powers: { Strength: 2 }, counters: { 'Ember Tea': 2 } }],
    ['Fake Snecko Eye', { powers: { Confused: 1 }, hand: cards(5) }],
    ['Snecko Eye', { powers: { Confused: 1 }, hand: cards(7) }],
    ['Girya 2', { powers: { Strength: 2 } }],
    ['Gorget', { powers: { Plating: 4 } }],
    ['Oddly Smooth Stone', { powers: { Dexterity: 1 } }],
    ['Sling of Courage', { powers: { Strength: 2 } }, { room: 'elite' }],
    ['Sword of Jade', { powers: { Strength: 3 } }],
    ['Vajra', { powers: { Strength: 1 } }],
    ['Vajra', { powers: { Strength: 2 } }, { relics: ['Ruined Helmet'] }],
    ['Bag of Marbles', { enemy: { powers: { Vulnerable: 1 } } }],
    ['Festive Popper', { dealt: 9 }],
    ['Red Mask', { enemy: { powers: { Weak: 1 } } }],
    ['Twisted Funnel', { enemy: { powers: { Poison: 4 } } }],
    ['Twisted Funnel', { enemy: { powers: { Poison: 5 } } }, { relics: ['Snecko Skull'] }],
    ["Philosopher's Stone", { energy: 4, enemy: { powers: { Strength: 1 } } }],
    ['Anchor', { block: 10 }],
    ['Fake Anchor', { block: 4 }],
    ['Diamond Diadem', { block: 20, powers: { Blur: 1 } }],
    ['Blood Vial', { hp: 52 }],
    ['Fake Blood Vial', { hp: 51 }],
    ['Pantograph', { hp: 75 }, { room: 'boss' }],
    ['Royal Poison', { hp: 46 }],
    ['Booming Conch', { energy: 4, hand: cards(7) }, { room: 'elite' }],
    ['Booming Conch', { energy: 3, hand: cards(5) }],
    ['Bread', { energy: 1 }],
    ['Fake Venerable Tea Set 1', { energy: 4 }],
    ['Venerable Tea Set 1', { energy: 5 }],
    ['Lantern', { energy: 4 }],
    ['Very Hot Cocoa', { energy: 7 }],
    ['Whispering Earring', { energy: 0, block: 20, hand: cards(1) }],
    ['Cracked Core', { orbs: ['Lightning'] }],
    ['Infused Core', { orbs: many('Lightning', 3) }, { orbSlots: 3 }],
    ['Symbiotic Virus', { orbs: ['Dark 6'] }],
    ['Runic Capacitor', { orbSlots: 3 }],
    ['Divine Destiny', { powers: { Stars: 7 } }],
    ['Divine Right', { powers: { Stars: 3 } }],
    ['Phylactery Unbound', { powers: { Osty: 7 } }],
    ['Fencing Manual', { hand: [...many('Defend', 5), 'Sovereign Blade'] }],
    ['Bag of Preparation', { hand: cards(7) }],
    ['Ring of the Snake', { hand: cards(7) }],
    ['Big Mushroom', { hand: cards(3) }],
    ['Jeweled Mask', { hand: [...many('Defend', 5), 'Inflame'] }, { draw: [...draw, 'Inflame'] }],
    ['Power Cell', { hand: ['Anger', 'Anger', ...many('Defend', 5)] }, { draw: [...draw, 'Anger', 'Anger'] }],
    ['Bellows', { hand: many('Defend+', 5) }],
    ['Bone Tea', { hand: many('Defend+', 5) }],
    ['Stone Cracker', { hand: ['Defend', 'Defend+', 'Defend+'] }, { draw: many('Defend', 3) }],
    ['Big Hat', { hand: cards(7) }, { character: 'NECROBINDER' }],
    ['Blessed Antler', { energy: 4, hand: many('Dazed', 3) }, { draw: [] }],
    ['Funerary Mask', { hand: many('Soul', 3) }, { draw: [] }],
    ['Tea of Discourtesy', { hand: many('Dazed', 2) }, { draw: [] }],
    ['Ninja Scroll', { hand: [...many('Defend', 5), ...many('Shiv', 3)] }],
    ['Radiant Pearl', { hand: [...many('Defend', 5), 'Luminesce'] }],
    ['Orange Dough', { hand: cards(7) }],
    ['Toolbox', { hand: cards(6) }],
    ['Vexing Puzzlebox', { hand: cards(6) }],
    ['Delicate Frond', { potions: [expect.any(String), expect.any(String)] }, { potions: [undefined, undefined] }],
    ['Petrified Toad', { potions: ['Potion-Shaped Rock'] }, { potions: [undefined] }],
    ['Petrified Toad', { potions: [undefined] }, { potions: [undefined], relics: ['Sozu'] }],
    ['Belt Buckle', { powers: { Dexterity: 2 } }],
    ['Red Skull', { powers: { Strength: 3 } }, { hp: 40 }],
  ];
  for (const [relic, expected, spec] of rows)
    it(`${relic} with ${JSON.stringify(spec ?? {})}`, () => expect(started(relic, spec).now).toMatchObject(expected));

  it('Choices Paradox gives a card with Retain', () =>
    expect(started('Choices Paradox').f.hand.at(-1)?.is(RETAIN)).toBe(true));
  it('Ghost Seed makes Defends Ethereal', () => expect(started('Ghost Seed').f.hand[0]?.is(ETHEREAL)).toBe(true));
  it('Fur Coat admits what it leaves out', () => expect(STABLE.relics.get('FUR_COAT')?.spec.unsure).toMatch(/full HP/));
  it('Divine Destiny gave 6 Stars in v0.107.1', () =>
    expect(started('Divine Destiny', {}, oldScene).now.powers).toEqual({ Stars: 6 }));
  it('Gambling Chip redraws what is discarded', () => {
    const fight = scene({ relics: ['Gambling Chip'], draw });
    prepare(fight.f, fight.resolution({ picks: ['Defend', 'Defend'] }));
    STABLE.rules.startFight(fight.f);
    expect(fight.now).toMatchObject({ hand: cards(5), discard: cards(2) });
  });
});

describe('each turn', () =>
  plays(scene, [
    ...[
      'Art of War',
      'Blood-Soaked Rose',
      'Bread',
      'Ectoplasm',
      'Fake Happy Flower 4',
      'Happy Flower 2',
      'Prismatic Gem',
      'Pumpkin Candle',
      'Seal of Gold',
      'Sozu',
      'Velvet Choker',
    ].map((relic): Row => [relic, 'end', { energy: 4 }]),
    ['Art of War', 'Strike > end', { energy: 3 }],
    ['Pumpkin Candle 0', 'end', { energy: 3 }],
    ['Candelabra', 'end', { energy: 5 }],
    ['Chandelier', 'end > end', { energy: 6 }],
    ['Ice Cream', 'Strike > end', { energy: 5 }],
    ["Pael's Flesh", 'end > end', { energy: 4 }],
    ["Pael's Tears", 'end', { energy: 5 }],
    ['Spiked Gauntlets', 'Inflame', { energy: 1 }],
    ['Fiddle', 'end', { hand: cards(7) }],
    ['Fiddle', 'Pommel Strike', { hand: [] }],
    ["Pael's Blood", 'end', { hand: cards(6) }],
    ['Pendulum 2', 'end', { hand: cards(6) }],
    ['Pocketwatch', 'Strike > end', { hand: cards(8) }],
    ['Pocketwatch 3', 'Strike > end', { hand: cards(5) }],
    ['Pollinous Core 3', 'end', { hand: cards(7) }],
    ['Ring of the Drake', 'end > end', { hand: cards(7) }],
    ['Bound Phylactery', 'end', { powers: { Osty: 1 } }],
    ['Brimstone', 'end', { powers: { Strength: 2 }, enemy: { powers: { Strength: 1 } } }],
    ["Captain's Wheel", 'end > end', { block: 18 }],
    ['Crossbow', 'end', { hand: cards(6) }],
    ['Emotion Chip', 'end', { dealt: 6 }, { orbs: ['Lightning'], ...attacker(1) }],
    ['Horn Cleat', 'end', { block: 14 }],
    ['Mercury Hourglass', 'end', { dealt: 3 }],
    ['Mr. Struggles', 'end', { dealt: 2 }],
    ['Sai', 'end', { block: 7 }],
    ['Sparkling Rouge', 'end > end', { powers: { Strength: 1, Dexterity: 1 } }],
    ['Sturdy Clamp', 'end', { block: 10 }, { block: 15 }],
    ['Toasty Mittens', 'end', { hand: cards(4), exhaust: cards(1), powers: { Strength: 1 } }],
    ['Cloak Clasp', 'end', { hp: 42 }, { hand: ['Bash', 'Bash'], ...attacker(10) }],
    ['Fake Orichalcum', 'end', { hp: 43 }, attacker(10)],
    ['Lunar Pastry', 'end', { powers: { Stars: 1 } }],
    ["Pael's Eye", 'end', { hp: 50, exhaust: ['Bash'] }, { hand: ['Bash'], ...attacker(10) }],
    ["Pael's Eye", 'Strike > end', { hp: 40 }, attacker(10)],
    ['Parrying Shield', 'end', { dealt: 6 }, { block: 10 }],
    ['Ringing Triangle', 'end', { hand: cards(6) }, { hand: ['Bash'] }],
    ['Runic Pyramid', 'end', { hand: cards(6) }, { hand: ['Bash'], turn: 4 }],
    ['Ripple Basin', 'end', { hp: 44 }, attacker(10)],
    ['Screaming Flagon', 'end', { dealt: 20 }],
    ['Stone Calendar', 'end', { dealt: 52 }, { turn: 7 }],
    ['Bookmark', 'end > Bash', { energy: 2 }, { relics: ['Bookmark', 'Runic Pyramid'] }],
  ]));

it('trap 20: Orichalcum and Plating both block first, and Tungsten Rod works on each hit', () => {
  const fight = scene({ relics: ['Orichalcum', 'Tungsten Rod'], powers: { Plating: 4 }, ...attacker(8, 3) });
  expect(fight.end().now.hp).toBe(50 - (6 - 1) - (8 - 1));
});

describe('in play', () => {
  const strikes = 'Strike > Strike > Strike';
  const osty = { powers: { Osty: 5 } };
  const stars = { powers: { Stars: 5 } };
  plays(scene, [
    ['Kunai', strikes, { powers: { Dexterity: 1 } }],
    ['Kusarigama', strikes, { dealt: 24 }],
    ['Letter Opener', 'Defend', { dealt: 5 }, { played: ['Defend', 'Defend'] }],
    ['Ornamental Fan', strikes, { block: 4 }],
    ['Shuriken', strikes, { dealt: 18, powers: { Strength: 1 } }],
    ['Iron Club 3', 'Strike', { hand: cards(1) }],
    ['Nunchaku 9', 'Strike', { energy: 3 }],
    ['Pen Nib 8', strikes, { dealt: 24, counters: { 'Pen Nib': 1 } }],
    ['Pen Nib 9', 'Poke', { dealt: 12 }, osty],
    ['Tuning Fork 9', 'Defend', { block: 12 }],
    ['Daughter of the Wind', 'Strike', { block: 1 }],
    ['Game Piece', 'Inflame', { hand: cards(1) }],
    ['Helical Dart', 'Shiv > Defend', { block: 6 }],
    ['Intimidating Helmet', 'Bash > Strike', { block: 4 }],
    ['Ivory Tile', 'Bludgeon', { energy: 1 }],
    ['Lost Wisp', 'Inflame', { dealt: 8 }],
    ['Mummified Hand', 'Inflame > Bash', { energy: 2 }],
    ['Razor Tooth', 'Strike', { dealt: 6, discard: ['Strike+'] }],
    ['Brilliant Scarf 4', 'Bash > Strike', { energy: 2 }],
    ['History Course', 'Strike > Defend > end > end', { dealt: 12 }],
    ['Music Box', 'Bash > Strike', { hand: ['Bash'] }],
    ['Permafrost', 'Inflame > Inflame', { block: 7 }],
    ['Rainbow Ring', 'Strike > Defend > Inflame', { powers: { Strength: 3, Dexterity: 1 } }],
    ['Throwing Axe', 'Strike > Strike', { dealt: 18 }],
    ['Centennial Puzzle', 'Bloodletting > Bloodletting', { hand: cards(3) }],
    ['Demon Tongue', 'Bloodletting > Bloodletting', { hp: 47 }],
    ['Lizard Tail', 'end', { hp: 40 }, attacker(60)],
    ['Red Skull', 'Bloodletting > Strike', { dealt: 9 }, { hp: 42 }],
    ['Self-Forming Clay', 'end', { block: 6 }, attacker(1, 2)],
    ['Burning Sticks', 'Impervious', { hand: ['Impervious'], exhaust: ['Impervious'] }],
    ["Charon's Ashes", 'Impervious', { dealt: 3 }],
    ['Forgotten Soul', 'Impervious', { dealt: 1 }],
    ['Joss Paper 4', 'Impervious', { hand: cards(1) }],
    ['Joss Paper 4', 'end', { hand: cards(6) }, { hand: ['Dazed'] }],
    ['Regalite', 'Blade Dance', { block: 4 }],
    ['Tingsha', 'Survivor', { dealt: 3 }, { hand: ['Bash'] }],
    ['Tough Bandages', 'Survivor', { block: 11 }, { hand: ['Bash'] }],
    ['Unceasing Top', 'Strike', { hand: cards(1) }],
    ['Biiig Hug', 'Strike > end', { hand: ['Soot', 'Strike'] }, { draw: [] }],
    ['The Abacus', 'Strike > end', { block: 6 }, { draw: [] }],
    ['Bone Flute', 'Poke', { block: 2 }, osty],
    ['Galactic Dust 9', 'Falling Star', { block: 10, counters: { 'Galactic Dust': 1 } }, stars],
    ['Mini Regent', 'Falling Star > Falling Star', { powers: { Strength: 1 } }, stars],
    ['Metronome 6', 'Zap > Zap', { dealt: 30 }, { orbSlots: 3 }],
    ['Book Repair Knife', 'end', { hp: 53 }, { enemies: [{ hp: 5, powers: { Doom: 5 } }, {}] }],
    ['Gremlin Horn', 'Strike', { energy: 3, hand: cards(1) }, { enemies: [{ hp: 5 }, {}] }],
    ['Hand Drill', 'Strike', { enemy: { hp: 99, powers: { Vulnerable: 2 } } }, { enemies: [{ block: 5 }] }],
    ['Fake Strike Dummy', 'Strike', { dealt: 7 }],
    ['Strike Dummy', 'Strike > Bash', { dealt: 17 }],
    ['Miniature Cannon', 'Strike+ > Strike', { dealt: 18 }],
    ['Mystic Lighter', 'Strike (Sharp 2)', { dealt: 17 }],
    ['The Boot', 'Shiv', { dealt: 5 }],
    ['Vitruvian Minion', 'Minion Strike', { dealt: 12 }],
    ['Beating Remnant', 'end', { hp: 30 }, attacker(15, 3)],
    ['Undying Sigil', 'end', { hp: 45 }, { enemies: [{ hp: 5, attack: 11, powers: { Doom: 5 } }] }],
    ['Paper Krane', 'end', { hp: 44 }, { enemies: [{ attack: 10, powers: { Weak: 1 } }] }],
    ['Paper Phrog', 'Strike', { dealt: 10 }, { enemies: [{ powers: { Vulnerable: 1 } }] }],
    ["Pael's Legion", 'Defend > Defend', { block: 15, counters: { "Pael's Legion": 2 } }],
    ['Vambrace', 'Strike > Defend > Defend', { block: 15 }],
    ['Ruined Helmet', 'Inflame > Inflame', { powers: { Strength: 6 } }],
    ['Unsettling Lamp', 'Bash > Bash', { enemy: { powers: { Vulnerable: 6 } } }, { energy: 4 }],
    ['Unsettling Lamp', 'Piercing Wail', { enemy: { powers: { Strength: -12 } } }],
    ['Chemical X', 'Whirlwind', { dealt: 25 }],
    ['Gold-Plated Cables', 'end', { dealt: 6 }, { orbs: ['Lightning'] }],
    ['Infused Core', 'end', { dealt: 4 }, { orbs: ['Lightning'] }],
  ]);

  it('Velvet Choker stops a seventh card', () =>
    expect(
      scene({ relics: ['Velvet Choker 5'], hand: ['Strike', 'Defend'] })
        .play('Strike')
        .canPlay('Defend'),
    ).toBe(false));

  it('Belt Buckle and Reptile Trinket answer the last potion', () => {
    const fight = scene({ relics: ['Belt Buckle', 'Reptile Trinket'], potions: ['Block Potion'] });
    expect(fight.use('Block Potion').now.powers).toMatchObject({ Dexterity: 2, Strength: 3 });
  });

  it('Dragon Fruit turns gold into max HP', () => {
    const fight = scene({ relics: ['Dragon Fruit'] });
    tellAll(fight.f, ON.goldGained, 20);
    expect(fight.now).toMatchObject({ hp: 51, maxHp: 81 });
  });
});

describe('in v0.107.1', () =>
  plays(oldScene, [
    ['Diamond Diadem', 'Strike > Strike > end', { hp: 45 }, attacker(10)],
    ['Diamond Diadem', 'Strike > Strike > Strike > end', { hp: 40 }, attacker(10)],
    ['History Course', 'Strike > Defend > end', { dealt: 6, block: 5 }],
    ['Regalite', 'Blade Dance', { block: 6 }],
    ['Toasty Mittens', 'end', { hand: cards(5), exhaust: cards(1) }],
  ]));
