import { CardDef } from '../../combat/card.ts';
import type { Content } from '../../combat/content.ts';
import type { Game } from '../../games/api/game.ts';
import { COMBAT_GAMES } from '../../games/combat-games.ts';
import { InputError } from '../../input/error.ts';
import { withGroups } from './groups.ts';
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
