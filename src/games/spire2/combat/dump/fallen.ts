import { prepare } from '../../../../combat/actions.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { addEnemy } from '../../../../combat/monster.ts';
import type { Notes } from '../../../dump-notes.ts';
import { fall, monsterOf } from '../monsters/reactions.ts';

/** By summoner. Each makes its illusion with its first move. */
const ILLUSIONS = new Map([
  ['FOGMOG', 'EYE_WITH_TEETH'],
  ['THE_OBSCURA', 'PARAFRIGHT'],
]);

/** The mods list only the living, so an illusion that is missing is down, and about to rise. */
export function addFallenIllusions(f: Fight, notes: Notes): void {
  for (const { monster, move } of f.living) {
    const id = ILLUSIONS.get(monster.id);
    if (!id || f.turn === 1 || move.id === 'ILLUSION_MOVE' || f.enemies.some((each) => each.monster.id === id))
      continue;
    prepare(f, { decider: { roll: () => 0, pick: () => [] } });
    const illusion = Object.assign(addEnemy(f, monsterOf(f, id)), { hp: 0, alive: false });
    fall(f, illusion, 'REVIVE_MOVE', () => true);
    notes.assume(`the ${illusion.monster.name} is down, and will be back next turn`);
  }
}
