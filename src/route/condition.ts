import type { Game } from '../games/api/game.ts';
import type { DeckCard, RunFacts } from '../games/api/run-facts.ts';
import type { Setting } from '../run/setup.ts';
import type { Counts } from './survival/model.ts';

/** How the player stands, as far as it bears on the way to take. */
export interface Condition {
  readonly hp: number;
  readonly maxHp: number;
  readonly gold: number;
  /** From -1 to 1: relics, upgrades and card rarity against those of an ordinary run on this floor. */
  readonly strength: number;
}

/** What a route may be told in place of a run's whole lists. */
export interface Counted {
  readonly counts?: Partial<Counts>;
  /** The relics named are only those that bear on the route. */
  readonly someRelics?: boolean;
  /** The deck is that of an earlier act, and says little of the one that will fight here. */
  readonly isDeckBehind?: boolean;
}

export type CountedRun = RunFacts & Counted;

/** Those that are known. */
export function countsOf({ counts, someRelics, relics, deck }: CountedRun): Partial<Counts> {
  return {
    relics: counts?.relics ?? (someRelics ? undefined : relics?.length),
    upgrades: counts?.upgrades ?? deck?.filter((card) => card.upgrades > 0).length,
    cards: counts?.cards ?? deck?.length,
  };
}

const RARITY_WORTH = { basic: -0.15, common: 0, uncommon: 0.2, rare: 0.5, special: 0.2, curse: -0.6, status: -0.3 };

/** The paper's weak measure. It cannot see synergy. What the player did not state counts as ordinary. */
function strengthOf(game: Game, floor: number, counts: Partial<Counts>, deck?: readonly DeckCard[]): number {
  const usual = game.ordinaryCounts(floor);
  const { relics = usual.relics, upgrades = usual.upgrades } = counts;
  // An ordinary deck starts with about ten basic cards, and gains cards worth 0.17 each.
  const cards = deck
    ? deck.reduce((sum, { id }) => sum + RARITY_WORTH[game.cards.get(id)?.rarity ?? 'common'], 1.5) -
      0.17 * (usual.cards - 10)
    : 0.1 * Math.min(0, (counts.cards ?? usual.cards) - usual.cards);
  const edge = relics - usual.relics + 0.4 * (upgrades - usual.upgrades) + cards;
  return Math.max(-1, Math.min(1, edge / (3 + floor / 10)));
}

/** What the run leaves unknown is that of a healthy player with the starting gold. */
export function conditionOf({ game, setup }: Setting, floor: number, run: CountedRun): Condition {
  const start = game.characters.get(setup.character)?.startingHp(setup.ascension);
  const usualMax = run.maxHp ?? start?.maxHp ?? 80;
  const atNeow = floor < game.firstFloor(1, setup.players) + Number(game.hasAncients);
  const hp = run.hp ?? (atNeow && start ? start.hp : usualMax);
  return {
    hp,
    maxHp: Math.max(1, hp, usualMax),
    gold: run.gold ?? game.startingGold,
    strength: strengthOf(game, floor, countsOf(run), run.deck),
  };
}
