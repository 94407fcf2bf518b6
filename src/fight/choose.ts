// Which fights a question is about.
import type { Encounter } from '../combat/encounter.ts';
import type { Game, GameId, RunRecord, RunSetup } from '../games/api/game.ts';
import { InputError } from '../input/error.ts';
import { listOf } from '../input/text.ts';
import { actOf } from '../run/act.ts';
import type { Run } from '../run/run.ts';
import { type EncounterGroup, partsOf } from './groups.ts';
import type { Playable } from './playable.ts';

export const EXAMPLE = 'Try encounter:Gremlin Nob deck:Strike x5, Defend x4, Bash, Inflame';
/** The elites and bosses of both first acts. */
const MOST_FIGHTS = 12;
/** At the top ascension act 3 has two. Spire 1 hides the second. */
const BOSSES_SHOWN: Readonly<Record<GameId, number>> = { 1: 1, 2: 2 };

/** What the choice may rest on. */
export interface FightStanding extends Playable {
  readonly run: Run;
  readonly record?: RunRecord;
  readonly setup: RunSetup;
}

export interface EncounterChoice {
  readonly encounters: readonly Encounter[];
  /** Names and groups that give the same fights with no run to go by. */
  readonly spelt: readonly string[];
  readonly assumptions: readonly string[];
  /** The floor and the boss had a part in it. */
  readonly byRun: boolean;
}

const actsOf = ({ acts }: Game): number[] => Array.from({ length: acts }, (_, at) => at + 1);
const actOfBoss = (game: Game, name: string | undefined): number | undefined =>
  game.bossNames.exact(name ?? '')[0]?.act;

/** The act of the next room. */
function actAhead({ game, run, record }: FightStanding): number | undefined {
  const { floor, boss, players = 1, origins } = run;
  const bossAct = actOfBoss(game, boss);
  if (origins.boss === 'typed') return bossAct;
  const recorded = record?.kind === 'save' ? record.acts[0] : record?.acts.at(-1);
  if (recorded || floor === undefined) return recorded?.act ?? bossAct;
  // With no chest after it, the boss's floor is the act's last.
  if (game.hasAncients) return actOf(game, run);
  return actsOf(game).findLast((act) => game.firstFloor(act, players) <= floor + 1);
}

/** By name, with a sentence if they are only foretold. */
function knownBosses({ game, run, record, setup }: FightStanding, act: number): { names: string[]; note?: string } {
  const shown = (names: readonly string[]): string[] => names.slice(0, BOSSES_SHOWN[game.id]);
  const told = actOfBoss(game, run.boss) === act ? [run.boss!] : [];
  const recorded = record?.acts.find((each) => each.act === act)?.bosses ?? [];
  if (told.length > 0 && told[0] !== recorded[0]) return { names: told };
  if (recorded.length > 0 || record?.kind === 'history' || !run.seed) return { names: shown(recorded) };
  const seeded = { ...setup, seed: run.seed };
  const hints = { locks: record?.locks, boss: game.bossNames.exact(run.boss ?? '')[0]?.id };
  const names = shown(game.bosses(seeded, act, hints));
  const taken = names.length > 0 && `The seed gives ${listOf(names)} in act ${act}. If your map differs, give boss.`;
  return { names, note: [taken, game.foresightNote(seeded, act, hints)].filter(Boolean).join(' ') || undefined };
}

