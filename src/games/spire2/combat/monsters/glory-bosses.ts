import { apply, remove, stack } from '../../../../combat/apply.ts';
import type { Enemy } from '../../../../combat/creature.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { traitsOf } from '../../../../combat/monster.ts';
import { adds, alliesOf, at, blocks, dealing, gains, inflicts, ownerOf, rise } from '../../../../combat/move-parts.ts';
import { type MoveCondition, when } from '../../../../combat/move-rules.ts';
import { changeCards, create, PILES } from '../../../../combat/piles.ts';
import { ARTIFACT, FRAIL, MINION, STRENGTH, VULNERABLE, WEAK } from '../powers/common.ts';
import {
  ADAPTABLE,
  CHAINS_OF_BINDING,
  ENRAGE,
  INTENSITY,
  NEMESIS,
  newWither,
  PAINFUL_STABS,
  WITHER_STEP,
  WITHERING_PRESENCE,
} from '../powers/monsters.ts';
import { ALONE } from './conditions.ts';
import { action, counts, deadly, flurry, type ListedMonster, monstersOf, strike, tough } from './makers.ts';
import { interrupt, lasting, moveOf } from './reactions.ts';

const monster = monstersOf(3);

const FIRST_INTENSITY = deadly(3, 4);
const WITHERS = deadly(1, 2);

function intensify(f: Fight, me: Enemy): void {
  const done = me.recall(INTENSITY);
  me.remember(INTENSITY, done + 1);
  changeCards(f, PILES, (card) => (card.id === 'WITHER' ? card.with({ grown: card.grown + WITHER_STEP }) : card));
  create(f, newWither(f), 'discard', at(f, WITHERS));
  apply(f, me, STRENGTH, at(f, FIRST_INTENSITY) + done, me);
}

/** Each rise gives 1 more Strength than the last. Less than a whole rise is a relic's gift. */
function inferIntensity(f: Fight, me: Enemy): void {
  let done = 0;
  const first = at(f, FIRST_INTENSITY);
  for (let left = lasting(me, STRENGTH); left >= first + done; done++) left -= first + done;
  if (done > 0) me.remember(INTENSITY, done);
}

/** The Test Subject's memory of how often it has clawed. */
const CLAWED = 0;
const FIRST_CLAWS = 3;
const CLAW_DAMAGE = deadly(10, 11);
const SECOND_HP = tough(200, 212);
const THIRD_HP = tough(300, 313);

const isThirdForm = (me: Enemy): boolean => me.has(NEMESIS) || (me.fallen && me.has(PAINFUL_STABS));
const THIRD_FORM: MoveCondition = { says: 'it has fallen twice', holds: (_, me) => isThirdForm(me) };

function takeForm(f: Fight, me: Enemy, third: boolean): void {
  remove(me, ENRAGE);
  if (third) {
    remove(me, ADAPTABLE);
    remove(me, PAINFUL_STABS);
    stack(f, me, NEMESIS, 1);
  } else {
    stack(f, me, ADAPTABLE, 1);
    if (!me.has(PAINFUL_STABS)) stack(f, me, PAINFUL_STABS, 1);
  }
}

function respawn(f: Fight, me: Enemy): void {
  if (!me.fallen) return;
  const third = me.has(PAINFUL_STABS);
  me.maxHp = at(f, third ? THIRD_HP : SECOND_HP);
  rise(me, me.maxHp);
  takeForm(f, me, third);
}

/** Its form shows in its powers, its size or its move. Three claws look the same in the last two forms. */
function inferForm(f: Fight, me: Enemy): void {
  const { id } = me.move;
  const claws = id === 'MULTI_CLAW_MOVE' || id === 'PHASE3_LACERATE_MOVE';
  const third = me.has(NEMESIS) || me.maxHp > 212 || id === 'BIG_POUNCE' || (id === 'BURNING_GROWL_MOVE' && me.alive);
  if (third || claws || me.has(PAINFUL_STABS) || me.maxHp > 111) takeForm(f, me, third);
  else stack(f, me, ADAPTABLE, 1);
  if (me.fallen) me.move = moveOf(me, 'RESPAWN_MOVE');
  else if (claws) me.move = moveOf(me, third ? 'PHASE3_LACERATE_MOVE' : 'MULTI_CLAW_MOVE');
  if (claws && !third && me.hits > FIRST_CLAWS) me.remember(CLAWED, me.hits - FIRST_CLAWS);
}

const QUEEN_YOU_ARE_MINE = action(
  'YOU_ARE_MINE_MOVE',
  inflicts(FRAIL, 99),
  inflicts(WEAK, 99),
  inflicts(VULNERABLE, 99),
);
const QUEEN_BURN_BRIGHT_FOR_ME = action(
  'BURN_BRIGHT_FOR_ME_MOVE',
  {
    shows: 'buff',
    says: 'gives the Amalgam 1 Strength',
    act(f, me) {
      for (const ally of alliesOf(f, me)) apply(f, ally, STRENGTH, 1, me);
    },
  },
  blocks(20),
);
const QUEEN_OFF_WITH_YOUR_HEAD = flurry('OFF_WITH_YOUR_HEAD_MOVE', deadly(3, 4), 5);

