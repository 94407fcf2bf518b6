// Act 1 in the Underdocks.

import { remove, stack } from '../../../../combat/apply.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { IDLE, STUNNED } from '../../../../combat/monster.ts';
import { adds, blocks, gains, inflicts, type Part, STUN } from '../../../../combat/move-parts.ts';
import { pick, when } from '../../../../combat/move-rules.ts';
import { Held } from '../../../../combat/power.ts';
import { GOLD_WORTH } from '../../../../combat/prices.ts';
import { prize } from '../../../../combat/prize.ts';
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
  HEIST,
  RAVENOUS,
  SHRIEK,
  SKITTISH,
  SMOGGY,
  SUCK,
  SURPRISE,
  THIEVERY,
} from '../powers/monsters.ts';
import { sleepsOn } from './conditions.ts';
import {
  action,
  chants,
  DIES,
  deadly,
  ESCAPES,
  flurry,
  type ListedMonster,
  monstersOf,
  SLEEPS,
  strike,
  tough,
} from './makers.ts';
import { summons } from './summons.ts';

const MERC_THEFT = 20;

/** The Fat Gremlin runs on the turn after the Merc's death. Turn 1 means that the turn was not given. */
const usualLoot = ({ turn }: Fight): number => MERC_THEFT * (turn === 1 ? 2 : turn - 2);

/** Heist pays out on a kill. Where a position leaves it out, the escape is charged for instead. */
const TAKES_LOOT: Part = {
  says: 'keeps the stolen gold',
  act(f, me) {
    const gold = me.has(HEIST) ? 0 : usualLoot(f);
    if (gold > 0) prize(f, { kind: 'stolenGold', amount: -gold }, -gold * GOLD_WORTH);
  },
};

const monster = monstersOf(1);

const STALKER_LATCH = strike('LATCH_MOVE', deadly(12, 14));

const MATRIARCH_SLEEP = action('SLEEP_MOVE', SLEEPS);
const MATRIARCH_SLASH = strike('SLASH_MOVE', deadly(19, 21));

const SPINNER_OIL_SPRAY = strike('OIL_SPRAY_MOVE', deadly(8, 9), inflicts(WEAK, 1));

const EEL_CRASH = strike('CRASH_MOVE', deadly(16, 18));
const EEL_TERROR = action('TERROR_MOVE', inflicts(VULNERABLE, 99));

