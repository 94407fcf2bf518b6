import { describe, expect, it } from 'vitest';
import { canUsePotion, perform, prepare } from '../../../../src/combat/actions.ts';
import type { Potion } from '../../../../src/combat/items.ts';
import { POTIONS, randomPotion } from '../../../../src/games/spire1/combat/potions.ts';
import { hasRecordings, recordedJson } from '../../../support/recordings.ts';
import type { Answers, SceneSpec } from '../../../support/scene.ts';
import { scene } from '../../../support/spire1-scene.ts';

const drink = (name: string, spec: SceneSpec = {}, answers?: Answers) =>
  scene({ potions: [name], ...spec }).use(name, answers);
const strikes = (count: number) => Array<string>(count).fill('Strike');

describe('potions', () => {
  it.each<[string, SceneSpec, object, Answers?]>([
    ['Ambrosia', {}, { energy: 6, powers: { Divinity: 1 } }],
    ['Ancient Potion', {}, { powers: { Artifact: 1 } }],
    ['Blessing of the Forge', { hand: ['Bash', 'Strike+'] }, { hand: ['Bash+', 'Strike+'] }],
    ['Block Potion', { powers: { Dexterity: 3, Frail: 1 } }, { block: 12 }],
    ['Blood Potion', { maxHp: 84 }, { hp: 66 }],
    ['Bottled Miracle', {}, { hand: ['Miracle', 'Miracle'] }],
    ['Cultist Potion', {}, { powers: { Ritual: 1 } }],
    ['Cunning Potion', {}, { hand: ['Shiv+', 'Shiv+', 'Shiv+'] }],
    ['Dexterity Potion', {}, { powers: { Dexterity: 2 } }],
    ['Distilled Chaos', { top: ['Bash', ...strikes(3)] }, { dealt: 8 + 9 + 9, energy: 3, draw: ['Strike'] }],
    ['Elixir', { hand: ['Bash', 'Strike'] }, { hand: ['Strike'], exhaust: ['Bash'] }, { picks: ['Bash'] }],
    ['Energy Potion', {}, { energy: 5 }],
    [
      'Entropic Brew',
      { potions: ['Entropic Brew', undefined] },
      { potions: ['Fire Potion', 'Elixir'] },
      { rolls: ['Fire Potion', 'Elixir'] },
    ],
    ['Entropic Brew', { relics: ['Sozu'] }, { potions: [undefined] }],
    ['Essence of Darkness', { orbSlots: 2 }, { orbs: ['Dark 6', 'Dark 6'] }],
    ['Essence of Steel', {}, { powers: { 'Plated Armor': 4 } }],
    ['Explosive Potion', { enemies: [{}, { block: 4 }] }, { dealt: 16 }],
    ['Fear Potion', {}, { enemy: { powers: { Vulnerable: 3 } } }],
    ['Fire Potion', { enemies: [{ powers: { Vulnerable: 1 } }] }, { dealt: 20 }],
    ['Flex Potion', {}, { powers: { Strength: 5, 'Strength Down': 5 } }],
    ['Focus Potion', {}, { powers: { Focus: 2 } }],
    ['Fruit Juice', {}, { hp: 55, maxHp: 85 }],
    [
      "Gambler's Brew",
      { hand: ['Strike'], draw: ['Bash'] },
      { hand: ['Bash'], discard: ['Strike'] },
      { picks: ['Strike'] },
    ],
    ['Ghost in a Jar', {}, { powers: { Intangible: 1 } }],
    ['Heart of Iron', {}, { powers: { Metallicize: 6 } }],
    ['Liquid Bronze', {}, { powers: { Thorns: 3 } }],
    ['Poison Potion', {}, { enemy: { powers: { Poison: 6 } } }],
    ['Potion of Capacity', { orbSlots: 3 }, { orbSlots: 5 }],
    ['Regen Potion', {}, { powers: { Regen: 5 } }],
    ['Smoke Bomb', {}, { result: 'fled' }],
    ['Speed Potion', {}, { powers: { Dexterity: 5, 'Dexterity Down': 5 } }],
    ['Strength Potion', {}, { powers: { Strength: 2 } }],
    ['Swift Potion', { draw: strikes(4) }, { hand: strikes(3) }],
    ['Weak Potion', {}, { enemy: { powers: { Weak: 3 } } }],
  ])('%s with %j', (name, spec, expected, answers) => {
    expect(drink(name, spec, answers).now).toMatchObject(expected);
  });

  it.each([
    ['Attack Potion', 'Cleave'],
    ['Skill Potion', 'Impervious'],
    ['Power Potion', 'Demon Form'],
    ['Colorless Potion', 'Apotheosis'],
  ])('%s can give a free %s, twice with Sacred Bark', (name, card) => {
    const { f } = drink(name, { relics: ['Sacred Bark'] }, { rolls: [card], picks: [card] });
    expect(f.hand).toMatchObject(Array(2).fill({ name: card, costThisTurn: 0 }));
  });

  it('Duplication Potion doubles one card, and only this turn', () => {
    expect(
      drink('Duplication Potion', { hand: strikes(2) })
        .play('Strike')
        .play('Strike').now.dealt,
    ).toBe(18);
    expect(drink('Duplication Potion').end().now.powers).toEqual({});
  });

  it('Liquid Memories returns a card for free', () => {
    expect(drink('Liquid Memories', { discard: ['Strike', 'Bash'] }, { picks: ['Bash'] }).play('Bash').now.energy).toBe(
      3,
    );
  });

  it('Snecko Oil draws 5 and rolls every cost but X', () => {
    const { f } = drink('Snecko Oil', { hand: ['Whirlwind'], top: strikes(6) }, { rolls: [0, 1, 2, 3, 0] });
    expect(f.hand.map(({ cost }) => cost)).toEqual([-1, 0, 1, 2, 3, 0]);
  });

  it.each(['Calm', 'Wrath'])('Stance Potion enters %s', (stance) => {
    const s = scene({ potions: ['Stance Potion'] });
    perform(
      s.f,
      { kind: 'potion', place: 0, target: -1 },
      { decider: { roll: () => 0, pick: ({ cards }) => cards.filter(({ name }) => name === stance) } },
    );
    expect(s.now.powers).toEqual({ [stance]: 1 });
  });

  it('Smoke Bomb is no way out of a boss fight', () => {
    expect(canUsePotion(scene({ potions: ['Smoke Bomb'], room: 'boss' }).f, 0)).toBe(false);
  });

  it.each<[string[], object]>([
    [[], { hp: 24, potions: [undefined] }],
    [['Sacred Bark'], { hp: 48 }],
    [['Lizard Tail'], { hp: 24, counters: { 'Lizard Tail': 0 } }],
    [['Mark of the Bloom'], { result: 'lost' }],
  ])('Fairy in a Bottle with %j', (relics, expected) => {
    expect(scene({ relics, potions: ['Fairy in a Bottle'], enemies: [{ attack: 60 }] }).end().now).toMatchObject(
      expected,
    );
  });

  it('rolls a potion of the character, common 65 times in 100', () => {
    const { f } = scene();
    let odds: [Potion, number][] = [];
    const roll = (_: string, options: readonly unknown[], weights: readonly number[] = []) => {
      odds = weights.map((weight, place) => [options[place] as Potion, weight]);
      return 0;
    };
    prepare(f, { decider: { roll, pick: () => [] } });
    randomPotion(f);
    // 30 shared and 3 of the Ironclad's, less Fruit Juice.
    expect(odds).toHaveLength(32);
    expect(odds.reduce((sum, [{ spec }, share]) => sum + (spec.rarity === 'common' ? share : 0), 0)).toBeCloseTo(0.65);
  });
});

describe.skipIf(!hasRecordings)("the game's table of potions", () => {
  it('agrees on every id, name, rarity, owner, aim and potency', () => {
    const owners: Record<string, string> = { red: 'IRONCLAD', green: 'THE_SILENT', blue: 'DEFECT', purple: 'WATCHER' };
    const table: {
      id: string;
      name: string;
      rarity: string;
      pool: string;
      needs_target: boolean;
      potency: number | null;
    }[] = recordedJson('sts1-content/potions.json');
    expect(
      POTIONS.map(({ id, name, spec }) =>
        [id, name, spec.rarity, spec.owner, !!spec.aimed, spec.potency].join(),
      ).sort(),
    ).toEqual(
      table
        .map((row) =>
          [row.id, row.name, row.rarity.toLowerCase(), owners[row.pool], row.needs_target, row.potency].join(),
        )
        .sort(),
    );
  });
});
