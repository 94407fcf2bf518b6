import { Arena, type Circumstances } from './arena.ts';
import type { Card } from './card.ts';
import { Creature, type Enemy } from './creature.ts';
import { byHash } from './decider.ts';
import { Fight } from './fight.ts';
import type { Potion, Relic } from './items.ts';
import type { Orb } from './orbs.ts';
import { costOf, countPlay } from './play.ts';
import { Held } from './power.ts';

export interface CarriedRelic {
  readonly relic: Relic;
  readonly counter?: number;
}

/** A position as plain facts. What is left out is empty. */
export interface FightSetup extends Circumstances {
  readonly hp: number;
  readonly maxHp: number;
  readonly block?: number;
  readonly energy?: number;
  readonly turn?: number;
  readonly powers?: readonly Held[];
  readonly relics?: readonly CarriedRelic[];
  readonly potions?: readonly (Potion | undefined)[];
  readonly orbs?: readonly Orb[];
  readonly orbSlots?: number;
  readonly hand?: readonly Card[];
  /** In any order: it is forgotten. */
  readonly draw?: readonly Card[];
  readonly discard?: readonly Card[];
  readonly exhaust?: readonly Card[];
  /** So far this turn, in order. They are counted, and put in no pile. */
  readonly played?: readonly Card[];
  /** By default one for each card in `played` that is tagged `discards`. */
  readonly cardsDiscarded?: number;
  readonly tallies?: readonly Held[];
  readonly enemies?: readonly Enemy[];
}

export function makeFight(setup: FightSetup): Fight {
  const { relics = [], enemies = [], played = [], orbs = [] } = setup;
  const owned = relics.map(({ relic, counter }) => new Held(relic, counter ?? 0));
  const arena = new Arena(setup, owned);
  const f = new Fight(
    arena,
    new Creature(setup.hp, setup.maxHp, setup.block, setup.powers),
    enemies.map((enemy) => enemy.copy()),
  );
  f.energy = setup.energy ?? 0;
  f.turn = setup.turn ?? 1;
  f.potions = setup.potions ?? [];
  f.orbs = orbs;
  f.orbSlots = Math.max(setup.orbSlots ?? 0, orbs.length);
  f.hand = setup.hand ?? [];
  f.draw = setup.draw?.toSorted(byHash) ?? [];
  f.discard = setup.discard ?? [];
  f.exhaust = setup.exhaust ?? [];
  f.cardsDiscarded = setup.cardsDiscarded ?? played.filter((card) => card.tagged('discards')).length;
  f.tallies = setup.tallies ?? [];
  for (const card of played) countPlay(f, card);
  f.lastPlayed = played.at(-1)?.type;
  f.relics = relics.map(({ relic, counter }) => new Held(relic, counter ?? relic.spec.counter?.(f) ?? 0));

  const held = [f.player, ...f.enemies].flatMap(({ powers }) => powers);
  for (const { power } of held) arena.hear(power);
  for (const { monster } of f.enemies) if (monster.traits) arena.hear(monster.traits.power);
  const cards = [...f.hand, ...f.draw, ...f.discard, ...f.exhaust, ...held.flatMap(({ card }) => card ?? [])];
  for (const card of cards.sort(byHash)) arena.watchCard(card);
  for (const potion of f.potions) arena.watch(potion?.watcher);
  return f;
}

/** A position as it was read from a player's text or a mod's dump. */
export interface Reading {
  readonly setup: FightSetup;
  /** Names that were given but are not counted. */
  readonly unmodelled: readonly string[];
  /** Sentences on what was filled in. */
  readonly assumptions: readonly string[];
  /** Places of the enemies whose intent was not given. */
  readonly unknownIntents: readonly number[];
}

export function roomOf(enemies: readonly Enemy[]): FightSetup['room'] {
  return (['boss', 'elite'] as const).find((rank) => enemies.some(({ monster }) => monster.rank === rank)) ?? 'monster';
}

/** A card that was upgraded in the fight still stands for its copy in the deck. */
export function deckLess(deck: readonly Card[], seen: readonly Card[]): Card[] {
  const left = [...deck];
  const take = (fits: (card: Card) => boolean): boolean => left.some(fits) && !!left.splice(left.findIndex(fits), 1);
  const unmatched = seen.filter(({ def, upgrades }) => !take((card) => card.def === def && card.upgrades === upgrades));
  for (const { def } of unmatched) take((card) => card.def === def);
  return left;
}

/** A card in the hand, given the cost on screen. That already includes what powers add, so it is not added twice. */
export function asShown(f: Fight, card: Card, shown: number): Card {
  const printed = card.with({ turnCost: undefined });
  if (card.cost < 0 || Number.isNaN(shown)) return card;
  const usual = costOf(f, printed);
  return usual === shown ? printed : card.with({ turnCost: Math.max(0, card.cost + shown - usual) });
}
