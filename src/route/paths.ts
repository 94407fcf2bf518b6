import { InputError } from '../input/error.ts';
import { type ActMap, makeActMap } from '../map/act-map.ts';
import { type RouteInput, styleOf } from './advice.ts';
import { type Player, readPlayer } from './condition.ts';
import { findRoutes, type Route } from './search.ts';
import type { PathsSource } from './source.ts';
import { makeStyle, type StyleInput } from './styles.ts';
import { parseWeights } from './weights.ts';

/** Each path takes a column, and columns are lettered. */
const MAX_PATHS = 26;

export interface Comparison {
  /** The paths as separate columns, cut to the length of the shortest. */
  readonly map: ActMap;
  /** Best first. */
  readonly routes: readonly Route[];
  readonly player: Player;
  readonly styleInput: StyleInput;
  readonly showsCost: boolean;
}

/** The paths start above the floor that `from` names, or else at the act's first fight. */
export function comparePaths({ setting: { game, setup }, act, paths }: PathsSource, input: RouteInput): Comparison {
  if (paths.length > MAX_PATHS) throw new InputError(`I can compare up to ${MAX_PATHS} paths, not ${paths.length}.`);
  const length = Math.min(...paths.map((path) => path.length));
  const cells = paths.flatMap((path, column) =>
    path.slice(0, length).map((kind, row) => ({ row, column, kind, exits: [column] })),
  );
  const skipsAncient = game.hasAncients && paths[0]![0] !== 'ancient';
  const below = Number(
    /\d{1,2}/.exec(input.from ?? '')?.[0] ?? game.firstFloor(act, setup.players) - (skipsAncient ? 0 : 1),
  );
  const map = makeActMap(cells, below + 1);
  const player = readPlayer(game, setup, below, input);
  const styleInput: StyleInput = {
    name: styleOf(input),
    weights: parseWeights(input.weights),
    condition: player.condition,
    fromRow: -1,
    rows: Math.max(length, 15),
    wantsBurning: false,
  };
  const style = makeStyle(styleInput);
  const routes = map.rows[0]!.flatMap((first) => findRoutes({ map, style, walked: [], via: [first] }, 1).routes);
  return { map, routes: routes.sort((a, b) => a.cost - b.cost), player, styleInput, showsCost: style.showsCost };
}
