import type { Card, Destination } from './card.ts';
import type { Creature, Enemy } from './creature.ts';
import type { Fight } from './fight.ts';
import type { Attack, Hit } from './harm.ts';
import type { Orb } from './orbs.ts';
import type { Play } from './play.ts';
import type { Power, PowerApplication, Self } from './power.ts';

let count = 0;

/** Something that happens. Its handlers react. */
export class Moment<A = undefined, B = undefined> {
  readonly index: number = count++;
  declare readonly handler: (f: Fight, self: Self, a: A, b: B) => void;
}

/** Something that is worked out. Each handler is given the value so far, and returns it changed or as it is. */
export class Query<V, A = undefined> {
  readonly index: number = count++;
  declare readonly handler: (f: Fight, self: Self, value: V, a: A) => V;
}

/** These reach their owner's handlers alone. The player's are those of its powers, its relics, then the watchers. */
const OWN = {
  /** Player: before the first turn starts. Enemy: once the whole line-up is there. */
  fightStart: new Moment(),
  /** The player has come out of the fight alive. Meat on the Bone looks at the HP before any other healing. */
  fightEndEarly: new Moment(),
  fightEnd: new Moment(),
  /** After block is lost and energy refilled. In Spire 1, relics' place in the order. */
  turnStartEarly: new Moment(),
  /** Player: before orbs and the draw. Enemy: before any enemy moves. */
  turnStart: new Moment(),
  afterDraw: new Moment(),
  /** Spire 2: cards play themselves, last thing at the start of the turn and first thing at its end. */
  turnStartPlays: new Moment(),
  turnEndPlays: new Moment(),
  /** The first thing after "End turn": relics' place in the order. */
  turnEndEarly: new Moment(),
  /** Before orbs and the hand: block such as Metallicize. */
  turnEndGuard: new Moment(),
  /** Spire 2: after those, and still before orbs and the hand. */
  turnEnding: new Moment(),
  /** Spire 2: the hand is about to be discarded. */
  beforeFlush: new Moment(),
  /** Player: after orbs and the cards that act from the hand. Enemy: after all enemies have moved. */
  turnEnd: new Moment(),
  /** The owner is an enemy, and has just carried out its move. */
  moved: new Moment(),
  /** After both sides have had their turn. */
  roundEnd: new Moment(),
  /** Spire 2: an attack hit is about to meet the owner's block. */
  beforeAttacked: new Moment<Hit>(),
  /** An attack hit the owner, blocked or not. Its HP is already lost, and it may be about to die. */
  attacked: new Moment<Hit>(),
  /** One of the owner's attack hits landed. */
  dealtAttack: new Moment<Hit>(),
  /** The owner lost HP to any kind of harm. */
  lostHp: new Moment<Hit>(),
  healed: new Moment<number>(),
  gainedBlock: new Moment<number>(),
  /** The owner is an enemy, and has just died. It may be set to `fallen` here, to rise again. */
  died: new Moment(),

  /** An attack's damage, asked in this order: of the attacker twice, then of the target three times. */
  damageBonus: new Query<number, Hit>(),
  damageFactor: new Query<number, Hit>(),
  takenBonus: new Query<number, Hit>(),
  takenFactor: new Query<number, Hit>(),
  /** Asked of the target for every kind of harm, before block. */
  damageCap: new Query<number, Hit>(),
  /** Spire 2: what got through block, before Osty takes his share. */
  hpLossEarly: new Query<number, Hit>(),
  /** What got through block, asked of the attacker, then of the target three times. */
  unblockedDealt: new Query<number, Hit>(),
  hpLoss: new Query<number, Hit>(),
  hpLossLate: new Query<number, Hit>(),
  hpLossLast: new Query<number, Hit>(),
  /** At 0 HP, unless already true: heal the owner and return true to save it. */
  rescues: new Query<boolean>(),
  rescuesLate: new Query<boolean>(),
  healing: new Query<number>(),
  /** A card's block. */
  blockBonus: new Query<number, Card>(),
  blockFactor: new Query<number, Card>(),
  /** Spire 2: after those, and also for a card whose block they leave alone, such as Entrench. */
  blockFactorLate: new Query<number, Card>(),
  /** How much block survives the start of the owner's turn. Starts at 0. */
  keptBlock: new Query<number>(),
  /** Spire 2: block from any source, as it is gained. With the card, if `blockFactorLate` has been asked already. */
  blockGain: new Query<number, Card | undefined>(),
  /** The amount of a power that the owner gives: what is added, and then what multiplies it. */
  powerGiven: new Query<number, PowerApplication>(),
  powerGivenFactor: new Query<number, PowerApplication>(),
  immune: new Query<boolean, PowerApplication>(),
  /** Asked for a debuff that the owner is not immune to. */
  absorbsDebuff: new Query<boolean, PowerApplication>(),

  /** The rest are asked of the player. */
  xBonus: new Query<number>(),
  /** Energy that an effect gives. */
  energyGain: new Query<number>(),
  /** Spire 2: a card's cost in Stars; the damage of one of Osty's hits. */
  starCost: new Query<number, Card>(),
  petDamageBonus: new Query<number, Hit>(),
  petDamageFactor: new Query<number, Hit>(),
  energyPerTurn: new Query<number>(),
  drawPerTurn: new Query<number>(),
  keepsEnergy: new Query<boolean>(),
  /** The hand is not discarded, though its cards do not count as retained. */
  keepsHand: new Query<boolean>(),
  blocksDraw: new Query<boolean>(),
  refusesPotions: new Query<boolean>(),
  refusesGold: new Query<boolean>(),
  scryCount: new Query<number>(),
  potency: new Query<number>(),
  /** Asked with the orb's base number. */
  orbValue: new Query<number, Orb>(),
  /** How often the passive of the orb in this place fires. */
  orbTriggers: new Query<number, number>(),
  /** A card that is being created. */
  newCard: new Query<Card>(),
  /** An unplayable card may be played after all. */
  allows: new Query<boolean, Card>(),
};

