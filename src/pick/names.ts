// The cards, relics and potions that a question names, in one game.
import { foreignName } from '../fight/foreign.ts';
import type { Game } from '../games/api/game.ts';
import { ALL_GAMES } from '../games/index.ts';
import { InputError, unlessRefused } from '../input/error.ts';
import { Catalog } from '../input/names.ts';
import { quote } from '../input/text.ts';
import { deckCardOf } from '../run/deck-card.ts';
import type { Setting } from '../run/setup.ts';
import { settleCards } from '../run/text/cards.ts';
import { Draft } from '../run/text/draft.ts';
import { type Items, readItems } from '../run/text/items.ts';
import { lexiconOf } from '../run/text/lexicon.ts';
import type { Lexicon } from '../run/text/scan.ts';
import { namesOf, type RunNames } from '../run/write-text.ts';
import type { Thing } from './change.ts';
import { contentOf } from './holdings.ts';

const MOST_CHOICES = 20;
const NO_CARDS: Lexicon['cards'] = new Catalog('card', []);

/** The entries of a list, however it is set out: by commas, lines, numbers or `or`. A comma in brackets parts nothing. */
export function entriesOf(text: string): string[] {
  const entries = text
    .replace(/(?<!\S)(?<!\([^)]{0,60})\d[.)](?=\s)|^ *[-*•](?=\s)/gm, ',')
    .split(/(?:[,;|\n\t]|\s(?:or|vs\.?|versus)\s|\/(?!\d))(?![^(]*\))/i)
    .map((entry) => entry.replace(/^\s*(or|and)\s/i, '').trim())
    .filter((entry) => /[\p{L}\p{N}]/u.test(entry));
  return atMostChoices(entries);
}

export function atMostChoices<T>(choices: T[]): T[] {
  if (choices.length > MOST_CHOICES) throw new InputError(`I weigh at most ${MOST_CHOICES} choices at once.`);
  return choices;
}

export const idOf = (thing: Thing): string => (thing.kind === 'card' ? thing.card.id : thing.id);

export class Namer {
  readonly game: Game;
  readonly names: RunNames;
  /** What was read as a near name, and what was left out. */
  readonly draft = new Draft();
  readonly #lexicon: Lexicon;
  readonly #character: string;

  constructor({ game, setup }: Setting) {
    this.game = game;
    this.names = namesOf(game, setup);
    this.draft.skipsUnknownCards = true;
    this.#lexicon = lexiconOf(game, contentOf({ game: game.id, version: setup.version }));
    this.#character = setup.character;
  }

  nameOf(thing: Thing): string {
    if (thing.kind === 'card') return this.names.card(thing.card);
    return thing.kind === 'relic' ? this.names.relic(thing) : this.names.potion(thing.id);
  }

  #refuseForeign(text: string): void {
    const foreign = foreignName(this.game, text);
    if (foreign === undefined) return;
    const { id, name } = ALL_GAMES.find((other) => other !== this.game)!;
    const fixes = [{ label: `It is ${name}`, options: { game: String(id) } }];
    throw new InputError(`${quote(foreign)} is from ${name}, not ${this.game.name}.`, { word: foreign, fixes });
  }

  #itemsIn(text: string, prefersRelics: boolean): Items {
    const asRelics = prefersRelics && unlessRefused(() => readItems({ ...this.#lexicon, cards: NO_CARDS }, '', text));
    return asRelics && asRelics.assumptions.length === 0 ? asRelics : readItems(this.#lexicon, 'file', text);
  }

  /** What one entry names. A card that the version lacks gives nothing, and is noted. */
  thingsIn(entry: string, prefersRelics = false): Thing[] {
    const text = entry.replace(/(?<!\?)\?$/, '');
    this.#refuseForeign(text);
    const { cards, relics, potions, assumptions } = this.#itemsIn(text, prefersRelics);
    for (const sentence of assumptions) this.draft.assumptions.add(sentence);
    this.draft.typos += assumptions.length;
    const isCharacter = (id: string): boolean => this.game.characters.get(id) !== undefined;
    const owners = { character: this.#character, sure: true, isCharacter };
    const settled = settleCards(this.#lexicon, this.draft, cards, owners, false);
    return atMostChoices([
      ...settled.map((card): Thing => ({ kind: 'card', card: deckCardOf(card) })),
      ...relics.map(({ id }): Thing => ({ kind: 'relic', id })),
      ...potions.map((id): Thing => ({ kind: 'potion', id })),
    ]);
  }
}
