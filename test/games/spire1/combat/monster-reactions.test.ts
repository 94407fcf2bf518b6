import { describe, expect, it } from 'vitest';
import { shownDamage } from '../../../../src/combat/monster.ts';
import type { EnemySpec, SceneSpec } from '../../../support/scene.ts';
import { scene } from '../../../support/spire1-scene.ts';

const against = (enemy: EnemySpec, hand: string[] = [], rest: SceneSpec = {}) =>
  scene({ enemies: [enemy], hand, ...rest });

/** As met in mid-fight. */
function met(spec: SceneSpec) {
  const s = scene(spec);
  for (const enemy of s.f.enemies) enemy.monster.infer?.(s.f, enemy);
  return s;
}

describe('reactions to a card', () => {
  it.each<[string, EnemySpec, string, object]>([
    ['Curl Up blocks after the last hit', { powers: { 'Curl Up': 7 } }, 'Twin Strike', { enemy: { hp: 90, block: 7 } }],
    [
      'Malleable grows with each hit',
      { powers: { Malleable: 3 } },
      'Twin Strike',
      { enemy: { hp: 90, block: 7, powers: { Malleable: 5 } } },
    ],
    [
      'Angry counts each hit that costs HP',
      { block: 5, powers: { Angry: 2 } },
      'Twin Strike',
      { enemy: { powers: { Strength: 2 } } },
    ],
    ['Thorns answers the killing hit too', { hp: 10, powers: { Thorns: 3 } }, 'Twin Strike', { hp: 44, result: 'won' }],
    ['Sharp Hide answers once a card', { powers: { 'Sharp Hide': 3 } }, 'Twin Strike', { hp: 47 }],
    ["Sharp Hide follows the card's block", { powers: { 'Sharp Hide': 3 } }, 'Iron Wave', { hp: 50, block: 2 }],
    ["Beat of Death follows the card's block", { powers: { 'Beat of Death': 2 } }, 'Defend', { hp: 50, block: 3 }],
    [
      'Plated Armor ignores a blocked hit',
      { block: 5, powers: { 'Plated Armor': 9 } },
      'Twin Strike',
      { enemy: { powers: { 'Plated Armor': 8 } } },
    ],
    [
      'Slow counts only earlier cards',
      { powers: { Slow: 4 } },
      'Twin Strike',
      { enemy: { hp: 86, powers: { Slow: 5 } } },
    ],
    ['Slow counts from 0', { powers: { Slow: 0 } }, 'Strike', { enemy: { hp: 94, powers: { Slow: 1 } } }],
    ['Enrage answers a skill', { powers: { Enrage: 2 } }, 'Defend', { enemy: { powers: { Strength: 2 } } }],
    ['Curiosity answers a power', { powers: { Curiosity: 1 } }, 'Inflame', { enemy: { powers: { Strength: 1 } } }],
    [
      'Invincible holds at 0',
      { powers: { Invincible: 4 } },
      'Twin Strike',
      { enemy: { hp: 96, powers: { Invincible: 0 } } },
    ],
    [
      'Flight halves even the hits after the grounding',
      { monster: 'Byrd', move: 'Swoop', powers: { Flight: 1 } },
      'Twin Strike',
      { enemy: { hp: 96, move: 'Stunned' } },
    ],
    [
      'a stripped Parasite is stunned',
      { monster: 'Shelled Parasite', move: 'Fell', powers: { 'Plated Armor': 2 } },
      'Twin Strike',
      { enemy: { move: 'Stunned' } },
    ],
    [
      'a Parasite is stunned only once',
      { monster: 'Shelled Parasite', move: 'Fell' },
      'Strike',
      { enemy: { move: 'Fell' } },
    ],
    [
      'the Guardian shifts after the card',
      { monster: 'The Guardian', move: 'Fierce Bash', powers: { 'Mode Shift': 4 } },
      'Twin Strike',
      { enemy: { hp: 90, block: 20, move: 'Defensive Mode' } },
    ],
    [
      'Lagavulin sleeps through a blocked hit',
      { monster: 'Lagavulin', move: 'Sleep', block: 8, powers: { Metallicize: 8 } },
      'Strike',
      { enemy: { move: 'Sleep' } },
    ],
    [
      'a slime above half keeps its move',
      { monster: 'Slime Boss', move: 'Slam', hp: 77, maxHp: 140 },
      'Strike',
      { enemy: { move: 'Slam' } },
    ],
  ])('%s', (_, enemy, card, expected) => {
    expect(against(enemy, [card]).play(card).now).toMatchObject(expected);
  });

  it('wakes Lagavulin, who loses Metallicize and its turn', () => {
    const { now } = against({ monster: 'Lagavulin', move: 'Sleep', powers: { Metallicize: 8 } }, ['Strike'])
      .play('Strike')
      .end();
    expect(now).toMatchObject({ hp: 50, enemy: { block: 0, move: 'Attack' } });
    expect(now.enemy.powers).toEqual({});
  });

  it("takes the Transient's Strength for one turn", () => {
    const s = against({ monster: 'Transient', move: 'Attack', powers: { Fading: 5, Shifting: 1 } }, ['Twin Strike']);
    expect(s.play('Twin Strike').end().now.hp).toBe(30);
    expect(shownDamage(s.f, s.enemy())).toBe(40);
  });

  it('makes the Writhing Mass pick again', () => {
    const s = against({ monster: 'Writhing Mass', move: 'Flail', powers: { Reactive: 1 } }, ['Strike']);
    expect(s.play('Strike', { rolls: ['Wither'] }).now.enemy.move).toBe('Wither');
  });

  it('ends the turn on the twelfth card, with 2 Strength before the move', () => {
    const s = against({ attack: 7, hits: 3, powers: { 'Time Warp': 11 } }, ['Strike', 'Defend']).play('Strike');
    expect(s.canPlay('Defend')).toBe(false);
    expect(s.end().now).toMatchObject({ hp: 23, enemy: { hp: 94, powers: { 'Time Warp': 0 } } });
  });

  it('turns the player to face the target', () => {
    const enemies: EnemySpec[] = [
      { monster: 'Spire Shield', move: 'Bash', powers: { 'Back Attack': 1 } },
      { monster: 'Spire Spear', move: 'Skewer' },
    ];
    expect(scene({ enemies, hp: 80 }).end().now.hp).toBe(80 - 18 - 30);
    expect(
      scene({ enemies, hp: 80, hand: ['Strike'] })
        .play('Strike')
        .end().now.hp,
    ).toBe(80 - 12 - 45);
    const alone = enemies.with(1, { monster: 'Spire Spear', hp: 6 });
    expect(
      scene({ enemies: alone, hand: ['Cleave'] })
        .play('Cleave')
        .end().now.hp,
    ).toBe(38);
  });

  it('shuffles in a Dazed under Hex, and forbids attacks when Entangled', () => {
    const s = scene({ hand: ['Defend', 'Strike'], powers: { Hex: 1, Entangled: 1 } });
    expect(s.canPlay('Strike')).toBe(false);
    expect(s.play('Defend').now.draw).toEqual(['Dazed']);
  });
});

