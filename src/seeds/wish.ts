import type { MeetingKind } from '../games/api/neow.ts';
import type { RoomKind } from '../map/act-map.ts';

/** How many rooms of a kind a path passes. */
export interface RoomCount {
  readonly kind: RoomKind;
  readonly least: number;
  readonly most: number;
}

export interface MeetingWant {
  readonly kind: MeetingKind;
  readonly id: string;
  readonly act: number;
  /** Among those of its kind in the act, from 0. */
  readonly place: number;
}

/** One thing that a seed may hold. Names are the game's ids. */
export type Want =
  | { readonly kind: 'act'; readonly id: string }
  | { readonly kind: 'offer'; readonly id: string }
  /** One of `offers` is on the screen, and gives or shows this. */
  | { readonly kind: 'gift'; readonly id: string; readonly offers: readonly string[] }
  /** A card or a potion from the first fight. With no id, any potion. */
  | { readonly kind: 'reward'; readonly id?: string }
  | { readonly kind: 'gold'; readonly least: number }
  | MeetingWant
  | { readonly kind: 'path'; readonly act: number; readonly counts: readonly RoomCount[] }
  | { readonly kind: 'earlyElites'; readonly least: number };

export interface Literal {
  readonly want: Want;
  readonly not: boolean;
  /** How it was read. */
  readonly text: string;
}

/** Holds if any of its literals does. */
export type WishCondition = readonly Literal[];

/** Plain data, which can travel to a worker. */
export interface Wish {
  readonly conditions: readonly WishCondition[];
  /** If it speaks of the first fight: the picks, one of which comes before. */
  readonly picks?: readonly string[];
}

function denied(text: string): string {
  if (/^(an? |\d)/.test(text)) return text.replace(/^an? |^(?=\d)/, 'no ').replace(/^no (?=\d)/, 'not ');
  return text.replace(/ (is|gives|offers|drops|pays) /, (_, verb) =>
    verb === 'is' ? ' is not ' : ` does not ${verb.slice(0, -1)} `,
  );
}

export const conditionText = (condition: WishCondition): string =>
  condition.map(({ not, text }) => (not ? denied(text) : text)).join(' or ');

export const isMeeting = (want: Want): want is MeetingWant => 'place' in want;

export const isOfFight = ({ want }: Literal): boolean => want.kind === 'reward' || want.kind === 'gold';
