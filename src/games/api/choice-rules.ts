import type { Catalog, Named } from '../../input/names.ts';

/** What a relic or a card lets the player do at a fire, besides resting and upgrading. */
export interface FireAction extends Named {
  /** The id of the relic or the card that allows it. */
  readonly needs: string;
  /** It raises the relic's counter, up to `most`. Each step does what the relic `like` does. */
  readonly counts?: { readonly most: number; readonly like: string };
  readonly randomRelics?: number;
  readonly removals?: number;
  readonly maxHp?: number;
  /** The card that it needs turns into these. */
  readonly hatches?: { readonly card: string; readonly relic: string };
  /** It copies each card that has this enchantment. */
  readonly copies?: string;
  /** Its effect is not modelled. */
  readonly isUnknown?: boolean;
}

/** What a relic changes about a choice. */
export interface ChoiceRelic {
  readonly skipMaxHp?: number;
  readonly restMaxHp?: number;
  readonly restPotions?: number;
  readonly restCard?: boolean;
  readonly potionSlots?: number;
  readonly noPotions?: boolean;
  /** Curses that it stops, unless its counter says how many are left. */
  readonly curseWards?: number;
  /** Rewards may hold other characters' cards. */
  readonly mixesCards?: boolean;
}

/** What it takes to weigh the choices between fights. Tables are keyed by the game's ids. */
export interface ChoiceRules {
  readonly rest: Named;
  readonly smith: Named;
  readonly fireActions: readonly FireAction[];
  readonly relics: Readonly<Record<string, ChoiceRelic>>;
  readonly rarities: Catalog<Named & { readonly rarity: string }>;
  /** The rarity of the relics that are offered between acts. */
  readonly betweenActs: string;
  readonly unremovable: readonly string[];
  /** The ids of the relics that do nothing while a fight lasts. */
  readonly outOfFight: readonly string[];
}
