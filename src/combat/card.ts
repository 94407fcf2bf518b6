import type { Fight } from './fight.ts';
import type { Hit } from './harm.ts';
import { hashOfId, mix } from './hash.ts';
import { hashOfMark, type Mark } from './mark.ts';
import type { Handlers } from './moments.ts';
import type { Play } from './play.ts';
import { Held, power } from './power.ts';
import { sameShape } from './shape.ts';

export type CardType = 'attack' | 'skill' | 'power' | 'status' | 'curse';
export type Rarity = 'basic' | 'common' | 'uncommon' | 'rare' | 'special' | 'curse' | 'status';
export type Pile = 'hand' | 'draw' | 'discard' | 'exhaust';
/** `draw` is a random place in the draw pile; `gone` is out of the fight. */
export type Destination = Pile | 'top' | 'bottom' | 'gone';
/** `enemy` needs a target. */
export type Aim = 'enemy' | 'all' | 'random' | 'self';

export const X_COST = -1;
export const UNPLAYABLE = -2;

/** Bits of `Card.keywords`. */
export const EXHAUST = 1;
export const ETHEREAL = 2;
export const INNATE = 4;
export const RETAIN = 8;
export const RETAIN_THIS_TURN = 16;
export const FREE_ONCE = 32;
/** It costs neither energy nor Stars. An X is still paid. */
export const FREE_THIS_TURN = 64;
export const SLY = 128;
export const SLY_THIS_TURN = 256;
export const THIS_TURN: number = RETAIN_THIS_TURN | FREE_THIS_TURN | SLY_THIS_TURN;
/** This copy has been played this turn. It outlasts the discard pile, so the card that sets it clears it. */
export const ALREADY_PLAYED = 512;

/** One value, or one before the upgrade and one after. */
export type Upgradable<T> = T | readonly [T, T];

export type Numbers<Name extends string = string> = Readonly<Record<Name, number>>;

export interface CardSpec<Name extends string = string> {
  /** The card's numbers. The engine itself reads `damage`, `hits` and `block`. */
  readonly n?: Readonly<Record<Name, Upgradable<number>>>;
  /** By default `enemy` for an attack, and `self` for the rest. */
  readonly aim?: Upgradable<Aim>;
  /** While this holds, it hits all enemies and takes no target. */
  hitsAll?(f: Fight): boolean;
  readonly exhaust?: Upgradable<boolean>;
  readonly ethereal?: Upgradable<boolean>;
  readonly innate?: Upgradable<boolean>;
  readonly retain?: Upgradable<boolean>;
  readonly sly?: Upgradable<boolean>;
  /** Its second cost. */
  readonly stars?: Upgradable<number | 'X'>;
  /** It has no upgrade, though it is no status or curse. */
  readonly fixed?: boolean;
  /** Such as `strike`. */
  readonly tags?: readonly string[];
  /** Random effects never create it. */
  readonly notGenerated?: boolean;
  /** For a card that takes any number of upgrades. */
  numbersAt?(upgrades: number): Numbers<NoInfer<Name>>;
  /** Left out, the card gains its `block` and then deals its `damage`, where it has them. */
  play?(f: Fight, p: Play, n: Numbers<NoInfer<Name>>): void;
  /** Spire 1: one of its hits has just landed, and the target's Thorns has yet to answer. */
  landed?(f: Fight, hit: Hit, n: Numbers<NoInfer<Name>>): void;
  playable?(f: Fight, card: Card): boolean;
  /** These are called on the copy concerned, which is already in its new pile. */
  drawn?(f: Fight, card: Card, n: Numbers<NoInfer<Name>>): void;
  discarded?(f: Fight, card: Card, n: Numbers<NoInfer<Name>>): void;
  exhausted?(f: Fight, card: Card, n: Numbers<NoInfer<Name>>): void;
  /** In the hand as the turn ends; it is then discarded. */
  heldAtTurnEnd?(f: Fight, card: Card, n: Numbers<NoInfer<Name>>): void;
  retained?(f: Fight, card: Card, n: Numbers<NoInfer<Name>>): Card;
  /** A new copy in mid-fight, for a card whose cost depends on what has happened. */
  created?(f: Fight, card: Card): Card;
  /** Called once for all copies, wherever they are, and perhaps when there are none: look in the piles. */
  readonly watch?: Handlers;
  /** A doubt about this entry, shown to a player who holds it. */
  readonly unsure?: string;
}

