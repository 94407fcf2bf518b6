import { describe, expect, it } from 'vitest';
import { create } from '../../../../src/combat/piles.ts';
import { ostyHp } from '../../../../src/games/spire2/combat/osty.ts';
import { itPlays } from '../../../support/card-cases.ts';
import type { SceneSpec } from '../../../support/scene.ts';
import { oldScene, scene } from '../../../support/spire2-scene.ts';

const alone = (spec: SceneSpec) => scene({ character: 'NECROBINDER', energy: 9, ...spec });
const withOsty = (spec: SceneSpec) => alone({ ...spec, powers: { Osty: 5, ...spec.powers } });
const copies = (count: number, name = 'Strike') => Array<string>(count).fill(name);
const facing = (powers: Record<string, number>, rest = {}) => ({ enemies: [{ powers, ...rest }] });
const TWO = { enemies: [{}, {}] };
const DECK = { draw: copies(10) };
const EXPOSED = { powers: { Vulnerable: 2 } };

describe("the Necrobinder's own attacks", () => {
  itPlays(alone, [
    ['Strike > Strike+', {}, { dealt: 15 }],
    ['Blight Strike', facing({ Vulnerable: 1 }, { block: 5 }), { dealt: 7, enemy: { powers: { Doom: 12 } } }],
    ['Defile > end', { hand: ['Defile+'] }, { dealt: 13, exhaust: ['Defile+'] }],
    [
      'Drain Power',
      { discard: ['Reap+', ...copies(3)] },
      { discard: ['Drain Power', 'Reap+', 'Strike', 'Strike+', 'Strike+'] },
    ],
    ['Fear+', {}, { dealt: 8, enemy: EXPOSED }],
    ['Graveblast', { discard: ['Reap'] }, { dealt: 4, hand: ['Reap'], exhaust: ['Graveblast'] }],
    ['Reap > Bury', {}, { dealt: 27 + 52, energy: 2 }],
    ['Reave > Reave+', {}, { dealt: 23, draw: ['Soul', 'Soul+'] }],
    ['Sculpting Strike > end', { hand: ['Fear', 'Reap'] }, { dealt: 9, exhaust: ['Fear', 'Reap'] }],
    ['Sow', TWO, { dealt: 16 }],
    ['Soul > Death March', DECK, { dealt: 8 + 2 * 4 }],
    ['Soul > end > Death March', { draw: copies(10, 'Death March') }, { dealt: 8 }],
    ['Debilitate > Strike', facing({ Vulnerable: 1 }), { dealt: 15 + 12, enemy: { powers: { Debilitate: 2 } } }],
    ['Pull from Below', {}, { dealt: 0 }],
    ['Defile > Defile > end > Pull from Below', { draw: copies(5, 'Pull from Below') }, { dealt: 26 + 10 }],
    ['Severance', {}, { dealt: 13, hand: ['Soul'], draw: ['Soul'], discard: ['Severance', 'Soul'] }],
    ['Veilpiercer > Strike > Defile > Defile', {}, { dealt: 10 + 6 + 26, energy: 6 }],
    ["Defile > Defile > Banshee's Cry", TWO, { dealt: 26 + 66, energy: 9 - 2 - 5 }],
    ['Eradicate', { energy: 3 }, { dealt: 33, energy: 0 }],
    ['Hang > Hang > Hang > Strike', {}, { dealt: 10 + 20 + 40 + 6, enemy: { powers: { Hang: 8 } } }],
    [
      'Misery',
      { enemies: [{ hp: 7, powers: { Doom: 4, Strength: -2 } }, { powers: { Doom: 1 } }] },
      { enemies: [{ alive: false }, { powers: { Doom: 5, Strength: -2 } }] },
    ],
    ['Soul Storm', { exhaust: ['Soul', 'Soul+', 'Fear'], discard: ['Soul'] }, { dealt: 9 + 8 }],
    ['The Scythe', {}, { dealt: 13, exhaust: ['The Scythe'] }],
    ["Time's Up", facing({ Doom: 21 }), { dealt: 21, discard: ["Time's Up"] }],
    ['Soul+', DECK, { hand: copies(3), exhaust: ['Soul+'] }],
  ]);

  it('spreads no buff with Misery, and a temporary loss only for the turn', () => {
    const enemies = [{ powers: { Strength: -7, 'Piercing Wail': 6, Plating: 3 } }, {}];
    const fight = alone({ hand: ['Misery'], enemies }).play('Misery');
    expect(fight.now.enemies[1]!.powers).toEqual({ Strength: -7, 'Piercing Wail': 6 });
    expect(fight.end().now.enemies[1]!.powers).toEqual({ Strength: -1 });
  });

  it('grows The Scythe', () => {
    expect(alone({ hand: ['The Scythe+'] }).play('The Scythe+').f.exhaust[0]!.damage).toBe(13 + 7);
  });

  it("discounts a Banshee's Cry that is created later", () => {
    const { f } = alone({ hand: ['Defile'] }).play('Defile');
    create(f, 'BANSHEES_CRY', 'hand');
    expect(f.hand[0]!.cost).toBe(7);
  });
});

