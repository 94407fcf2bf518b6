// Monsters of events, pets, and those that no act uses.
import { gains, inflicts, UNKNOWN } from '../../../../combat/move-parts.ts';
import { ARTIFACT, FRAIL, PLATING, STRENGTH } from '../powers/common.ts';
import { TIME_LIMIT } from '../powers/monsters.ts';
import { action, deadly, flurry, type Listed, monstersOf, strike, tough } from './makers.ts';

const monster = monstersOf(1);

export const OTHERS: readonly Listed[] = [
  monster('The Architect', { id: 'ARCHITECT', hp: 9999, cycle: [action('NOTHING', UNKNOWN)] }),
  monster('Battle Friend V1.0', {
    id: 'BATTLE_FRIEND_V1',
    hp: 75,
    powers: [[TIME_LIMIT, 3]],
    cycle: [action('NOTHING_MOVE')],
  }),
  monster('Battle Friend V2.0', {
    id: 'BATTLE_FRIEND_V2',
    hp: 150,
    powers: [[TIME_LIMIT, 3]],
    cycle: [action('NOTHING_MOVE')],
  }),
  monster('Battle Friend V3.0', {
    id: 'BATTLE_FRIEND_V3',
    hp: 300,
    powers: [[TIME_LIMIT, 3]],
    cycle: [action('NOTHING_MOVE')],
  }),
  monster('Byrdpip', { hp: 9999, cycle: [action('NOTHING_MOVE')] }),
  monster('The Merchant???', {
    id: 'FAKE_MERCHANT_MONSTER',
    hp: tough(165, 175),
    cycle: [
      strike('SWIPE_MOVE', deadly(13, 15)),
      flurry('SPEW_COINS_MOVE', 2, 8),
      strike('THROW_RELIC_MOVE', deadly(9, 10), inflicts(FRAIL, 1)),
      action('ENRAGE_MOVE', gains(STRENGTH, 2)),
    ],
  }),
  monster('Mysterious Knight', {
    hp: tough(101, 108),
    powers: [
      [STRENGTH, 6],
      [PLATING, 6],
    ],
    cycle: [
      action('WAR_CHANT', gains(STRENGTH, 3)),
      flurry('FLAIL_MOVE', deadly(9, 10), 2),
      strike('RAM_MOVE', deadly(15, 17)),
    ],
  }),
  monster('Osty', { hp: 1, cycle: [action('NOTHING_MOVE')] }),
  monster("Pael's Legion", { hp: 9999, cycle: [action('NOTHING_MOVE')] }),
  monster('The Adversary Mk 1', {
    id: 'THE_ADVERSARY_MK_ONE',
    hp: 100,
    cycle: [strike('SMASH_MOVE', 12), strike('BEAM_MOVE', 15), flurry('BARRAGE_MOVE', 8, 2, gains(STRENGTH, 2))],
  }),
  monster('The Adversary Mk 3', {
    id: 'THE_ADVERSARY_MK_THREE',
    hp: 300,
    powers: [[ARTIFACT, 2]],
    cycle: [strike('CRASH_MOVE', 15), strike('FLAME_BEAM_MOVE', 18), flurry('BARRAGE_MOVE', 10, 2, gains(STRENGTH, 4))],
  }),
  monster('The Adversary Mk 2', {
    id: 'THE_ADVERSARY_MK_TWO',
    hp: 200,
    powers: [[ARTIFACT, 1]],
    cycle: [strike('BASH_MOVE', 13), strike('FLAME_BEAM_MOVE', 16), flurry('BARRAGE_MOVE', 9, 2, gains(STRENGTH, 3))],
  }),
];
