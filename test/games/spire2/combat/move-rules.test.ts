import { describe, expect, it } from 'vitest';
import { prepare } from '../../../../src/combat/actions.ts';
import { dice } from '../../../../src/combat/dice.ts';
import { kill } from '../../../../src/combat/harm.ts';
import { addEnemy } from '../../../../src/combat/monster.ts';
import { oddsOfNextMove } from '../../../../src/combat/next-move.ts';
import { STABLE } from '../../../../src/games/spire2/combat/content.ts';
import type { EnemySpec, Scene, SceneSpec } from '../../../support/scene.ts';
import { oldScene, scene } from '../../../support/spire2-scene.ts';

const against = (enemies: EnemySpec | EnemySpec[], spec: SceneSpec = {}) =>
  scene({ hp: 900, maxHp: 900, energy: 9, hand: ['Strike', 'Whistle'], enemies: [enemies].flat(), ...spec });

const odds = (s: Scene, place = 0) =>
  Object.fromEntries(oddsOfNextMove(s.f, s.enemy(place)).map(({ move, share }) => [move.name, share]));
const nextMoves = (s: Scene, turns: number, place = 0) =>
  Array.from({ length: turns }, () => s.end().enemy(place).move.name);
const line = (s: Scene) => s.f.living.map(({ monster }) => monster.name);

describe('picks', () => {
  it('follow weights, limits and rests', () => {
    expect(odds(against({ monster: 'Fogmog', move: 'Swipe' }))).toEqual({ 'Swipe Random': 0.4, Headbutt: 0.6 });
    const slime = against({ monster: 'Twig Slime (M)', move: 'Pokey Pounce' });
    expect(odds(slime)).toEqual({ 'Pokey Pounce': 0.5, 'Sticky Shot': 0.5 });
    expect(odds(slime.end({ rolls: ['Pokey Pounce'] }))).toEqual({ 'Sticky Shot': 1 });
    // All three are then barred, and the first listed is used.
    const flyconid = against({ monster: 'Flyconid', move: 'Vulnerable Spores' });
    expect(nextMoves(flyconid, 3)).toEqual(['Frail Spores', 'Smash', 'Vulnerable Spores']);
  });

  it('remember a move that comes once, in the hash too', () => {
    const s = against({ monster: 'Mawler', move: 'Roar' });
    nextMoves(s, 4);
    expect(odds(s)).toEqual({ 'Rip And Tear': 1 });
    const fresh = s.f.copy();
    fresh.enemies[0]!.used = 0;
    expect(fresh.hash()).not.toBe(s.f.hash());
  });

  it('see the whole enemy turn', () => {
    const s = against([
      { monster: 'Living Shield', move: 'Shield Slam' },
      { hp: 5, powers: { Doom: 5 } },
    ]);
    expect(nextMoves(s, 1)).toEqual(['Smash']);
  });

  it('are not made before an extra turn', () => {
    const s = against({ monster: 'Nibbit', move: 'Butt' });
    s.f.extraTurn = true;
    expect(nextMoves(s, 2)).toEqual(['Butt', 'Slice']);
  });

  it('let the Frog Knight charge once, below half its HP', () => {
    const knight = (hp: number) => against({ monster: 'Frog Knight', move: 'For The Queen', hp, maxHp: 191 });
    expect(nextMoves(knight(95), 1)).toEqual(['Tongue Lash']);
    const moves = ['Beetle Charge', 'Tongue Lash', 'Strike Down Evil', 'For The Queen', 'Tongue Lash'];
    expect(nextMoves(knight(94), 5)).toEqual(moves);
  });

  it.each([
    ['Lagavulin Matriarch', 'Sleep', 'Asleep', 'Slash'],
    ['Slumbering Beetle', 'Snore', 'Slumber', 'Roll Out'],
  ])('let the %s sleep for three turns', (monster, move, power, woken) => {
    expect(nextMoves(against({ monster, move, powers: { [power]: 3 } }), 3)).toEqual([move, move, woken]);
  });

  it('let one rat call at 9 to 2, after two moves', () => {
    const rats = ['Scratch', 'Disease Bite'].map((move) => ({ monster: 'Two-Tailed Rat', move }));
    const s = against(rats);
    expect(odds(s)).toEqual({ 'Disease Bite': 0.5, Screech: 0.5 });
    expect(odds(s.end())).toEqual({ Scratch: 1 / 11, Screech: 1 / 11, 'Call For Backup': 9 / 11 });
    expect(odds(s.end({ rolls: ['Call For Backup'] }), 1)).not.toHaveProperty('Call For Backup');
  });
});