export const UNDERDOCKS: readonly ListedMonster[] = [
  monster('Calcified Cultist', {
    hp: tough([38, 41], [39, 42]),
    opening: [action('INCANTATION_MOVE', chants(2))],
    loop: [strike('DARK_STRIKE_MOVE', deadly(9, 11))],
  }),
  monster('Corpse Slug', {
    hp: tough([25, 27], [27, 29]),
    powers: [[RAVENOUS, deadly(4, 5)]],
    loop: [flurry('WHIP_SLAP_MOVE', 3, 2), strike('GLOMP_MOVE', deadly(8, 9)), action('GOOP_MOVE', inflicts(FRAIL, 2))],
    others: [STUNNED],
  }),
  monster('Damp Cultist', {
    hp: tough([51, 53], [52, 54]),
    opening: [action('INCANTATION_MOVE', chants(deadly(5, 6)))],
    loop: [strike('DARK_STRIKE_MOVE', deadly(1, 3))],
  }),
  monster('Fat Gremlin', {
    hp: tough([13, 17], [14, 18]),
    opening: [action('SPAWNED_MOVE', STUN)],
    loop: [action('FLEE_MOVE', TAKES_LOOT, ESCAPES)],
    loot: { power: HEIST, usual: usualLoot },
  }),
  monster('Fossil Stalker', {
    hp: tough([51, 53], [54, 56]),
    powers: [[SUCK, 3]],
    opening: [STALKER_LATCH],
    loop: [
      pick(
        { move: STALKER_LATCH, max: 2 },
        { move: strike('TACKLE_MOVE', deadly(9, 11), inflicts(FRAIL, 1)), max: 2 },
        { move: flurry('LASH_MOVE', deadly(3, 4), 2), max: 2 },
      ),
    ],
  }),
  monster('Gas Bomb', { hp: tough(7, 8), powers: [[MINION, 1]], loop: [strike('EXPLODE_MOVE', deadly(8, 9), DIES)] }),
  monster('Gremlin Merc', {
    hp: tough([47, 49], [51, 53]),
    powers: [
      [SURPRISE, 1],
      [THIEVERY, MERC_THEFT],
    ],
    loop: [
      flurry('GIMME_MOVE', tough(7, 8), 2),
      flurry('DOUBLE_SMASH_MOVE', tough(6, 7), 2, inflicts(WEAK, 2)),
      strike('HEHE_MOVE', tough(8, 9), gains(STRENGTH, 2)),
    ],
  }),
  monster('Haunted Ship', {
    hp: tough(63, 67),
    opening: [action('HAUNT_MOVE', inflicts(WEAK, 3), adds('DAZED', 5))],
    loop: [strike('SWIPE_MOVE', deadly(13, 14)), flurry('STOMP_MOVE', deadly(4, 5), 3)],
  }),
  monster('Lagavulin Matriarch', {
    rank: 'boss',
    hp: tough(222, 233),
    powers: [
      [PLATING, 12],
      [ASLEEP, 3],
    ],
    opening: [MATRIARCH_SLEEP, MATRIARCH_SLEEP, MATRIARCH_SLEEP],
    loop: [
      MATRIARCH_SLASH,
      flurry('DISEMBOWEL_MOVE', deadly(9, 10), 2),
      strike('SLASH2_MOVE', deadly(12, 14), blocks(tough(12, 14))),
      action('SOUL_SIPHON_MOVE', inflicts(STRENGTH, -2), inflicts(DEXTERITY, -2), gains(STRENGTH, 2)),
    ],
    after: [
      [MATRIARCH_SLEEP, when(sleepsOn(ASLEEP), MATRIARCH_SLEEP, MATRIARCH_SLASH)],
      [STUNNED, MATRIARCH_SLASH],
    ],
    infer(_, me) {
      if (me.move.shows?.includes('sleep') || me.move === IDLE) return;
      remove(me, ASLEEP);
      remove(me, PLATING);
    },
  }),
  monster('Living Fog', {
    hp: tough(80, 82),
    opening: [strike('ADVANCED_GAS_MOVE', deadly(8, 9), inflicts(SMOGGY, 1))],
    loop: [
      strike('BLOAT_MOVE', deadly(5, 6), summons('GAS_BOMB', { slots: 6, own: 6, fills: 'lowest' })),
      strike('SUPER_GAS_BLAST_MOVE', deadly(8, 9)),
    ],
  }),
  monster('Phantasmal Gardener', {
    rank: 'elite',
    hp: tough([26, 31], [27, 32]),
    powers: [[SKITTISH, tough(6, 7)]],
    loop: [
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
    loop: [
      action('READY_MOVE', blocks(10)),
      flurry('FAST_PUNCH_MOVE', deadly(5, 6), 2, inflicts(FRAIL, 1)),
      strike('STRONG_PUNCH_MOVE', deadly(14, 16)),
    ],
  }),
  monster('Seapunk', {
    hp: tough([44, 46], [47, 49]),
    loop: [
      strike('SEA_KICK_MOVE', deadly(11, 13)),
      flurry('SPINNING_KICK_MOVE', 2, 4),
      action('BUBBLE_BURP_MOVE', blocks(tough(7, 8)), gains(STRENGTH, deadly(1, 2))),
    ],
  }),
  monster('Sewer Clam', {
    hp: tough(56, 58),
    powers: [[PLATING, tough(8, 9)]],
    loop: [strike('JET_MOVE', deadly(10, 11)), action('PRESSURIZE_MOVE', gains(STRENGTH, 4))],
  }),
  monster('Skulking Colony', {
    rank: 'elite',
    hp: tough(75, 80),
    powers: [[HARDENED_SHELL, 20]],
    loop: [
      strike('ZOOM_MOVE', deadly(14, 16)),
      strike('ZOOM_MOVE_2', deadly(14, 16)),
      strike('INERTIA_MOVE', deadly(9, 11), gains(STRENGTH, deadly(2, 4))),
      flurry('PIERCING_STABS_MOVE', deadly(7, 8), 2),
    ],
  }),
  monster('Sludge Spinner', {
    hp: tough([37, 39], [41, 42]),
    opening: [SPINNER_OIL_SPRAY],
    loop: [
      pick(
        { move: SPINNER_OIL_SPRAY, max: 1 },
        { move: strike('SLAM_MOVE', deadly(11, 12)), max: 1 },
        { move: strike('RAGE_MOVE', deadly(6, 7), gains(STRENGTH, 3)), max: 1 },
      ),
    ],
  }),
  monster('Sneaky Gremlin', {
    hp: tough([10, 14], [11, 15]),
    opening: [action('SPAWNED_MOVE', STUN)],
    loop: [strike('TACKLE_MOVE', deadly(9, 10))],
  }),
  monster('Soul Fysh', {
    rank: 'boss',
    hp: tough(211, 221),
    about: 'a Beckon takes 6 HP, past Block, if it is in your hand as your turn ends. It costs 1 to play',
    loop: [
      action('BECKON_MOVE', adds('BECKON', 1, 'draw'), adds('BECKON', 1)),
      strike('DE_GAS_MOVE', deadly(16, 18)),
      strike('GAZE_MOVE', deadly(7, 8), adds('BECKON', 1)),
      action('FADE_MOVE', { ...gains(INTANGIBLE, 2), says: 'Intangible for your next turn' }),
      strike('SCREAM_MOVE', deadly(13, 15), inflicts(VULNERABLE, 3)),
    ],
  }),
  monster('Terror Eel', {
    rank: 'elite',
    hp: tough(140, 150),
    powers: [[SHRIEK, tough(70, 75)]],
    loop: [EEL_CRASH, flurry('THRASH_MOVE', deadly(3, 4), 3, gains(VIGOR, 6))],
    after: [
      [action('STUN_MOVE', STUN), EEL_TERROR],
      [EEL_TERROR, EEL_CRASH],
    ],
  }),
  monster('Toadpole', {
    hp: tough([21, 25], [22, 26]),
    loop: [
      strike('WHIRL_MOVE', deadly(7, 8)),
      action('SPIKEN_MOVE', gains(THORNS, 2)),
      {
        ...flurry('SPIKE_SPIT_MOVE', deadly(3, 4), 3, { says: 'first loses 2 Thorns' }),
        before: (f, me) => stack(f, me, THORNS, -2),
      },
    ],
  }),
];