describe("the enemies' turn", () => {
  it('lets Poison split a slime, which cancels its attack', () => {
    const { now } = against({ monster: 'Slime Boss', move: 'Slam', hp: 73, maxHp: 140, powers: { Poison: 3 } }).end();
    expect(now).toMatchObject({
      hp: 50,
      result: undefined,
      enemies: [{ hp: 70, maxHp: 70 }, { alive: false }, { hp: 70, maxHp: 70 }],
    });
  });

  it("works out each attack afresh, after a Fungi Beast's spores", () => {
    expect(scene({ enemies: [{ hp: 2, powers: { Poison: 2, 'Spore Cloud': 2 } }, { attack: 8 }] }).end().now.hp).toBe(
      38,
    );
  });

  it('skips the first countdown of a debuff, and the first Ritual', () => {
    const s = scene({
      enemies: [
        { monster: 'Cultist', move: 'Incantation' },
        { monster: 'Green Louse', move: 'Spit Web' },
      ],
    }).end();
    expect([s.now.powers, s.now.enemy.powers]).toEqual([{ Weak: 2 }, { Ritual: 3 }]);
    expect(s.end().now).toMatchObject({ powers: { Weak: 1 }, enemy: { powers: { Strength: 3 } } });
  });

  it('lets Orichalcum stack with Metallicize', () => {
    expect(against({ attack: 12 }, [], { relics: ['Orichalcum'], powers: { Metallicize: 3 } }).end().now.hp).toBe(47);
  });

  it('explodes at Explosive 1, for 30 that is no attack', () => {
    const s = against({ monster: 'Exploder', powers: { Explosive: 1 } }, [], { block: 5, powers: { Vulnerable: 1 } });
    expect(s.end().now).toMatchObject({ hp: 25, result: 'won' });
  });

  it.each<[string, EnemySpec, object]>([
    ['Painful Stabs', { attack: 1, hits: 2, powers: { 'Painful Stabs': 1 } }, { hand: ['Wound', 'Wound'] }],
    ['Regenerate', { hp: 50, powers: { Regenerate: 10 } }, { enemy: { hp: 60 } }],
    ['Strength Up', { powers: { 'Strength Up': 3 } }, { enemy: { powers: { Strength: 3 } } }],
    ['Fading', { attack: 5, powers: { Fading: 1 } }, { hp: 45, result: 'won' }],
    [
      'what resets',
      { powers: { Flight: 1, Malleable: 6, Slow: 3 } },
      { enemy: { powers: { Flight: 3, Malleable: 3, Slow: 0 } } },
    ],
    [
      'Invincible, before Poison',
      { powers: { Poison: 5, Invincible: 0 } },
      { enemy: { hp: 95, powers: { Invincible: 295 } } },
    ],
    ['Suck', { monster: 'Shelled Parasite', move: 'Suck', hp: 50 }, { enemy: { hp: 60 } }],
    ['Haste', { monster: 'Time Eater', move: 'Haste', hp: 200, maxHp: 456 }, { enemy: { hp: 228 } }],
    ['Activate', { monster: 'Hexaghost', move: 'Activate' }, { enemy: { move: 'Divider' } }],
    ['Inferno', { monster: 'Hexaghost', move: 'Inferno' }, { hp: 38, hand: ['Burn+', 'Burn+', 'Burn+'] }],
    [
      'Twin Slam',
      { monster: 'The Guardian', move: 'Twin Slam' },
      { enemy: { move: 'Whirlwind', powers: { 'Mode Shift': 40 } } },
    ],
    [
      "the Heart's Buff",
      { monster: 'Corrupt Heart', move: 'Buff', powers: { Strength: -3 } },
      { enemy: { powers: { Strength: 2, Artifact: 2 } } },
    ],
  ])('%s', (_, enemy, expected) => {
    expect(against(enemy).end().now).toMatchObject(expected);
  });

  it('constricts, and draws one card fewer after Head Slam', () => {
    const s = against({ monster: 'Time Eater', move: 'Head Slam' }, [], {
      draw: Array(9).fill('Strike'),
      powers: { Constricted: 10 },
    }).end();
    expect([s.now.hp, s.now.hand.length]).toEqual([14, 4]);
  });

  it('gives Nemesis Intangible every other turn', () => {
    const s = against({ monster: 'Nemesis' }, [], { hp: 500 });
    expect([1, 2, 3].map(() => s.end().now.enemy.powers.Intangible)).toEqual([1, undefined, 1]);
  });

  it('holds the rarest card in Stasis until the orb dies', () => {
    const s = scene({
      draw: ['Strike', 'Bludgeon'],
      enemies: [{ monster: 'Bronze Orb', move: 'Stasis', hp: 6 }, {}],
    }).end();
    expect(s.now.hand).toEqual(['Strike']);
    expect(s.play('Strike').now.hand).toEqual(['Bludgeon']);
  });
});

