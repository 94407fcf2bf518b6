import { describe, expect, it } from 'vitest';
import { adoptIntent } from '../../../../src/combat/intent.ts';
import { IDLE, shownDamage } from '../../../../src/combat/monster.ts';
import { OLD_STABLE, STABLE } from '../../../../src/games/spire2/combat/content.ts';
import { type EnemySpec, Scene, type SceneSpec } from '../../../support/scene.ts';
import { oldScene, scene } from '../../../support/spire2-scene.ts';

const HAND = ['Strike', 'Strike', 'Twin Strike', 'Defend', 'Defend', 'Bludgeon', 'Inflame'];

/** Strike deals 6, Twin Strike 5 twice and Bludgeon 32; Defend blocks 5. */
const against = (enemies: EnemySpec | EnemySpec[], spec: SceneSpec = {}) =>
  scene({ hand: HAND, energy: 9, enemies: [enemies].flat(), ...spec });

describe.each([STABLE, OLD_STABLE])('the monsters of $version', (content) => {
  it('are 114, each with distinct move names that hold no digit', () => {
    expect(content.monsters.entries).toHaveLength(114);
    for (const { moves } of content.monsters.entries) {
      expect(new Set(moves.map(({ name }) => name)).size).toBe(moves.length);
      for (const { name } of moves) expect(name).toMatch(/^[A-Za-z ]+$/);
    }
  });

  it('follow any move, or none, with one of their own', () => {
    for (const { id, moves } of content.monsters.entries) {
      for (const move of [undefined, ...moves.map(({ name }) => name)]) {
        const s = new Scene(content, { hp: 900, maxHp: 900, ascension: 10, enemies: [{ monster: id, move }] });
        const me = s.enemy();
        expect(moves, `${id} after ${move}`).toContain(s.end().f.result ? moves[0] : me.move);
      }
    }
  });
});

describe('moves', () => {
  it.each([
    ['Nibbit', 'Slice', { hp: 44, enemy: { block: 5, move: 'Hiss' } }],
    ['Leaf Slime (M)', 'Sticky Shot', { hand: ['Slimed', 'Slimed'] }],
    ['Flyconid', 'Frail Spores', { hp: 42, powers: { Frail: 2 } }],
    ['Shrinker Beetle', 'Shrinker', { powers: { Shrink: -1 } }],
    ['Hunter Killer', 'Tenderizing Goop', { powers: { Tender: 0 } }],
    ['Soul Fysh', 'Fade', { enemy: { powers: { Intangible: 1 } } }],
    ['Fogmog', 'Illusion', { enemies: [{ hp: 6, powers: { Illusion: 1, Minion: 1 } }, { move: 'Swipe' }] }],
    ['Ovicopter', 'Lay Eggs', { enemies: [{ powers: { Hatch: 1 } }, { move: 'Hatch' }, { hp: 14 }, { hp: 100 }] }],
    ['Tough Egg', 'Hatch', { enemy: { hp: 19, move: 'Nibble' } }],
    ['Gas Bomb', 'Explode', { hp: 42, result: 'won' }],
    ['Aeonglass', 'Increasing Intensity', { hand: ['Wither'], enemy: { powers: { Strength: 3 } } }],
  ])('%s: %s', (monster, move, after) => {
    expect(scene({ enemies: [{ monster, move }] }).end().now).toMatchObject(after);
  });

  it('Ritual skips the round of its casting', () => {
    const s = against({ monster: 'Calcified Cultist', move: 'Incantation' }).end();
    expect(s.now.enemy.powers).toEqual({ Ritual: 2 });
    expect(s.end().now).toMatchObject({ hp: 41, enemy: { powers: { Strength: 2 } } });
  });

  it('trap 4: numbers follow the ascension and the version', () => {
    const loss = (make: typeof scene, ascension: number) =>
      50 - make({ ascension, enemies: [{ monster: 'Aeonglass', move: 'Ebb' }] }).end().now.hp;
    expect([loss(scene, 8), loss(scene, 9), loss(oldScene, 8), loss(oldScene, 9)]).toEqual([22, 26, 26, 32]);
  });
});

