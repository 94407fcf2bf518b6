import { stack } from '../../../../combat/apply.ts';
import type { Enemy } from '../../../../combat/creature.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { type Move, numberOf, setMove, shownDamage, traitsOf } from '../../../../combat/monster.ts';
import { adds, blocks, gains, inflicts, ownerOf } from '../../../../combat/move-parts.ts';
import { aimOf } from '../../../../combat/play.ts';
import type { Self } from '../../../../combat/power.ts';
import { FRAIL, STRENGTH, WEAK } from '../powers/common.ts';
import { BACK_ATTACK_LEFT, BACK_ATTACK_RIGHT, CRAB_RAGE, SANDPIT, SURROUNDED } from '../powers/monsters.ts';
import { action, deadly, flurry, type ListedMonster, monstersOf, SLEEPS, strike, tough } from './makers.ts';

const monster = monstersOf(2);

/** Both claws remember whether the player has turned from the Rocket to face the Crusher. */
const TURNED = 0;

const isCrusher = ({ monster: { id } }: Enemy): boolean => id === 'CRUSHER';

function face(self: Self, target: Enemy | undefined): void {
  if (target) ownerOf(self).remember(TURNED, Number(isCrusher(target)));
}

/** The move that would show this intent, give or take `slack`. */
function moveShowing(f: Fight, claw: Enemy, shown: number, slack: number): Move | undefined {
  return [claw.move, ...claw.monster.moves].find(
    ({ id, damage, hits = 1 }) =>
      id !== undefined &&
      damage !== undefined &&
      numberOf(f, claw, hits) === claw.hits &&
      Math.abs(shownDamage(f, claw, numberOf(f, claw, damage)) - shown) <= slack,
  );
}

/** The intents were read as if the player faced the Rocket. If only the other way explains them, they have turned. */
function inferFacing(f: Fight, me: Enemy): void {
  const claws = f.living.filter(({ traits }) => traits === me.traits);
  const seen = claws.filter(({ attacks }) => attacks).map((claw) => ({ claw, shown: shownDamage(f, claw) }));
  if (me.recall(TURNED) || seen.every(({ claw, shown }) => moveShowing(f, claw, shown, 0))) return;
  for (const claw of claws) claw.remember(TURNED, 1);
  // A number that no base gives at one and a half times was read one off.
  const moves = seen.map(({ claw, shown }) => moveShowing(f, claw, shown, 1));
  if (moves.includes(undefined)) for (const claw of claws) claw.memory = [];
  else for (const [place, { claw }] of seen.entries()) setMove(f, claw, moves[place]!);
}

const CLAW = {
  about: 'while both arms live, the one behind you hits 50% harder. You face the Rocket, until you target the other',
  traits: traitsOf('Back Attack', {
    damageFactor(f, self, value) {
      const me = ownerOf(self);
      const behind = isCrusher(me) !== (me.recall(TURNED) === 1);
      return behind && f.enemies.some((other) => other.alive && other.monster !== me.monster) ? value * 1.5 : value;
    },
    cardPlaying: (f, self, { card, target }) => face(self, aimOf(f, card) === 'enemy' ? target : undefined),
    potionUsed: (_, self, target) => face(self, target),
  }),
  infer: inferFacing,
};

export const HIVE_BOSSES: readonly ListedMonster[] = [
  monster('Crusher', {
    rank: 'boss',
    hp: tough(209, 219),
    powers: [
      [BACK_ATTACK_LEFT, 1],
      [CRAB_RAGE, 1],
    ],
    loop: [
      strike('THRASH_MOVE', deadly(12, 14)),
      strike('ENLARGING_STRIKE_MOVE', 4),
      flurry('BUG_STING_MOVE', deadly(6, 7), 2, inflicts(WEAK, 2), inflicts(FRAIL, 2)),
      action('ADAPT_MOVE', gains(STRENGTH, deadly(2, 3))),
      strike('GUARDED_STRIKE_MOVE', deadly(12, 14), blocks(18)),
    ],
    ...CLAW,
  }),
  monster('Rocket', {
    rank: 'boss',
    hp: tough(199, 209),
    powers: [
      [BACK_ATTACK_RIGHT, 1],
      [CRAB_RAGE, 1],
    ],
    loop: [
      strike('TARGETING_RETICLE_MOVE', deadly(3, 4)),
      strike('PRECISION_BEAM_MOVE', deadly(18, 20)),
      action('CHARGE_UP_MOVE', gains(STRENGTH, deadly(2, 3))),
      strike('LASER_MOVE', deadly(31, 35)),
      action('RECHARGE_MOVE', SLEEPS),
    ],
    ...CLAW,
    appear: (f) => stack(f, f.player, SURROUNDED, 1),
  }),
  monster('The Insatiable', {
    rank: 'boss',
    hp: tough(321, 341),
    opening: [
      action('LIQUIFY_GROUND_MOVE', gains(SANDPIT, 4), adds('FRANTIC_ESCAPE', 3, 'draw'), adds('FRANTIC_ESCAPE', 3)),
    ],
    loop: [
      flurry('THRASH_MOVE', deadly(8, 9), 2),
      strike('LUNGING_BITE_MOVE', deadly(28, 31)),
      action('SALIVATE_MOVE', gains(STRENGTH, deadly(2, 3))),
      flurry('THRASH_MOVE_2', deadly(8, 9), 2),
    ],
  }),
];
