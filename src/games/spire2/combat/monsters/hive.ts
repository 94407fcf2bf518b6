// Act 2, up to its bosses.
import { apply, remove, stack } from '../../../../combat/apply.ts';
import { rollBetween } from '../../../../combat/decider.ts';
import { IDLE } from '../../../../combat/monster.ts';
import { adds, at, blocks, forAll, gains, inflicts, rise, STUN, unshown } from '../../../../combat/move-parts.ts';
import { ARTIFACT, FRAIL, MINION, PLATING, STRENGTH, THORNS, VULNERABLE, WEAK } from '../powers/common.ts';
import {
  BURROWED,
  CURL_UP,
  ESCAPE_ARTIST,
  FLUTTER,
  HARD_TO_KILL,
  HATCH,
  ILLUSION,
  IMBALANCED,
  PERSONAL_HIVE,
  REATTACH,
  SLUMBER,
  SWIPE,
  TENDER,
  VITAL_SPARK,
} from '../powers/monsters.ts';
import {
  action,
  deadly,
  type Entry,
  ESCAPES,
  flurry,
  follows,
  type Listed,
  monstersOf,
  REVIVE,
  SLEEPS,
  STUNNED,
  strike,
  summons,
  tough,
} from './makers.ts';

const monster = monstersOf(2);

const SEGMENT: Entry = {
  rank: 'elite',
  hp: tough([40, 46], [46, 52]),
  powers: [[REATTACH, 25]],
  cycle: [
    flurry('WRITHE_MOVE', deadly(5, 6), 2),
    strike('BULK_MOVE', deadly(6, 7), gains(STRENGTH, 2)),
    strike('CONSTRICT_MOVE', deadly(8, 9), inflicts(WEAK, 1)),
  ],
  others: [
    action('DEAD_MOVE'),
    action('REATTACH_MOVE', {
      shows: 'buff',
      act(_, me) {
        if (me.fallen) rise(me, 25);
      },
    }),
  ],
  branch: (_, me) => me.fallen && 'REATTACH_MOVE',
};

