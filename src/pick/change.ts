// What a choice does to a run, as plain data.
import type { DeckCard } from '../games/api/run-facts.ts';

export type Thing =
  { readonly kind: 'card'; readonly card: DeckCard } | { readonly kind: 'relic' | 'potion'; readonly id: string };

export type CardAction = 'remove' | 'upgrade' | 'transform' | 'duplicate';

export interface GiftPool {
  readonly of: 'card' | 'colorless' | 'curse' | 'relic' | 'potion';
  readonly rarity?: string;
}

export type Change =
  | { readonly kind: 'gain' | 'lose'; readonly thing: Thing }
  /** Amounts are gained, or below 0 lost. A share is of max HP. */
  | { readonly kind: 'hp' | 'maxHp' | 'hpShare' | 'maxHpShare' | 'gold'; readonly amount: number }
  /** `best` is the card that leaves the run worth most. */
  | { readonly kind: 'deck'; readonly action: CardAction; readonly card: DeckCard | 'best' | 'random' | 'all' }
  | { readonly kind: 'random'; readonly pool: GiftPool }
  /** Three cards, of which the player takes one or none. */
  | { readonly kind: 'reward'; readonly pool: GiftPool }
  | { readonly kind: 'gamble'; readonly chance: number; readonly changes: readonly Change[] };

export interface Alternative {
  readonly name: string;
  readonly id: string;
  /** Its place as it was typed, or `SKIP_INDEX`. */
  readonly index: number;
  readonly changes: readonly Change[];
}

export const SKIP_INDEX = -1;

export const skip = (name: string, changes: readonly Change[] = []): Alternative => ({
  name,
  id: 'skip',
  index: SKIP_INDEX,
  changes,
});

export const times = (count: number, change: Change): Change[] => Array<Change>(count).fill(change);

export function isRandom(change: Change): boolean {
  if (change.kind === 'deck') return change.card === 'random' || change.action === 'transform';
  return change.kind === 'random' || change.kind === 'reward' || change.kind === 'gamble';
}

/** With those inside each gamble. */
export const allChanges = (changes: readonly Change[]): Change[] =>
  changes.flatMap((change) => (change.kind === 'gamble' ? allChanges(change.changes) : [change]));
