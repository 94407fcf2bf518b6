import type { Card } from '../../combat/card.ts';
import type { Content } from '../../combat/content.ts';
import type { FightSetup } from '../../combat/setup.ts';
import type { Game } from '../../games/api/game.ts';
import type { RunFacts } from '../../games/api/run-facts.ts';
import { gearOf } from '../../run/open-fight.ts';
import type { Owners } from '../../run/text/cards.ts';
import { settleDeck } from '../../run/text/deck.ts';
import type { Draft } from '../../run/text/draft.ts';
import { lexiconOf } from '../../run/text/lexicon.ts';
import { relicsFromRun } from './run-relics.ts';

/** What the player brought to the fight. Typed relics and potions are laid over these. */
export interface FightHoldings extends Required<Pick<FightSetup, 'relics' | 'potions'>> {
  readonly deck?: readonly Card[];
  readonly typedDeck?: readonly Card[];
  /** The names of what the run has and this content lacks. */
  readonly lacking: readonly string[];
}

export function holdingsOf(game: Game, content: Content, draft: Draft, owners: Owners, run: RunFacts): FightHoldings {
  const lexicon = lexiconOf(game, content);
  const typedDeck = settleDeck(lexicon, draft, owners, game.startingCurses(run.ascension ?? 0));
  const deck = typedDeck ? undefined : run.deck;
  const gear = gearOf(content, { deck, relics: run.relics, potions: draft.potions ? [] : run.potions });
  const lacking = gear.unmodelled.map((id) => (game.cards.get(id) ?? game.relics.get(id))?.name ?? id);
  return {
    deck: typedDeck ?? (deck && gear.draw),
    typedDeck,
    relics: relicsFromRun(draft, lexicon, owners.character, gear.relics),
    potions: gear.potions,
    lacking,
  };
}
