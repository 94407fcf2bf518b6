import { InputError } from '../input/error.ts';
import { quote } from '../input/text.ts';
import type { Game, GameId, Layout, Platform, RunSetup } from './game.ts';
import { ALL_GAMES, GAMES } from './index.ts';

/** What the player said about their run. */
export interface SetupInput {
  readonly game?: GameId;
  readonly seed?: string;
  readonly version?: string;
  readonly character?: string;
  readonly ascension?: number;
  readonly players?: number;
  readonly platform?: Platform;
  readonly act?: number;
  readonly layout?: Layout;
}

export type Guess = 'game' | 'version' | 'character' | 'ascension' | 'platform';

export interface Setting {
  readonly game: Game;
  readonly setup: RunSetup;
  /** What the player did not say and the input did not show. */
  readonly guessed: ReadonlySet<Guess>;
}

/** Something in the input that only some games have. */
export type Clue = (game: Game) => boolean;

/** The reason why `game` cannot be the one meant, if there is one. */
function misfit(game: Game, input: SetupInput): string | undefined {
  const { ascension = 0, players = 1, act = 1, layout = 'standard', character } = input;
  if (ascension > game.maxAscension) return `${game.name} goes up to ascension ${game.maxAscension}, not ${ascension}.`;
  if (players > game.maxPlayers) return `${game.name} has no co-op.`;
  if (act > game.acts) return `${game.name} has ${game.acts} acts, so there is no act ${act}.`;
  if (!game.layouts.includes(layout)) return `${game.name} has no ${layout} layout.`;
  const elsewhere = character && ALL_GAMES.some((other) => other.characters.match(character).length > 0);
  if (elsewhere && game.characters.match(character).length === 0) return `${quote(character)} is not in ${game.name}.`;
  return undefined;
}

/** Signs that point to a game without ruling the other out, the surest first. */
function cluesIn({ seed = '', version, platform = 'pc' }: SetupInput): Clue[] {
  const hasVersions: Clue = (game) => game.mapVersions.length > 0;
  return [
    (game) => version !== undefined && hasVersions(game),
    (game) => platform !== 'pc' && !hasVersions(game),
    (game) => game.claimsSeed(seed.replace(/\s/g, '')),
  ];
}

function chooseGame(input: SetupInput, usual: GameId, clues: readonly Clue[]): { game: Game; sure: boolean } {
  if (input.game) return { game: GAMES[input.game], sure: true };
  const possible = ALL_GAMES.filter((game) => !misfit(game, input));
  const shown = [possible, ...[...clues, ...cluesIn(input)].map((clue) => possible.filter(clue))];
  const game = shown.find((games) => games.length === 1)?.[0];
  return { game: game ?? GAMES[usual], sure: game !== undefined };
}

/** Fills in a run's setup: from what was said, then from what the input shows, then from the defaults. */
export function settle(input: SetupInput, usual: GameId, clues: readonly Clue[] = []): Setting {
  const { game, sure } = chooseGame(input, usual, clues);
  const problem = misfit(game, input);
  if (problem) {
    const others = ALL_GAMES.filter((other) => !misfit(other, input));
    const fixes = others.map(({ id, name }) => ({ label: `It is ${name}`, options: { game: String(id) } }));
    throw new InputError(problem, { fixes });
  }
  const setup: RunSetup = {
    seed: input.seed === undefined ? '' : game.parseSeed(input.seed),
    version: input.version === undefined ? game.mapVersions[0] : game.parseVersion(input.version),
    character: (input.character === undefined ? game.characters.entries[0]! : game.characters.resolve(input.character))
      .id,
    ascension: input.ascension ?? 1,
    players: input.players ?? 1,
    platform: input.platform ?? 'pc',
  };
  const guessed = new Set<Guess>(
    (['character', 'ascension', 'platform'] as const).filter((name) => input[name] === undefined),
  );
  if (!sure) guessed.add('game');
  if (setup.version && input.version === undefined) guessed.add('version');
  return { game, setup, guessed };
}

/** `Spire 2 v0.111.1 (assumed), seed WHALE, ascension 1 (assumed)`, then any of `also` that this answer depends on. */
export function describeSetting(
  { game, setup, guessed }: Setting,
  also: readonly ('character' | 'version')[] = [],
): string {
  const marked = (text: string, guess: Guess): string => (guessed.has(guess) ? `${text} (assumed)` : text);
  const parts = [
    marked(game.name, 'game'),
    (setup.seed || also.includes('version')) && setup.version && marked(setup.version, 'version'),
    setup.seed && `seed ${setup.seed}`,
    also.includes('character') && marked(game.characters.nameOf(setup.character), 'character'),
    marked(`ascension ${setup.ascension}`, 'ascension'),
    setup.players > 1 && `${setup.players} players`,
  ];
  return parts.filter(Boolean).join(', ');
}
