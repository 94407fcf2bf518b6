import type { Rules } from '../../../combat/content.ts';
import { autoPlay, play, settle } from './card-play.ts';
import { afterDeath, attack, attackDamage, cardBlock, harm } from './damage.ts';
import { affords } from './stars.ts';
import { endTurn, startFight, startTurn } from './turn.ts';

export const rules: Rules = {
  attackDamage,
  cardBlock,
  attack,
  harm,
  affords,
  play,
  autoPlay,
  settle,
  startFight,
  startTurn,
  endTurn,
  afterDeath,
};
