// Act 1 in the Overgrowth.
import { remove } from '../../../../combat/apply.ts';
import { adds, blocks, gains, inflicts, STUN } from '../../../../combat/move-parts.ts';
import { type MoveCondition, pick, when } from '../../../../combat/move-rules.ts';
import { ARTIFACT, FRAIL, MINION, STRENGTH, VULNERABLE, WEAK } from '../powers/common.ts';
import {
  CONSTRICT,
  ILLUSION,
  INFESTED,
  PLOW,
  RINGING,
  SHRINK,
  SLIPPERY,
  SLOW,
  TANGLED,
  TERRITORIAL,
} from '../powers/monsters.ts';
import { action, deadly, flurry, type ListedMonster, monstersOf, REVIVE, SLEEPS, strike, tough } from './makers.ts';
import { ILLUSION_ROOM, summons } from './summons.ts';

const monster = monstersOf(1);

const SECOND_OR_FOURTH: MoveCondition = {
  says: 'it is the second or fourth Wriggler',
  holds: (f, me) => f.enemies.filter((each) => each.monster === me.monster).indexOf(me) % 2 === 1,
};

const FLYCONID_FRAIL_SPORES = strike('FRAIL_SPORES_MOVE', deadly(8, 9), inflicts(FRAIL, 2));
const FLYCONID_SMASH = strike('SMASH_MOVE', deadly(11, 12));

const FOGMOG_SWIPE_RANDOM = strike('SWIPE_RANDOM_MOVE', deadly(8, 9), gains(STRENGTH, 1));
const FOGMOG_HEADBUTT = strike('HEADBUTT_MOVE', deadly(14, 16));

const MAWLER_CLAW = flurry('CLAW_MOVE', deadly(4, 5), 2);

const TWIG_STICKY_SHOT = action('STICKY_SHOT_MOVE', adds('SLIMED', 1));

const WRIGGLER_SPAWNED = action('SPAWNED_MOVE', STUN);
const WRIGGLER_NASTY_BITE = strike('NASTY_BITE_MOVE', deadly(6, 7));
const WRIGGLER_WRIGGLE = action('WRIGGLE_MOVE', gains(STRENGTH, 2), adds('INFECTION', 1));

