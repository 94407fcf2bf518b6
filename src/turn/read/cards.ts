import type { Card } from '../../combat/card.ts';
import type { Content } from '../../combat/content.ts';
import type { Potion } from '../../combat/items.ts';

/** The place among `cards` of the one that `typed` means, such as `bash`, `fnp+` or `Defend (cost 0)`; -1 for none. */
export declare function findCard(content: Content, typed: string, cards: readonly Card[]): number;

/** The slot of the potion that `typed` means; -1 for none. */
export declare function findPotion(content: Content, typed: string, potions: readonly (Potion | undefined)[]): number;