describe('defences', () => {
  it('trap 8: an attacker that dies of Thorns loses its other hits', () => {
    const s = against([{ monster: 'Seapunk', move: 'Spinning Kick', hp: 6 }, {}], { powers: { Thorns: 3 } });
    expect(s.end().now.hp).toBe(50 - 2 * 2);
  });

  it('trap 10: Slow counts finished cards, and starts again each turn', () => {
    const s = against({ powers: { Slow: 20 } }).play('Bludgeon');
    expect(s.now.enemy).toMatchObject({ hp: 100 - 38, powers: { Slow: 30 } });
    expect(s.end().now.enemy.powers).toEqual({ Slow: 0 });
  });

  it('trap 11: Curl Up and Skittish block after the last hit', () => {
    expect(against({ powers: { 'Curl Up': 14 } }).play('Twin Strike').now.enemy).toMatchObject({ hp: 90, block: 14 });
    const s = against({ powers: { Skittish: 6 } }).play('Twin Strike');
    expect(s.now.enemy).toMatchObject({ hp: 90, block: 6 });
    expect(s.play('Bludgeon').now.enemy).toMatchObject({ hp: 64, block: 0 });
    const guarded = against({ block: 5, powers: { Skittish: 6 } });
    expect(guarded.play('Twin Strike').now.enemy).toMatchObject({ hp: 95, block: 0 });
  });

  it('trap 12: Hard to Kill, Hardened Shell and Slippery are three limits', () => {
    expect(against({ block: 4, powers: { 'Hard to Kill': 9 } }).play('Bludgeon').now.dealt).toBe(5);
    const shell = against({ block: 4, powers: { 'Hardened Shell': 20 } });
    expect(shell.play('Bludgeon').play('Strike').now.dealt).toBe(20);
    expect(shell.end().now.enemy.powers).toEqual({ 'Hardened Shell': 20 });
    const slippery = against({ block: 5, powers: { Slippery: 3 } }).play('Twin Strike');
    expect(slippery.now.enemy).toMatchObject({ hp: 99, powers: { Slippery: 2 } });
  });

  it.each<[string, EnemySpec, string]>([
    ['Shriek', { monster: 'Terror Eel', move: 'Crash', hp: 76, powers: { Shriek: 70 } }, 'Terror'],
    ['Plow', { monster: 'Ceremonial Beast', move: 'Plow', hp: 156, powers: { Plow: 150, Strength: 4 } }, 'Beast Cry'],
    ['Burrowed', { monster: 'Tunneler', move: 'Below', block: 6, powers: { Burrowed: 1 } }, 'Bite'],
    ['Flutter', { monster: 'Thieving Hopper', move: 'Hat Trick', powers: { Flutter: 1 } }, 'Nab'],
    ['Asleep', { monster: 'Lagavulin Matriarch', move: 'Sleep', powers: { Asleep: 3, Plating: 12 } }, 'Slash'],
    ['Slumber', { monster: 'Slumbering Beetle', move: 'Snore', powers: { Slumber: 1, Plating: 15 } }, 'Roll Out'],
  ])('trap 14: %s stuns', (_, enemy, next) => {
    const { now } = against(enemy).play('Strike').end();
    expect([now.hp, now.enemy.move, now.enemy.powers]).toEqual([50, next, {}]);
  });

  it('trap 14: Ravenous stuns when an ally dies', () => {
    const s = against([{ hp: 6 }, { monster: 'Corpse Slug', move: 'Glomp', powers: { Ravenous: 4 } }]);
    expect(s.play('Strike').end().now).toMatchObject({ hp: 50, enemies: [{}, { powers: { Strength: 4 } }] });
  });

  it('a full block stuns an Imbalanced attacker', () => {
    const rock = { monster: 'Bowlbug (Rock)', move: 'Headbutt', powers: { Imbalanced: 1 } };
    expect([15, 14].map((block) => against(rock, { block }).end().now.enemy.move)).toEqual(['Dizzy', 'Headbutt']);
  });

  it('Nemesis is Intangible every other turn', () => {
    const s = against({ powers: { Nemesis: 1 } });
    expect([1, 2, 3].map(() => s.end().now.enemy.powers.Intangible)).toEqual([1, undefined, 1]);
  });

  it('any monster can be read as stunned', () => {
    const s = against({ monster: 'Ovicopter' });
    adoptIntent(s.f, s.enemy(), { shows: ['stun'] });
    expect(s.enemy().move).toBe(IDLE);
  });
});

