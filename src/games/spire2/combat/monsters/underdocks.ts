// Act 1 in the Underdocks.
import { remove, stack } from '../../../../combat/apply.ts';
import { IDLE } from '../../../../combat/monster.ts';
import { adds, blocks, gains, inflicts, STUN } from '../../../../combat/move-parts.ts';
import { Held } from '../../../../combat/power.ts';
import {
  ARTIFACT,
  DEXTERITY,
  FRAIL,
  INTANGIBLE,
  MINION,
  PLATING,
  STRENGTH,
  THORNS,
  VIGOR,
  VULNERABLE,
  WEAK,
} from '../powers/common.ts';
import {
  ASLEEP,
  HARDENED_SHELL,
  RAVENOUS,
  SHRIEK,
  SKITTISH,
  SMOGGY,
  SUCK,
  SURPRISE,
  THIEVERY,
} from '../powers/monsters.ts';
import {
  action,
  chants,
  DIES,
  deadly,
  ESCAPES,
  flurry,
  follows,
  type Listed,
  monstersOf,
  SLEEPS,
  STUNNED,
  strike,
  summons,
  tough,
} from './makers.ts';

const monster = monstersOf(1);

export const UNDERDOCKS: readonly Listed[] = [
  monster('Calcified Cultist', {
    hp: tough([38, 41], [39, 42]),
    opening: [action('INCANTATION_MOVE', chants(2))],
    cycle: [strike('DARK_STRIKE_MOVE', deadly(9, 11))],
  }),
  monster('Corpse Slug', {
    hp: tough([25, 27], [27, 29]),
    powers: [[RAVENOUS, deadly(4, 5)]],
    cycle: [
      flurry('WHIP_SLAP_MOVE', 3, 2),
      strike('GLOMP_MOVE', deadly(8, 9)),
      action('GOOP_MOVE', inflicts(FRAIL, 2)),
    ],
    others: [STUNNED],
  }),
  monster('Damp Cultist', {
    hp: tough([51, 53], [52, 54]),
    opening: [action('INCANTATION_MOVE', chants(deadly(5, 6)))],
    cycle: [strike('DARK_STRIKE_MOVE', deadly(1, 3))],
  }),
  monster('Fat Gremlin', {
    hp: tough([13, 17], [14, 18]),
    opening: [action('SPAWNED_MOVE', STUN)],
    cycle: [action('FLEE_MOVE', ESCAPES)],
  }),
  monster('Fossil Stalker', {
    hp: tough([51, 53], [54, 56]),
    powers: [[SUCK, 3]],
    cycle: [
      strike('TACKLE_MOVE', deadly(9, 11), inflicts(FRAIL, 1)),
      strike('LATCH_MOVE', deadly(12, 14)),
      flurry('LASH_MOVE', deadly(3, 4), 2),
    ],
  }),
  monster('Gas Bomb', { hp: tough(7, 8), powers: [[MINION, 1]], cycle: [strike('EXPLODE_MOVE', deadly(8, 9), DIES)] }),
  monster('Gremlin Merc', {
    hp: tough([47, 49], [51, 53]),
    powers: [
      [SURPRISE, 1],
      [THIEVERY, 20],
    ],
    cycle: [
      flurry('GIMME_MOVE', tough(7, 8), 2),
      flurry('DOUBLE_SMASH_MOVE', tough(6, 7), 2, inflicts(WEAK, 2)),
      strike('HEHE_MOVE', tough(8, 9), gains(STRENGTH, 2)),
    ],
  }),
  monster('Haunted Ship', {
    hp: tough(63, 67),
    cycle: [
      strike('SWIPE_MOVE', deadly(13, 14)),
      flurry('STOMP_MOVE', deadly(4, 5), 3),
      action('HAUNT_MOVE', inflicts(WEAK, 3), adds('DAZED', 5)),
    ],
  }),
  monster('Lagavulin Matriarch', {
    rank: 'boss',
    hp: tough(222, 233),
    powers: [
      [PLATING, 12],
      [ASLEEP, 3],
    ],
    opening: [action('SLEEP_MOVE', SLEEPS)],
    cycle: [
      strike('SLASH_MOVE', deadly(19, 21)),
      strike('SLASH2_MOVE', deadly(12, 14), blocks(tough(12, 14))),
      flurry('DISEMBOWEL_MOVE', deadly(9, 10), 2),
      action('SOUL_SIPHON_MOVE', inflicts(STRENGTH, -2), inflicts(DEXTERITY, -2), gains(STRENGTH, 2)),
    ],
    others: [STUNNED],
    branch: (_, me) =>
      me.amount(ASLEEP) > 1 ? 'SLEEP_MOVE' : me.lastMove?.id === 'SLEEP_MOVE' && me.move === STUNNED && 'SLASH_MOVE',
    infer(_, me) {
      if (me.move.shows?.includes('sleep') || me.move === IDLE) return;
      remove(me, ASLEEP);
      remove(me, PLATING);
    },
  }),
  monster('Living Fog', {
    hp: tough(80, 82),
    opening: [strike('ADVANCED_GAS_MOVE', deadly(8, 9), inflicts(SMOGGY, 1))],
    cycle: [strike('BLOAT_MOVE', deadly(5, 6), summons(['GAS_BOMB'], 6)), strike('SUPER_GAS_BLAST_MOVE', deadly(8, 9))],
  }),
  monster('Phantasmal Gardener', {
    rank: 'elite',
    hp: tough([26, 31], [27, 32]),
    powers: [[SKITTISH, tough(6, 7)]],
    cycle: [
      strike('BITE_MOVE', 5),
      strike('LASH_MOVE', 7),
      flurry('FLAIL_MOVE', 1, 3),
      action('ENLARGE_MOVE', gains(STRENGTH, deadly(2, 3))),
    ],
    infer(_, me) {
      // Only Skittish gives it Block.
      if (me.block > 0)
        me.powers = me.powers.map((held) => (held.power === SKITTISH ? new Held(SKITTISH, held.amount, 1) : held));
    },
  }),
  monster('Punch Construct', {
    hp: tough(55, 60),
    powers: [[ARTIFACT, 1]],
    cycle: [
      action('READY_MOVE', blocks(10)),
      strike('STRONG_PUNCH_MOVE', deadly(14, 16)),
      flurry('FAST_PUNCH_MOVE', deadly(5, 6), 2, inflicts(FRAIL, 1)),
    ],
  }),
  monster('Seapunk', {
    hp: tough([44, 46], [47, 49]),
    cycle: [
      strike('SEA_KICK_MOVE', deadly(11, 13)),
      flurry('SPINNING_KICK_MOVE', 2, 4),
      action('BUBBLE_BURP_MOVE', blocks(tough(7, 8)), gains(STRENGTH, deadly(1, 2))),
    ],
  }),
  monster('Sewer Clam', {
    hp: tough(56, 58),
    powers: [[PLATING, tough(8, 9)]],
    cycle: [action('PRESSURIZE_MOVE', gains(STRENGTH, 4)), strike('JET_MOVE', deadly(10, 11))],
  }),
  monster('Skulking Colony', {
    rank: 'elite',
    hp: tough(75, 80),
    powers: [[HARDENED_SHELL, 20]],
    cycle: [
      strike('ZOOM_MOVE', deadly(14, 16)),
      strike('ZOOM_MOVE_2', deadly(14, 16)),
      strike('INERTIA_MOVE', deadly(9, 11), gains(STRENGTH, deadly(2, 4))),
      flurry('PIERCING_STABS_MOVE', deadly(7, 8), 2),
    ],
  }),
  monster('Sludge Spinner', {
    hp: tough([37, 39], [41, 42]),
    cycle: [
      strike('OIL_SPRAY_MOVE', deadly(8, 9), inflicts(WEAK, 1)),
      strike('SLAM_MOVE', deadly(11, 12)),
      strike('RAGE_MOVE', deadly(6, 7), gains(STRENGTH, 3)),
    ],
  }),
  monster('Sneaky Gremlin', {
    hp: tough([10, 14], [11, 15]),
    opening: [action('SPAWNED_MOVE', STUN)],
    cycle: [strike('TACKLE_MOVE', deadly(9, 10))],
  }),
  monster('Soul Fysh', {
    rank: 'boss',
    hp: tough(211, 221),
    cycle: [
      action('BECKON_MOVE', adds('BECKON', 1, 'draw'), adds('BECKON', 1)),
      strike('DE_GAS_MOVE', deadly(16, 18)),
      strike('GAZE_MOVE', deadly(7, 8), adds('BECKON', 1)),
      action('FADE_MOVE', gains(INTANGIBLE, 2)),
      strike('SCREAM_MOVE', deadly(13, 15), inflicts(VULNERABLE, 3)),
    ],
  }),
  monster('Terror Eel', {
    rank: 'elite',
    hp: tough(140, 150),
    powers: [[SHRIEK, tough(70, 75)]],
    cycle: [strike('CRASH_MOVE', deadly(16, 18)), flurry('THRASH_MOVE', deadly(3, 4), 3, gains(VIGOR, 6))],
    others: [action('STUN_MOVE', STUN), action('TERROR_MOVE', inflicts(VULNERABLE, 99))],
    branch: follows({ STUN_MOVE: 'TERROR_MOVE' }),
  }),
  monster('Toadpole', {
    hp: tough([21, 25], [22, 26]),
    cycle: [
      { ...flurry('SPIKE_SPIT_MOVE', deadly(3, 4), 3), before: (f, me) => stack(f, me, THORNS, -2) },
      strike('WHIRL_MOVE', deadly(7, 8)),
      action('SPIKEN_MOVE', gains(THORNS, 2)),
    ],
  }),
  monster('Two-Tailed Rat', {
    hp: tough([17, 21], [18, 22]),
    cycle: [
      strike('SCRATCH_MOVE', deadly(8, 9)),
      strike('DISEASE_BITE_MOVE', deadly(6, 7)),
      action('SCREECH_MOVE', inflicts(FRAIL, 1)),
      action('CALL_FOR_BACKUP_MOVE', summons(['TWO_TAILED_RAT'], 5)),
    ],
  }),
];
