import { CardDef } from '../../combat/card.ts';
import type { Content } from '../../combat/content.ts';
import { COMBAT_GAMES } from '../../games/combat-games.ts';
import type { Game, GameId } from '../../games/game.ts';
import { ALL_GAMES } from '../../games/index.ts';
import { settle } from '../../games/setup.ts';
import { InputError } from '../../input/error.ts';
import type { Position } from '../position.ts';
import { gameIn } from './chatter.ts';
import { withGroups } from './groups.ts';
import type { PositionInput } from './input.ts';
import type { Lexicon } from './scan.ts';

const LEXICONS = new WeakMap<Content, Lexicon>();

/** Cards that the content lacks are listed too, so that they are refused by name and never matched to another. */
export function lexiconOf(game: Game, content: Content): Lexicon {
  const known = LEXICONS.get(content);
  if (known) return known;
  const combat = COMBAT_GAMES[game.id];
  const lacking = (combat.lacking?.(content) ?? []).map(
    ({ id, name, reason }) =>
      new CardDef(
        { id, name, owner: LACKING, type: 'status', rarity: 'special', cost: 'unplayable' },
        { unsure: reason },
      ),
  );
  const monsters = withGroups(content.monsters.less(combat.pets ?? []), combat.lineUps);
  const lexicon = { ...content, ...combat, cards: content.cards.plus(lacking), monsters, characters: game.characters };
  LEXICONS.set(content, lexicon);
  return lexicon;
}

export const LACKING = 'lacking';

/** A name that a game has, but that cannot be played. It still shows which game is meant. */
export class LackingError extends InputError {}

/** A reading, how many of its names were corrected, and how many names of cards it found. */
export interface Attempt {
  readonly position: Position;
  readonly typos: number;
  /** Signs in the enemies that this is not the game, such as an HP that the monster cannot have. */
  readonly misfits: number;
  readonly cardNames: number;
}

/** Lower is a better sign that this is the game. */
function doubtOf(tried: Attempt | InputError): number {
  if (tried instanceof LackingError) return 0.5;
  if (tried instanceof InputError) return tried.word === undefined ? 100 : 200;
  // Setup Strike is also Setup and Strike, so the game that needs fewer names for the same words wins a tie.
  return tried.typos + tried.position.unmodelled.length + tried.cardNames / 10_000;
}

const misfitsOf = (tried: Attempt | InputError): number => (tried instanceof InputError ? 0 : tried.misfits);

/** Reads the position in the game that the options name, or else in each game, to take the one that knows it best. */
export function inLikeliestGame(input: PositionInput, usual: GameId, readIn: (game: Game) => Attempt): Position {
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
  return { ...position, setting: { ...position.setting, guessed: new Set([...position.setting.guessed, 'game']) } };
}
