import type { RunFile } from '../games/index.ts';
import { type Run, runFrom } from './run.ts';

/** Where a save stands, or where a history ended. */
export function runOfFile({ game, run: record }: RunFile): Run {
  const { setup, facts, keysMissing, kind } = record;
  const act = kind === 'save' ? record.acts[0] : record.acts.at(-1);
  const floor = act && (act.walked.at(-1)?.floor ?? act.map.rooms[0]!.floor - 1);
  return runFrom('save', {
    ...setup,
    ...facts,
    game: game.id,
    seed: setup.seed || undefined,
    floor,
    rooms: act?.walked.map(({ id }) => id),
    layout: record.acts.find(({ layout }) => layout !== 'standard')?.layout,
    keys: keysMissing.length > 0 ? game.keys.filter((key) => !keysMissing.includes(key)) : undefined,
    boss: act?.bosses[0],
  });
}
