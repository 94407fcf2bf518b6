import { stack } from '../../../../combat/apply.ts';
import type { Enemy } from '../../../../combat/creature.ts';
import { later } from '../../../../combat/dispatch.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { gainBlock } from '../../../../combat/harm.ts';
import { type Monster, setMove, traitsOf } from '../../../../combat/monster.ts';
import { justMade, type MoveCondition, pick, when } from '../../../../combat/move-rules.ts';
import { ARTIFACT, DEXTERITY, METALLICIZE, STRENGTH, VULNERABLE } from '../powers/common.ts';
import { ENRAGE } from '../powers/monsters.ts';
import { byTurns, monster } from './makers.ts';
import { assume, isOwnMove } from './mid-fight.ts';
import { action, adds, gains, inflicts, ownerOf, STUN, strike } from './moves.ts';

const ELITE = { rank: 'elite', act: 1 } as const;

function gremlinNob(): Monster {
  const enrage = { 0: 2, 18: 3 };
  const bellow = action(3, 'Bellow', gains(ENRAGE, enrage));
  const rush = strike(1, 'Rush', { 0: 14, 3: 16 });
  const bash = strike(2, 'Skull Bash', { 0: 6, 3: 8 }, inflicts(VULNERABLE, 2));
  return monster({
    ...ELITE,
    id: 'GremlinNob',
    name: 'Gremlin Nob',
    hp: { 0: [82, 86], 8: [85, 90] },
    pattern: {
      opening: [bellow],
      loop: [pick({ move: rush, weight: 67, max: 2 }, { move: bash, weight: 33 })],
      harder: { level: 18, loop: [bash, rush, rush] },
    },
    infer(f, me) {
      if (me.attacks) assume(f, me, ENRAGE, enrage);
    },
  });
}

function lagavulin(): Monster {
  const SHELL = 8;
  const LEAST_HP = 109;
  // A burning elite's own Metallicize stays.
  const open = (f: Fight, me: Enemy): void => stack(f, me, METALLICIZE, -SHELL);
  const sleep = action(5, 'Sleep', {
    shows: 'sleep',
    says: '',
    act(f, me) {
      if (me.turns >= 2) open(f, me);
    },
  });
  const stunned = action(4, 'Stunned', STUN);
  const attack = strike(3, 'Attack', { 0: 18, 3: 20 });
  const siphon = action(
    1,
    'Siphon Soul',
    inflicts(DEXTERITY, { 0: -1, 18: -2 }),
    inflicts(STRENGTH, { 0: -1, 18: -2 }),
  );
  const isAsleep = (me: Enemy): boolean =>
    me.move === sleep || (!me.attacks && !isOwnMove(me) && me.amount(METALLICIZE) >= SHELL);
  const lostCount: MoveCondition = {
    says: 'it is not known which of its two attacks this was',
    holds: (_, me) => me.attacks && !me.lastMove && me.turns >= 3,
    midFight: true,
  };
  const afterAttack = when(lostCount, pick(attack, siphon), when(justMade(attack, 2), siphon, attack));
  return monster({
    ...ELITE,
    id: 'Lagavulin',
    name: 'Lagavulin',
    hp: { 0: [LEAST_HP, 111], 8: [112, 115] },
    powers: [[METALLICIZE, SHELL]],
    moves: [sleep, stunned, attack, siphon],
    about: 'hurting it in its sleep wakes it early, Stunned for that turn. Awake, it has no Metallicize',
    traits: traitsOf('Lagavulin', {
      lostHp(f, self) {
        const me = ownerOf(self);
        if (!isAsleep(me)) return;
        setMove(f, me, stunned);
        later(f, () => open(f, me));
      },
    }),
    appear: (f, me) => gainBlock(f, me, SHELL),
    pattern: {
      opening: [sleep, sleep, sleep],
      loop: [attack, attack, siphon],
      after: [
        [stunned, attack],
        [attack, afterAttack],
      ],
    },
    infer(f, me) {
      const unhurt = me.hp >= Math.min(LEAST_HP, me.maxHp) || me.block > 0 || f.arena.hasRelic('PreservedInsect');
      if (me.move === sleep || (isAsleep(me) && unhurt)) me.move = sleep;
      else if (me.amount(METALLICIZE) >= SHELL) open(f, me);
    },
  });
}

function sentry(): Monster {
  const bolt = action(3, 'Bolt', adds('Dazed', { 0: 2, 18: 3 }));
  const beam = strike(4, 'Beam', { 0: 9, 3: 10 });
  const inMiddle: MoveCondition = {
    says: 'it stands in the middle',
    holds: (f, me) => f.enemies.indexOf(me) % 2 === 1,
  };
  return monster({
    ...ELITE,
    id: 'Sentry',
    name: 'Sentry',
    hp: { 0: [38, 42], 8: [39, 45] },
    powers: [[ARTIFACT, 1]],
    moves: [bolt, beam],
    pattern: { opening: [when(inMiddle, beam, bolt)], loop: [byTurns(bolt, beam)] },
  });
}

export const ACT_1_ELITES: readonly Monster[] = [gremlinNob(), lagavulin(), sentry()];
