import type { Rules } from '../../../combat/content.ts';
import { autoPlay, play, settleForPlayer } from './card-play.ts';
import { afterDeath, attack, attackDamage, cardBlock, harm } from './damage.ts';
import { endTurn, startFight, startTurn } from './turn.ts';

export const rules: Rules = {
  attackDamage,
  cardBlock,
  attack,
  harm,
  play,
  autoPlay,
  settle: settleForPlayer,
  startFight,
  startTurn,
  endTurn,
  afterDeath,
  // The third act's boss may be followed by the fourth act.
  endsRun: (f) => f.enemies.some(({ monster }) => monster.id === 'CorruptHeart'),
};
