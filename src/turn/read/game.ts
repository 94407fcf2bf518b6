import type { Game, GameId } from '../../games/api/game.ts';
import { ALL_GAMES } from '../../games/index.ts';
import { InputError } from '../../input/error.ts';
import { settle } from '../../run/setup.ts';
import { gameIn } from '../../run/text/chatter.ts';
import { LackingError } from '../../run/text/lexicon.ts';
import type { Position } from '../position.ts';
import type { TurnInput } from './input.ts';

/** A reading, and the signs of how well its game fits. */
export interface Attempt {
  readonly position: Position;
  /** Names that were corrected or not known. */
  readonly doubtful: number;
  /** Signs in the enemies that this is not the game, such as an HP that the monster cannot have. */
  readonly misfits: number;
  readonly cardNames: number;
}

/** Lower is a better sign that this is the game. */
function doubtOf(tried: Attempt | InputError): number {
  if (tried instanceof LackingError) return 0.5;
  if (tried instanceof InputError) return tried.word === undefined ? 100 : 200;
  // Setup Strike is also Setup and Strike, so the game that needs fewer names for the same words wins a tie.
  return tried.doubtful + tried.cardNames / 10_000;
}

const misfitsOf = (tried: Attempt | InputError): number => (tried instanceof InputError ? 0 : tried.misfits);

/** The remembered run settles the game. Without one it is a guess, on which no run is started. */
function inEitherGame(position: Position): Position {
  const { recall, setting, assumptions } = position;
  if (recall.standing === 'same') return { ...position, fitsBothGames: true };
  const unkept = recall.write ? ['Give game as well, and I will remember this deck.'] : [];
  return {
    ...position,
    fitsBothGames: true,
    setting: { ...setting, guessed: new Set([...setting.guessed, 'game']) },
    recall: { ...recall, write: undefined },
    assumptions: [...assumptions, ...unkept],
  };
}

/** Reads the position in the game that the options name, or else in each game, to take the one that knows it best. */
export function inLikeliestGame(input: TurnInput, usual: GameId, readIn: (game: Game) => Attempt): Position {
  const { game: first, guessed } = settle(
    { ...input, game: input.game ?? gameIn(input.state ?? ''), seed: undefined },
    usual,
  );
  if (!guessed.has('game')) return readIn(first).position;
  const tries = [first, ...ALL_GAMES.filter((game) => game !== first)].map((game) => {
    try {
      return readIn(game);
    } catch (error) {
      if (error instanceof InputError) return error;
      throw error;
    }
  });
  const [best, second] = tries.sort((a, b) => doubtOf(a) - doubtOf(b) || misfitsOf(a) - misfitsOf(b));
  if (best instanceof InputError) throw best;
  const { position } = best!;
  if (!second || doubtOf(second) > doubtOf(best!)) return position;
  return inEitherGame(position);
}