describe('stuns', () => {
  it('delay a move, and keep what it has grown to', () => {
    const s = against({ monster: 'Test Subject', move: 'Multi Claw', powers: { 'Painful Stabs': 1 } }, { block: 99 });
    s.end().f.hand = [s.card('Whistle')];
    expect([s.enemy().hits, s.play('Whistle').end().enemy().hits, s.end().enemy().hits]).toEqual([4, 4, 5]);
  });

  it("take the next turn when they land after the monster's move, which it then repeats", () => {
    const slug = { monster: 'Corpse Slug', move: 'Glomp', powers: { Ravenous: 4 } };
    expect(nextMoves(against([slug, { hp: 5, powers: { Doom: 5 } }]), 3)).toEqual(['Stunned', 'Glomp', 'Goop']);
  });

  it('drop a change of phase that comes while they wait', () => {
    const s = against({ monster: 'Terror Eel', move: 'Crash', hp: 106, powers: { Shriek: 70 } });
    expect(nextMoves(s.play('Whistle').play('Strike'), 2)).toEqual(['Crash', 'Thrash']);
  });

  it.each([
    ['Hat Trick', 'Nab'],
    ['Nab', 'Escape'],
    ['Escape', 'Escape'],
  ])("by Flutter turn the Hopper's %s into %s", (move, next) => {
    const s = against({ monster: 'Thieving Hopper', move, powers: { Flutter: 1 } });
    expect(nextMoves(s.play('Strike'), 1)).toEqual([next]);
  });
});

describe('newcomers', () => {
  it("take the Fabricator's lowest free slots, and its strike makes the other fighter", () => {
    const s = against({ monster: 'Fabricator', move: 'Fabricate' }).end({ rolls: [0, 0, 0, 0, 'Fabricating Strike'] });
    expect(line(s.end())).toEqual(['Guardbot', 'Zapbot', 'Fabricator', 'Stabbot']);
    expect(s.enemy(2).move.name).toBe('Disintegrate');
  });

  it("take the rats' highest free slot", () => {
    const rats = ['Call For Backup', 'Scratch', 'Scratch'].map((move) => ({ monster: 'Two-Tailed Rat', move }));
    const sizes = (s: Scene) => s.end().f.living.map(({ maxHp }) => maxHp);
    expect(sizes(against(rats))).toEqual([17, 100, 100, 100]);
    const s = against(rats);
    prepare(s.f, s.resolution());
    kill(s.f, s.enemy(1));
    expect(sizes(s)).toEqual([100, 17, 100]);
  });

  it('that come of Poison wait a round, and Wrigglers then alternate', () => {
    const s = against({ monster: 'Phrog Parasite', hp: 1, powers: { Infested: 4, Poison: 1 } });
    const moves = () => s.end().f.living.map(({ move }) => move.name);
    expect(moves()).toEqual(Array(4).fill('Spawned'));
    expect(moves()).toEqual(['Nasty Bite', 'Wriggle', 'Nasty Bite', 'Wriggle']);
    expect(s.f.living.map(({ maxHp }) => maxHp)).toEqual([17, 18, 19, 20]);
  });

  it('hatch with at most 22 HP, or 21 on v0.107.1', () => {
    const hatched = (make: typeof scene, roll: number) =>
      make({ enemies: [{ monster: 'Tough Egg', move: 'Hatch' }] }).end({ rolls: [roll] }).now.enemy.hp;
    expect([hatched(scene, 3), hatched(oldScene, 2)]).toEqual([22, 21]);
    expect(() => hatched(oldScene, 3)).toThrow('cannot give');
  });
});

describe('the Decimillipede', () => {
  const IDS = ['FRONT', 'MIDDLE', 'BACK'].map((part) => `DECIMILLIPEDE_SEGMENT_${part}`);

  it.each([
    [0, [40, 42, 44, 46]],
    [8, [46, 48, 50, 52]],
  ])('starts with three different even HP at ascension %i', (ascension, allowed) => {
    for (let seed = 0; seed < 50; seed++) {
      const { f } = scene({ ascension, enemies: [] });
      prepare(f, { decider: { roll: dice(seed), pick: () => [] } });
      for (const id of IDS) addEnemy(f, STABLE.monsters.get(id)!);
      STABLE.rules.startFight(f);
      expect(allowed.filter((hp) => f.enemies.some((each) => each.hp === hp))).toHaveLength(3);
    }
  });

  it('reattaches in the next round a segment that falls after its move', () => {
    const s = against([{ monster: IDS[0], move: 'Bulk', hp: 5, powers: { Reattach: 25, Doom: 5 } }, {}]);
    expect([s.end().now.enemy.hp, s.end().now.enemy.hp]).toEqual([0, 25]);
  });
});

describe('thefts and curses', () => {
  it.each([
    [['Strike', 'Twin Strike', 'Inflame'], 'Inflame'],
    [['Strike', 'Twin Strike', 'Wound'], 'Twin Strike'],
    [['Strike', 'Shrug It Off (Imbued)'], 'Strike'],
  ])('of %j the Hopper takes %s', (draw, stolen) => {
    const { hand } = against({ monster: 'Thieving Hopper', move: 'Thievery' }, { hand: [], draw }).end().now;
    expect(hand).toHaveLength(draw.length - 1);
    expect(hand).not.toContain(stolen);
  });

  it('the Knowledge Demon offers three choices, and then no more', () => {
    const s = against({ monster: 'Knowledge Demon', move: 'Curse Of Knowledge' });
    for (const choice of ['Mind Rot', 'Disintegration', 'Waste Away'])
      s.end({ picks: [choice] })
        .end()
        .end()
        .end();
    expect(s.now.powers).toEqual({ 'Mind Rot': 1, Disintegration: 7, 'Waste Away': 1 });
    expect(s.enemy().move.name).toBe('Slap');
  });
});
