import { alliesOf, inflicts } from '../../../../combat/move-parts.ts';
import { type MoveCondition, pick, pickedAgo } from '../../../../combat/move-rules.ts';
import { FRAIL } from '../powers/common.ts';
import { action, deadly, type ListedMonster, monstersOf, strike, tough } from './makers.ts';
import { hasRoom, type SummonSlots, summonInto } from './summons.ts';

const ROOM: SummonSlots = { slots: 5, fills: 'highest' };
const STARTING_RATS = 3;
const MOST_CALLS = 3;

/** Every rat's memory of the calls made in this fight. */
const CALLS = 0;

const CALL = action('CALL_FOR_BACKUP_MOVE', {
  shows: 'unknown',
  says: 'summons another rat',
  act(f, me) {
    summonInto(f, me, me.monster.id, ROOM);
    const calls = me.recall(CALLS) + 1;
    for (const rat of f.living) if (rat.monster === me.monster) rat.remember(CALLS, calls);
  },
});

const CAN_CALL: MoveCondition = {
  says: 'it has made two moves, there is room, no other rat is calling and fewer than three have',
  holds: (f, me) =>
    (me.turns >= 2 || me.lastMove !== undefined) &&
    me.recall(CALLS) < MOST_CALLS &&
    hasRoom(f, ROOM) &&
    alliesOf(f, me).every((other) => pickedAgo(other, 0) !== CALL),
  depth: 2,
};

export const TWO_TAILED_RAT: ListedMonster = monstersOf(1)('Two-Tailed Rat', {
  hp: tough([17, 21], [18, 22]),
  loop: [
    pick(
      { move: strike('SCRATCH_MOVE', deadly(8, 9)), max: 1 },
      { move: strike('DISEASE_BITE_MOVE', deadly(6, 7)), max: 1 },
      { move: action('SCREECH_MOVE', inflicts(FRAIL, 1)), rest: 3 },
      { move: CALL, weight: 9, once: true, only: CAN_CALL },
    ),
  ],
  hidesMemory: true,
  infer(f, me) {
    // Where the others' past moves are given, one with none has only just come.
    if (!me.lastMove && f.living.some(({ lastMove }) => lastMove)) me.turns = 0;
    if (f.enemies.length > STARTING_RATS) me.remember(CALLS, f.enemies.length - STARTING_RATS);
  },
});