export const HIVE: readonly Listed[] = [
  monster('Bowlbug (Egg)', {
    hp: tough([21, 22], [23, 24]),
    cycle: [strike('BITE_MOVE', deadly(7, 8), blocks(deadly(7, 8)))],
  }),
  monster('Bowlbug (Nectar)', {
    hp: tough([35, 38], [36, 39]),
    opening: [strike('THRASH_MOVE', 3), action('BUFF_MOVE', gains(STRENGTH, deadly(15, 16)))],
    cycle: [strike('THRASH2_MOVE', 3)],
  }),
  monster('Bowlbug (Rock)', {
    hp: tough([45, 48], [46, 49]),
    powers: [[IMBALANCED, 1]],
    cycle: [strike('HEADBUTT_MOVE', deadly(15, 16))],
    others: [action('DIZZY_MOVE', STUN)],
  }),
  monster('Bowlbug (Silk)', {
    hp: tough([40, 43], [41, 44]),
    cycle: [flurry('THRASH_MOVE', deadly(4, 5), 2), action('TOXIC_SPIT_MOVE', inflicts(WEAK, 1))],
  }),
  monster('Chomper', {
    hp: tough([60, 64], [63, 67]),
    powers: [[ARTIFACT, 2]],
    cycle: [flurry('CLAMP_MOVE', deadly(8, 9), 2), action('SCREECH_MOVE', adds('DAZED', 3))],
  }),
  monster('Decimillipede', { id: 'DECIMILLIPEDE_SEGMENT_BACK', ...SEGMENT }),
  monster('Decimillipede', { id: 'DECIMILLIPEDE_SEGMENT_FRONT', ...SEGMENT }),
  monster('Decimillipede', { id: 'DECIMILLIPEDE_SEGMENT_MIDDLE', ...SEGMENT }),
  monster('Entomancer', {
    rank: 'elite',
    hp: tough(145, 165),
    powers: [[PERSONAL_HIVE, 1]],
    cycle: [
      action('PHEROMONE_SPIT_MOVE', {
        shows: 'buff',
        act(f, me) {
          const grows = me.has(PERSONAL_HIVE) && me.amount(PERSONAL_HIVE) < 3;
          if (grows) apply(f, me, PERSONAL_HIVE, 1, me);
          apply(f, me, STRENGTH, grows ? 1 : 2, me);
        },
      }),
      flurry('BEES_MOVE', 3, deadly(7, 8)),
      strike('SPEAR_MOVE', deadly(18, 20)),
    ],
  }),
  monster('Exoskeleton', {
    hp: tough([24, 28], [26, 30]),
    powers: [[HARD_TO_KILL, 9]],
    cycle: [
      flurry('SKITTER_MOVE', 1, deadly(3, 4)),
      strike('MANDIBLES_MOVE', deadly(8, 9)),
      action('ENRAGE_MOVE', gains(STRENGTH, 2)),
    ],
  }),
  monster('Hunter Killer', {
    hp: tough(121, 126),
    opening: [
      action('TENDERIZING_GOOP_MOVE', {
        shows: 'debuff',
        act(f, me) {
          // It lands as a debuff, and then shows the cards played.
          if (apply(f, f.player, TENDER, 1, me)) stack(f, f.player, TENDER, -1);
        },
      }),
    ],
    cycle: [strike('BITE_MOVE', deadly(17, 19)), flurry('PUNCTURE_MOVE', deadly(7, 8), 3)],
  }),
  monster('Infested Prism', {
    rank: 'elite',
    hp: tough(161, 171),
    powers: [[VITAL_SPARK, deadly(2, 3)]],
    cycle: [
      strike('JAB_MOVE', deadly(15, 17)),
      strike('RADIATE_MOVE', deadly(11, 13), blocks(deadly(11, 13))),
      flurry('WHIRLWIND_MOVE', deadly(5, 6), 3),
      strike('PULSATE_MOVE', deadly(8, 10), blocks(tough(20, 22)), gains(VITAL_SPARK, deadly(2, 3))),
    ],
  }),
  monster('Louse Progenitor', {
    hp: tough([134, 136], [138, 141]),
    powers: [[CURL_UP, tough(14, 18)]],
    cycle: [
      strike('WEB_CANNON_MOVE', deadly(9, 10), inflicts(FRAIL, 2)),
      strike('POUNCE_MOVE', deadly(14, 16)),
      action('CURL_AND_GROW_MOVE', blocks(tough(14, 18)), gains(STRENGTH, deadly(5, 7))),
    ],
  }),
  monster('Myte', {
    hp: tough([61, 67], [64, 69]),
    cycle: [
      action('TOXIC_MOVE', adds('TOXIC', 2, 'hand')),
      strike('BITE_MOVE', deadly(13, 15)),
      strike('SUCK_MOVE', deadly(4, 6), gains(STRENGTH, deadly(2, 3))),
    ],
  }),
  monster('Ovicopter', {
    hp: tough([124, 130], [126, 132]),
    cycle: [
      action('LAY_EGGS_MOVE', summons(['TOUGH_EGG'], 6, 3)),
      strike('SMASH_MOVE', deadly(16, 17)),
      strike('TENDERIZER_MOVE', deadly(7, 8), inflicts(VULNERABLE, 2)),
      action('NUTRITIONAL_PASTE_MOVE', gains(STRENGTH, deadly(3, 4))),
    ],
  }),
  monster('Parafright', {
    hp: 21,
    powers: [
      [ILLUSION, 1],
      [MINION, 1],
    ],
    cycle: [strike('SLAM_MOVE', deadly(16, 17))],
    others: [REVIVE],
  }),
  monster('Slumbering Beetle', {
    hp: tough(86, 89),
    powers: [
      [PLATING, tough(15, 18)],
      [SLUMBER, 3],
    ],
    opening: [action('SNORE_MOVE', SLEEPS)],
    cycle: [strike('ROLL_OUT_MOVE', deadly(16, 18), gains(STRENGTH, 2))],
    others: [STUNNED],
    branch: (_, me) => (me.amount(SLUMBER) > 1 ? 'SNORE_MOVE' : 'ROLL_OUT_MOVE'),
    infer(_, me) {
      if (me.move.shows?.includes('sleep') || me.move === IDLE) return;
      remove(me, SLUMBER);
      remove(me, PLATING);
    },
  }),
  monster('Spiny Toad', {
    hp: tough([116, 119], [121, 124]),
    cycle: [
      action('PROTRUDING_SPIKES_MOVE', gains(THORNS, 5)),
      strike('SPIKE_EXPLOSION_MOVE', deadly(23, 25), unshown(gains(THORNS, -5))),
      strike('TONGUE_LASH_MOVE', deadly(17, 19)),
    ],
  }),
  monster('The Obscura', {
    hp: tough(123, 129),
    opening: [action('ILLUSION_MOVE', summons(['PARAFRIGHT'], 2))],
    cycle: [
      strike('PIERCING_GAZE_MOVE', deadly(10, 11)),
      action('SAIL_MOVE', forAll(gains(STRENGTH, 3))),
      strike('HARDENING_STRIKE_MOVE', deadly(6, 7), blocks(deadly(6, 7))),
    ],
  }),
  monster('Thieving Hopper', {
    hp: tough(79, 84),
    powers: [[ESCAPE_ARTIST, 5]],
    opening: [
      strike('THIEVERY_MOVE', deadly(17, 19), { ...gains(SWIPE, 1), shows: 'debuff' }),
      action('FLUTTER_MOVE', gains(FLUTTER, 5)),
      strike('HAT_TRICK_MOVE', deadly(21, 23)),
      strike('NAB_MOVE', deadly(14, 16)),
    ],
    cycle: [action('ESCAPE_MOVE', ESCAPES)],
    others: [STUNNED],
    // A stun costs it the move, and does not delay its escape.
    branch: (_, me) => me.move === STUNNED && (me.lastMove?.id === 'HAT_TRICK_MOVE' ? 'NAB_MOVE' : 'ESCAPE_MOVE'),
    unsure: 'The card that it steals is not taken out of your piles.',
  }),
  monster('Tough Egg', {
    hp: tough([14, 18], [15, 19]),
    powers: [
      [HATCH, 1],
      [MINION, 1],
    ],
    opening: [
      action('HATCH_MOVE', {
        shows: 'unknown',
        act(f, me) {
          const least = at(f, tough(19, 20));
          me.powers = me.powers.filter(({ power }) => power.minion);
          me.maxHp = f.arena.skims ? least + 1 : rollBetween(f, least, least + 3, 'move');
          me.hp = me.maxHp;
        },
      }),
    ],
    cycle: [strike('NIBBLE_MOVE', deadly(4, 5))],
    appear(f, me) {
      if (f.phase === 'enemies') stack(f, me, HATCH, 1);
    },
  }),
  monster('Tunneler', {
    hp: tough(87, 92),
    opening: [strike('BITE_MOVE', deadly(13, 15)), action('BURROW_MOVE', blocks(tough(32, 37)), gains(BURROWED, 1))],
    cycle: [strike('BELOW_MOVE', deadly(23, 26))],
    others: [action('DIZZY_MOVE', STUN)],
    branch: follows({ DIZZY_MOVE: 'BITE_MOVE' }),
  }),
];
