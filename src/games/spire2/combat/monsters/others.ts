// Monsters of events, pets, and those that no act uses.
import { gains, inflicts, UNKNOWN } from '../../../../combat/move-parts.ts';
import { pick } from '../../../../combat/move-rules.ts';
import { ARTIFACT, FRAIL, PLATING, STRENGTH } from '../powers/common.ts';
import { TIME_LIMIT } from '../powers/monsters.ts';
import { notJustMade } from './conditions.ts';
import { action, deadly, flurry, type ListedMonster, monstersOf, strike, tough } from './makers.ts';

const monster = monstersOf(1);

const MERCHANT_SWIPE = strike('SWIPE_MOVE', deadly(13, 15));
const MERCHANT_THROW_RELIC = strike('THROW_RELIC_MOVE', deadly(9, 10), inflicts(FRAIL, 1));

const KNIGHT_RAM = strike('RAM_MOVE', deadly(15, 17));

export const OTHERS: readonly ListedMonster[] = [
  monster('The Architect', { id: 'ARCHITECT', hp: 9999, loop: [action('NOTHING', UNKNOWN)] }),
  monster('Battle Friend V1.0', {
    id: 'BATTLE_FRIEND_V1',
    hp: 75,
    powers: [[TIME_LIMIT, 3]],
    loop: [action('NOTHING_MOVE')],
  }),
  monster('Battle Friend V2.0', {
    id: 'BATTLE_FRIEND_V2',
    hp: 150,
    powers: [[TIME_LIMIT, 3]],
    loop: [action('NOTHING_MOVE')],
  }),
  monster('Battle Friend V3.0', {
    id: 'BATTLE_FRIEND_V3',
    hp: 300,
    powers: [[TIME_LIMIT, 3]],
    loop: [action('NOTHING_MOVE')],
  }),
  monster('Byrdpip', { hp: 9999, loop: [action('NOTHING_MOVE')] }),
  monster('The Merchant???', {
    id: 'FAKE_MERCHANT_MONSTER',
    hp: tough(165, 175),
    opening: [MERCHANT_SWIPE],
    loop: [
      pick(
        { move: MERCHANT_SWIPE, max: 1 },
        { move: flurry('SPEW_COINS_MOVE', 2, 8), max: 1 },
        { move: MERCHANT_THROW_RELIC, max: 1 },
        { move: action('ENRAGE_MOVE', gains(STRENGTH, 2)), rest: 3, only: notJustMade(MERCHANT_THROW_RELIC) },
      ),
    ],
  }),
  monster('Mysterious Knight', {
    hp: tough(101, 108),
    powers: [
      [STRENGTH, 6],
      [PLATING, 6],
    ],
    opening: [KNIGHT_RAM],
    loop: [
      pick(
        { move: action('WAR_CHANT', gains(STRENGTH, 3)), max: 1 },
        { move: flurry('FLAIL_MOVE', deadly(9, 10), 2), max: 2 },
        { move: KNIGHT_RAM, max: 2 },
      ),
    ],
  }),
  monster('Osty', { hp: 1, loop: [action('NOTHING_MOVE')] }),
  monster("Pael's Legion", { hp: 9999, loop: [action('NOTHING_MOVE')] }),
  monster('The Adversary Mk 1', {
    id: 'THE_ADVERSARY_MK_ONE',
    hp: 100,
    loop: [strike('SMASH_MOVE', 12), strike('BEAM_MOVE', 15), flurry('BARRAGE_MOVE', 8, 2, gains(STRENGTH, 2))],
  }),
  monster('The Adversary Mk 3', {
    id: 'THE_ADVERSARY_MK_THREE',
    hp: 300,
    powers: [[ARTIFACT, 2]],
    loop: [strike('CRASH_MOVE', 15), strike('FLAME_BEAM_MOVE', 18), flurry('BARRAGE_MOVE', 10, 2, gains(STRENGTH, 4))],
  }),
  monster('The Adversary Mk 2', {
    id: 'THE_ADVERSARY_MK_TWO',
    hp: 200,
    powers: [[ARTIFACT, 1]],
    loop: [strike('BASH_MOVE', 13), strike('FLAME_BEAM_MOVE', 16), flurry('BARRAGE_MOVE', 9, 2, gains(STRENGTH, 3))],
  }),
];
