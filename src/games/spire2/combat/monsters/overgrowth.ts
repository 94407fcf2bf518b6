// Act 1 in the Overgrowth.
import { remove } from '../../../../combat/apply.ts';
import { adds, blocks, gains, inflicts, STUN } from '../../../../combat/move-parts.ts';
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
import { action, deadly, flurry, type Listed, monstersOf, REVIVE, SLEEPS, strike, summons, tough } from './makers.ts';

const monster = monstersOf(1);

export const OVERGROWTH: readonly Listed[] = [
  monster('Assassin Raider', {
    id: 'ASSASSIN_RUBY_RAIDER',
    hp: tough([18, 23], [19, 24]),
    cycle: [strike('KILLSHOT_MOVE', deadly(10, 11))],
  }),
  monster('Axe Raider', {
    id: 'AXE_RUBY_RAIDER',
    hp: tough([20, 22], [21, 23]),
    cycle: [
      strike('SWING_1', deadly(5, 6), blocks(deadly(5, 6))),
      strike('SWING_2', deadly(5, 6), blocks(deadly(5, 6))),
      strike('BIG_SWING', deadly(12, 13)),
    ],
  }),
  monster('Brute Raider', {
    id: 'BRUTE_RUBY_RAIDER',
    hp: tough([30, 33], [31, 34]),
    cycle: [strike('BEAT_MOVE', deadly(7, 8)), action('ROAR_MOVE', gains(STRENGTH, 3))],
  }),
  monster('Bygone Effigy', {
    rank: 'elite',
    hp: tough(127, 132),
    powers: [[SLOW, 0]],
    opening: [action('SLEEP_MOVE', SLEEPS), action('WAKE_MOVE', gains(STRENGTH, 10))],
    cycle: [strike('SLASHES_MOVE', deadly(13, 15))],
    others: [action('SLEEP_MOVE_2', SLEEPS)],
  }),
  monster('Byrdonis', {
    rank: 'elite',
    hp: tough([81, 84], 90),
    powers: [[TERRITORIAL, 1]],
    cycle: [flurry('PECK_MOVE', deadly(3, 4), 3), strike('SWOOP_MOVE', deadly(17, 19))],
  }),
  monster('Ceremonial Beast', {
    rank: 'boss',
    hp: tough(252, 262),
    powers: [[PLOW, deadly(150, 160)]],
    opening: [
      action('STAMP_MOVE', gains(PLOW, deadly(150, 160))),
      strike('PLOW_MOVE', deadly(18, 20), gains(STRENGTH, 2)),
    ],
    cycle: [
      action('BEAST_CRY_MOVE', inflicts(RINGING, 1)),
      strike('STOMP_MOVE', deadly(15, 17)),
      strike('CRUSH_MOVE', deadly(17, 19), gains(STRENGTH, deadly(3, 4))),
    ],
    others: [action('STUN_MOVE', STUN)],
    // Plow comes with its first move.
    appear: (_, me) => remove(me, PLOW),
    branch: (_, me) => (me.has(PLOW) ? 'PLOW_MOVE' : me.move.id === 'STUN_MOVE' && 'BEAST_CRY_MOVE'),
    infer(_, me) {
      if (me.move.id === 'STAMP_MOVE' || me.hp <= me.amount(PLOW)) remove(me, PLOW);
    },
  }),
  monster('Crossbow Raider', {
    id: 'CROSSBOW_RUBY_RAIDER',
    hp: tough([18, 21], [19, 22]),
    cycle: [strike('FIRE_MOVE', deadly(14, 16)), action('RELOAD_MOVE', blocks(3))],
  }),
  monster('Cubex Construct', {
    hp: tough(65, 70),
    powers: [[ARTIFACT, 1]],
    opening: [action('CHARGE_UP_MOVE', gains(STRENGTH, 2))],
    cycle: [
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
    cycle: [action('DISTRACT_MOVE', adds('DAZED', 3))],
    others: [REVIVE],
  }),
  monster('Flyconid', {
    hp: tough([47, 49], [51, 53]),
    cycle: [
      action('VULNERABLE_SPORES_MOVE', inflicts(VULNERABLE, 2)),
      strike('FRAIL_SPORES_MOVE', deadly(8, 9), inflicts(FRAIL, 2)),
      strike('SMASH_MOVE', deadly(11, 12)),
    ],
  }),
  monster('Fogmog', {
    hp: tough(74, 78),
    opening: [action('ILLUSION_MOVE', summons(['EYE_WITH_TEETH'], 2))],
    cycle: [
      strike('SWIPE_MOVE', deadly(8, 9), gains(STRENGTH, 1)),
      strike('SWIPE_RANDOM_MOVE', deadly(8, 9), gains(STRENGTH, 1)),
      strike('HEADBUTT_MOVE', deadly(14, 16)),
    ],
  }),
  monster('Fuzzy Wurm Crawler', {
    hp: tough([55, 57], [58, 59]),
    cycle: [
      strike('FIRST_ACID_GOOP', deadly(4, 6)),
      strike('ACID_GOOP', deadly(4, 6)),
      action('INHALE', gains(STRENGTH, 7)),
    ],
  }),
  monster('Inklet', {
    hp: tough([11, 17], [12, 18]),
    powers: [[SLIPPERY, 1]],
    cycle: [
      strike('JAB_MOVE', deadly(3, 4)),
      flurry('WHIRLWIND_MOVE', deadly(2, 3), 3),
      strike('PIERCING_GAZE_MOVE', deadly(10, 11)),
    ],
  }),
  monster('Kin Follower', {
    rank: 'boss',
    hp: tough([58, 59], [62, 63]),
    powers: [[MINION, 1]],
    cycle: [
      strike('QUICK_SLASH_MOVE', 5),
      flurry('BOOMERANG_MOVE', 2, 2),
      action('POWER_DANCE_MOVE', gains(STRENGTH, deadly(2, 3))),
    ],
  }),
  monster('Kin Priest', {
    rank: 'boss',
    hp: tough(190, 199),
    cycle: [
      strike('ORB_OF_FRAILTY_MOVE', deadly(8, 9), inflicts(FRAIL, 1)),
      strike('ORB_OF_WEAKNESS_MOVE', deadly(8, 9), inflicts(WEAK, 1)),
      flurry('BEAM_MOVE', 3, 3),
      action('RITUAL_MOVE', gains(STRENGTH, deadly(2, 3))),
    ],
  }),
  monster('Leaf Slime (M)', {
    hp: tough([32, 35], [33, 36]),
    cycle: [strike('CLUMP_SHOT', deadly(8, 9)), action('STICKY_SHOT', adds('SLIMED', 2))],
  }),
  monster('Leaf Slime (S)', {
    hp: tough([11, 15], [12, 16]),
    cycle: [strike('TACKLE_MOVE', deadly(3, 4)), action('GOOP_MOVE', adds('SLIMED', 1))],
  }),
  monster('Mawler', {
    hp: tough(72, 76),
    cycle: [
      strike('RIP_AND_TEAR_MOVE', deadly(14, 16)),
      action('ROAR_MOVE', inflicts(VULNERABLE, 3)),
      flurry('CLAW_MOVE', deadly(4, 5), 2),
    ],
  }),
  monster('Nibbit', {
    hp: tough([42, 46], [44, 48]),
    cycle: [
      strike('BUTT_MOVE', deadly(12, 13)),
      strike('SLICE_MOVE', deadly(6, 7), blocks(tough(5, 6))),
      action('HISS_MOVE', gains(STRENGTH, deadly(2, 3))),
    ],
  }),
  monster('Phrog Parasite', {
    rank: 'elite',
    hp: tough([61, 64], [66, 68]),
    powers: [[INFESTED, 4]],
    // Four Wrigglers of about 19 HP.
    reserve: (me) => (me.has(INFESTED) ? 76 : 0),
    cycle: [action('INFECT_MOVE', adds('INFECTION', 3)), flurry('LASH_MOVE', deadly(4, 5), 4)],
  }),
  monster('Shrinker Beetle', {
    hp: tough([38, 40], [40, 42]),
    opening: [action('SHRINKER_MOVE', inflicts(SHRINK, -1))],
    cycle: [strike('CHOMP_MOVE', deadly(7, 8)), strike('STOMP_MOVE', deadly(13, 14))],
  }),
  monster('Slithering Strangler', {
    hp: tough([53, 55], [54, 56]),
    cycle: [
      action('CONSTRICT', inflicts(CONSTRICT, 3)),
      strike('THWACK', deadly(7, 8), blocks(5)),
      strike('LASH', deadly(12, 13)),
    ],
  }),
  monster('Snapping Jaxfruit', {
    hp: tough([31, 33], [34, 36]),
    cycle: [strike('ENERGY_ORB_MOVE', deadly(3, 4), gains(STRENGTH, 2))],
  }),
  monster('Tracker Raider', {
    id: 'TRACKER_RUBY_RAIDER',
    hp: tough([21, 25], [22, 26]),
    opening: [action('TRACK_MOVE', inflicts(FRAIL, 2))],
    cycle: [flurry('HOUNDS_MOVE', 1, deadly(8, 9))],
  }),
  monster('Twig Slime (M)', {
    hp: tough([26, 28], [27, 29]),
    cycle: [strike('POKEY_POUNCE_MOVE', deadly(11, 12)), action('STICKY_SHOT_MOVE', adds('SLIMED', 1))],
  }),
  monster('Twig Slime (S)', { hp: tough([7, 11], [8, 12]), cycle: [strike('TACKLE_MOVE', deadly(4, 5))] }),
  monster('Vantom', {
    rank: 'boss',
    hp: tough(173, 183),
    powers: [[SLIPPERY, tough(8, 9)]],
    cycle: [
      strike('INK_BLOT_MOVE', deadly(7, 8)),
      flurry('INKY_LANCE_MOVE', deadly(6, 7), 2),
      strike('DISMEMBER_MOVE', deadly(26, 30), adds('WOUND', 3)),
      action('PREPARE_MOVE', gains(STRENGTH, 2)),
    ],
  }),
  monster('Vine Shambler', {
    hp: tough(61, 64),
    cycle: [
      strike('GRASPING_VINES_MOVE', deadly(8, 9), inflicts(TANGLED, 1)),
      flurry('SWIPE_MOVE', deadly(6, 7), 2),
      strike('CHOMP_MOVE', deadly(16, 18)),
    ],
  }),
  monster('Wriggler', {
    rank: 'elite',
    hp: tough([17, 21], [18, 22]),
    opening: [action('SPAWNED_MOVE', STUN)],
    cycle: [strike('NASTY_BITE_MOVE', deadly(6, 7)), action('WRIGGLE_MOVE', gains(STRENGTH, 2), adds('INFECTION', 1))],
  }),
];
