import { remove } from '../../../../combat/apply.ts';
import type { Enemy } from '../../../../combat/creature.ts';
import { heal } from '../../../../combat/harm.ts';
import { type Monster, setMove, traitsOf } from '../../../../combat/monster.ts';
import { type MoveCondition, pick, when } from '../../../../combat/move-rules.ts';
import { ARTIFACT, FRAIL, PLATED_ARMOR, STRENGTH, VULNERABLE, WEAK } from '../powers/common.ts';
import { CURIOSITY, DRAW_REDUCTION, REGENERATE, TIME_WARP, UNAWAKENED } from '../powers/monsters.ts';
import { monster } from './makers.ts';
import { hasShown } from './mid-fight.ts';
import {
  action,
  adds,
  blocks,
  cleanse,
  dismissFollowers,
  flurry,
  forAll,
  gains,
  inflicts,
  ownerOf,
  rise,
  strike,
  UNKNOWN,
  unshown,
} from './moves.ts';

const BOSS = { rank: 'boss', act: 3 } as const;

function awakenedOne(): Monster {
  const slash = strike(1, 'Slash', 20);
  const soul = flurry(2, 'Soul Strike', 6, 4);
  const rebirth = action(3, 'Rebirth', UNKNOWN, {
    says: 'rises at full HP',
    act(_, me) {
      if (me.fallen) rise(me, me.maxHp);
    },
  });
  const echo = strike(5, 'Dark Echo', 40);
  const sludge = strike(6, 'Sludge', 18, adds('Void', 1, 'draw'));
  const tackle = flurry(8, 'Tackle', 10, 3);
  const asleep = pick({ move: slash, weight: 75, max: 2 }, { move: soul, weight: 25, max: 1 });
  const awake = pick({ move: sludge, max: 2 }, { move: tackle, max: 2 });
  const isFirstForm = (me: Enemy): boolean =>
    me.move === slash || me.move === soul || me.has(UNAWAKENED) || me.has(CURIOSITY);
  const isReborn: MoveCondition = { says: 'it has been reborn', holds: (_, me) => !isFirstForm(me), midFight: true };
  const shed = (me: Enemy): void => {
    remove(me, UNAWAKENED);
    remove(me, CURIOSITY);
  };
  return monster({
    ...BOSS,
    id: 'AwakenedOne',
    name: 'Awakened One',
    hp: { 0: 300, 9: 320 },
    powers: [
      [REGENERATE, { 0: 10, 19: 15 }],
      [CURIOSITY, { 0: 1, 19: 2 }],
      [UNAWAKENED, 1],
      [STRENGTH, { 0: 0, 4: 2 }],
    ],
    about: 'its second death ends the fight',
    traits: traitsOf('Awakened One', {
      died(f, self) {
        const me = ownerOf(self);
        if (isFirstForm(me)) {
          me.fallen = true;
          cleanse(f, me);
          shed(me);
          setMove(f, me, rebirth);
        } else dismissFollowers(f);
      },
    }),
    reserve: (me) => (isFirstForm(me) ? me.maxHp : 0),
    pattern: {
      opening: [slash],
      loop: [when(isReborn, awake, asleep)],
      phases: [{ says: 'it first drops to 0 HP', opening: [rebirth, echo], loop: [awake] }],
    },
    infer(_, me) {
      if (me.fallen) me.move = rebirth;
      if ([rebirth, echo, sludge, tackle].includes(me.move)) shed(me);
    },
  });
}

function timeEater(): Monster {
  const HASTED = 0;
  const half = (me: Enemy): number => Math.floor(me.maxHp / 2);
  const reverberate = flurry(2, 'Reverberate', { 0: 7, 4: 8 }, 3);
  const slam = strike(4, 'Head Slam', { 0: 26, 4: 32 }, inflicts(DRAW_REDUCTION), adds('Slimed', { 0: 0, 19: 2 }));
  const ripple = action(
    3,
    'Ripple',
    blocks(20),
    inflicts(VULNERABLE),
    inflicts(WEAK),
    inflicts(FRAIL, { 0: 0, 19: 1 }),
  );
  const haste = action(
    5,
    'Haste',
    {
      shows: 'buff',
      says: 'sheds its debuffs, heals to half HP',
      act(f, me) {
        me.remember(HASTED, 1);
        cleanse(f, me);
        heal(f, me, half(me) - me.hp);
      },
    },
    unshown(blocks({ 0: 0, 19: 32 })),
  );
  const usual = pick(
    { move: reverberate, weight: 45, max: 2, atMax: [0, 62, 38] },
    { move: slam, weight: 35, max: 1, atMax: [68.1, 0, 31.9] },
    { move: ripple, weight: 20, max: 1, atMax: [57, 43, 0] },
  );
  const hasteDue: MoveCondition = {
    says: 'it is below half HP for the first time',
    holds: (_, me) => me.hp < half(me) && !me.recall(HASTED),
  };
  return monster({
    ...BOSS,
    id: 'TimeEater',
    name: 'Time Eater',
    hp: { 0: 456, 9: 480 },
    powers: [[TIME_WARP, 0]],
    moves: [reverberate, slam, ripple, haste],
    pattern: { loop: [when(hasteDue, haste, usual)] },
    infer(_, me) {
      // Far below half, it has most likely healed already.
      if (hasShown(me, haste) || me.hp * 3 < me.maxHp) me.remember(HASTED, 1);
    },
  });
}

const SHAPE = { ...BOSS, hp: { 0: 250, 9: 265 }, powers: [[ARTIFACT, { 0: 2, 19: 3 }]] } as const;
const BEAM = { 0: 10, 4: 12 };

const DECA = monster({
  ...SHAPE,
  id: 'Deca',
  name: 'Deca',
  pattern: {
    loop: [
      flurry(0, 'Beam', BEAM, 2, adds('Dazed', 2)),
      action(2, 'Square of Protection', forAll(blocks(16)), unshown(forAll(gains(PLATED_ARMOR, { 0: 0, 19: 3 })))),
    ],
  },
});

const DONU = monster({
  ...SHAPE,
  id: 'Donu',
  name: 'Donu',
  pattern: { loop: [action(2, 'Circle of Power', forAll(gains(STRENGTH, 3))), flurry(0, 'Beam', BEAM, 2)] },
});

export const ACT_3_BOSSES: readonly Monster[] = [awakenedOne(), timeEater(), DECA, DONU];