export type Cost = Upgradable<number | 'X' | 'unplayable'>;

export interface CardHeading {
  readonly id: string;
  readonly name: string;
  /** A character's id, or the name of a shared pool. */
  readonly owner: string;
  readonly type: CardType;
  readonly rarity: Rarity;
  readonly cost: Cost;
}

function at<T>(value: Upgradable<T>, upgrades: number): T {
  return Array.isArray(value) ? value[Math.min(1, upgrades)] : (value as T);
}

/** What is printed on a card at one level of upgrade. */
interface Face {
  readonly cost: number;
  /** `undefined` for no Star cost. */
  readonly stars: number | undefined;
  readonly keywords: number;
  readonly aim: Aim;
  readonly n: Numbers;
  readonly damage: number | undefined;
  readonly block: number | undefined;
  readonly hits: number;
}

const HOT_FIELDS = {
  play: undefined,
  playable: undefined,
  hitsAll: undefined,
  landed: undefined,
  drawn: undefined,
  heldAtTurnEnd: undefined,
  retained: undefined,
};

export class CardDef {
  readonly id: string;
  readonly name: string;
  readonly owner: string;
  readonly type: CardType;
  readonly rarity: Rarity;
  readonly heading: CardHeading;
  readonly spec: CardSpec;
  readonly hot: Pick<CardSpec, keyof typeof HOT_FIELDS>;
  readonly hash: number;
  readonly watcher: Held | undefined;
  readonly #printed: Card[] = [];

  constructor(heading: CardHeading, spec: CardSpec) {
    this.id = heading.id;
    this.name = heading.name;
    this.owner = heading.owner;
    this.type = heading.type;
    this.rarity = heading.rarity;
    this.heading = heading;
    this.spec = spec;
    this.hot = sameShape(HOT_FIELDS, spec);
    this.hash = hashOfId(heading.id);
    this.watcher = spec.watch && new Held(power({ ...spec.watch, name: heading.name }), 1);
  }

  #face(upgrades: number): Face {
    const { spec } = this;
    const cost = at(this.heading.cost, upgrades);
    const stars = spec.stars === undefined ? undefined : at(spec.stars, upgrades);
    const listed = Object.entries(spec.n ?? {}).map(([name, value]) => [name, at(value, upgrades)]);
    const n: Numbers = spec.numbersAt?.(upgrades) ?? Object.fromEntries(listed);
    const bit = (has: Upgradable<boolean> | undefined, keyword: number): number =>
      at(has ?? false, upgrades) ? keyword : 0;
    return {
      cost: cost === 'X' ? X_COST : cost === 'unplayable' ? UNPLAYABLE : cost,
      stars: stars === 'X' ? X_COST : stars,
      keywords:
        bit(spec.sly, SLY) |
        bit(spec.exhaust, EXHAUST) |
        bit(spec.ethereal, ETHEREAL) |
        bit(spec.innate, INNATE) |
        bit(spec.retain, RETAIN),
      aim: at(spec.aim ?? (this.type === 'attack' ? 'enemy' : 'self'), upgrades),
      n,
      damage: n.damage,
      block: n.block,
      hits: n.hits ?? 1,
    };
  }

  /** The card as printed. */
  card(upgrades = 0): Card {
    const known = this.#printed[upgrades];
    if (known) return known;
    const face = this.#face(upgrades);
    this.#printed[upgrades] = new Card(this, upgrades, face, face, {});
    return this.#printed[upgrades];
  }
}

/** What can differ between two copies of a card. */
export interface CardState {
  /** For the rest of the fight. */
  readonly cost?: number;
  /** Until it leaves the hand or the turn ends; `undefined` for none. */
  readonly turnCost?: number | undefined;
  /** Added to its damage or, if it has none, to its block. */
  readonly grown?: number;
  readonly keywords?: number;
  /** Further plays for the one payment. */
  readonly replay?: number;
  /** `undefined` removes it. */
  readonly enchantment?: Mark | undefined;
  readonly affliction?: Mark | undefined;
}

/** One copy of a card. Never changed, so that states can share it; copies with equal hashes are interchangeable. */
export class Card {
  readonly def: CardDef;
  readonly type: CardType;
  readonly upgrades: number;
  readonly face: Face;
  readonly cost: number;
  readonly turnCost: number | undefined;
  readonly grown: number;
  readonly keywords: number;
  readonly replay: number;
  readonly enchantment: Mark | undefined;
  readonly affliction: Mark | undefined;
  readonly hash: number;