/** These reach everyone: the player first, then each living enemy. */
const SHARED = {
  /** The card has left the hand and is paid for, but its effect has not run. React with `later`. */
  cardPlaying: new Moment<Play>(),
  /** Its effect has run, and it is about to go to its pile. */
  cardPlayed: new Moment<Play>(),
  cardDrawn: new Moment<Card>(),
  /** By an effect, not at the end of the turn. */
  cardDiscarded: new Moment<Card>(),
  cardExhausted: new Moment<Card>(),
  /** With whether the player made it, rather than an enemy. */
  cardCreated: new Moment<Card, boolean>(),
  /** It has left the fight: a power that was played, or a card that was transformed. */
  cardRemoved: new Moment<Card>(),
  shuffled: new Moment(),
  /** With the number of cards seen. */
  scried: new Moment<number>(),
  /** The stance left, and the one entered. */
  stanceChanged: new Moment<Power | undefined, Power | undefined>(),
  orbChanneled: new Moment<Orb>(),
  orbEvoked: new Moment<Orb>(),
  /** With its target, if it has one. */
  potionUsed: new Moment<Enemy | undefined>(),
  goldGained: new Moment<number>(),
  powerApplied: new Moment<PowerApplication>(),
  blockBroken: new Moment<Hit>(),
  enemyDied: new Moment<Enemy>(),
  enemySummoned: new Moment<Creature>(),
  /** Spire 2: every hit of one attack has landed, whoever made it. */
  attackDone: new Moment<Attack, readonly Hit[]>(),
  /** Spire 2, each with its amount. */
  starsGained: new Moment<number>(),
  starsSpent: new Moment<number>(),
  forged: new Moment<number>(),
  summoned: new Moment<number>(),
  petLostHp: new Moment<number>(),
  diedToDoom: new Moment<Enemy>(),
  petDied: new Moment(),
  petDealtAttack: new Moment<Hit>(),
  /** Nothing is left to resolve, and the player may act. */
  settled: new Moment(),

  /** A card's energy cost now; never asked for X or unplayable cards. */
  cost: new Query<number, Card>(),
  forbids: new Query<boolean, Card>(),
  /** Further plays of a card that is not itself a copy. Spend the charge here. */
  extraPlays: new Query<number, Play>(),
  destination: new Query<Destination, Play>(),
  /** Each retained card at the end of the turn. */
  retained: new Query<Card>(),
};

export const ON: typeof OWN & typeof SHARED = { ...OWN, ...SHARED };

export const MOMENT_COUNT: number = count;

export type MomentName = keyof typeof ON;

export type Handlers = { readonly [Name in MomentName]?: (typeof ON)[Name]['handler'] };

export type AnyHandler = (f: Fight, self: Self, a: unknown, b: unknown) => unknown;

/** A record's handlers by moment. An array look-up is several times quicker than one by name over so many shapes. */
export interface Listener {
  readonly name: string;
  readonly handlers: readonly (AnyHandler | undefined)[];
  readonly moments: readonly number[];
}

export function listenerOf(name: string, named: Handlers = {}): Listener {
  const handlers = Array.from<AnyHandler | undefined>({ length: MOMENT_COUNT });
  for (const [key, handler] of Object.entries(named)) {
    if (Object.hasOwn(ON, key)) handlers[ON[key as MomentName].index] = handler as AnyHandler;
  }
  return { name, handlers, moments: handlers.flatMap((handler, index) => (handler ? [index] : [])) };
}