describe("Osty's attacks", () => {
  itPlays(withOsty, [
    ['Unleash', {}, { dealt: 6 + 5 }],
    ['Flatten > Flatten', {}, { dealt: 24, energy: 7 }],
    ['Poke > end > Flatten', { draw: copies(5, 'Flatten') }, { dealt: 18, energy: 1 }],
    ['Snap > end', { hand: ['Fetch'], ...DECK }, { dealt: 7, hand: ['Fetch', ...copies(5)] }],
    ['Fetch > Fetch', DECK, { dealt: 6, hand: copies(2) }],
    ['High Five', TWO, { dealt: 22, enemies: [EXPOSED, EXPOSED] }],
    ['Poke > Rattle > Rattle', {}, { dealt: 6 + 14 + 21 }],
    ['Right Hand Hand > Reap', {}, { dealt: 31, hand: ['Right Hand Hand'] }],
    ['Right Hand Hand > Flatten > Strike', {}, { hand: [] }],
    ["Sic 'Em > Rattle", {}, { dealt: 5 + 14, powers: { Osty: 11 } }],
    ["Sic 'Em > end > Poke", { draw: copies(5, 'Poke') }, { powers: { Osty: 5 } }],
    ['Squeeze', { draw: ['Poke', 'Strike'], exhaust: ['Sweeping Gaze'] }, { dealt: 25 + 10 }],
    ['Poke > Unleash > Protector', facing({ Thorns: 1 }), { dealt: 6 + (6 + 4) + (10 + 5) }],
    ['Sweeping Gaze', TWO, { enemies: [{ hp: 100 }, { hp: 90 }], exhaust: ['Sweeping Gaze'] }, { rolls: [1] }],
  ]);

  it('gives up Osty for Bone Shards', () => {
    const fight = withOsty({ hand: ['Bone Shards'], ...TWO }).play('Bone Shards');
    expect([fight.now.dealt, fight.now.block, ostyHp(fight.f)]).toEqual([18, 9, 0]);
  });

  it('draws once a turn for each Fetch', () => {
    const fight = withOsty({ hand: ['Fetch', 'Graveblast'], draw: ['Strike', 'Strike'] });
    expect(fight.play('Fetch').play('Graveblast').play('Fetch').now.hand).toEqual(['Strike']);
    fight.end();
    create(fight.f, 'SOUL', 'draw');
    expect(fight.play('Fetch').now.hand).toEqual(['Soul', 'Strike', 'Strike']);
  });

  it("does only the player's part without him", () => {
    const hand = ['Poke', 'Fetch', 'Bone Shards', "Sic 'Em", 'Flatten'];
    const fight = alone({ hand: [...hand, 'High Five'], ...DECK });
    for (const name of hand) fight.play(name);
    expect(fight.now).toMatchObject({ dealt: 0, block: 0, energy: 5, hand: ['High Five'] });
    expect(fight.now.enemy.powers).toEqual({ "Sic 'Em": 3 });
    expect(fight.canPlay('High Five')).toBe(false);
  });
});

