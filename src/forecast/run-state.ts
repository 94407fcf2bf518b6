import type { Card } from '../combat/card.ts';
import type { Content } from '../combat/content.ts';
import { hashOfId } from '../combat/hash.ts';
import type { Relic } from '../combat/items.ts';
import type { RunFacts } from '../games/api/run-facts.ts';
import { COMBAT_GAMES } from '../games/combat-games.ts';
import { cardOf } from '../run/deck-card.ts';
import type { ReadyRun } from '../run/open-fight.ts';
import { SKILLS, type Skill } from '../run/skill.ts';
import { type DeckSummary, summariseDeck } from '../solver/learned/deck-features.ts';

export { SKILLS, type Skill };

/** A run between two fights. `floor` is the one that the player is on. Unknown potions count as one usual potion. */
export type RunState = ReadyRun &
  Required<Pick<RunFacts, 'floor' | 'gold' | 'deck' | 'relics'>> & { readonly skill: Skill };

/** A run with its lists looked up. Cards that its version lacks are left out. */
export interface Loadout {
  readonly run: RunState;
  readonly content: Content;
  readonly cards: readonly Card[];
  readonly deck: DeckSummary;
  /** Those that the engine knows, and that are not used up. */
  readonly relics: readonly Relic[];
}

export function loadoutOf(run: RunState): Loadout {
  const { content } = COMBAT_GAMES[run.game].contentFor(run.version);
  const cards = run.deck.flatMap((card) => cardOf(content, card) ?? []);
  const relics = run.relics.flatMap(({ id, usedUp }) => (usedUp ? [] : (content.relics.get(id) ?? [])));
  return { run, content, cards, deck: summariseDeck(content, cards), relics };
}

const hashes = new Map<string, number>();

/** For the ids of the games' own tables, of which there are few. */
export function hashOfName(name: string): number {
  if (!hashes.has(name)) hashes.set(name, hashOfId(name));
  return hashes.get(name)!;
}
