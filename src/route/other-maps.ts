import type { Game, Layout, RunSetup } from '../games/api/game.ts';
import { ALL_GAMES } from '../games/index.ts';
import { InputError, type RawOptions } from '../input/error.ts';
import { opening } from './directions.ts';
import type { ActSource } from './source.ts';

export interface OtherMap {
  readonly label: string;
  readonly begins: string;
  readonly options: RawOptions;
}

/** The versions that most players are on. The rest are a matter of typing `version`. */
const MOST_VERSIONS = 4;

function candidate(game: Game, setup: RunSetup, act: number, layout: Layout, ascensions: string): OtherMap[] {
  const { version = '', players, ascension } = setup;
  const label = [game.name, version, ascensions, players > 1 && 'co-op', layout !== 'standard' && `${layout} layout`];
  const options = { game: `${game.id}`, version, ascension: `${ascension}`, players: `${players}`, layout };
  try {
    const map = game.actMap({ ...setup, seed: game.parseSeed(setup.seed) }, act, layout);
    return [{ label: label.filter(Boolean).join(', '), begins: opening(map), options }];
  } catch (error) {
    // The text is not a seed in that game, or it has no such act.
    if (error instanceof InputError) return [];
    throw error;
  }
}

function candidatesOf(game: Game, setup: RunSetup, act: number): OtherMap[] {
  if (act > game.acts) return [];
  const versions = game.mapVersions.length > 0 ? game.mapVersions.slice(0, MOST_VERSIONS) : [undefined];
  const raised = Math.min(Math.max(1, setup.ascension), game.maxAscension);
  const both = (changes: Partial<RunSetup>, layout: Layout = 'standard'): OtherMap[] => [
    ...candidate(game, { ...setup, players: 1, ...changes, ascension: raised }, act, layout, 'ascension 1+'),
    ...candidate(game, { ...setup, players: 1, ...changes, ascension: 0 }, act, layout, 'ascension 0'),
  ];
  return [
    ...versions.flatMap((version) => both({ version })),
    ...(game.maxPlayers > 1 ? both({ version: versions[0], players: Math.max(2, setup.players) }) : []),
    ...(act === 2 && game.layouts.includes('spoils') ? both({ version: versions[0] }, 'spoils') : []),
  ];
}

/** How the same seed begins in the other games, versions and ascensions. */
export function otherMaps({ setting, act, origin, typedSeed }: ActSource): OtherMap[] {
  if (origin !== 'seed') throw new InputError('show:others needs a seed.');
  const games = ALL_GAMES.toSorted((a, b) => Number(b === setting.game) - Number(a === setting.game));
  return games.flatMap((game) => candidatesOf(game, { ...setting.setup, seed: typedSeed ?? setting.setup.seed }, act));
}