describe('rules that are easy to get wrong', () => {
  const after = (steps: string, spec: SceneSpec) => {
    const hand = steps.split(' > ');
    return hand.reduce((fight, name) => fight.play(name), withOsty({ ...spec, hand }));
  };

  it('trap 2: damage is rounded once', () => {
    expect(after('Defile', { powers: { Weak: 1 }, ...facing({ Vulnerable: 1 }) }).now.dealt).toBe(14);
  });

  it("trap 3: Osty's hit takes the card's enchantment, but not the player's Strength or Weak", () => {
    const spec = { powers: { Strength: 5, Weak: 1 }, ...facing({ Vulnerable: 1 }) };
    expect(after('Poke (Sharp 2)', spec).now.dealt).toBe((6 + 2) * 1.5);
  });

  it('trap 6: an enemy doomed by Blight Strike still attacks', () => {
    const fight = after('Blight Strike', facing({}, { hp: 16, attack: 12 })).end();
    expect(fight.now).toMatchObject({ hp: 50 - (12 - 5), result: 'won' });
  });

  it('trap 7: Thorns goes past Osty when the player attacks', () => {
    expect(after('Strike', facing({ Thorns: 3 })).now).toMatchObject({ hp: 47, powers: { Osty: 5 } });
  });

  it('trap 8: Osty loses his remaining hits when Thorns kills him', () => {
    const fight = after('Poke > Rattle', facing({ Thorns: 3 }));
    expect([fight.now.dealt, fight.now.hp, ostyHp(fight.f)]).toEqual([6 + 7, 50, 0]);
  });

  it("trap 10: Slow does not count Osty's card until it is finished", () => {
    expect(after('Flatten > Flatten', facing({ Slow: 0 })).now.dealt).toBe(12 + 13);
  });

  it.each(['Skittish', 'Curl Up'])("trap 11: %s gives block only after all of Rattle's hits", (name) => {
    const fight = withOsty({ hand: ['Poke', 'Rattle'], enemies: [{}, { powers: { [name]: 6 } }] });
    expect(fight.play('Poke').play('Rattle', { target: 1 }).now.enemies[1]).toMatchObject({ hp: 86, block: 6 });
  });

  it.each([
    ['Hard to Kill', 4, 4 + 4 + 4],
    ['Hardened Shell', 15, 15],
    ['Slippery', 2, 1 + 1 + 7],
  ])("trap 12: %s limits Osty's hits", (name, amount, dealt) => {
    expect(after('Poke > Rattle', facing({ [name]: amount })).now.dealt).toBe(dealt);
  });

  it('trap 13: Osty neither uses nor spends Vigor, which adds to every hit of Eradicate', () => {
    expect(after('Poke > Eradicate > Misery', { energy: 2, powers: { Vigor: 4 } }).now.dealt).toBe(6 + 2 * 15 + 7);
  });

  it('trap 19: Eradicate played by an effect takes X without spending it', () => {
    expect(after('Havoc', { energy: 3, draw: ['Eradicate'] }).now).toMatchObject({ dealt: 22, energy: 2 });
  });

  it("trap 21: Sculpting Strike's Ethereal beats Retain", () => {
    const fight = alone({ hand: ['Sculpting Strike', 'Sow'] }).play('Sculpting Strike');
    expect(fight.end().now.exhaust).toEqual(['Sow']);
  });

  it('trap 23: Osty and Doom work for another character', () => {
    const { now } = after('Unleash > Blight Strike', { character: 'SILENT' });
    expect(now).toMatchObject({ dealt: 11 + 8, enemy: { powers: { Doom: 8 } } });
  });
});

describe("the Necrobinder's attacks in v0.107.1", () => {
  itPlays(oldScene, [
    ['Reave', {}, { dealt: 9 }],
    ['Soul Storm+', { exhaust: ['Soul'] }, { dealt: 12 }],
    ["Time's Up", facing({ Doom: 21 }), { dealt: 21, exhaust: ["Time's Up"] }],
  ]);

  it('grows The Scythe less', () => {
    expect(oldScene({ hand: ['The Scythe'] }).play('The Scythe').f.exhaust[0]!.damage).toBe(13 + 4);
  });
});
