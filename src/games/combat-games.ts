// Apart from the index, since it is most of the program's size and a seed search needs none of it.

import type { CombatGame } from './api/combat.ts';
import type { GameId } from './api/game.ts';
import type { TypicalRun } from './api/typical-run.ts';
import type { TypingFacts } from './api/typing.ts';
import { spire1Combat } from './spire1/combat/index.ts';
import { TYPICAL_RUN as SPIRE1_RUN } from './spire1/combat/typical-run.ts';
import { spire1Typing } from './spire1/combat/typing.ts';
import { spire2Combat } from './spire2/combat/index.ts';
import { TYPICAL_RUN as SPIRE2_RUN } from './spire2/combat/typical-run.ts';

export const COMBAT_GAMES: Readonly<Record<GameId, CombatGame & TypingFacts & { readonly typicalRun: TypicalRun }>> = {
  1: { ...spire1Combat, ...spire1Typing, typicalRun: SPIRE1_RUN },
  2: { ...spire2Combat, typicalRun: SPIRE2_RUN },
};
