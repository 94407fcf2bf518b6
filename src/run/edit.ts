// `add`, `remove` and `upgrade`: small changes to a run's deck, relics and potions.
import type { Game } from '../games/api/game.ts';
import type { DeckCard, OwnedRelic, RunFacts } from '../games/api/run-facts.ts';
import { COMBAT_GAMES } from '../games/combat-games.ts';
import { InputError } from '../input/error.ts';
import { cardOf, deckCardOf } from './deck-card.ts';
import { noted, type Owners, settleCards } from './text/cards.ts';
import { Draft, LIMITS, type TypedCard, within } from './text/draft.ts';
import { type Items, readItems } from './text/items.ts';
import { lexiconOf } from './text/lexicon.ts';
import type { Lexicon } from './text/scan.ts';

const EDITS = ['add', 'remove', 'upgrade'] as const;
export type Edits = Readonly<Partial<Record<(typeof EDITS)[number], string>>>;

export interface Edited {
  /** The lists that changed, and the character if one had to be taken for them. */
  readonly facts: RunFacts;
  /** The lists that were unknown, as they were taken to be before the edits. */
  readonly begun: RunFacts;
  readonly assumptions: readonly string[];
  /** Guesses that could be wrong, and what was left out. */
  readonly warnings: readonly string[];
}

/** Does to a run what one question asks. A list that is unknown starts as the character's. */
class Editor {
  readonly draft = new Draft();
  begun: RunFacts = {};
  character: string | undefined;
  deck: readonly DeckCard[] | undefined;
  relics: readonly OwnedRelic[] | undefined;
  potions: readonly (string | null)[] | undefined;
  readonly #game: Game;
  readonly #lexicon: Lexicon;
  readonly #run: RunFacts;
  readonly #likelyCharacter: string | undefined;

  constructor(game: Game, lexicon: Lexicon, run: RunFacts, likelyCharacter: string | undefined) {
    this.#game = game;
    this.#lexicon = lexicon;
    this.#run = run;
    this.#likelyCharacter = likelyCharacter;
  }

