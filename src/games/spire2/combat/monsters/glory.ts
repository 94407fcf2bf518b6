// Act 3, up to its bosses.
import { apply } from '../../../../combat/apply.ts';
import { gainBlock } from '../../../../combat/harm.ts';
import { adds, at, blocks, dealing, gains, inflicts } from '../../../../combat/move-parts.ts';
import { pick, when } from '../../../../combat/move-rules.ts';
import { changeCards, PILES } from '../../../../combat/piles.ts';
import { ARTIFACT, DEXTERITY, FRAIL, MINION, PLATING, STRENGTH, VULNERABLE, WEAK } from '../powers/common.ts';
import {
  DAMPEN,
  FULL_STOCK,
  GALVANIC,
  HEX,
  HIGH_VOLTAGE,
  PAPER_CUTS,
  POSSESS_SPEED,
  POSSESS_STRENGTH,
  RAMPART,
  SOAR,
  STOCK,
} from '../powers/monsters.ts';
import { ALONE, firstBelowHalf } from './conditions.ts';
import { action, chants, deadly, drops, flurry, type ListedMonster, monstersOf, strike, tough } from './makers.ts';

const monster = monstersOf(3);

const BOOT_STRENGTH = deadly(3, 4);
const DREAD_DAMAGE = deadly(13, 15);

const AXEBOT_HAMMER_UPPERCUT = strike('HAMMER_UPPERCUT_MOVE', deadly(14, 18), inflicts(WEAK, 2), inflicts(FRAIL, 2));

const KNIGHT_RAM = strike('RAM_MOVE', deadly(15, 17));

const FROG_FOR_THE_QUEEN = action('FOR_THE_QUEEN', gains(STRENGTH, 5));
const FROG_TONGUE_LASH = strike('TONGUE_LASH', deadly(13, 14), inflicts(FRAIL, 2));
const FROG_BEETLE_CHARGE = strike('BEETLE_CHARGE', deadly(35, 40));

const SHIELD_SHIELD_SLAM = strike('SHIELD_SLAM_MOVE', 6);

const SCROLL_CHOMP = strike('CHOMP', deadly(14, 16));
const SCROLL_CHEW = flurry('CHEW', deadly(5, 6), 2);
const SCROLL_MORE_TEETH = action('MORE_TEETH', gains(STRENGTH, 2));

const NEXUS_SOUL_BURN = strike('SOUL_BURN_MOVE', deadly(29, 31));

const SPECTRAL_SOUL_SLASH = strike('SOUL_SLASH', deadly(15, 17));

