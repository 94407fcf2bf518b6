import { remove } from '../../../../combat/apply.ts';
import type { Enemy } from '../../../../combat/creature.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { leave, setMove, traitsOf } from '../../../../combat/monster.ts';
import { at, dealing, gains, heals, inflicts, ownerOf, STUN } from '../../../../combat/move-parts.ts';
import { WEAK } from '../powers/common.ts';
import { STEAM_ERUPTION } from '../powers/monsters.ts';
import { action, counts, deadly, type ListedMonster, monstersOf, strike, tough } from './makers.ts';
import { moveOf } from './reactions.ts';

const monster = monstersOf(1);

/** Its memory of how often it has fired, and of the Steam that it will burst with. */
const SHOTS = 0;
const STEAM = 1;

const GUN_DAMAGE = deadly(20, 23);

const EXPLODE = strike('EXPLODE_MOVE', (_, me) => me.amount(STEAM_ERUPTION) || me.recall(STEAM), {
  deals: 'its Steam Eruption as one attack',
  says: 'it dies',
  act(f, me) {
    me.hp = 0;
    leave(f, me);
  },
});

const ABOUT_TO_BLOW = action('ABOUT_TO_BLOW_MOVE', STUN, {
  says: '',
  act(f, me) {
    me.remember(STEAM, me.amount(STEAM_ERUPTION));
    remove(me, STEAM_ERUPTION);
    setMove(f, me, EXPLODE);
  },
});

const isBursting = (me: Enemy): boolean => [ABOUT_TO_BLOW, EXPLODE].includes(me.cancelled ?? me.move);

function infer(f: Fight, me: Enemy): void {
  // The game gives it endless HP once it is beaten.
  const endless = me.hp > 250;
  if (me.attacks && endless) me.move = moveOf(me, 'EXPLODE_MOVE');
  else if (me.move.id === 'EXPLODE_MOVE' && me.hp > 1 && me.has(STEAM_ERUPTION))
    me.move = moveOf(me, 'PRESSURE_GUN_MOVE');
  if (isBursting(me) && endless) [me.hp, me.maxHp] = [1, at(f, tough(240, 250))];
  if (me.move === EXPLODE) me.remember(STEAM, me.damage);
  if (me.move.id === 'PRESSURE_GUN_MOVE')
    me.remember(SHOTS, Math.max(0, Math.round((me.damage - at(f, GUN_DAMAGE)) / 5)));
}

export const WATERFALL_GIANT: ListedMonster = monster('Waterfall Giant', {
  rank: 'boss',
  hp: tough(240, 250),
  powers: [[STEAM_ERUPTION, 0]],
  opening: [action('PRESSURIZE_MOVE', gains(STEAM_ERUPTION, deadly(15, 20)))],
  loop: [
    strike('STOMP_MOVE', deadly(15, 16), inflicts(WEAK, 1), gains(STEAM_ERUPTION, 3)),
    strike('RAM_MOVE', deadly(10, 11), gains(STEAM_ERUPTION, 3)),
    action('SIPHON_MOVE', gains(STEAM_ERUPTION, 3), heals(tough(10, 15))),
    strike(
      'PRESSURE_GUN_MOVE',
      (f, me) => at(f, GUN_DAMAGE) + 5 * me.recall(SHOTS),
      gains(STEAM_ERUPTION, 3),
      counts(SHOTS),
      dealing((words) => `${words.at(GUN_DAMAGE)} damage, and 5 more with each use`),
    ),
    strike('PRESSURE_UP_MOVE', deadly(13, 14), gains(STEAM_ERUPTION, 3)),
  ],
  phases: [{ says: 'its HP runs out', opening: [ABOUT_TO_BLOW], loop: [EXPLODE] }],
  traits: traitsOf('Waterfall Giant', {
    hpLoss: (_, self, value) => (isBursting(ownerOf(self)) ? 0 : value),
    rescues(_, self) {
      const me = ownerOf(self);
      if (isBursting(me)) me.hp = 1;
      return me.hp > 0;
    },
  }),
  infer,
});
