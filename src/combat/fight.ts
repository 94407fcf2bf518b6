// The state is one flat record whose lists are shared between copies and replaced rather than changed. A copy is then a
// few small objects however large the deck, and the content reads ordinary fields. One typed array would hash no
// faster, and would put a limit on every list.
import type { Arena } from './arena.ts';
import { type Card, type CardType, EXHAUST } from './card.ts';
import type { Creature, Enemy } from './creature.ts';
import { mix } from './hash.ts';
import type { Potion } from './items.ts';
import type { Orb } from './orbs.ts';
import { type Held, sumOfHeld } from './power.ts';
import type { Prize } from './prize.ts';

const NONE: readonly never[] = [];

export function sumOfHashes(list: readonly Card[]): number {
  let sum = 0;
  for (let place = 0; place < list.length; place++) sum = (sum + list[place]!.hash) | 0;
  return sum;
}

const TYPE_CODES: Readonly<Record<CardType, number>> = { attack: 1, skill: 2, power: 3, status: 4, curse: 4 };

export class Fight {
  /** What all states of one fight share. */
  readonly arena: Arena;
  readonly player: Creature;
  /** The dead stay listed. */
  enemies: readonly Enemy[];
  result: 'won' | 'lost' | 'fled' | undefined = undefined;
  /** `drawing` is Spire 2's draw at the start of a turn. `ending` runs from "End turn" until the enemies' turn. */
  phase: 'drawing' | 'player' | 'ending' | 'enemies' = 'player';
  /** An effect has ended the turn, so nothing more can be played. */
  turnOver = false;
  /** The enemies miss their next turn. */
  extraTurn = false;
  turn = 1;
  energy = 0;

  hand: readonly Card[] = NONE;
  /**
   * The last `knownTop` cards are in order, the next draw last, and so are the first `knownBottom`. The rest are kept
   * sorted by hash: their order does not exist until they are drawn, so nothing can peek at it.
   */
  draw: readonly Card[] = NONE;
  knownTop = 0;
  knownBottom = 0;
  discard: readonly Card[] = NONE;
  exhaust: readonly Card[] = NONE;

  /** The next to be evoked first. */
  orbs: readonly Orb[] = NONE;
  orbSlots = 0;
  relics: readonly Held[] = NONE;
  /** By slot. */
  potions: readonly (Potion | undefined)[] = NONE;

  /** This turn. The three kinds of play include the card being played. */
  cardsPlayed = 0;
  attacksPlayed = 0;
  skillsPlayed = 0;
  cardsDiscarded = 0;
  /** The last card to finish this fight. */
  lastPlayed: CardType | undefined = undefined;
  /** Counts that only a few cards read. */
  tallies: readonly Held[] = NONE;
  /** What outlasts the fight. Only its worth in HP is hashed. */
  prizes: readonly Prize[] = NONE;
  prizeWorth = 0;
  /** The HP that enemies and the player have lost so far. They are only reported, so they are not hashed. */
  damageDealt = 0;
  damageTaken = 0;

  constructor(arena: Arena, player: Creature, enemies: readonly Enemy[]) {
    this.arena = arena;
    this.player = player;
    this.enemies = enemies;
  }

  get living(): Enemy[] {
    return this.enemies.filter((enemy) => enemy.alive);
  }

  copy(): Fight {
    const enemies = this.enemies.slice();
    for (let at = 0; at < enemies.length; at++) enemies[at] = enemies[at]!.copy();
    const copy = new Fight(this.arena, this.player.copy(), enemies);
    copy.result = this.result;
    copy.phase = this.phase;
    copy.turnOver = this.turnOver;
    copy.extraTurn = this.extraTurn;
    copy.turn = this.turn;
    copy.energy = this.energy;
    copy.hand = this.hand;
    copy.draw = this.draw;
    copy.knownTop = this.knownTop;
    copy.knownBottom = this.knownBottom;
    copy.discard = this.discard;
    copy.exhaust = this.exhaust;
    copy.orbs = this.orbs;
    copy.orbSlots = this.orbSlots;
    copy.relics = this.relics;
    copy.potions = this.potions;
    copy.cardsPlayed = this.cardsPlayed;
    copy.attacksPlayed = this.attacksPlayed;
    copy.skillsPlayed = this.skillsPlayed;
    copy.cardsDiscarded = this.cardsDiscarded;
    copy.lastPlayed = this.lastPlayed;
    copy.tallies = this.tallies;
    copy.prizes = this.prizes;
    copy.prizeWorth = this.prizeWorth;
    copy.damageDealt = this.damageDealt;
    copy.damageTaken = this.damageTaken;
    return copy;
  }

  /** Everything but the cards. */
  private sides(): number {
    let sides = mix(this.player.hash(), this.energy * 8 + Number(this.turnOver) + 2 * Number(this.extraTurn));
    for (const enemy of this.enemies) sides = mix(sides, enemy.hash());
    for (const { def, charge } of this.orbs) sides = mix(sides, def.hash + charge);
    for (const potion of this.potions) sides = mix(sides, potion?.hash ?? 0);
    return mix(mix(sides, sumOfHeld(this.relics)), this.orbSlots + 16 * Math.round(this.prizeWorth * 8));
  }

  /** 52 bits, equal for states of one turn that play alike. The order of the hand and the open piles is left out. */
  hash(): number {
    let cards = mix(mix(mix(1, sumOfHashes(this.hand)), sumOfHashes(this.draw)), sumOfHashes(this.discard));
    for (let place = 1; place <= this.knownTop; place++) cards = mix(cards, this.draw[this.draw.length - place]!.hash);
    for (let place = 0; place < this.knownBottom; place++) cards = mix(cards, ~this.draw[place]!.hash);
    const counts =
      ((this.cardsPlayed * 128 + this.attacksPlayed) * 128 + this.skillsPlayed) * 128 + this.cardsDiscarded;
    cards = mix(mix(cards, counts), sumOfHeld(this.tallies) ^ (this.lastPlayed ? TYPE_CODES[this.lastPlayed] : 0));
    return wide(this.sides(), mix(cards, sumOfHashes(this.exhaust)));
  }

  /** Equal for states in which ending the turn comes to the same: it is blind to which plain cards are in the hand. */
  endingHash(): number {
    let held = 0;
    let acting = 0;
    for (const card of this.hand) {
      held = (held + card.hash) | 0;
      if (card.keywords > EXHAUST || card.def.hot.heldAtTurnEnd) acting = (acting + card.hash) | 0;
    }
    let deck = mix(held + sumOfHashes(this.draw) + sumOfHashes(this.discard), this.draw.length);
    for (let place = 1; place <= this.knownTop; place++) deck = mix(deck, this.draw[this.draw.length - place]!.hash);
    const counts = (this.cardsPlayed * 128 + this.attacksPlayed) * 16 + this.hand.length;
    return wide(this.sides(), mix(mix(mix(mix(2, deck), acting), counts), sumOfHashes(this.exhaust)));
  }
}

function wide(first: number, second: number): number {
  return (mix(first, second) >>> 0) * 2 ** 20 + (mix(second ^ 0x5bd1e995, ~first * 31) >>> 12);
}