  add({ cards, relics, potions }: Items): void {
    if (cards.length > 0) {
      const deck = this.#deck();
      const added = settleCards(this.#lexicon, this.draft, cards, this.#owners(), false);
      within('The number of cards in the deck', deck.length + added.length, 0, LIMITS.pile);
      this.deck = [...deck, ...added.map(deckCardOf)];
    }
    for (const relic of relics) this.#addRelic(relic);
    for (const id of potions) {
      const slots = this.#potions();
      const empty = slots.indexOf(null);
      this.potions = empty < 0 ? [...slots, id] : slots.with(empty, id);
      within('The number of potions', this.potions.length, 0, LIMITS.potions);
    }
  }

  remove({ cards, relics, potions }: Items): void {
    for (const entry of this.#eachCopy(cards)) {
      const deck = this.#deck();
      this.deck = deck.toSpliced(deck.indexOf(this.#copiesOf(entry)[0]!), 1);
    }
    for (const { id } of relics) this.relics = this.#relics().toSpliced(this.#placeOfRelic(id), 1);
    for (const id of potions) {
      const slot = this.#potions().indexOf(id);
      if (slot < 0) throw new InputError(`Your run has no ${this.#lexicon.potions.nameOf(id)}.`);
      this.potions = this.#potions().with(slot, null);
    }
  }

  upgrade({ cards, relics, potions }: Items): void {
    const { relics: relicNames, potions: potionNames, starterUpgrades } = this.#lexicon;
    for (const entry of this.#eachCopy(cards)) {
      const copies = this.#copiesOf(entry);
      const copy = copies.find((card) => cardOf(this.#lexicon, card)?.upgradable);
      if (!copy) throw new InputError(`Your deck has no ${this.#nameOf(entry)} that can be upgraded.`);
      const deck = this.#deck();
      this.deck = deck.with(deck.indexOf(copy), { ...copy, upgrades: copy.upgrades + 1 });
    }
    for (const { id } of relics) {
      const owner = this.#game.characters.entries.find(({ startingRelic }) => startingRelic === id);
      const better = owner && starterUpgrades[owner.id];
      if (!better) throw new InputError(`${relicNames.nameOf(id)} has no upgrade.`);
      this.relics = this.#relics().with(this.#placeOfRelic(id), { id: better });
    }
    if (potions[0]) throw new InputError(`${potionNames.nameOf(potions[0])} has no upgrade.`);
  }

  /** The starting relic's upgrade takes its place, and a relic that is held takes the new counter. */
  #addRelic(relic: OwnedRelic): void {
    const held = this.#relics();
    const owner = this.#game.characters.entries.find(({ id }) => this.#lexicon.starterUpgrades[id] === relic.id);
    const place = held.findIndex(({ id }) => id === relic.id || id === owner?.startingRelic);
    this.relics = place < 0 ? [...held, relic] : held.with(place, relic);
  }

  #placeOfRelic(id: string): number {
    const place = this.#relics().findIndex((relic) => relic.id === id);
    if (place < 0) throw new InputError(`Your run has no ${this.#lexicon.relics.nameOf(id)}.`);
    return place;
  }

  #eachCopy(entries: readonly TypedCard[]): TypedCard[] {
    return entries.flatMap((entry) => Array(within('A count of cards', entry.copies, 1, LIMITS.pile)).fill(entry));
  }

  /** The one name among the deck's that an entry can mean. */
  #nameOf(entry: TypedCard): string {
    const held = entry.matches.filter((def) => this.#deck().some(({ id }) => id === def.id));
    const bare = { ...entry, matches: held.length > 0 ? held : entry.matches, copies: 1, upgrades: 0, notes: [] };
    const anyOwner = { ...this.#owners(), sure: false };
    return settleCards(this.#lexicon, this.draft, [bare], anyOwner, false)[0]!.def.name;
  }

  /** Never empty. The closest to what was typed comes first, so a bare name takes a plain copy. */
  #copiesOf(entry: TypedCard): DeckCard[] {
    const name = this.#nameOf(entry);
    const hasNotes = (deckCard: DeckCard): boolean => {
      const card = cardOf(this.#lexicon, deckCard)!;
      return entry.notes.every(
        (note) => noted(this.#lexicon.marks, card, note.toLowerCase(), false)?.hash === card.hash,
      );
    };
    const copies = this.#deck()
      .filter(({ id }) => entry.matches.some((def) => def.id === id && def.name === name))
      .filter(hasNotes);
    if (copies.length === 0) {
      const notes = entry.notes.length > 0 ? ' like that' : '';
      throw new InputError(`Your deck has no ${name}${notes}.`, { word: entry.typed });
    }
    const distance = ({ upgrades }: DeckCard): number => Math.abs(upgrades - entry.upgrades);
    const extras = ({ enchantment, number, bottled, changes }: DeckCard): number =>
      [enchantment, number, bottled, changes].filter(Boolean).length;
    return copies.sort((a, b) => distance(a) - distance(b) || extras(a) - extras(b));
  }

  #owners(): Owners {
    const character = this.#run.character ?? this.#likelyCharacter;
    const isCharacter = (id: string): boolean => this.#game.characters.get(id) !== undefined;
    return { character: character ?? '', sure: character !== undefined, isCharacter };
  }

  #starter() {
    const character = this.#game.characters.get(this.#owners().character);
    if (!character) {
      const fixes = this.#game.characters.entries.map(({ name }) => ({ label: name, options: { character: name } }));
      throw new InputError('Which character are you playing?', {
        suggestion: 'Add character:, or send a save.',
        fixes,
      });
    }
    this.character = character.id;
    return character;
  }

  #deck(): readonly DeckCard[] {
    this.deck ??= this.#run.deck;
    if (this.deck) return this.deck;
    const { name, startingDeck } = this.#starter();
    this.draft.warnings.add(`I didn't know your deck, so I began with the ${name}'s starting deck.`);
    const curses = this.#game.startingCurses(this.#run.ascension ?? 0);
    this.deck = [...startingDeck, ...curses].map((id) => ({ id, upgrades: 0 }));
    this.begun = { ...this.begun, deck: this.deck };
    return this.deck;
  }

  #relics(): readonly OwnedRelic[] {
    this.relics ??= this.#run.relics;
    if (this.relics) return this.relics;
    const { startingRelic } = this.#starter();
    const name = this.#lexicon.relics.nameOf(startingRelic);
    this.draft.warnings.add(`I didn't know your relics, so I began with your starting relic, ${name}.`);
    this.relics = [{ id: startingRelic }];
    this.begun = { ...this.begun, relics: this.relics };
    return this.relics;
  }

  #potions(): readonly (string | null)[] {
    if (!this.#run.potions) this.begun = { ...this.begun, potions: [] };
    return this.potions ?? this.#run.potions ?? [];
  }
}

/** The one character whose own cards these are. */
function ownerOf(game: Game, cards: readonly TypedCard[]): string | undefined {
  const owners = cards.flatMap(({ matches: [def, rival] }) => (def && !rival ? def.owner : []));
  const [only, another] = new Set(owners.filter((owner) => game.characters.get(owner)));
  return another ? undefined : only;
}

/** A sign or a verb that begins a list. The plus of `Bash+` and the hyphen of a name follow no space. */
const VERB =
  /(?<![^\s,])(?:(?<minus>[-−–] *|removed? +)|\+ *|(?:add|added|took|got) +|(?<upgrade>upgrade +))(?=\p{L}|\d+x? \p{L})/giu;

/** `add` is the free text too, so it may say `Carnage - Strike` or `upgrade Bash`. */
function sortedByVerb({ add: text = '', remove = '', upgrade = '' }: Edits): Edits {
  const verbs = [...text.matchAll(VERB)];
  const lists = { add: [text.slice(0, verbs[0]?.index)], remove: [remove], upgrade: [upgrade] };
  for (const [place, { 0: verb, index, groups }] of verbs.entries()) {
    const names = text.slice(index + verb.length, verbs[place + 1]?.index);
    if (groups?.minus) lists.remove.push(names);
    else if (groups?.upgrade) lists.upgrade.push(names);
    else lists.add.push(names);
  }
  return Object.fromEntries(EDITS.map((edit) => [edit, lists[edit].filter(Boolean).join(', ')]));
}

/** Removes, adds, then upgrades: a potion takes the slot that was freed, and a new card can be upgraded at once. */
export function editRun(game: Game, run: RunFacts, typed: Edits, usualCharacter?: string): Edited {
  const lexicon = lexiconOf(game, COMBAT_GAMES[game.id].contentFor(run.version).content);
  const edits = sortedByVerb(typed);
  const removed = readItems(lexicon, 'remove', edits.remove);
  const added = readItems(lexicon, 'add', edits.add);
  const upgraded = readItems(lexicon, 'upgrade', edits.upgrade);
  const all = [removed, added, upgraded];
  const cards = all.flatMap((items) => items.cards);
  const editor = new Editor(game, lexicon, run, ownerOf(game, cards) ?? usualCharacter);
  editor.remove(removed);
  editor.add(added);
  editor.upgrade(upgraded);
  const { character, deck, relics, potions, begun, draft } = editor;
  return {
    facts: { character, deck, relics, potions },
    begun,
    assumptions: [...all.flatMap((items) => items.assumptions), ...draft.assumptions],
    warnings: [...draft.warnings, ...[...draft.unmodelled].map((note) => `I left out "${note}", which I don't know.`)],
  };
}
