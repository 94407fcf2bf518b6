import type { Game, GameId, Platform } from '../games/api/game.ts';
import type { Skill } from './skill.ts';

/** The options that a player can keep as their usual. */
export const USUALS = ['game', 'version', 'character', 'ascension', 'unlocks', 'platform', 'skill'] as const;

/** With no `game`, it holds for whichever game it fits. */
export interface Habit {
  readonly game?: GameId;
  readonly version?: string;
  /** A display name, which both games know where they share the character. */
  readonly character?: string;
  readonly ascension?: number;
  readonly unlocks?: string;
  readonly platform?: Platform;
  readonly seed?: string;
  /** The player's own, in either game. */
  readonly skill?: Skill;
}

/** What stands in for a missing option: first the player's last commands, then their profile. */
export interface Habits {
  readonly recent: Habit;
  readonly usual: Habit;
}

export type HabitName = keyof Habits;

/** The parts of a habit that make sense in this game. */
export function fitting(habit: Habit, game: Game): Habit {
  if ((habit.game ?? game.id) !== game.id) return {};
  const { version, character, ascension = Infinity, platform } = habit;
  const hasVersions = game.mapVersions.length > 0;
  return {
    ...habit,
    version: hasVersions ? version : undefined,
    platform: hasVersions ? undefined : platform,
    character: character !== undefined && game.characters.exact(character).length > 0 ? character : undefined,
    ascension: ascension <= game.maxAscension ? ascension : undefined,
  };
}

export function recall<Name extends keyof Habit>(
  habits: Habits | undefined,
  game: Game,
  name: Name,
): { value: NonNullable<Habit[Name]>; from: HabitName } | undefined {
  for (const from of ['recent', 'usual'] as const) {
    const value = habits && fitting(habits[from], game)[name];
    if (value !== undefined) return { value, from };
  }
  return undefined;
}

export function skillOf(typed: Skill | undefined, habits: Habits | undefined): Skill {
  return typed ?? habits?.usual.skill ?? 'ordinary';
}

export const LAST_SEED = 'You gave no seed, so I took your last one.';

/** The last seed, for a command that names none, unless it names the other game. */
export function lastSeed(habits: Habits | undefined, game: GameId | undefined): Pick<Habit, 'seed' | 'game'> {
  const { seed, game: its = game } = habits?.recent ?? {};
  return seed !== undefined && its === (game ?? its) ? { seed, game: its } : {};
}

/** `later` laid over `earlier`. Only the skill carries from one game to the other. */
export function merged(earlier: Habit, later: Habit): Habit {
  const stated = Object.fromEntries(Object.entries(later).filter(([, value]) => value !== undefined));
  const isSameGame = (earlier.game ?? later.game) === (later.game ?? earlier.game);
  const lasting = earlier.skill ? { skill: earlier.skill } : {};
  return { ...(isSameGame ? earlier : lasting), ...stated };
}