export const GLORY: readonly ListedMonster[] = [
  monster('Axebot', {
    hp: tough([70, 78], [76, 86]),
    powers: [[STOCK, FULL_STOCK]],
    loop: [AXEBOT_HAMMER_UPPERCUT, flurry('ONE_TWO_MOVE', deadly(10, 11), 2)],
    after: [
      [
        action('BOOT_UP_MOVE', blocks(deadly(10, 15)), {
          shows: 'buff',
          says: (words) => `gains ${words.at(BOOT_STRENGTH)} Strength, or twice that for the last one`,
          act: (f, me) => apply(f, me, STRENGTH, at(f, BOOT_STRENGTH) * Math.max(0, FULL_STOCK - me.amount(STOCK)), me),
        }),
        AXEBOT_HAMMER_UPPERCUT,
      ],
    ],
  }),
  monster('Devoted Sculptor', {
    hp: tough(162, 172),
    opening: [action('FORBIDDEN_INCANTATION_MOVE', chants(9))],
    loop: [strike('SAVAGE_MOVE', deadly(12, 15))],
  }),
  monster('Flail Knight', {
    rank: 'elite',
    hp: tough(101, 108),
    opening: [KNIGHT_RAM],
    loop: [
      pick(
        { move: action('WAR_CHANT', gains(STRENGTH, 3)), max: 1 },
        { move: flurry('FLAIL_MOVE', deadly(9, 10), 2), max: 2 },
        { move: KNIGHT_RAM, max: 2 },
      ),
    ],
  }),
  monster('Frog Knight', {
    hp: tough(191, 199),
    powers: [[PLATING, tough(15, 19)]],
    loop: [FROG_TONGUE_LASH, strike('STRIKE_DOWN_EVIL', deadly(21, 23)), FROG_FOR_THE_QUEEN],
    after: [
      [FROG_FOR_THE_QUEEN, when(firstBelowHalf(FROG_BEETLE_CHARGE), FROG_BEETLE_CHARGE, FROG_TONGUE_LASH)],
      [FROG_BEETLE_CHARGE, FROG_TONGUE_LASH],
    ],
  }),
  monster('Globe Head', {
    hp: tough(148, 158),
    powers: [[GALVANIC, deadly(6, 8)]],
    loop: [
      strike('SHOCKING_SLAP', deadly(13, 14), inflicts(FRAIL, 2)),
      flurry('THUNDER_STRIKE', deadly(6, 7), 3),
      strike('GALVANIC_BURST', deadly(16, 17), gains(STRENGTH, 2)),
    ],
  }),
  monster('Guardbot', {
    hp: tough([16, 20], [17, 21]),
    powers: [[MINION, 1]],
    loop: [
      action('GUARD_MOVE', {
        shows: 'defend',
        says: 'gives the Fabricator 15 Block',
        act(f) {
          for (const enemy of f.enemies) if (enemy.monster.id === 'FABRICATOR') gainBlock(f, enemy, 15);
        },
      }),
    ],
  }),
  monster('Living Shield', {
    hp: tough(55, 65),
    powers: [[RAMPART, 25]],
    opening: [SHIELD_SHIELD_SLAM],
    loop: [when(ALONE, strike('SMASH_MOVE', deadly(16, 18), gains(STRENGTH, 3)), SHIELD_SHIELD_SLAM)],
  }),
  monster('Magi Knight', {
    rank: 'elite',
    hp: tough(82, 89),
    opening: [
      strike('POWER_SHIELD_MOVE', deadly(6, 7), blocks(tough(5, 9))),
      action('DAMPEN_MOVE', {
        ...inflicts(DAMPEN),
        act(f, me) {
          if (apply(f, f.player, DAMPEN, 1, me))
            changeCards(f, PILES, (card) => (card.upgrades > 0 ? card.atLevel(0) : card));
        },
      }),
    ],
    loop: [
      strike('RAM_MOVE', deadly(10, 11)),
      action('PREP_MOVE', blocks(tough(5, 9))),
      strike('MAGIC_BOMB', deadly(35, 40)),
    ],
  }),
  monster('Mecha Knight', {
    rank: 'elite',
    hp: tough(300, 320),
    powers: [[ARTIFACT, 3]],
    opening: [strike('CHARGE_MOVE', deadly(25, 30))],
    loop: [
      strike('FLAMETHROWER_MOVE', deadly(8, 12), adds('BURN', 4, 'hand')),
      action('WINDUP_MOVE', blocks(15), gains(STRENGTH, 5)),
      strike('HEAVY_CLEAVE_MOVE', deadly(35, 40)),
    ],
  }),
  monster('Noisebot', {
    hp: tough([18, 23], [19, 24]),
    powers: [[MINION, 1]],
    loop: [action('NOISE_MOVE', adds('DAZED', 1), adds('DAZED', 1, 'draw'))],
  }),
  monster('Owl Magistrate', {
    hp: tough(231, 247),
    loop: [
      strike('MAGISTRATE_SCRUTINY', deadly(16, 17)),
      flurry('PECK_ASSAULT', 4, 6),
      action('JUDICIAL_FLIGHT', gains(SOAR, 1)),
      strike('VERDICT', deadly(33, 36), inflicts(VULNERABLE, 4), drops(SOAR)),
    ],
  }),
  monster('Scroll of Biting', {
    hp: tough([30, 37], [33, 39]),
    powers: [[PAPER_CUTS, 2]],
    opening: [SCROLL_CHOMP, SCROLL_MORE_TEETH, SCROLL_CHEW],
    loop: [pick(SCROLL_CHOMP, { move: SCROLL_CHEW, max: 2 })],
    after: [[SCROLL_CHOMP, SCROLL_MORE_TEETH]],
  }),
  monster('Slimed Berserker', {
    hp: tough(261, 281),
    loop: [
      action('VOMIT_ICHOR_MOVE', adds('SLIMED', 10)),
      flurry('FURIOUS_PUMMELING_MOVE', deadly(4, 5), 4),
      action('LEECHING_HUG_MOVE', inflicts(WEAK, 3), gains(STRENGTH, 3)),
      strike('SMOTHER_MOVE', deadly(30, 33)),
    ],
  }),
  monster('Soul Nexus', {
    rank: 'elite',
    hp: tough(234, 254),
    opening: [NEXUS_SOUL_BURN],
    loop: [
      pick(
        { move: NEXUS_SOUL_BURN, max: 1 },
        { move: flurry('MAELSTROM_MOVE', deadly(6, 7), 4), max: 1 },
        { move: strike('DRAIN_LIFE_MOVE', deadly(18, 19), inflicts(VULNERABLE, 2), inflicts(WEAK, 2)), max: 1 },
      ),
    ],
  }),
  monster('Spectral Knight', {
    rank: 'elite',
    hp: tough(93, 97),
    opening: [action('HEX', inflicts(HEX, 2)), SPECTRAL_SOUL_SLASH],
    loop: [pick({ move: SPECTRAL_SOUL_SLASH, max: 2 }, { move: flurry('SOUL_FLAME', deadly(3, 4), 3), max: 1 })],
  }),
  monster('Stabbot', {
    hp: tough([18, 23], [19, 24]),
    powers: [[MINION, 1]],
    loop: [strike('STAB_MOVE', deadly(11, 12), inflicts(FRAIL, 1))],
  }),
  monster('The Forgotten', {
    hp: tough(106, 111),
    powers: [[POSSESS_SPEED, 1]],
    loop: [
      action(
        'MIASMA',
        inflicts(DEXTERITY, -2),
        {
          shows: 'defend',
          says: 'gains 8 Block plus its Dexterity',
          act: (f, me) => gainBlock(f, me, 8 + me.amount(DEXTERITY)),
        },
        gains(DEXTERITY, 2),
      ),
      strike(
        'DREAD',
        (f, me) => at(f, DREAD_DAMAGE) + me.amount(DEXTERITY),
        dealing((words) => `${words.at(DREAD_DAMAGE)} damage plus its Dexterity`),
      ),
    ],
  }),
  monster('The Lost', {
    hp: tough(93, 99),
    powers: [[POSSESS_STRENGTH, 1]],
    loop: [
      action('DEBILITATING_SMOG', inflicts(STRENGTH, -2), gains(STRENGTH, 2)),
      flurry('EYE_LASERS', deadly(4, 5), 2),
    ],
  }),
  monster('Turret Operator', {
    hp: tough(41, 51),
    loop: [
      flurry('UNLOAD_MOVE', deadly(3, 4), 5),
      flurry('UNLOAD_MOVE_2', deadly(3, 4), 5),
      action('RELOAD_MOVE', gains(STRENGTH, 1)),
    ],
  }),
  monster('Zapbot', {
    hp: tough([18, 23], [19, 24]),
    powers: [
      [HIGH_VOLTAGE, 2],
      [MINION, 1],
    ],
    loop: [strike('ZAP', deadly(14, 15))],
  }),
];
