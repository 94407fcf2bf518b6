import { apply, remove } from '../../../../combat/apply.ts';
import type { Monster } from '../../../../combat/monster.ts';
import { cardOf, changeCards, create } from '../../../../combat/piles.ts';
import { STRENGTH, VULNERABLE, WEAK } from '../powers/common.ts';
import { MODE_SHIFT, MODE_SHIFT_STEP, SHARP_HIDE } from '../powers/monsters.ts';
import { monster } from './makers.ts';
import { assume } from './mid-fight.ts';
import { action, adds, at, blocks, dealing, flurry, gains, inflicts, strike, UNKNOWN } from './moves.ts';

const BOSS = { rank: 'boss', act: 1 } as const;

function guardian(): Monster {
  /** How often Mode Shift has been restored. */
  const SHIFTS = 0;
  const threshold = { 0: 30, 9: 35, 19: 40 };
  const hide = { 0: 3, 19: 4 };
  const charge = action(6, 'Charging Up', blocks(9));
  const bash = strike(2, 'Fierce Bash', { 0: 32, 4: 36 });
  const vent = action(7, 'Vent Steam', inflicts(WEAK, 2), inflicts(VULNERABLE, 2));
  const whirlwind = flurry(5, 'Whirlwind', 5, 4);
  const curl = action(1, 'Defensive Mode', gains(SHARP_HIDE, hide));
  const rollAttack = strike(3, 'Roll Attack', { 0: 9, 4: 10 });
  const slam = flurry(4, 'Twin Slam', 8, 2, {
    shows: 'buff',
    says: `drops Sharp Hide, and Mode Shift returns ${MODE_SHIFT_STEP} higher`,
    act(f, me) {
      me.remember(SHIFTS, me.recall(SHIFTS) + 1);
      remove(me, SHARP_HIDE);
      remove(me, MODE_SHIFT);
      apply(f, me, MODE_SHIFT, at(f, threshold) + MODE_SHIFT_STEP * me.recall(SHIFTS), me);
      me.block = 0;
    },
  });

  return monster({
    ...BOSS,
    id: 'TheGuardian',
    name: 'The Guardian',
    hp: { 0: 240, 9: 250 },
    powers: [[MODE_SHIFT, threshold]],
    moves: [charge, bash, vent, whirlwind, curl, rollAttack, slam],
    pattern: {
      loop: [charge, bash, vent, whirlwind],
      after: [
        [curl, rollAttack],
        [rollAttack, slam],
        [slam, whirlwind],
      ],
    },
    infer(f, me) {
      const spiked = me.move === rollAttack || me.move === slam;
      if (spiked || me.move === curl) remove(me, MODE_SHIFT);
      if (spiked) assume(f, me, SHARP_HIDE, hide);
      // Nothing on screen counts the shifts. A round of them takes at least four turns, and about 80 HP.
      const likely = Math.min((f.turn - (me.has(MODE_SHIFT) ? 1 : 3)) / 4, (me.maxHp - me.hp) / 80);
      const least = Math.ceil((me.amount(MODE_SHIFT) - at(f, threshold)) / MODE_SHIFT_STEP);
      me.remember(SHIFTS, Math.max(0, least, Math.floor(likely)));
    },
  });
}

function hexaghost(): Monster {
  const ABLAZE = 0;
  const FIRST_INFERNO_TURN = 9;
  const burns = { 0: 1, 19: 2 };
  const divider = flurry(
    1,
    'Divider',
    (f) => Math.floor(f.player.hp / 12) + 1,
    6,
    dealing('6 hits, each a twelfth of your HP (rounded down) plus 1'),
  );
  const sear = strike(4, 'Sear', 6, {
    ...adds('Burn', burns),
    act: (f, me) => create(f, cardOf(f, 'Burn', me.recall(ABLAZE)), 'discard', at(f, burns)),
  });
  const tackle = flurry(2, 'Tackle', { 0: 5, 4: 6 }, 2);
  const inflame = action(3, 'Inflame', blocks(12), gains(STRENGTH, { 0: 2, 19: 3 }));
  const inferno = flurry(6, 'Inferno', { 0: 2, 4: 3 }, 6, {
    shows: 'debuff',
    says: 'adds 3 Burn+ to your discard pile, and upgrades every Burn from now on',
    act(f, me) {
      me.remember(ABLAZE, 1);
      changeCards(f, ['draw', 'discard'], (card) => (card.id === 'Burn' ? card.atLevel(1) : card));
      create(f, cardOf(f, 'Burn', 1), 'discard', 3);
    },
  });
  return monster({
    ...BOSS,
    id: 'Hexaghost',
    name: 'Hexaghost',
    hp: { 0: 250, 9: 264 },
    pattern: {
      opening: [action(5, 'Activate', UNKNOWN), divider],
      loop: [sear, tackle, sear, inflame, tackle, sear, inferno],
    },
    // Both are six hits, and may show the same number. Inferno comes only after Inflame's Strength.
    infer(f, me) {
      if (me.hits === 6) me.move = f.turn > 2 || (f.turn === 1 && me.amount(STRENGTH) > 0) ? inferno : divider;
      if (f.turn > FIRST_INFERNO_TURN) me.remember(ABLAZE, 1);
    },
  });
}

export const ACT_1_BOSSES: readonly Monster[] = [guardian(), hexaghost()];
