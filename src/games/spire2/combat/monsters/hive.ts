// Act 2, up to its bosses.
import { apply, remove, stack } from '../../../../combat/apply.ts';
import {
  type ByAscension,
  IDLE,
  type Move,
  type Rolled,
  rolled,
  STUNNED,
  traitsOf,
} from '../../../../combat/monster.ts';
import { adds, blocks, forAll, gains, inflicts, ownerOf, rise, STUN, unshown } from '../../../../combat/move-parts.ts';
import { pick, when } from '../../../../combat/move-rules.ts';
import { ARTIFACT, FRAIL, MINION, PLATING, STRENGTH, THORNS, VULNERABLE, WEAK } from '../powers/common.ts';
import {
  BURROWED,
  CURL_UP,
  HARD_TO_KILL,
  HATCH,
  ILLUSION,
  IMBALANCED,
  PERSONAL_HIVE,
  REATTACH,
  SLUMBER,
  TENDER,
  VITAL_SPARK,
} from '../powers/monsters.ts';
import { CROWDED, sleepsOn } from './conditions.ts';
import { evenOut } from './hp.ts';
import {
  action,
  deadly,
  flurry,
  type ListedMonster,
  monstersOf,
  REVIVE,
  SLEEPS,
  type Spire2MonsterEntry,
  strike,
  tough,
} from './makers.ts';
import { ILLUSION_ROOM, summons } from './summons.ts';

const monster = monstersOf(2);

/** A Hatchling's HP may be the same as another's. */
export function hatch(hp: ByAscension<Rolled>): Move {
  return action('HATCH_MOVE', {
    shows: 'unknown',
    says: (words) => `becomes a Hatchling with a fresh ${words.range(hp)} HP`,
    act(f, me) {
      me.powers = me.powers.filter(({ power }) => power.minion);
      me.maxHp = rolled(f, hp);
      me.hp = me.maxHp;
    },
  });
}

const SEGMENT_WRITHE = flurry('WRITHE_MOVE', deadly(5, 6), 2);
const SEGMENT_BULK = strike('BULK_MOVE', deadly(6, 7), gains(STRENGTH, 2));
const SEGMENT_CONSTRICT = strike('CONSTRICT_MOVE', deadly(8, 9), inflicts(WEAK, 1));
const SEGMENT_REATTACH = action('REATTACH_MOVE', {
  shows: 'buff',
  says: 'rises with 25 HP',
  act(_, me) {
    if (me.fallen) rise(me, 25);
  },
});

const ROCK_HEADBUTT = strike('HEADBUTT_MOVE', deadly(15, 16));

const EXOSKELETON_SKITTER = flurry('SKITTER_MOVE', 1, deadly(3, 4));
const EXOSKELETON_MANDIBLES = strike('MANDIBLES_MOVE', deadly(8, 9));

const BEETLE_SNORE = action('SNORE_MOVE', SLEEPS);
const BEETLE_ROLL_OUT = strike('ROLL_OUT_MOVE', deadly(16, 18), gains(STRENGTH, 2));

const TUNNELER_BITE = strike('BITE_MOVE', deadly(13, 15));

const SEGMENT: Spire2MonsterEntry = {
  rank: 'elite',
  hp: tough([40, 46], [46, 52]),
  powers: [[REATTACH, 25]],
  loop: [SEGMENT_WRITHE, SEGMENT_CONSTRICT, SEGMENT_BULK],
  after: [
    [action('DEAD_MOVE'), SEGMENT_REATTACH],
    [SEGMENT_REATTACH, pick(SEGMENT_WRITHE, SEGMENT_BULK, SEGMENT_CONSTRICT)],
  ],
  traits: traitsOf('Segment', { fightStart: (f, self) => evenOut(f, ownerOf(self)) }),
};

