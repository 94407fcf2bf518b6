import { CARD_PLAY_RELICS } from './card-play.ts';
import { EACH_TURN_RELICS } from './each-turn.ts';
import { FIGHT_START_RELICS } from './fight-start.ts';
import { MODIFIER_RELICS } from './modifiers.ts';
import { OUT_OF_FIGHT_RELICS } from './out-of-fight.ts';
import type { Relics } from './patterns.ts';
import { REACTION_RELICS } from './reactions.ts';

export const RELICS: Relics = [
  FIGHT_START_RELICS,
  EACH_TURN_RELICS,
  CARD_PLAY_RELICS,
  REACTION_RELICS,
  MODIFIER_RELICS,
  OUT_OF_FIGHT_RELICS,
].flat();
