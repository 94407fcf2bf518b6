import type { Rules } from '../../../combat/content.ts';
import type { Fight } from '../../../combat/fight.ts';
import { autoPlay, play, settle } from './card-play.ts';
import { afterDeath, attack, attackDamage, cardBlock, harm } from './damage.ts';
import { affords } from './stars.ts';
import { endTurn, startFight, startTurn } from './turn.ts';

const LAST_ACT = 3;
/** From this ascension the last act has a second boss, on this floor. */
const SECOND_BOSS = { ascension: 10, floor: 49 };

function endsRun({ enemies, arena }: Fight): boolean {
  const isLastAct = enemies.some(({ monster }) => monster.rank === 'boss' && monster.act === LAST_ACT);
  return isLastAct && (arena.ascension < SECOND_BOSS.ascension || arena.floor >= SECOND_BOSS.floor);
}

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
  endsRun,
};