export const HIVE: readonly ListedMonster[] = [
  monster('Bowlbug (Egg)', {
    hp: tough([21, 22], [23, 24]),
    loop: [strike('BITE_MOVE', deadly(7, 8), blocks(deadly(7, 8)))],
  }),
  monster('Bowlbug (Nectar)', {
    hp: tough([35, 38], [36, 39]),
    opening: [strike('THRASH_MOVE', 3), action('BUFF_MOVE', gains(STRENGTH, deadly(15, 16)))],
    loop: [strike('THRASH2_MOVE', 3)],
  }),
  monster('Bowlbug (Rock)', {
    hp: tough([45, 48], [46, 49]),
    powers: [[IMBALANCED, 1]],
    loop: [ROCK_HEADBUTT],
    after: [[action('DIZZY_MOVE', STUN), ROCK_HEADBUTT]],
  }),
  monster('Bowlbug (Silk)', {
    hp: tough([40, 43], [41, 44]),
    loop: [action('TOXIC_SPIT_MOVE', inflicts(WEAK, 1)), flurry('THRASH_MOVE', deadly(4, 5), 2)],
  }),
  monster('Chomper', {
    hp: tough([60, 64], [63, 67]),
    powers: [[ARTIFACT, 2]],
    loop: [flurry('CLAMP_MOVE', deadly(8, 9), 2), action('SCREECH_MOVE', adds('DAZED', 3))],
  }),
  monster('Decimillipede', { id: 'DECIMILLIPEDE_SEGMENT_BACK', ...SEGMENT }),
  monster('Decimillipede', { id: 'DECIMILLIPEDE_SEGMENT_FRONT', ...SEGMENT }),
  monster('Decimillipede', { id: 'DECIMILLIPEDE_SEGMENT_MIDDLE', ...SEGMENT }),
  monster('Entomancer', {
    rank: 'elite',
    hp: tough(145, 165),
    powers: [[PERSONAL_HIVE, 1]],
    loop: [
      flurry('BEES_MOVE', 3, deadly(7, 8)),
      strike('SPEAR_MOVE', deadly(18, 20)),
      action('PHEROMONE_SPIT_MOVE', {
        shows: 'buff',
        says: 'gains 1 Personal Hive and 1 Strength, or 2 Strength once its Hive is 3',
        act(f, me) {
          const grows = me.has(PERSONAL_HIVE) && me.amount(PERSONAL_HIVE) < 3;
          if (grows) apply(f, me, PERSONAL_HIVE, 1, me);
          apply(f, me, STRENGTH, grows ? 1 : 2, me);
        },
      }),
    ],
  }),
  monster('Exoskeleton', {
    hp: tough([24, 28], [26, 30]),
    powers: [[HARD_TO_KILL, 9]],
    loop: [pick(EXOSKELETON_SKITTER, EXOSKELETON_MANDIBLES), action('ENRAGE_MOVE', gains(STRENGTH, 2))],
    after: [[EXOSKELETON_SKITTER, EXOSKELETON_MANDIBLES]],
  }),
  monster('Hunter Killer', {
    hp: tough(121, 126),
    opening: [
      action('TENDERIZING_GOOP_MOVE', {
        ...inflicts(TENDER),
        says: TENDER.name,
        act(f, me) {
          // It lands as a debuff, and then shows the cards played.
          if (apply(f, f.player, TENDER, 1, me)) stack(f, f.player, TENDER, -1);
        },
      }),
    ],
    loop: [
      pick(
        { move: strike('BITE_MOVE', deadly(17, 19)), max: 1 },
        { move: flurry('PUNCTURE_MOVE', deadly(7, 8), 3), max: 2 },
      ),
    ],
  }),
  monster('Infested Prism', {
    rank: 'elite',
    hp: tough(161, 171),
    powers: [[VITAL_SPARK, deadly(2, 3)]],
    loop: [
      strike('JAB_MOVE', deadly(15, 17)),
      strike('RADIATE_MOVE', deadly(11, 13), blocks(deadly(11, 13))),
      flurry('WHIRLWIND_MOVE', deadly(5, 6), 3),
      strike('PULSATE_MOVE', deadly(8, 10), blocks(tough(20, 22)), gains(VITAL_SPARK, deadly(2, 3))),
    ],
  }),
  monster('Louse Progenitor', {
    hp: tough([134, 136], [138, 141]),
    powers: [[CURL_UP, tough(14, 18)]],
    loop: [
      strike('WEB_CANNON_MOVE', deadly(9, 10), inflicts(FRAIL, 2)),
      action('CURL_AND_GROW_MOVE', blocks(tough(14, 18)), gains(STRENGTH, deadly(5, 7))),
      strike('POUNCE_MOVE', deadly(14, 16)),
    ],
  }),
  monster('Myte', {
    about: 'a Toxic deals you 5 if it is in your hand as your turn ends. It costs 1 to play',
    hp: tough([61, 67], [64, 69]),
    loop: [
      action('TOXIC_MOVE', adds('TOXIC', 2, 'hand')),
      strike('BITE_MOVE', deadly(13, 15)),
      strike('SUCK_MOVE', deadly(4, 6), gains(STRENGTH, deadly(2, 3))),
    ],
  }),
  monster('Ovicopter', {
    hp: tough([124, 130], [126, 132]),
    loop: [
      when(
        CROWDED,
        action('NUTRITIONAL_PASTE_MOVE', gains(STRENGTH, deadly(3, 4))),
        action('LAY_EGGS_MOVE', summons('TOUGH_EGG', { slots: 6, own: 6, fills: 'highest' }, 3)),
      ),
      strike('SMASH_MOVE', deadly(16, 17)),
      strike('TENDERIZER_MOVE', deadly(7, 8), inflicts(VULNERABLE, 2)),
    ],
  }),
  monster('Parafright', {
    hp: 21,
    powers: [
      [ILLUSION, 1],
      [MINION, 1],
    ],
    loop: [strike('SLAM_MOVE', deadly(16, 17))],
    others: [REVIVE],
  }),
  monster('Slumbering Beetle', {
    hp: tough(86, 89),
    powers: [
      [PLATING, tough(15, 18)],
      [SLUMBER, 3],
    ],
    opening: [BEETLE_SNORE, BEETLE_SNORE, BEETLE_SNORE],
    loop: [BEETLE_ROLL_OUT],
    after: [
      [BEETLE_SNORE, when(sleepsOn(SLUMBER), BEETLE_SNORE, BEETLE_ROLL_OUT)],
      [STUNNED, BEETLE_ROLL_OUT],
    ],
    infer(_, me) {
      if (me.move.shows?.includes('sleep') || me.move === IDLE) return;
      remove(me, SLUMBER);
      remove(me, PLATING);
    },
  }),
  monster('Spiny Toad', {
    hp: tough([116, 119], [121, 124]),
    loop: [
      action('PROTRUDING_SPIKES_MOVE', gains(THORNS, 5)),
      strike('SPIKE_EXPLOSION_MOVE', deadly(23, 25), unshown(gains(THORNS, -5))),
      strike('TONGUE_LASH_MOVE', deadly(17, 19)),
    ],
  }),
  monster('The Obscura', {
    hp: tough(123, 129),
    opening: [action('ILLUSION_MOVE', summons('PARAFRIGHT', ILLUSION_ROOM))],
    loop: [
      pick(
        { move: strike('PIERCING_GAZE_MOVE', deadly(10, 11)), max: 1 },
        { move: action('SAIL_MOVE', forAll(gains(STRENGTH, 3))), max: 1 },
        { move: strike('HARDENING_STRIKE_MOVE', deadly(6, 7), blocks(deadly(6, 7))), max: 1 },
      ),
    ],
  }),
  monster('Tough Egg', {
    hp: tough([14, 18], [15, 19]),
    powers: [
      [HATCH, 1],
      [MINION, 1],
    ],
    opening: [hatch(tough([19, 22], [20, 23]))],
    loop: [strike('NIBBLE_MOVE', deadly(4, 5))],
    appear(f, me) {
      if (f.phase === 'enemies') stack(f, me, HATCH, 1);
    },
  }),
  monster('Tunneler', {
    hp: tough(87, 92),
    opening: [TUNNELER_BITE, action('BURROW_MOVE', blocks(tough(32, 37)), gains(BURROWED, 1))],
    loop: [strike('BELOW_MOVE', deadly(23, 26))],
    after: [[action('DIZZY_MOVE', STUN), TUNNELER_BITE]],
  }),
];
