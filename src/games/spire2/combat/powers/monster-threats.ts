// Monsters' powers that make them stronger, hurt the player or count down to something.

import { apply } from '../../../../combat/apply.ts';
import type { Card } from '../../../../combat/card.ts';
import { Enemy } from '../../../../combat/creature.ts';
import { later } from '../../../../combat/dispatch.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { gainBlock } from '../../../../combat/harm.ts';
import { leave } from '../../../../combat/monster.ts';
import { cardOf, create, PILES } from '../../../../combat/piles.ts';
import type { Power, Self } from '../../../../combat/power.ts';
import { PRICES } from '../../../../combat/prices.ts';
import { prize } from '../../../../combat/prize.ts';
import { power } from '../define.ts';
import { loseMaxHp } from '../effects.ts';
import { stun } from '../monsters/reactions.ts';
import { ostyHp } from '../osty.ts';
import { STRENGTH } from './common.ts';

function strengthen(f: Fight, { owner, amount }: Self): void {
  apply(f, owner, STRENGTH, amount, owner);
}

const GROWING = { worth: { perHit: 1, grows: true }, turnEnd: strengthen };

export const TERRITORIAL: Power = power({
  name: 'Territorial',
  about: ({ amount }) => `its Strength grows by ${amount} every round`,
  ...GROWING,
});
export const HIGH_VOLTAGE: Power = power({
  name: 'High Voltage',
  about: ({ amount }) => `its Strength grows by ${amount} every round`,
  ...GROWING,
});

export const ENRAGE: Power = power({
  name: 'Enrage',
  about: ({ amount }) => `each Skill that you play gives it ${amount} Strength`,
  worth: { perHit: 0.7, grows: true },
  cardPlayed(f, self, { card }) {
    if (card.type === 'skill') strengthen(f, self);
  },
});

export const SUCK: Power = power({
  name: 'Suck',
  about: ({ amount }) => `each of its hits that gets through gives it ${amount} Strength`,
  worth: { perHit: 0.5, grows: true },
  attackDone(f, { owner, amount }, { source }, hits) {
    if (source !== owner) return;
    // It feeds on Osty too.
    const fed = hits.filter((hit) => hit.unblocked > 0 || (hit.amount > hit.blocked && ostyHp(f) > 0));
    apply(f, owner, STRENGTH, amount * fed.length, owner);
  },
});

export const RAVENOUS: Power = power({
  name: 'Ravenous',
  about: ({ amount }) => `each death of another enemy stuns it and gives it ${amount} Strength`,
  enemyDied(f, self) {
    stun(f, self.owner);
    strengthen(f, self);
  },
});

export const CRAB_RAGE: Power = power({
  name: 'Crab Rage',
  about: "the other arm's death gives it 6 Strength and 99 Block",
  single: true,
  enemyDied(f, self) {
    apply(f, self.owner, STRENGTH, 6, self.owner);
    gainBlock(f, self.owner, 99);
    self.remove();
  },
});

/** These two only announce the bonus, which the claws' own traits give. */
export const BACK_ATTACK_LEFT: Power = power({
  name: 'Back Attack',
  id: 'BACK_ATTACK_LEFT_POWER',
  about: '',
  single: true,
});
export const BACK_ATTACK_RIGHT: Power = power({
  name: 'Back Attack',
  id: 'BACK_ATTACK_RIGHT_POWER',
  about: '',
  single: true,
});

export const PAINFUL_STABS: Power = power({
  name: 'Painful Stabs',
  worth: { damage: 2 },
  dealtAttack(f, self, { unblocked }) {
    if (unblocked > 0) create(f, 'WOUND', 'discard', self.amount);
  },
});

export const PAPER_CUTS: Power = power({
  name: 'Paper Cuts',
  about: ({ amount }) => `each hit that costs you HP also takes ${amount} max HP`,
  worth: { damage: 1 },
  dealtAttack(f, { amount }, { unblocked }) {
    if (unblocked > 0) loseMaxHp(f, amount);
  },
});

export const PERSONAL_HIVE: Power = power({
  name: 'Personal Hive',
  about: ({ amount }) => `each hit on it adds ${amount} Dazed to your draw pile`,
  worth: { damage: 2 },
  attacked: (f, self) => create(f, 'DAZED', 'draw', self.amount, false),
});

/** Aeonglass's memory of how often it has made every Wither worse, and by how much each time. */
export const INTENSITY = 0;
export const WITHER_STEP = 3;

/** All Withers are alike. One that has grown is better evidence than Aeonglass's memory, which may be a guess. */
export function newWither(f: Fight): Card {
  const printed = cardOf(f, 'WITHER');
  for (const pile of PILES) {
    const worse = f[pile].find((card) => card.def === printed.def && card.damage > printed.damage);
    if (worse) return cardOf(f, 'WITHER', worse.upgrades).with({ grown: worse.grown });
  }
  const rises = f.enemies.find(({ monster }) => monster.id === 'AEONGLASS')?.recall(INTENSITY) ?? 0;
  return printed.with({ grown: WITHER_STEP * rises });
}

/** It shows the cards left until the next Wither. */
export const WITHERING_PRESENCE: Power = power({
  name: 'Withering Presence',
  about: ({ amount }) =>
    `every ${amount} cards that you play put a Wither in your hand, which deals you 3 if it is there as your turn ends`,
  cardPlayed(f, self) {
    const due = self.amount <= 1;
    self.set(due ? 6 : self.amount - 1);
    if (due) create(f, newWither(f), 'hand', 1, false);
  },
});

export const SANDPIT: Power = power({
  name: 'Sandpit',
  about: ({ amount }) =>
    `it counts down from ${amount} on its turns, and at 0 you die: in round 5, unless you play Frantic Escapes. Each adds a turn, and then costs 1 more`,
  worth: { damage: -2, lasts: 'once' },
  warns(_, __, turns) {
    const when = turns === 1 ? 'when next turn ends' : 'in two more turns';
    return turns <= 2
      ? `Sandpit will be at ${turns}: without a Frantic Escape or the kill, you die ${when}.`
      : undefined;
  },
  turnStart(f, self) {
    // After Poison, whichever came first.
    later(f, () => {
      if (!self.owner.alive) return;
      self.add(-1);
      if (self.amount > 0) return;
      // Nothing rescues a player who is swallowed.
      f.player.hp = 0;
      f.player.alive = false;
      f.result = 'lost';
    });
  },
});

export const HATCH: Power = power({ name: 'Hatch', about: '', countsDown: 'turnEnd' });
export const THIEVERY: Power = power({
  name: 'Thievery',
  about: ({ amount }) => `each of its moves steals up to ${amount} gold`,
});

export const ESCAPE_ARTIST: Power = power({
  name: 'Escape Artist',
  about: ({ amount }) => `it leaves on turn ${amount}`,
  turnEnd: (_, self) => self.set(Math.max(1, self.amount - 1)),
});

export const TIME_LIMIT: Power = power({
  name: 'Time Limit',
  id: 'BATTLEWORN_DUMMY_TIME_LIMIT_POWER',
  about: ({ amount }) => `it leaves after ${amount} turns, and the prize with it`,
  countsDown: 'turnEnd',
  turnEnd(f, { owner, amount }) {
    if (amount <= 1 && owner instanceof Enemy) leave(f, owner);
  },
  died: (f) => prize(f, { kind: 'dummyReward' }, PRICES.dummyReward),
});