describe('deaths', () => {
  it('wins when the leader dies', () => {
    const enemies = [{ monster: 'Reptomancer', hp: 6 }, { monster: 'Dagger' }];
    expect(scene({ enemies, hand: ['Strike'] }).play('Strike').now.result).toBe('won');
  });

  it('brings a Darkling back at half, and pays Feed nothing', () => {
    const s = scene({
      hand: ['Feed'],
      enemies: [{ monster: 'Darkling', hp: 5, maxHp: 51 }, { monster: 'Darkling' }],
    }).play('Feed');
    expect(s.now).toMatchObject({ maxHp: 80, enemy: { alive: false, move: 'Regrow' } });
    expect(s.end().now.enemy).toMatchObject({ alive: false, move: 'Reincarnate' });
    expect(s.end().now.enemy).toMatchObject({ alive: true, hp: 25 });
  });

  it('wins when the last Darkling falls', () => {
    const enemies = Array(3).fill({ monster: 'Darkling', hp: 5 });
    expect(scene({ enemies, hand: ['Cleave'] }).play('Cleave').now.result).toBe('won');
  });

  it('revives the Awakened One once, and its Cultists flee the second time', () => {
    const powers = { Unawakened: 1, Curiosity: 1, Strength: 2, Weak: 3 };
    const s = scene({ hand: ['Strike'], enemies: [{ monster: 'Awakened One', hp: 6, maxHp: 6, powers }, {}] })
      .play('Strike')
      .end();
    expect(s.now.enemy).toMatchObject({ hp: 6, alive: true, move: 'Dark Echo' });
    expect(s.now.enemy.powers).toEqual({ Strength: 2 });
    expect(s.play('Strike').now.result).toBe('won');
  });
});

