import { InputError } from '../input/error.ts';
import { type ActMap, makeActMap } from '../map/act-map.ts';
import { footOf } from '../run/act.ts';
import type { Run } from '../run/run.ts';
import { type Knowledge, leaningsFor, type RouteInput, styleOf } from './advice.ts';
import { type Counted, conditionOf } from './condition.ts';
import { type DeckAdvice, deckAdviceOf } from './deck-advice.ts';
import { finderFor } from './plan.ts';
import type { Route } from './search.ts';
import type { PathsSource } from './source.ts';
import type { Standing } from './standing.ts';
import type { StyleInput } from './styles.ts';
import { terrainFor } from './survival/climber.ts';
import { parseWeights } from './weights.ts';

/** Each path takes a column, and columns are lettered. */
const MOST_PATHS = 26;

export interface Comparison {
  /** The paths as separate columns, cut to the length of the shortest. */
  readonly map: ActMap;
  /** Best first. */
  readonly routes: readonly Route[];
  readonly run: Run & Counted;
  readonly styleInput: StyleInput;
  readonly showsCost: boolean;
  /** In the survival style. */
  readonly deck?: DeckAdvice;
}

/** The paths start above the floor that `from` names, or else the run's, or else at the act's first fight. */
export function comparePaths(
  source: PathsSource,
  input: RouteInput,
  standing: Standing,
  knowledge: Knowledge,
): Comparison {
  const { act, paths } = source;
  const { game, setup } = source.setting;
  if (paths.length > MOST_PATHS) throw new InputError(`I can compare up to ${MOST_PATHS} paths, not ${paths.length}.`);
  const length = Math.min(...paths.map((path) => path.length));
  const cells = paths.flatMap((path, column) =>
    path.slice(0, length).map((kind, row) => ({ row, column, kind, exits: [column] })),
  );
  const skipsAncient = game.hasAncients && paths[0]![0] !== 'ancient';
  const { run, isInAct } = standing;
  const bottom = footOf(game, act, setup.players) + Number(skipsAncient);
  const reached = Math.max(bottom, isInAct ? (run.floor ?? 0) : 0);
  const below = Number(/\d{1,2}/.exec(input.from ?? '')?.[0] ?? reached);
  const bosses = game.bossNames.entries
    .filter((boss) => boss.name === run.boss && boss.act === act)
    .map(({ name }) => name);
  const map = makeActMap(cells, below + 1);
  const name = styleOf(input);
  const styleInput: StyleInput = {
    name,
    leanings: leaningsFor(name, knowledge),
    weights: parseWeights(input.weights),
    condition: conditionOf(source.setting, below, run),
    fromRow: -1,
    rows: Math.max(length, 15),
    wantsBurning: false,
  };
  const place = { ...source, bosses };
  const terrain = name === 'survival' ? terrainFor(knowledge.model, place, run, below, knowledge.coach) : undefined;
  const { find, showsCost } = finderFor(styleInput, terrain);
  const routes = map.rows[0]!.flatMap((first) => find({ map, walked: [], via: [first] }, 1).routes);
  const deck = terrain && deckAdviceOf(terrain, place, run);
  return { map, deck, routes: routes.sort((a, b) => a.cost - b.cost), run, styleInput, showsCost };
}
