import type { Card } from './card.ts';
import type { Fight } from './fight.ts';
import { hashOfId, mix } from './hash.ts';
import type { Handlers } from './moments.ts';
import type { Play } from './play.ts';
import { Held, power } from './power.ts';

export interface MarkSpec {
  readonly id: string;
  readonly name: string;
  /** A card can carry one of each. */
  readonly slot: 'enchantment' | 'affliction';
  /** It has an amount, which a player must give. */
  readonly counted?: boolean;
  /** Fixed numbers of its own. */
  readonly n?: Readonly<Record<string, number>>;
  /** What it changes on the card for good, such as a keyword. */
  attach?(card: Card, amount: number): Card;
  /** The card's base numbers, before Strength or Dexterity. */
  damage?(base: number, mark: Mark): number;
  block?(base: number, mark: Mark): number;
  replays?(mark: Mark): number;
  /** After each of the card's plays. */
  play?(f: Fight, p: Play, mark: Mark): void;
  /** Called once for all cards that carry it, and perhaps when there are none: look in the piles. */
  readonly watch?: Handlers;
  readonly unsure?: string;
}

export interface MarkDef extends MarkSpec {
  readonly hash: number;
  readonly watcher: Held | undefined;
}

/** An enchantment or an affliction, on one copy of a card. */
export interface Mark {
  readonly def: MarkDef;
  readonly amount: number;
  /** Its once-a-fight effect has been used. */
  readonly spent: boolean;
}

export function mark(spec: MarkSpec): MarkDef {
  const { id, name, watch } = spec;
  return { ...spec, hash: hashOfId(id), watcher: watch && new Held(power({ ...watch, name }), 1) };
}

export function hashOfMark(of: Mark | undefined): number {
  return of ? mix(of.def.hash, of.amount * 2 + Number(of.spent)) : 0;
}

export function marked(card: Card, def: MarkDef, amount = 1, spent = false): Card {
  return (def.attach?.(card, amount) ?? card).with({ [def.slot]: { def, amount, spent } });
}

/** Uses up the once-a-fight effect of a mark on the card being played. */
export function spend(p: Play, of: Mark): void {
  p.card = p.card.with({ [of.def.slot]: { ...of, spent: true } });
}
