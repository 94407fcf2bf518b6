// Which fights a question is about.
import type { Encounter } from '../combat/encounter.ts';
import type { Game, RunRecord } from '../games/api/game.ts';
import { InputError } from '../input/error.ts';
import type { Catalog } from '../input/names.ts';
import type { Run } from '../run/run.ts';
import type { Playable } from './playable.ts';

export const EXAMPLE = 'Try encounter:Gremlin Nob deck:Strike x5, Defend x4, Bash, Inflame';
const MOST_ENCOUNTERS = 6;

export function namedEncounters(encounters: Catalog<Encounter>, typed = ''): Encounter[] {
  const names = typed.split(/[,;\n]/).filter((name) => name.trim());
  if (names.length > MOST_ENCOUNTERS) throw new InputError(`I play at most ${MOST_ENCOUNTERS} encounters at once.`);
  return [...new Set(names.map((name) => encounters.resolve(name.trim())))];
}

/** The act of the next room. */
function actAhead(game: Game, { floor, boss, players = 1, origins }: Run, record?: RunRecord): number | undefined {
  const bossAct = game.bossNames.entries.find(({ name }) => name === boss)?.act;
  if (origins.boss === 'typed') return bossAct;
  const recorded = record?.kind === 'save' ? record.acts[0] : record?.acts.at(-1);
  if (recorded || floor === undefined) return recorded?.act ?? bossAct;
  const acts = Array.from({ length: game.acts }, (_, at) => at + 1);
  return acts.findLast((act) => game.firstFloor(act, players) <= floor + 1);
}

/** The act's elites, and its boss or every boss that it may have. Empty if the act is unknown. */
export function encountersAhead({ game, encounters }: Playable, run: Run, record?: RunRecord): Encounter[] {
  const ahead = actAhead(game, run, record);
  const inAct = encounters.entries.filter(({ act }) => act === ahead);
  const bosses = inAct.filter(({ room }) => room === 'boss');
  const known = bosses.filter(({ name }) => name === run.boss);
  return [...inAct.filter(({ room }) => room === 'elite'), ...(known.length > 0 ? known : bosses)];
}