describe('deaths', () => {
  const slain = (monster: string, powers: Record<string, number>, ...rest: EnemySpec[]) =>
    against([{ monster, hp: 6, powers }, ...rest]).play('Strike');

  it('traps 15 and 17: the Giant is stunned for a turn, and then intends a death blow', () => {
    const s = slain('Waterfall Giant', { 'Steam Eruption': 21 }).play('Bludgeon');
    expect([s.now.result, s.enemy().attacks]).toEqual([undefined, false]);
    expect([s.end().now.hp, s.enemy().attacks]).toEqual([50, true]);
    expect(s.end().now).toMatchObject({ hp: 29, result: 'won' });
  });

  it('trap 15: the Test Subject has three forms', () => {
    const second = slain('Test Subject', { Adaptable: 1, Enrage: 2 }).end().now.enemy;
    expect([second.hp, second.move, second.powers]).toEqual([200, 'Multi Claw', { Adaptable: 1, 'Painful Stabs': 1 }]);
    const third = slain('Test Subject', second.powers).end().now.enemy;
    expect([third.hp, third.move, third.powers]).toEqual([300, 'Lacerate', { Nemesis: 1, Intangible: 1 }]);
  });

  it('trap 15: a segment returns in two turns, unless all are dead', () => {
    const segment = ['DECIMILLIPEDE_SEGMENT_FRONT', { Reattach: 25 }, { hp: 6, powers: { Reattach: 25 } }] as const;
    const s = slain(...segment);
    expect([s.end().now.enemy.hp, s.end().now.enemy.hp]).toEqual([0, 25]);
    expect(slain(...segment).play('Strike', { target: 1 }).now.result).toBe('won');
  });

  it('trap 15: an Illusion returns at full HP, and Crab Rage strengthens the survivor', () => {
    expect(slain('Parafright', { Illusion: 1, Minion: 1 }, {}).end().now).toMatchObject({ hp: 50, enemy: { hp: 100 } });
    const [, survivor] = slain('Crusher', {}, { monster: 'Rocket', powers: { 'Crab Rage': 1 } }).now.enemies;
    expect(survivor).toMatchObject({ block: 99, powers: { Strength: 6 } });
  });

  it('traps 15 and 22: successors join after the dead, who keep their places', () => {
    const moves = (s: Scene) => s.now.enemies.map(({ alive, move }) => alive && move);
    expect(moves(slain('Phrog Parasite', { Infested: 4 }))).toEqual([false, ...Array(4).fill('Spawned')]);
    expect(moves(slain('Gremlin Merc', { Surprise: 1 }))).toEqual([false, 'Spawned', 'Spawned']);
    const [, next] = slain('Axebot', { Stock: 2 }).end().now.enemies;
    expect(next).toMatchObject({ hp: 80, block: 10, powers: { Stock: 1, Strength: 3 } });
  });

  it('trap 16: minions, Shrink and Constrict go with their source', () => {
    expect(slain('Kin Priest', {}, { powers: { Minion: 1 } }).now.result).toBe('won');
    const sources = [{ monster: 'Shrinker Beetle', hp: 4 }, { monster: 'Slithering Strangler', hp: 6 }, {}];
    const s = against(sources, { powers: { Shrink: -1, Constrict: 3 } });
    expect(s.play('Strike').now.powers).toEqual({ Constrict: 3 });
    expect(s.play('Strike', { target: 1 }).now.powers).toEqual({});
  });

  it('stolen Strength comes back', () => {
    const s = against([{ hp: 2, powers: { 'Possess Strength': 1, Strength: 4 } }, {}], { powers: { Strength: -4 } });
    expect(s.play('Strike').now.powers).toEqual({});
  });
});

