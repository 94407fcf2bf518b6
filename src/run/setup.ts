import type { Game, GameId, Layout, Platform, RunSetup } from '../games/api/game.ts';
import { ALL_GAMES, GAMES } from '../games/index.ts';
import { InputError } from '../input/error.ts';
import { quote } from '../input/text.ts';
import { type Habit, type HabitName, type Habits, recall } from './habits.ts';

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
  readonly habits?: Habits;
}

export type GuessedField = 'game' | 'version' | 'character' | 'ascension' | 'platform';

export interface Setting {
  readonly game: Game;
  readonly setup: RunSetup;
  /** What the player did not say and the input did not show. */
  readonly guessed: ReadonlySet<GuessedField>;
  /** The guesses that come from the player's habits. */
  readonly recalled?: Partial<Record<GuessedField, HabitName>>;
}

/** Something in the input that only some games have. */
export type GameClue = (game: Game) => boolean;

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
function cluesIn({ seed = '', version, platform = 'pc' }: SetupInput): GameClue[] {
  const hasVersions: GameClue = (game) => game.mapVersions.length > 0;
  return [
    (game) => version !== undefined && hasVersions(game),
    (game) => platform !== 'pc' && !hasVersions(game),
    (game) => game.claimsSeed(seed.replace(/\s/g, '')),
  ];
}

function chooseGame(input: SetupInput, usual: GameId, clues: readonly GameClue[]): { game: Game; sure: boolean } {
  if (input.game) return { game: GAMES[input.game], sure: true };
  const possible = ALL_GAMES.filter((game) => !misfit(game, input));
  const shown = [possible, ...[...clues, ...cluesIn(input)].map((clue) => possible.filter(clue))];
  const game = shown.find((games) => games.length === 1)?.[0];
  return { game: game ?? GAMES[usual], sure: game !== undefined };
}

/** Fills in a run's setup: from what was said, what the input shows, the player's habits, and last the defaults. */
export function settle(said: SetupInput, usual: GameId, clues: readonly GameClue[] = []): Setting {
  const { game, sure } = chooseGame(said, usual, clues);
  const recalled: Partial<Record<GuessedField, HabitName>> = {};
  function saidOrRecalled<Name extends GuessedField>(name: Name): Habit[Name] {
    const known = said[name] === undefined ? recall(said.habits, game, name) : undefined;
    if (known) recalled[name] = known.from;
    return known?.value ?? (said[name] as Habit[Name]);
  }
  const input: SetupInput = {
    ...said,
    game: saidOrRecalled('game'),
    version: saidOrRecalled('version'),
    character: saidOrRecalled('character'),
    ascension: saidOrRecalled('ascension'),
    platform: saidOrRecalled('platform'),
  };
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
  const guessed = new Set<GuessedField>(
    (['character', 'ascension'] as const).filter((name) => said[name] === undefined),
  );
  // A player does not change platform from one run to the next.
  if (input.platform === undefined) guessed.add('platform');
  if (!sure) guessed.add('game');
  if (setup.version && said.version === undefined) guessed.add('version');
  return { game, setup, guessed, recalled };
}

/** What was said or shown, and so is worth carrying to the player's next command. */
export function habitOf({ game, setup, guessed, recalled }: Setting, more: Habit = {}): Habit {
  const sure = <T>(name: GuessedField, value: T): T | undefined =>
    guessed.has(name) || recalled?.[name] ? undefined : value;
  return {
    game: guessed.has('game') ? undefined : game.id,
    version: sure('version', setup.version),
    character: sure('character', game.characters.nameOf(setup.character)),
    ascension: sure('ascension', setup.ascension),
    ...more,
  };
}

const MARKS = { recent: 'as before', usual: 'your usual', none: 'assumed' };

/** `Spire 2 v0.111.1 (assumed), seed WHALE, ascension 1 (assumed)`, then any of `also` that this answer depends on. */
export function describeSetting(
  { game, setup, guessed, recalled }: Setting,
  also: readonly ('character' | 'version')[] = [],
): string {
  const marked = (text: string, guess: GuessedField): string =>
    guessed.has(guess) ? `${text} (${MARKS[recalled?.[guess] ?? 'none']})` : text;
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
