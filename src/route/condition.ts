import type { Game, RunSetup } from '../games/api/game.ts';
import type { DeckCard, OwnedRelic, RecordedFacts } from '../games/api/run-facts.ts';
import { splitDeckSum, withoutCards } from '../input/deck-sum.ts';
import { countingBrackets, readCardList, readRelicList } from '../input/lists.ts';
import type { Named } from '../input/names.ts';
import type { Found } from '../input/words.ts';
import type { Counts } from './survival/model.ts';

/** How the player stands, as far as it bears on the way to take. */
export interface Condition {
  readonly hp: number;
  readonly maxHp: number;
  readonly gold: number;
  /** From -1 to 1: relics, upgrades and card rarity against those of an ordinary run on this floor. */
  readonly strength: number;
}

export interface ConditionInput {
  readonly hp?: { readonly hp: number; readonly maxHp?: number };
  readonly gold?: number;
  /** A count, or names. */
  readonly relics?: string;
  /** A count, or cards. */
  readonly deck?: string;
  readonly upgrades?: number;
}

export interface Player {
  readonly condition: Condition;
  readonly relics: readonly OwnedRelic[];
  /** If not, the relics named are only those that bear on the route. */
  readonly listsEveryRelic: boolean;
  /** Those that the player stated. */
  readonly counts: Partial<Counts>;
  /** Cards and relics that we don't know, as typed or as the file has them. */
  readonly unknown: readonly string[];
}

const STARTING_GOLD = 99;
const FEW_RELICS = 2;

/** Near the means of recorded Spire 1 runs. */
const ordinary = (floor: number) => ({ relics: 1 + 0.3 * floor, upgrades: 0.25 * floor, cards: 11.5 + 0.42 * floor });

const RARITY_WORTH = { basic: -0.15, common: 0, uncommon: 0.2, rare: 0.5, special: 0.2, curse: -0.6, status: -0.3 };

const countIn = (text: string | undefined): number | undefined =>
  text && /^(\d{1,3}( *(cards?|relics?))?|none)$/i.test(text) ? Number.parseInt(text, 10) || 0 : undefined;

const MOST_COPIES = 99;

function idOf({ matches: [match, rival], typed }: Found<Named>): string {
  return match && (!rival || rival.name === match.name) ? match.id : typed;
}

function parseRelics(game: Game, text: string): OwnedRelic[] {
  return readRelicList(game.relics, text).map((entry) => ({ id: idOf(entry), counter: entry.counter }));
}

function parseCards(game: Game, text: string): DeckCard[] {
  return readCardList(game.cards, text)
    .map(countingBrackets)
    .flatMap((entry) =>
      Array.from({ length: Math.min(entry.copies, MOST_COPIES) }, () => ({
        id: idOf(entry),
        upgrades: entry.upgrades,
      })),
    );
}

function parseDeck(game: Game, character: string, text: string): DeckCard[] {
  const sum = splitDeckSum(text);
  if (!sum) return parseCards(game, text);
  const starters = game.characters.get(character)?.startingDeck.map((id) => ({ id, upgrades: 0 })) ?? [];
  const whole = [...starters, ...parseCards(game, sum.rest)];
  return withoutCards(whole, parseCards(game, sum.removed), (id) => game.cards.nameOf(id));
}

/** The paper's weak measure. It cannot see synergy. What the player did not state counts as ordinary. */
function strengthOf(game: Game, floor: number, counts: Partial<Counts>, deck?: readonly DeckCard[]): number {
  const usual = ordinary(floor);
  const { relics = usual.relics, upgrades = usual.upgrades } = counts;
  // An ordinary deck starts with about ten basic cards, and gains cards worth 0.17 each.
  const cards = deck
    ? deck.reduce((sum, { id }) => sum + RARITY_WORTH[game.cards.get(id)?.rarity ?? 'common'], 1.5) -
      0.17 * (usual.cards - 10)
    : 0.1 * Math.min(0, (counts.cards ?? usual.cards) - usual.cards);
  const edge = relics - usual.relics + 0.4 * (upgrades - usual.upgrades) + cards;
  return Math.max(-1, Math.min(1, edge / (3 + floor / 10)));
}

/** What was typed, then what the file holds, then a healthy player with the starting gold. */
export function readPlayer(
  game: Game,
  setup: RunSetup,
  floor: number,
  input: ConditionInput,
  saved?: RecordedFacts,
): Player {
  const relicCount = countIn(input.relics);
  const relics = input.relics && relicCount === undefined ? parseRelics(game, input.relics) : saved?.relics;
  const deck =
    input.deck && countIn(input.deck) === undefined ? parseDeck(game, setup.character, input.deck) : saved?.deck;
  const character = game.characters.get(setup.character);
  // Wing Boots or Regal Pillow alone says nothing of how many other relics there are.
  const listsEveryRelic =
    !!relics &&
    (relics === saved?.relics ||
      relics.length > FEW_RELICS ||
      relics.some(({ id }) => id === character?.startingRelic));
  const counts = {
    relics: relicCount ?? (listsEveryRelic ? relics : saved?.relics)?.length,
    upgrades: input.upgrades ?? deck?.filter((card) => card.upgrades > 0).length,
    cards: countIn(input.deck) ?? deck?.length,
  };
  const start = character?.startingHp(setup.ascension);
  const usualMax = saved?.maxHp ?? start?.maxHp ?? 80;
  const atNeow = floor < game.firstFloor(1, setup.players) + Number(game.hasAncients);
  const hp = input.hp?.hp ?? saved?.hp ?? (atNeow && start ? start.hp : usualMax);
  const unknown = [
    ...(deck ?? []).filter(({ id }) => !game.cards.get(id)),
    ...(relics ?? []).filter(({ id }) => !game.relics.get(id)),
  ];
  return {
    condition: {
      hp,
      maxHp: input.hp?.maxHp ?? Math.max(1, hp, usualMax),
      gold: input.gold ?? saved?.gold ?? STARTING_GOLD,
      strength: strengthOf(game, floor, counts, deck),
    },
    relics: relics ?? [],
    listsEveryRelic,
    counts,
    unknown: [...new Set(unknown.map(({ id }) => id))],
  };
}