  constructor(def: CardDef, upgrades: number, face: Face, was: CardState, changes: CardState) {
    this.def = def;
    this.type = def.type;
    this.upgrades = upgrades;
    this.face = face;
    this.cost = changes.cost ?? was.cost ?? face.cost;
    const turnCost = 'turnCost' in changes ? changes.turnCost : was.turnCost;
    this.turnCost = this.cost < 0 || turnCost === this.cost ? undefined : turnCost;
    this.grown = changes.grown ?? was.grown ?? 0;
    this.keywords = changes.keywords ?? was.keywords ?? face.keywords;
    this.replay = changes.replay ?? was.replay ?? 0;
    this.enchantment = 'enchantment' in changes ? changes.enchantment : was.enchantment;
    this.affliction = 'affliction' in changes ? changes.affliction : was.affliction;
    const marks = this.replay * 4096 + hashOfMark(this.enchantment) + hashOfMark(this.affliction);
    const costs = (this.cost + 2) * 256 + (this.turnCost ?? 255);
    this.hash = mix(mix(mix(def.hash, upgrades * 65_536 + this.keywords), costs), this.grown + marks);
  }

  get id(): string {
    return this.def.id;
  }

  /** `Bash+`, `Searing Blow+3`. */
  get name(): string {
    return this.def.name + (this.upgrades === 0 ? '' : this.upgrades === 1 ? '+' : `+${this.upgrades}`);
  }

  get n(): Numbers {
    return this.face.n;
  }

  get damage(): number {
    return Math.max(0, (this.face.damage ?? 0) + this.grown);
  }

  get block(): number {
    return Math.max(0, (this.face.block ?? 0) + (this.face.damage === undefined ? this.grown : 0));
  }

  /** The cost on the card this turn, before powers and relics. */
  get costThisTurn(): number {
    return this.turnCost ?? this.cost;
  }

  get upgradable(): boolean {
    return (
      !this.def.spec.fixed &&
      this.type !== 'status' &&
      this.type !== 'curse' &&
      (this.upgrades === 0 || this.def.spec.numbersAt !== undefined)
    );
  }

  is(keyword: number): boolean {
    return (this.keywords & keyword) !== 0;
  }

  tagged(tag: string): boolean {
    return this.def.spec.tags?.includes(tag) ?? false;
  }

  with(changes: CardState): Card {
    return new Card(this.def, this.upgrades, this.face, this, changes);
  }

  gaining(keyword: number): Card {
    return this.with({ keywords: this.keywords | keyword });
  }

  losing(keyword: number): Card {
    return this.is(keyword) ? this.with({ keywords: this.keywords & ~keyword }) : this;
  }

  /** Cheaper or dearer for the rest of the fight, this turn included. */
  costing(change: number): Card {
    if (this.cost < 0) return this;
    return this.with({
      cost: Math.max(0, this.cost + change),
      turnCost: this.turnCost && Math.max(0, this.turnCost + change),
    });
  }

  /** At another level of upgrade, keeping what the fight has done to it. */
  atLevel(upgrades: number): Card {
    const { face } = this.def.card(upgrades);
    const changed = face.keywords ^ this.face.keywords;
    const keywords = (this.keywords & ~changed) | (face.keywords & changed);
    return new Card(this.def, upgrades, face, this.costing(face.cost - this.face.cost), { keywords });
  }

  upgraded(): Card {
    return this.upgradable ? this.atLevel(this.upgrades + 1) : this;
  }
}

type MakeCard = <Name extends string = never>(name: string, cost: Cost, spec?: CardSpec<Name>) => CardDef;

export type CardMakers = Readonly<Record<CardType, MakeCard>>;

/** `card.attack('Bash', 2, { n: { damage: [8, 10] } })`. `find` gives what the game's catalog says of a name. */
export function cardMakers(find: (name: string) => Omit<CardHeading, 'type' | 'cost'>): CardMakers {
  const maker =
    (type: CardType): MakeCard =>
    (name, cost, spec = {}) =>
      new CardDef({ ...find(name), type, cost }, spec as CardSpec);
  return {
    attack: maker('attack'),
    skill: maker('skill'),
    power: maker('power'),
    status: maker('status'),
    curse: maker('curse'),
  };
}
