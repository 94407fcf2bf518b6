import type { Named } from '../input/names.ts';
import { prepare, type Resolution } from './actions.ts';
import type { Circumstances } from './arena.ts';
import type { Fight } from './fight.ts';
import type { LineUp } from './line-up.ts';
import { IDLE, showFirstMove } from './monster.ts';

export interface Encounter extends Named, LineUp {
  readonly act: number;
  /** The name of the place, in a game where an act can have several. */
  readonly area?: string;
  readonly room: Circumstances['room'];
  /** Met only in an event. */
  readonly event?: boolean;
  /** Where the chance to win could mislead. */
  readonly caveat?: string;
}

/** Takes a fight with a full draw pile and no enemies to the player's first choice. */
export function begin(f: Fight, encounter: Encounter, resolution: Resolution): void {
  const { rules } = f.arena.content;
  prepare(f, resolution);
  encounter.lineUp(f);
  for (const enemy of f.enemies) if (enemy.move === IDLE) showFirstMove(f, enemy);
  rules.startFight(f);
  rules.settle(f);
}
