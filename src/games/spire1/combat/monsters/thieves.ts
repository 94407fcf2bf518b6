import { stack } from '../../../../combat/apply.ts';
import type { Enemy } from '../../../../combat/creature.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { leave, type Monster } from '../../../../combat/monster.ts';
import { pick } from '../../../../combat/move-rules.ts';
import { GOLD_WORTH } from '../../../../combat/prices.ts';
import { prize } from '../../../../combat/prize.ts';
import { DEXTERITY, WEAK } from '../powers/common.ts';
import { LOOT, THIEVERY } from '../powers/monsters.ts';
import { monster, type Spire1MonsterEntry } from './makers.ts';
import { type Amount, action, blocks, flurry, inflicts, type Part, strike, UNKNOWN } from './moves.ts';

/** A thief runs on turn 4 after two thefts, or as often on turn 5 after three. */
function usualLoot({ turn }: Fight, me: Enemy): number {
  const thefts = turn === 4 || turn === 5 ? turn - 2 : 2.5;
  return Math.round(thefts * me.amount(THIEVERY));
}

const STEALS: Part = {
  says: 'steals gold',
  act(f, me) {
    if (me.has(LOOT)) stack(f, me, LOOT, me.amount(THIEVERY));
  },
};

function thief(
  lungeDamage: Amount,
  smokeBlock: Amount,
): Pick<Spire1MonsterEntry, 'rank' | 'loot' | 'powers' | 'pattern' | 'infer'> {
  const mug = strike(1, 'Mug', { 0: 10, 2: 11 }, STEALS);
  const lunge = strike(4, 'Lunge', lungeDamage, STEALS);
  const smoke = action(2, 'Smoke Bomb', blocks(smokeBlock));
  const flee = action(3, 'Escape', {
    shows: 'escape',
    says: 'leaves with the gold that it took',
    act(f, me) {
      const gold = me.has(LOOT) ? me.amount(LOOT) : usualLoot(f, me);
      if (gold > 0) prize(f, { kind: 'stolenGold', amount: -gold }, -gold * GOLD_WORTH);
      leave(f, me);
    },
  });
  return {
    rank: 'normal',
    loot: { power: LOOT, usual: usualLoot },
    powers: [[THIEVERY, { 0: 15, 17: 20 }]],
    pattern: { opening: [mug, mug, pick(lunge, smoke)], loop: [flee], after: [[lunge, smoke]] },
    infer(_, me) {
      if (me.lastMove === mug) me.turns = Math.max(1, me.turns);
    },
  };
}

const cross = strike(1, 'Cross Slash', { 0: 15, 2: 17 });
const agonizing = strike(3, 'Agonizing Slash', { 0: 10, 2: 12 }, inflicts(WEAK, { 0: 2, 17: 3 }));
const mock = action(2, 'Mock', UNKNOWN);
const BANDIT = { rank: 'normal', act: 2 } as const;

export const THIEVES: readonly Monster[] = [
  monster({ id: 'Looter', name: 'Looter', act: 1, hp: { 0: [44, 48], 7: [46, 50] }, ...thief({ 0: 12, 2: 14 }, 6) }),
  monster({
    id: 'Mugger',
    name: 'Mugger',
    act: 2,
    hp: { 0: [48, 52], 7: [50, 54] },
    ...thief({ 0: 16, 2: 18 }, { 0: 11, 17: 17 }),
  }),
  monster({
    ...BANDIT,
    id: 'BanditChild',
    name: 'Pointy',
    hp: { 0: 30, 7: 34 },
    pattern: { loop: [flurry(1, 'Attack', { 0: 5, 2: 6 }, 2)] },
  }),
  monster({
    ...BANDIT,
    id: 'BanditLeader',
    name: 'Romeo',
    hp: { 0: [35, 39], 7: [37, 41] },
    pattern: { opening: [mock], loop: [agonizing, cross], harder: { level: 17, loop: [agonizing, cross, cross] } },
  }),
  monster({
    ...BANDIT,
    id: 'BanditBear',
    name: 'Bear',
    hp: { 0: [38, 42], 7: [40, 44] },
    pattern: {
      opening: [action(2, 'Bear Hug', inflicts(DEXTERITY, { 0: -2, 17: -4 }))],
      loop: [strike(3, 'Lunge', { 0: 9, 2: 10 }, blocks(9)), strike(1, 'Maul', { 0: 18, 2: 20 })],
    },
  }),
];