function groupChoice(standing: FightStanding, group: EncounterGroup, act: number): EncounterChoice {
  const { game, encounters } = standing;
  if (act < 1 || act > game.acts)
    throw new InputError(`${game.name} has ${game.acts} acts, so there is no act ${act}.`);
  const inAct = encounters.entries.filter((encounter) => encounter.act === act);
  const areas = [...new Set(inAct.flatMap(({ area }) => area ?? []))];
  if (group.area && !areas.includes(group.area))
    throw new InputError(`${group.area} is not in act ${act} of ${game.name}.`);

  const { names, note } = knownBosses(standing, act);
  const met = inAct.filter(({ room, name }) => room === 'boss' && names.includes(name));
  const area = group.area ?? met[0]?.area;
  const here = (room: Encounter['room']): Encounter[] =>
    inAct.filter((encounter) => encounter.room === room && (!area || encounter.area === area));
  const own = group.bosses === 'own' ? here('boss').filter((boss) => met.includes(boss)) : [];
  const elites = group.elites ? here('elite') : [];
  const others = group.bosses && own.length === 0 ? here('boss') : [];

  const place = area ?? `act ${act}`;
  const lacking = names.filter((name) => !met.some((boss) => boss.name === name));
  const usesBoss = group.bosses === 'own' || (areas.length > 1 && !group.area);
  const assumptions = [
    usesBoss && note,
    !area && areas.length > 1 && `Act ${act} is ${listOf(areas, 'or')}, so I took both. Name yours, or give its boss.`,
    group.bosses === 'own' &&
      lacking.length > 0 &&
      `I have no numbers for ${listOf(lacking)}, so I left that boss out.`,
    group.bosses === 'own' && others.length > 1 && names.length === 0 && "I don't know your boss, so I took each.",
  ];
  const hasStandIns = !(group.bosses === 'own' && lacking.length > 0);
  return {
    encounters: [...elites, ...own, ...(hasStandIns ? others : [])],
    spelt: [
      ...(group.elites ? [`${place} elites`] : []),
      ...own.map(({ name }) => name),
      ...(others.length > 0 && hasStandIns ? [`${place} bosses`] : []),
    ],
    assumptions: assumptions.filter((sentence) => typeof sentence === 'string'),
    byRun: true,
  };
}

function whichAct({ game }: FightStanding, typed: string): InputError {
  const inAct = (act: number): string =>
    typed
      .split(/[,;\n]/)
      .map((part) => (partsOf(part).some(lacksAct) ? `act ${act} ${part.trim()}` : part.trim()))
      .join(', ');
  const fixes = actsOf(game).map((act) => ({ label: `Act ${act}`, options: { encounter: inAct(act) } }));
  return new InputError('Which act are you in?', { suggestion: 'Try "act 1 elites", or give your floor.', fixes });
}

const lacksAct = (part: EncounterGroup | string): boolean => typeof part !== 'string' && !(part.act ?? part.area);

/** With nothing typed, the act's elites and boss; `undefined` if the act is unknown. */
export function chooseFights(standing: FightStanding, typed = ''): EncounterChoice | undefined {
  const { encounters } = standing;
  const parts = partsOf(typed);
  const ahead = actAhead(standing);
  if (parts.length === 0)
    return ahead === undefined ? undefined : groupChoice(standing, { elites: true, bosses: 'own' }, ahead);

  const actOfGroup = (group: EncounterGroup): number | undefined =>
    group.act ?? encounters.entries.find(({ area }) => area && area === group.area)?.act;
  // In `act 2 elites, the boss`, the act holds for both.
  const [named] = parts.flatMap((part) => (typeof part === 'string' ? [] : (actOfGroup(part) ?? [])));
  const choices = parts.map((part): EncounterChoice => {
    if (typeof part === 'string')
      return { encounters: [encounters.resolve(part)], spelt: [part], assumptions: [], byRun: false };
    const act = actOfGroup(part) ?? named ?? ahead;
    if (act === undefined && !part.area) throw whichAct(standing, typed);
    return groupChoice(standing, part, act ?? 1);
  });
  const all = [...new Set(choices.flatMap((choice) => choice.encounters))];
  const assumptions = [...new Set(choices.flatMap((choice) => choice.assumptions))];
  if (all.length === 0) throw new InputError(assumptions.join(' '));
  if (all.length > MOST_FIGHTS)
    throw new InputError(`That is ${all.length} fights, and I play at most ${MOST_FIGHTS} at once.`);
  return {
    encounters: all,
    spelt: choices.flatMap(({ spelt }) => spelt),
    assumptions,
    byRun: choices.some(({ byRun }) => byRun),
  };
}