describe('threats', () => {
  it.each<[Record<string, number>, object]>([
    [{ Suck: 3 }, { enemy: { powers: { Strength: 6 } } }],
    [{ 'Paper Cuts': 2 }, { maxHp: 76 }],
    [{ 'Painful Stabs': 1 }, { hand: ['Wound', 'Wound'] }],
    [{ Territorial: 1 }, { hp: 42, enemy: { powers: { Strength: 1 } } }],
    [{ Sandpit: 2 }, { hp: 42, enemy: { powers: { Sandpit: 1 } } }],
    [{ Sandpit: 1 }, { result: 'lost' }],
  ])('%o, with two of three hits unblocked', (powers, after) => {
    expect(scene({ block: 4, enemies: [{ attack: 4, hits: 3, powers }] }).end().now).toMatchObject(after);
  });

  const claws = (crusher: EnemySpec = {}, rocket: EnemySpec = {}) =>
    against([
      { monster: 'Crusher', move: 'Thrash', ...crusher },
      { monster: 'Rocket', move: 'Precision Beam', ...rocket },
    ]);

  it('the claw that was not targeted last hits from behind', () => {
    expect(claws().end().now.hp).toBe(50 - 18 - 18);
    expect(claws().play('Strike').end().now.hp).toBe(50 - 12 - 27);
  });

  it('the facing is read from the intents', () => {
    // 12 and 27 on screen, first read as if the Crusher were behind.
    const s = claws({ attack: 8 }, { attack: 27 });
    for (const enemy of s.f.enemies) enemy.monster.infer?.(s.f, enemy);
    expect(s.f.enemies.flatMap((enemy) => [enemy.damage, shownDamage(s.f, enemy)])).toEqual([12, 12, 18, 27]);
  });

  it.each([
    ['Personal Hive', { draw: ['Dazed'] }],
    ['Withering Presence', { hand: ['Wither'] }],
  ])("%s's card is not one that the player made", (name, piles) => {
    const s = against(
      { powers: { [name]: 1 } },
      { hand: ['Strike'], powers: { 'Pillar of Creation': 3 }, relics: ['Regalite'] },
    );
    expect(s.play('Strike').now).toMatchObject({ ...piles, block: 0 });
  });

  it('the sixth card brings a Wither', () => {
    const { now } = against({ powers: { 'Withering Presence': 1 } }, { hand: ['Defend'] }).play('Defend');
    expect(now).toMatchObject({ hand: ['Wither'], enemy: { powers: { 'Withering Presence': 6 } } });
  });
});

describe('debuffs and afflictions', () => {
  it('trap 18: Ringing, Sloth, Smog and Bound limit plays', () => {
    const allowed = (s: Scene) => [s.canPlay('Strike'), s.canPlay('Defend')];
    expect(allowed(against({}, { powers: { Ringing: 1 } }).play('Strike'))).toEqual([false, false]);
    expect(allowed(against({}, { powers: { Sloth: 1 } }).play('Strike'))).toEqual([true, true]);
    expect(allowed(against({}, { powers: { Sloth: 2 } }).play('Strike'))).toEqual([false, false]);
    expect(allowed(against({}, { powers: { Smoggy: 1 } }).play('Defend'))).toEqual([true, false]);
    for (const mark of ['Bound', 'Ringing', 'Smog']) {
      const hand = ['Bash (Bound)', 'Strike', `Defend (${mark})`];
      expect(allowed(against({}, { hand }).play('Bash'))).toEqual([true, false]);
    }
  });

  it('Chains of Binding binds the first cards drawn', () => {
    const { f } = against({}, { powers: { 'Chains of Binding': 3 } }).end();
    expect(f.hand.filter((card) => card.affliction)).toHaveLength(3);
  });

  it.each([false, true])('a power and its affliction count once (marked: %s)', (marks) => {
    const hand = marks ? ['Strike (Entangled)', 'Inflame (Galvanized 6)', 'Defend (Tainted 2)'] : HAND;
    const s = against({ attack: 10, powers: { Galvanic: 6, 'Vital Spark': 2 } }, { hand, powers: { Tangled: 1 } });
    expect(s.play('Strike').play('Inflame').play('Defend').now).toMatchObject({ energy: 5, hp: 44 });
    expect(s.end().now.hp).toBe(44 - (12 - 5));
  });

  it('hexed cards are Ethereal', () => {
    expect(scene({ hand: ['Strike (Hexed)', 'Defend'] }).end().now.exhaust).toEqual(['Strike']);
    expect(scene({ hand: ['Defend'], powers: { Hex: 2 } }).end().now.exhaust).toEqual(['Defend']);
  });

  it('Tender weakens each later card for the turn', () => {
    const s = against({}, { powers: { Tender: 0 } });
    expect(s.play('Strike').play('Strike').play('Defend').now).toMatchObject({ dealt: 11, block: 3 });
    expect(s.end().now.powers).toEqual({ Tender: 0 });
  });
});
