// From what is known of a run to a state that can be forecast.
import type { RunFacts } from '../games/api/run-facts.ts';
import { COMBAT_GAMES } from '../games/combat-games.ts';
import { listOf } from '../input/text.ts';
import { footOf } from '../run/act.ts';
import { deckCardOf } from '../run/deck-card.ts';
import { knownFields, type RunField } from '../run/run.ts';
import type { Setting } from '../run/setup.ts';
import { madeUpRun, unitsFrom } from '../run/typical-deck.ts';
import type { RunState, Skill } from './run-state.ts';

/** One made-up deck has synergies of its own, which the mean over this many evens out. */
const TYPICAL_DECKS = 8;
/** The middle of act 1, about which most questions are. */
const USUAL_FLOOR = 6;
export const MIDDLE_OF_AN_ACT = 8;
/** A deck's size says little of the floor past the middle of act 3. */
const MOST_FLOOR_BY_DECK = 42;
const USUAL_HP_SHARE = 0.75;
const USUAL_GOLD = 150;

export interface Assumed {
  /** The one state if the deck is known, and otherwise several that differ in their typical deck and relics. */
  readonly states: readonly RunState[];
  /** The first of them. */
  readonly state: RunState;
  /** Which of `floor`, `hp`, `maxHp`, `gold`, `deck` and `relics` were filled in. */
  readonly fields: readonly RunField[];
  /** Those that change a forecast, to follow "I assumed": `a typical Ironclad deck`, `floor 6`, `60/80 HP`. */
  readonly phrases: readonly string[];
}

export interface Assuming {
  readonly skill?: Skill;
  /** Where the question shows the player to be, if the run has no floor. */
  readonly floor?: number;
}

/** The boss gives the act, and a deck's added cards about the floor. */
export function likelyFloor({ boss, deck, players }: RunFacts, { game }: Setting): number {
  const [named] = boss === undefined ? [] : game.bossNames.exact(boss);
  if (named && (named.act > 1 || !deck)) return footOf(game, named.act, players) + MIDDLE_OF_AN_ACT;
  if (!deck) return USUAL_FLOOR;
  const { cardsAdded } = COMBAT_GAMES[game.id].typicalRun;
  const added = deck.filter(({ id }) => !['basic', 'curse'].includes(game.cards.get(id)?.rarity ?? '')).length;
  const last = named ? footOf(game, 2, players) - 2 : MOST_FLOOR_BY_DECK;
  let floor = game.firstFloor(1, 1);
  while (floor < last && cardsAdded(floor) < added) floor++;
  return floor;
}

function typicalHoldings({ game, setup }: Setting, floor: number, seed: number): Pick<RunState, 'deck' | 'relics'> {
  const { typicalRun, contentFor } = COMBAT_GAMES[game.id];
  const character = game.characters.get(setup.character)!;
  const { deck, relics } = madeUpRun(typicalRun, contentFor(setup.version).content, character, floor, unitsFrom(seed));
  const curses = game.startingCurses(setup.ascension).map((id) => ({ id, upgrades: 0 }));
  return { deck: [...deck.map(deckCardOf), ...curses], relics: relics.map(({ id }) => ({ id })) };
}

/**
 * `setting` is `settle`'s, for the same run. An unknown deck is a typical one for the floor, and at Neow the starting
 * deck. A known deck with unknown relics has only the starting relic, as in a played fight.
 */
export function assume(
  known: RunFacts,
  setting: Setting,
  { skill = 'ordinary', floor: shown }: Assuming = {},
): Assumed {
  const { game, setup } = setting;
  const character = game.characters.get(setup.character)!;
  const floor = known.floor ?? shown ?? likelyFloor(known, setting);
  const isAtNeow = floor <= Number(game.hasAncients);
  const start = character.startingHp(setup.ascension);
  const maxHp = known.maxHp ?? Math.max(known.hp ?? 0, start.maxHp);
  const hp = known.hp ?? (floor <= 1 ? Math.min(start.hp, maxHp) : Math.ceil(USUAL_HP_SHARE * maxHp));
  const gold = known.gold ?? (floor <= 1 ? game.startingGold : USUAL_GOLD);

  const starting = {
    deck: [...character.startingDeck, ...game.startingCurses(setup.ascension)].map((id) => ({ id, upgrades: 0 })),
    relics: [{ id: character.startingRelic }],
  };
  const isTypical = !known.deck && !isAtNeow;
  const holdings = isTypical
    ? Array.from({ length: TYPICAL_DECKS }, (_, seed) => typicalHoldings(setting, floor, seed))
    : [starting];
  const states = holdings.map(
    ({ deck, relics }): RunState => ({
      ...Object.fromEntries(knownFields(known).map((field) => [field, known[field]])),
      game: game.id,
      version: setup.version,
      character: character.id,
      ascension: setup.ascension,
      floor,
      hp,
      maxHp,
      gold,
      deck: known.deck ?? deck,
      relics: known.relics ?? relics,
      skill,
    }),
  );

  const phrases = [
    !known.deck && (isTypical ? `a typical ${character.name} deck` : `the ${character.name}'s starting deck`),
    !known.relics && known.deck !== undefined && !isAtNeow && 'only your starting relic',
    known.floor === undefined && !isAtNeow && `floor ${floor}`,
    known.hp === undefined && `${hp}/${maxHp} HP`,
  ];
  const filled = ['floor', 'hp', 'maxHp', 'gold', 'deck', 'relics'] as const;
  return {
    states,
    state: states[0]!,
    fields: filled.filter((field) => known[field] === undefined),
    phrases: phrases.filter((phrase) => phrase !== false),
  };
}

/** The sentence for a reply, or none. */
export function assumptionSentences({ phrases }: Assumed): string[] {
  return phrases.length > 0 ? [`I assumed ${listOf(phrases)}.`] : [];
}
