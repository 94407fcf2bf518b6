import type { Catalog, Named } from '../../input/names.ts';
import type { Platform, RunSetup } from './game.ts';

/** What a profile has not unlocked yet, as ids that the game's own rules understand. Empty when all is unlocked. */
export type Locks = ReadonlySet<string>;

export interface NeowSetup extends RunSetup {
  /** From 0. */
  readonly seat: number;
  readonly locks: Locks;
  /** Where the player sees that act 1 is, which may not be the seed's roll. */
  readonly firstAct?: string;
}

export interface Gift extends Named {
  readonly kind: 'card' | 'relic' | 'potion' | 'curse';
}

/** Random things that come together. */
export interface GiftGroup {
  /** A few words to go before the names: `Choose one`, `Strike becomes`, `Curse`. */
  readonly label: string;
  /** In screen order. */
  readonly gifts: readonly Gift[];
}

export interface FirstFight {
  readonly gold: number;
  readonly potion: Gift | undefined;
  readonly cards: readonly Gift[];
}

export interface PickResult {
  /** Only where a pick has several results: `Taking New Leaf first`. */
  readonly when?: string;
  readonly groups: readonly GiftGroup[];
  /** Absent where it cannot be known. */
  readonly firstFight?: FirstFight;
  /** Sentences on what is unknown or unsure about this pick. */
  readonly doubts: readonly string[];
  /** It is what a file shows, which need not be all that the pick gave. */
  readonly isRecorded?: boolean;
}

export interface NeowOffer extends Named {
  /** What it does, in a few words of our own. */
  readonly does: string;
  readonly cost?: Named;
  /** One, or one for each order of taking. Empty where they are not known for this platform. */
  readonly results: readonly PickResult[];
}

/** What one way of taking an offer does to a new run. Cards, relics and potions go by name. */
export interface Taking {
  readonly add?: readonly string[];
  readonly remove?: readonly string[];
  readonly upgrade?: readonly string[];
  /** Gained, or below 0 lost. Max HP that is gained heals as much. */
  readonly maxHp?: number;
  readonly damage?: number;
  /** Gained. */
  readonly gold?: number;
  readonly losesGold?: boolean;
}

/** Something else that the seed fixes: the Trash Heap's prize, the first fights. */
export interface Omen {
  /** Its field in the result's `data`. */
  readonly key: string;
  readonly label: string;
  readonly text: string;
  /** JSON, with the game's ids. */
  readonly value: unknown;
  /** Holds on PC alone. */
  readonly pcOnly?: boolean;
}

export type MeetingKind = 'boss' | 'elite' | 'ancient';

/** The ids of those whom an act holds, in the order met. */
export type Met = Readonly<Partial<Record<MeetingKind, readonly string[]>>>;

export interface Prophecy {
  /** In screen order. Empty where the seed does not give them, and then a warning says why. */
  readonly offers: readonly NeowOffer[];
  /** The picks' results hold on PC alone. */
  readonly resultsPcOnly: boolean;
  readonly omens: readonly Omen[];
  /** By act, as far as a wish can name them. */
  readonly met?: readonly Met[];
  /** What the omens of fights and bosses take for granted, or why there are none. */
  readonly foresightNote?: string;
  readonly warnings: readonly string[];
  readonly notes: readonly string[];
}

/** What a save or a run history records of one seat's start, as ids. */
export interface Opening {
  /** Each takes the place of the predicted omen with its key. One with no text withholds it. */
  readonly omens: readonly Omen[];
  readonly foresightNote?: string;
  /** Where the file shows that the seed does not hold as on PC. */
  readonly platform?: Platform;
  /** All of them, in screen order. */
  readonly offers?: readonly string[];
  readonly taken?: { readonly id: string; readonly cost?: string };
  /** Shown by the offer taken. */
  readonly cards: readonly string[];
  /** All that the player holds. */
  readonly relics?: readonly string[];
  /** The first fight's, as far as it is recorded. */
  readonly reward?: { readonly cards: readonly string[]; readonly potion?: string; readonly gold?: number };
}

/** What a player without a seed has seen so far, as ids. */
export interface Seen {
  readonly act1?: string;
  readonly offers: readonly string[];
  readonly pick?: string;
  readonly cards: readonly string[];
  readonly fights: readonly string[];
}