const SUBJECT_MULTI_CLAW = flurry(
  'MULTI_CLAW_MOVE',
  CLAW_DAMAGE,
  (_, me) => FIRST_CLAWS + me.recall(CLAWED),
  counts(CLAWED),
  dealing((words) => `${words.at(CLAW_DAMAGE)}×${FIRST_CLAWS} damage, and a hit more with each use`),
);
const SUBJECT_PHASE3_LACERATE = flurry('PHASE3_LACERATE_MOVE', deadly(10, 11), 3);

export const GLORY_BOSSES: readonly ListedMonster[] = [
  monster('Aeonglass', {
    rank: 'boss',
    hp: tough(512, 535),
    powers: [
      [WITHERING_PRESENCE, 6],
      [ARTIFACT, 3],
    ],
    loop: [
      strike('EBB_MOVE', deadly(22, 26), blocks(33)),
      flurry('EYE_LASERS_MOVE', deadly(11, 12), 2),
      action(
        'INCREASING_INTENSITY_MOVE',
        { shows: 'debuff' },
        {
          shows: 'buff',
          says: (words) =>
            `gains ${words.at(FIRST_INTENSITY)} Strength, 1 more at each use; adds ${words.at(WITHERS)} Wither to your discard pile; every Wither deals ${WITHER_STEP} more`,
          act: intensify,
        },
      ),
    ],
    infer: inferIntensity,
  }),
  monster('Queen', {
    rank: 'boss',
    hp: tough(400, 419),
    opening: [action('PUPPET_STRINGS_MOVE', inflicts(CHAINS_OF_BINDING, 3)), QUEEN_YOU_ARE_MINE],
    loop: [QUEEN_BURN_BRIGHT_FOR_ME],
    phases: [
      {
        says: 'the Amalgam is dead',
        loop: [
          QUEEN_OFF_WITH_YOUR_HEAD,
          strike('EXECUTION_MOVE', deadly(15, 18)),
          action('ENRAGE_MOVE', gains(STRENGTH, 2)),
        ],
      },
    ],
    after: [
      [QUEEN_YOU_ARE_MINE, when(ALONE, QUEEN_OFF_WITH_YOUR_HEAD, QUEEN_BURN_BRIGHT_FOR_ME)],
      [QUEEN_BURN_BRIGHT_FOR_ME, when(ALONE, QUEEN_OFF_WITH_YOUR_HEAD, QUEEN_BURN_BRIGHT_FOR_ME)],
    ],
    traits: traitsOf('Queen', {
      enemyDied(f, self) {
        const me = ownerOf(self);
        if (me.move === QUEEN_BURN_BRIGHT_FOR_ME && !me.acted) interrupt(f, me, 'ENRAGE_MOVE');
      },
    }),
  }),
  monster('Test Subject', {
    rank: 'boss',
    hp: tough(100, 111),
    powers: [
      [ADAPTABLE, 1],
      [ENRAGE, deadly(2, 3)],
    ],
    loop: [strike('BITE_MOVE', deadly(20, 22)), strike('SKULL_BASH_MOVE', deadly(14, 16), inflicts(VULNERABLE, 1))],
    phases: [
      { says: 'it has fallen once', loop: [SUBJECT_MULTI_CLAW], isUnderway: (me) => me.has(PAINFUL_STABS) },
      {
        says: 'it has fallen twice',
        loop: [
          SUBJECT_PHASE3_LACERATE,
          strike('BIG_POUNCE', 45),
          action('BURNING_GROWL_MOVE', gains(STRENGTH, deadly(2, 3)), adds('BURN', deadly(3, 5))),
        ],
        isUnderway: isThirdForm,
      },
    ],
    after: [
      [
        action('RESPAWN_MOVE', {
          shows: 'buff',
          says: (words) => `rises with ${words.at(SECOND_HP)} HP the first time, and ${words.at(THIRD_HP)} the second`,
          act: respawn,
        }),
        when(THIRD_FORM, SUBJECT_PHASE3_LACERATE, SUBJECT_MULTI_CLAW),
      ],
    ],
    about:
      'only its first form has Enrage. Each hit of the second that costs you HP adds a Wound. The third is Intangible every other turn, starting with its first',
    // Its later forms have about 200 and 300 HP.
    reserve: (me) => (me.has(NEMESIS) ? 0 : me.has(PAINFUL_STABS) ? 300 : 500),
    infer: inferForm,
  }),
  monster('Torch Head Amalgam', {
    rank: 'boss',
    hp: tough(199, 211),
    powers: [[MINION, 1]],
    opening: [strike('STRONG_TACKLE_MOVE', deadly(26, 32)), strike('TACKLE_2_MOVE', deadly(18, 22))],
    loop: [flurry('BEAM_MOVE', 8, 3), strike('TACKLE_3_MOVE', deadly(14, 16)), strike('TACKLE_4_MOVE', deadly(14, 16))],
  }),
];
