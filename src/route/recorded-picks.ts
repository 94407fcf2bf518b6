// The choices that a history records on one floor, each as the states that its options led to.
import type { RunState } from '../forecast/run-state.ts';
import type { DeckCard } from '../games/api/run-facts.ts';
import type { CardReward, FloorRecord, RelicOffer } from '../games/api/story.ts';
import { COMBAT_GAMES } from '../games/combat-games.ts';
import { GAMES } from '../games/index.ts';
import { cardOf } from '../run/deck-card.ts';
import type { CostlyPick } from './post-mortem.ts';

interface Branch {
  /** `undefined` for a skip. */
  readonly name: string | undefined;
  readonly state: RunState;
}

export interface Crossroads {
  readonly kind: CostlyPick['kind'];
  readonly taken: Branch;
  readonly others: readonly Branch[];
}

/** With Question Card. A record with more is not of one screen. */
const MOST_OFFERED = 4;
const MOST_REWARDS = 3;

const nameOf = (run: RunState, { id, upgrades }: DeckCard): string =>
  `${GAMES[run.game].cards.nameOf(id)}${upgrades > 0 ? '+' : ''}`;

function engineCard(run: RunState, card: DeckCard) {
  return cardOf(COMBAT_GAMES[run.game].contentFor(run.version).content, card);
}

function cardCrossroads({ taken, passed }: CardReward, leaving: RunState): Crossroads[] {
  const offered = taken ? [taken, ...passed] : passed;
  const place = leaving.deck.findLastIndex(({ id }) => id === taken?.id);
  const isLost = taken !== undefined && place < 0;
  if (isLost || offered.length > MOST_OFFERED || !offered.every((card) => engineCard(leaving, card))) return [];
  const skip = { name: undefined, state: { ...leaving, deck: leaving.deck.filter((_, at) => at !== place) } };
  const adding = (card: DeckCard): Branch => ({
    name: nameOf(leaving, card),
    state: { ...leaving, deck: [...skip.state.deck, card] },
  });
  const others = passed.map(adding);
  return [
    taken ? { kind: 'card', taken: adding(taken), others: [...others, skip] } : { kind: 'card', taken: skip, others },
  ];
}

/** A relic's worth includes what it does on pickup, so it is added to what was held before. */
function relicCrossroads({ taken, passed }: RelicOffer, entering: RunState): Crossroads[] {
  const { relics } = GAMES[entering.game];
  const offered = taken ? [taken, ...passed] : passed;
  if (offered.length > MOST_OFFERED || !offered.every((id) => relics.get(id))) return [];
  const adding = (id: string): Branch => ({
    name: relics.nameOf(id),
    state: { ...entering, relics: [...entering.relics, { id }] },
  });
  const own = taken ? adding(taken) : { name: undefined, state: entering };
  return [{ kind: 'relic', taken: own, others: passed.map(adding) }];
}

function upgradeCrossroads({ fire }: FloorRecord, entering: RunState): Crossroads[] {
  const [id, second] = fire.filter(({ did }) => did === 'upgraded').flatMap(({ cards }) => cards);
  if (id === undefined || second !== undefined) return [];
  const { deck } = entering;
  const able = deck.filter((card) => engineCard(entering, card)?.upgradable);
  const kinds = able.filter((card, at) => able.findIndex((other) => other.id === card.id) === at);
  const upgrading = (card: DeckCard): Branch => ({
    name: nameOf(entering, card),
    state: { ...entering, deck: deck.with(deck.indexOf(card), { ...card, upgrades: card.upgrades + 1 }) },
  });
  const own = kinds.find((card) => card.id === id);
  if (!own) return [];
  return [{ kind: 'upgrade', taken: upgrading(own), others: kinds.filter((card) => card !== own).map(upgrading) }];
}

/** Those with a mod's card or relic are left out. */
export function crossroadsOn(floor: FloorRecord, entering: RunState, leaving: RunState): Crossroads[] {
  const { cardRewards, relicOffer } = floor;
  return [
    ...cardRewards.slice(0, MOST_REWARDS).flatMap((reward) => cardCrossroads(reward, leaving)),
    ...(relicOffer ? relicCrossroads(relicOffer, entering) : []),
    ...upgradeCrossroads(floor, entering),
  ];
}