export interface Chance extends Named {
  readonly chance: number;
  /** What a game with independent generators would give. */
  readonly fair: number;
  /** It cannot happen, which is more than never having been sampled. */
  readonly impossible: boolean;
}

/** The one thing in a gift that a question is about. */
export interface Revealed {
  readonly kind: Gift['kind'];
  /** It is one of several, of which the player takes one. */
  readonly hasRivals?: boolean;
  /** The ids behind each outcome, where the outcomes are rarities. */
  readonly pools?: Readonly<Record<string, readonly string[]>>;
}

export interface OddsQuestion {
  /** Its field in `data.odds`. */
  readonly key: string;
  readonly title: string;
  /** What must also be true for these odds to hold. */
  readonly condition?: string;
  /** The offer whose worth this bears on, if any. */
  readonly offer?: string;
  /** Set on one question for each thing that the offer gives. */
  readonly reveals?: Revealed;
  /** Every outcome that a fair game has, summing to 1. */
  readonly outcomes: readonly Chance[];
  /** The 95% margin, as a share, where the odds are sampled; 0 where they are exact. */
  readonly margin: number;
}

export interface Odds {
  /** False where the generators are independent, so that every chance is the fair one. */
  readonly correlated: boolean;
  readonly questions: readonly OddsQuestion[];
  readonly warnings: readonly string[];
  readonly notes: readonly string[];
}

/** An offer as ids, with nothing known of what it holds. */
export interface MenuEntry {
  readonly id: string;
  /** The costs that it may have: none if it is free, and several if the player has not said which. */
  readonly costs: readonly string[];
}

/** What a seed fixes about the start of a run. Parsers and `predict` throw `InputError`. */
export interface NeowRules {
  /** Every offer that Neow has, and the costs where they are separate. */
  readonly offers: Catalog<Named>;
  /** What Neow offers in place of the seed's menu after a short run; empty if there is no such thing. */
  readonly shortMenu: readonly string[];
  /** The first acts that a run can have; empty if there is only one. */
  readonly firstActs: Catalog<Named>;
  /** The first fights that a player can name; empty if they tell nothing. */
  readonly fights: Catalog<Named>;
  /** One version for each set of rules, the stable release first. Empty if versions do not matter. */
  readonly versions: readonly string[];
  /** The last version whose generators were correlated, in a game that has since mended them. */
  readonly lastCorrelatedVersion?: string;

  /** `all`, `new profile`, a character's unlock level, or what is locked, by name or id. */
  parseUnlocks(typed: string, setup: RunSetup): Locks;
  /** Text that `parseUnlocks` reads back to the same locks, in words that a player knows. */
  makeUnlocks(locks: Locks, setup: RunSetup): string;
  /** The sets of locks that real profiles have, the likeliest first, starting with none. A few hundred at most. */
  likelyLocks(setup: RunSetup): Iterable<Locks>;
  /** The version that a random seed of this length points to, if `setup.version` rolls another length. */
  versionHint(setup: RunSetup): string | undefined;
  /** One offer, whether or not the seed puts it on the menu. An id that we don't know has no results. */
  offerOf(setup: NeowSetup, id: string, cost?: string): NeowOffer;
  /** One for each choice that the offer leaves to the player. Empty where its result is not known. */
  takings(setup: NeowSetup, offer: NeowOffer): Taking[];
  /** The ways of taking the part of an offer, or of a cost, that is not rolled. */
  fixedWays(setup: NeowSetup, id: string): readonly Taking[];
  /** The offers among these ids, in the same order, each with its cost. */
  menuOf(ids: readonly string[]): MenuEntry[];
  /** The ids of the offers that are on the menu whenever these are. */
  alsoOffered(ids: readonly string[]): string[];
  /** Refuses a version whose pools are unknown, or a character that it lacks. */
  canOffer(setup: NeowSetup, id: string): boolean;
  potionSlots(ascension: number): number;
  predict(setup: NeowSetup): Prophecy;
  /** The odds of what is still hidden. Refuses, by name, things that cannot be seen together. */
  odds(setup: Omit<NeowSetup, 'seed'>, seen: Seen): Odds;
}