describe('a monster met in mid-fight', () => {
  it.each<[EnemySpec, number, object]>([
    [{ monster: 'Lagavulin', move: 'Attack', powers: { Metallicize: 8 } }, 1, {}],
    [{ monster: 'Gremlin Nob', move: 'Rush' }, 1, { Enrage: 2 }],
    [{ monster: 'The Guardian', move: 'Roll Attack', powers: { 'Mode Shift': 40 } }, 1, { 'Sharp Hide': 3 }],
    [{ monster: 'Byrd', move: 'Headbutt', powers: { Flight: 3 } }, 1, {}],
    [{ monster: 'Exploder', move: 'Explode', powers: { Explosive: 3 } }, 1, { Explosive: 1 }],
    [{ monster: 'Transient', attack: 50, powers: { Fading: 5 } }, 3, { Fading: 3 }],
    [{ monster: 'Awakened One', move: 'Tackle', powers: { Unawakened: 1 } }, 1, {}],
  ])('has the powers that its intent shows: %j', (enemy, turn, powers) => {
    expect(met({ enemies: [enemy], turn }).now.enemy.powers).toEqual(powers);
  });

  it.each<[EnemySpec, string, number, number]>([
    [{ monster: 'Book of Stabbing', attack: 6, hits: 4 }, 'Multi Stab', 6, 5],
    [{ monster: 'Giant Head', attack: 35 }, 'It Is Time', 40, 1],
    [{ monster: 'Red Louse', attack: 7 }, 'Bite', 7, 1],
    [{ monster: 'Hexaghost', attack: 2, hits: 6 }, 'Sear', 6, 1],
    [{ monster: 'Hexaghost', move: 'Activate' }, 'Divider', 5, 6],
  ])('carries on from its intent: %j', (enemy, name, damage, hits) => {
    expect(
      met({ enemies: [enemy] })
        .end()
        .enemy(),
    ).toMatchObject({ move: { name }, damage, hits });
  });

  it.each<[string, EnemySpec, number, object]>([
    [
      'Vault does not skip the attacks after Debilitate',
      { monster: 'Corrupt Heart', move: 'Debilitate' },
      3,
      { enemy: { move: 'Echo' } },
    ],
    [
      'a later attack may be the second',
      { monster: 'Lagavulin', move: 'Attack' },
      6,
      { enemy: { move: 'Siphon Soul' } },
    ],
    ["the second turn's debuff is Hex", { monster: 'Chosen', move: 'Drain' }, 2, { powers: { Hex: 1 } }],
    [
      'a small slime that licks is not splitting',
      { monster: 'Acid Slime (L)', move: 'Lick', hp: 30, maxHp: 65 },
      1,
      { powers: { Weak: 2 } },
    ],
  ])('%s', (_, enemy, turn, expected) => {
    expect(met({ enemies: [enemy], turn }).end({ rolls: [1] }).now).toMatchObject(expected);
  });
});
