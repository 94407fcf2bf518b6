import { type Card, CardDef, type CardType } from '../combat/card.ts';
import type { Catalog, Named } from '../input/names.ts';

/** What the reading of a mod's dump has to own up to. */
export class Notes {
  readonly unmodelled = new Set<string>();
  readonly assumptions = new Set<string>();

  find<T extends Named>(catalog: Catalog<T>, { id, name }: { id: string; name?: string }): T | undefined {
    const found = catalog.get(id);
    if (!found) this.unmodelled.add(name || id);
    return found;
  }

  assume(what: string): void {
    this.assumptions.add(`I assumed that ${what}.`);
  }
}

const CARD_TYPES: readonly CardType[] = ['attack', 'skill', 'power', 'status', 'curse'];

/** For a card that we lack. It keeps the hand's places and the piles' sizes right, and is never played. */
export function standIn({ id, name = id, type }: { id: string; name?: string; type?: string }): Card {
  const known = CARD_TYPES.find((each) => each === type?.toLowerCase()) ?? 'status';
  return new CardDef({ id, name, owner: '', type: known, rarity: 'special', cost: 'unplayable' }, {}).card();
}
