import type { Enemy } from '../../../../combat/creature.ts';
import { roll } from '../../../../combat/decider.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { pick, when } from '../../../../combat/move-rules.ts';
import { CROWDED } from './conditions.ts';
import { action, deadly, type ListedMonster, monstersOf, strike, tough } from './makers.ts';
import { hasRoom, type SummonSlots, summonInto } from './summons.ts';

const ROOM: SummonSlots = { slots: 5, own: 3, fills: 'lowest' };
const HELPERS = ['GUARDBOT', 'NOISEBOT'];
const FIGHTERS = ['ZAPBOT', 'STABBOT'];

/** Its memory of the fighter that it made last, counted from 1. */
const LAST_FIGHTER = 0;

function make(f: Fight, me: Enemy, bots: readonly string[]): void {
  if (!hasRoom(f, ROOM)) return;
  const bot = f.arena.skims ? bots[0]! : roll(f, 'move', bots);
  summonInto(f, me, bot, ROOM);
  if (FIGHTERS.includes(bot)) me.remember(LAST_FIGHTER, FIGHTERS.indexOf(bot) + 1);
}

const FABRICATE = action('FABRICATE_MOVE', {
  shows: 'unknown',
  says: 'summons a Guardbot or a Noisebot, and a Zapbot or a Stabbot',
  act(f, me) {
    make(f, me, HELPERS);
    make(f, me, FIGHTERS);
  },
});

const FABRICATING_STRIKE = strike('FABRICATING_STRIKE_MOVE', deadly(18, 21), {
  shows: 'unknown',
  says: 'summons a Zapbot or a Stabbot',
  act(f, me) {
    const last = FIGHTERS[me.recall(LAST_FIGHTER) - 1];
    const others = FIGHTERS.filter((bot) => bot !== last);
    make(f, me, others);
  },
});

export const FABRICATOR: ListedMonster = monstersOf(3)('Fabricator', {
  hp: tough(150, 155),
  loop: [when(CROWDED, strike('DISINTEGRATE_MOVE', deadly(11, 13)), pick(FABRICATE, FABRICATING_STRIKE))],
  hidesMemory: true,
});
