import type { Game } from '../games/api/game.ts';
import type { DeckCard, OwnedRelic } from '../games/api/run-facts.ts';
import { COMBAT_GAMES } from '../games/combat-games.ts';
import { InputError } from '../input/error.ts';
import { unfence } from '../input/text.ts';
import { deckCardOf } from './deck-card.ts';
import { type Run, runFrom } from './run.ts';
import { type Owners, settleCards } from './text/cards.ts';
import { shownCharacter } from './text/character.ts';
import { settleDeck } from './text/deck.ts';
import { Draft, LIMITS } from './text/draft.ts';
import { lexiconOf } from './text/lexicon.ts';
import { ownedRelic } from './text/relic-state.ts';
import { type Lexicon, scan } from './text/scan.ts';
import type { Topic } from './text/vocabulary.ts';

/** The options that hold a run's lists, and what each one's words are taken for. `file` is the text of a deck file. */
const TOPICS = {
  file: 'deck',
  deck: 'deck',
  bottled: 'hand',
  gear: 'relics',
  relics: 'relics',
  potions: 'potions',
} as const satisfies Record<string, Topic>;

export type RunTexts = Readonly<Partial<Record<keyof typeof TOPICS, string>>>;

export interface TextSetting {
  readonly version?: string;
  /** It decides whether the starting deck holds a curse. */
  readonly ascension?: number;
  /** The id of a character that was stated. */
  readonly character?: string;
  /** Whose Strikes and starting deck are meant, if the text shows nobody's. */
  readonly usualCharacter: string;
  /** A card that the game lacks is named and left out. Otherwise it is refused. */
  readonly skipsUnknownCards?: boolean;
}

export interface TypedRun {
  /** It has a character only if the text shows one. */
  readonly run: Run;
  /** Names that were given but are not counted. */
  readonly unmodelled: readonly string[];
  /** The cards among them, a copy each, with the name in place of an id. */
  readonly skipped: readonly DeckCard[];
  readonly assumptions: readonly string[];
  readonly warnings: readonly string[];
  /** Names that were read as a near one. Fewer is a sign of the right game. */
  readonly typos: number;
}

function relicsOf({ relics, noStartingRelic }: Draft): OwnedRelic[] | undefined {
  if (relics.length === 0 && !noStartingRelic) return undefined;
  const owned = relics.map(({ relic, numbers }) => ownedRelic(relic, numbers));
  return [...new Map(owned.map((relic) => [relic.id, relic])).values()];
}

export function potionsOf({ potions }: Draft): (string | null)[] | undefined {
  if (potions && potions.length > LIMITS.potions)
    throw new InputError(`I can count at most ${LIMITS.potions} potions.`);
  return potions?.map((potion) => potion?.id ?? null);
}

function scanTexts(lexicon: Lexicon, texts: RunTexts, skipsUnknownCards: boolean): Draft {
  const draft = new Draft();
  draft.skipsUnknownCards = skipsUnknownCards;
  for (const [option, topic] of Object.entries(TOPICS)) {
    const text = texts[option as keyof RunTexts] ?? '';
    if (text.length > LIMITS.text)
      throw new InputError(`That ${option} is no save, and too long for a deck: I read ${LIMITS.text} characters.`);
    if (text.trim()) scan(draft, lexicon, option, unfence(text), topic);
  }
  // Cards that follow a relic or a number have no label, and the scan takes them for a hand.
  const { hand = [], deck = [] } = draft.cards;
  const strays = hand.filter(({ source }) => source.option !== 'bottled');
  if (strays.length > 0) draft.cards.deck = [...deck, ...strays];
  draft.cards.hand = hand.filter((card) => !strays.includes(card));
  return draft;
}

/** Reads the lists that describe a run. `bottled` comes back by itself, since the deck may come from elsewhere. */
export function readRunText(game: Game, texts: RunTexts, setting: TextSetting): TypedRun & { bottled: DeckCard[] } {
  const lexicon = lexiconOf(game, COMBAT_GAMES[game.id].contentFor(setting.version).content);
  const draft = scanTexts(lexicon, texts, setting.skipsUnknownCards ?? false);
  const character = setting.character ?? draft.character ?? shownCharacter(draft, lexicon);
  const owners: Owners = {
    character: character ?? setting.usualCharacter,
    sure: character !== undefined,
    isCharacter: (id) => game.characters.get(id) !== undefined,
  };
  const curses = game.startingCurses(draft.stats.ascension ?? setting.ascension ?? 0);
  const deck = settleDeck(lexicon, draft, owners, curses)?.map(deckCardOf);
  const bottled = settleCards(lexicon, draft, draft.cards.hand ?? [], owners, false).map(deckCardOf);
  const { ascension, floor } = draft.stats;
  const lists = { deck, relics: relicsOf(draft), potions: potionsOf(draft) };
  return {
    run: runFrom('typed', { character, ascension, floor, ...draft.hp, ...lists }),
    bottled,
    unmodelled: [...draft.unmodelled],
    skipped: draft.skipped,
    assumptions: [...draft.assumptions],
    warnings: [...draft.warnings],
    typos: draft.typos,
  };
}
