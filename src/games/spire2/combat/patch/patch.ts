import type { CardDef } from '../../../../combat/card.ts';
import type { MarkDef } from '../../../../combat/mark.ts';
import type { Monster } from '../../../../combat/monster.ts';
import type { Power } from '../../../../combat/power.ts';
import type { CardRevision } from '../define.ts';

type ById<T> = Readonly<Record<string, T>>;

/** What differs in another version. A handler that must itself differ can ask `f.arena.content.version`. */
export interface Patch {
  readonly cards?: ById<CardRevision>;
  /** Numbers laid over a relic's or a potion's own. */
  readonly relics?: ById<ById<number>>;
  readonly potions?: ById<ById<number>>;
  /** Ids of any kind that the version does not have. */
  readonly absent?: readonly string[];
  /** Entries that only it has, or that replace the one with the same id. */
  readonly own?: {
    readonly cards?: readonly CardDef[];
    readonly powers?: readonly Power[];
    readonly monsters?: readonly Monster[];
    readonly marks?: readonly MarkDef[];
  };
}