export const OVERGROWTH: readonly ListedMonster[] = [
  monster('Assassin Raider', {
    id: 'ASSASSIN_RUBY_RAIDER',
    hp: tough([18, 23], [19, 24]),
    loop: [strike('KILLSHOT_MOVE', deadly(10, 11))],
  }),
  monster('Axe Raider', {
    id: 'AXE_RUBY_RAIDER',
    hp: tough([20, 22], [21, 23]),
    loop: [
      strike('SWING_1', deadly(5, 6), blocks(deadly(5, 6))),
      strike('SWING_2', deadly(5, 6), blocks(deadly(5, 6))),
      strike('BIG_SWING', deadly(12, 13)),
    ],
  }),
  monster('Brute Raider', {
    id: 'BRUTE_RUBY_RAIDER',
    hp: tough([30, 33], [31, 34]),
    loop: [strike('BEAT_MOVE', deadly(7, 8)), action('ROAR_MOVE', gains(STRENGTH, 3))],
  }),
  monster('Bygone Effigy', {
    rank: 'elite',
    hp: tough(127, 132),
    powers: [[SLOW, 0]],
    opening: [action('SLEEP_MOVE', SLEEPS), action('WAKE_MOVE', gains(STRENGTH, 10))],
    loop: [strike('SLASHES_MOVE', deadly(13, 15))],
    others: [action('SLEEP_MOVE_2', SLEEPS)],
  }),
  monster('Byrdonis', {
    rank: 'elite',
    hp: tough([81, 84], 90),
    powers: [[TERRITORIAL, 1]],
    loop: [strike('SWOOP_MOVE', deadly(17, 19)), flurry('PECK_MOVE', deadly(3, 4), 3)],
  }),
  monster('Ceremonial Beast', {
    rank: 'boss',
    hp: tough(252, 262),
    powers: [[PLOW, deadly(150, 160)]],
    opening: [action('STAMP_MOVE', gains(PLOW, deadly(150, 160)))],
    loop: [strike('PLOW_MOVE', deadly(18, 20), gains(STRENGTH, 2))],
    phases: [
      {
        says: 'its HP falls to the number on Plow',
        opening: [action('STUN_MOVE', STUN)],
        loop: [
          action('BEAST_CRY_MOVE', inflicts(RINGING, 1)),
          strike('STOMP_MOVE', deadly(15, 17)),
          strike('CRUSH_MOVE', deadly(17, 19), gains(STRENGTH, deadly(3, 4))),
        ],
        isUnderway: (me) => !me.has(PLOW) && me.hp < me.maxHp * 0.62,
      },
    ],
    // Plow comes with its first move.
    appear: (_, me) => remove(me, PLOW),
    infer(_, me) {
      if (me.move.id === 'STAMP_MOVE' || me.hp <= me.amount(PLOW)) remove(me, PLOW);
    },
  }),
  monster('Crossbow Raider', {
    id: 'CROSSBOW_RUBY_RAIDER',
    hp: tough([18, 21], [19, 22]),
    loop: [action('RELOAD_MOVE', blocks(3)), strike('FIRE_MOVE', deadly(14, 16))],
  }),
  monster('Cubex Construct', {
    hp: tough(65, 70),
    powers: [[ARTIFACT, 1]],
    opening: [action('CHARGE_UP_MOVE', gains(STRENGTH, 2))],
    loop: [
      strike('REPEATER_BLAST_MOVE', deadly(7, 8), gains(STRENGTH, 2)),
      strike('REPEATER_BLAST_MOVE_2', deadly(7, 8), gains(STRENGTH, 2)),
      flurry('EXPEL_MOVE', deadly(5, 6), 2),
    ],
  }),
  monster('Eye with Teeth', {
    hp: 6,
    powers: [
      [ILLUSION, 1],
      [MINION, 1],
    ],
    loop: [action('DISTRACT_MOVE', adds('DAZED', 3))],
    others: [REVIVE],
  }),
  monster('Flyconid', {
    hp: tough([47, 49], [51, 53]),
    opening: [pick(FLYCONID_FRAIL_SPORES, FLYCONID_SMASH)],
    loop: [
      pick(
        { move: action('VULNERABLE_SPORES_MOVE', inflicts(VULNERABLE, 2)), rest: 3 },
        { move: FLYCONID_FRAIL_SPORES, rest: 2 },
        { move: FLYCONID_SMASH, max: 1 },
      ),
    ],
  }),
  monster('Fogmog', {
    hp: tough(74, 78),
    opening: [action('ILLUSION_MOVE', summons('EYE_WITH_TEETH', ILLUSION_ROOM))],
    loop: [
      strike('SWIPE_MOVE', deadly(8, 9), gains(STRENGTH, 1)),
      pick({ move: FOGMOG_SWIPE_RANDOM, weight: 2 }, { move: FOGMOG_HEADBUTT, weight: 3 }),
    ],
    after: [[FOGMOG_SWIPE_RANDOM, FOGMOG_HEADBUTT]],
  }),
  monster('Fuzzy Wurm Crawler', {
    hp: tough([55, 57], [58, 59]),
    loop: [
      strike('FIRST_ACID_GOOP', deadly(4, 6)),
      action('INHALE', gains(STRENGTH, 7)),
      strike('ACID_GOOP', deadly(4, 6)),
    ],
  }),
  monster('Inklet', {
    hp: tough([11, 17], [12, 18]),
    powers: [[SLIPPERY, 1]],
    loop: [
      strike('JAB_MOVE', deadly(3, 4)),
      pick(strike('PIERCING_GAZE_MOVE', deadly(10, 11)), flurry('WHIRLWIND_MOVE', deadly(2, 3), 3)),
    ],
  }),
  monster('Kin Follower', {
    rank: 'boss',
    hp: tough([58, 59], [62, 63]),
    powers: [[MINION, 1]],
    loop: [
      strike('QUICK_SLASH_MOVE', 5),
      flurry('BOOMERANG_MOVE', 2, 2),
      action('POWER_DANCE_MOVE', gains(STRENGTH, deadly(2, 3))),
    ],
  }),
  monster('Kin Priest', {
    rank: 'boss',
    hp: tough(190, 199),
    loop: [
      strike('ORB_OF_FRAILTY_MOVE', deadly(8, 9), inflicts(FRAIL, 1)),
      strike('ORB_OF_WEAKNESS_MOVE', deadly(8, 9), inflicts(WEAK, 1)),
      flurry('BEAM_MOVE', 3, 3),
      action('RITUAL_MOVE', gains(STRENGTH, deadly(2, 3))),
    ],
  }),
  monster('Leaf Slime (M)', {
    hp: tough([32, 35], [33, 36]),
    loop: [action('STICKY_SHOT', adds('SLIMED', 2)), strike('CLUMP_SHOT', deadly(8, 9))],
  }),
  monster('Leaf Slime (S)', {
    hp: tough([11, 15], [12, 16]),
    loop: [
      pick(
        { move: strike('TACKLE_MOVE', deadly(3, 4)), max: 1 },
        { move: action('GOOP_MOVE', adds('SLIMED', 1)), max: 1 },
      ),
    ],
  }),
  monster('Mawler', {
    hp: tough(72, 76),
    opening: [MAWLER_CLAW],
    loop: [
      pick(
        { move: strike('RIP_AND_TEAR_MOVE', deadly(14, 16)), max: 1 },
        { move: action('ROAR_MOVE', inflicts(VULNERABLE, 3)), once: true },
        { move: MAWLER_CLAW, max: 1 },
      ),
    ],
  }),
  monster('Nibbit', {
    hp: tough([42, 46], [44, 48]),
    loop: [
      strike('BUTT_MOVE', deadly(12, 13)),
      strike('SLICE_MOVE', deadly(6, 7), blocks(tough(5, 6))),
      action('HISS_MOVE', gains(STRENGTH, deadly(2, 3))),
    ],
  }),
  monster('Phrog Parasite', {
    rank: 'elite',
    hp: tough([61, 64], [66, 68]),
    powers: [[INFESTED, 4]],
    about: 'an Infection deals you 3 if it is in your hand as your turn ends',
    // Four Wrigglers of about 19 HP.
    reserve: (me) => (me.has(INFESTED) ? 76 : 0),
    loop: [action('INFECT_MOVE', adds('INFECTION', 3)), flurry('LASH_MOVE', deadly(4, 5), 4)],
  }),
  monster('Shrinker Beetle', {
    hp: tough([38, 40], [40, 42]),
    opening: [action('SHRINKER_MOVE', { ...inflicts(SHRINK, -1), verb: 'applies', says: SHRINK.name })],
    loop: [strike('CHOMP_MOVE', deadly(7, 8)), strike('STOMP_MOVE', deadly(13, 14))],
  }),
  monster('Slithering Strangler', {
    hp: tough([53, 55], [54, 56]),
    loop: [
      action('CONSTRICT', inflicts(CONSTRICT, 3)),
      pick(strike('THWACK', deadly(7, 8), blocks(5)), strike('LASH', deadly(12, 13))),
    ],
  }),
  monster('Snapping Jaxfruit', {
    hp: tough([31, 33], [34, 36]),
    loop: [strike('ENERGY_ORB_MOVE', deadly(3, 4), gains(STRENGTH, 2))],
  }),
  monster('Tracker Raider', {
    id: 'TRACKER_RUBY_RAIDER',
    hp: tough([21, 25], [22, 26]),
    opening: [action('TRACK_MOVE', inflicts(FRAIL, 2))],
    loop: [flurry('HOUNDS_MOVE', 1, deadly(8, 9))],
  }),
  monster('Twig Slime (M)', {
    hp: tough([26, 28], [27, 29]),
    opening: [TWIG_STICKY_SHOT],
    loop: [pick({ move: strike('POKEY_POUNCE_MOVE', deadly(11, 12)), max: 2 }, { move: TWIG_STICKY_SHOT, max: 1 })],
  }),
  monster('Twig Slime (S)', { hp: tough([7, 11], [8, 12]), loop: [strike('TACKLE_MOVE', deadly(4, 5))] }),
  monster('Vantom', {
    rank: 'boss',
    hp: tough(173, 183),
    powers: [[SLIPPERY, tough(8, 9)]],
    loop: [
      strike('INK_BLOT_MOVE', deadly(7, 8)),
      flurry('INKY_LANCE_MOVE', deadly(6, 7), 2),
      strike('DISMEMBER_MOVE', deadly(26, 30), adds('WOUND', 3)),
      action('PREPARE_MOVE', gains(STRENGTH, 2)),
    ],
  }),
  monster('Vine Shambler', {
    hp: tough(61, 64),
    loop: [
      flurry('SWIPE_MOVE', deadly(6, 7), 2),
      strike('GRASPING_VINES_MOVE', deadly(8, 9), inflicts(TANGLED, 1)),
      strike('CHOMP_MOVE', deadly(16, 18)),
    ],
  }),
  monster('Wriggler', {
    rank: 'elite',
    hp: tough([17, 21], [18, 22]),
    opening: [WRIGGLER_SPAWNED],
    loop: [WRIGGLER_NASTY_BITE, WRIGGLER_WRIGGLE],
    after: [[WRIGGLER_SPAWNED, when(SECOND_OR_FOURTH, WRIGGLER_WRIGGLE, WRIGGLER_NASTY_BITE)]],
  }),
];
