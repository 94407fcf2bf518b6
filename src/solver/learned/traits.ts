// What a card does, found by playing it once in a plain fight. A model that knows a card by these as well as by its id
// gives a sensible value to one that is new or has been changed.
import { prepare } from '../../combat/actions.ts';
import type { TraceEvent } from '../../combat/arena.ts';
import { type Card, type CardDef, ETHEREAL, EXHAUST, UNPLAYABLE, X_COST } from '../../combat/card.ts';
import type { Content } from '../../combat/content.ts';
import { Enemy } from '../../combat/creature.ts';
import { dice } from '../../combat/dice.ts';
import type { Fight } from '../../combat/fight.ts';
import { IDLE, UNNAMED } from '../../combat/monster.ts';
import { Play, runEffect } from '../../combat/play.ts';
import { Held } from '../../combat/power.ts';
import { makeFight } from '../../combat/setup.ts';
import { plainPick } from '../greedy.ts';
import { Pace } from './pace.ts';

/** One card's traits, or a sum over several. */
export class Traits {
  cards = 0;
  cost = 0;
  /** To one enemy, and to each other one. */
  damage = 0;
  splash = 0;
  hits = 0;
  block = 0;
  blockers = 0;
  draws = 0;
  energy = 0;
  orbs = 0;
  hpCost = 0;
  /** What its powers add to each later turn: in damage, in block, and in cards and energy. */
  offence = 0;
  defence = 0;
  engine = 0;
  /** What it does to an enemy: HP lost each turn, more damage taken, less damage dealt. */
  poison = 0;
  exposes = 0;
  weakens = 0;
  powers = 0;
  exhausts = 0;
  unplayable = 0;
  upgraded = 0;

  add(other: Traits, times = 1): this {
    this.cards += times * other.cards;
    this.cost += times * other.cost;
    this.damage += times * other.damage;
    this.splash += times * other.splash;
    this.hits += times * other.hits;
    this.block += times * other.block;
    this.blockers += times * other.blockers;
    this.draws += times * other.draws;
    this.energy += times * other.energy;
    this.orbs += times * other.orbs;
    this.hpCost += times * other.hpCost;
    this.offence += times * other.offence;
    this.defence += times * other.defence;
    this.engine += times * other.engine;
    this.poison += times * other.poison;
    this.exposes += times * other.exposes;
    this.weakens += times * other.weakens;
    this.powers += times * other.powers;
    this.exhausts += times * other.exhausts;
    this.unplayable += times * other.unplayable;
    this.upgraded += times * other.upgraded;
    return this;
  }
}

export type Trait = Exclude<keyof Traits, 'add'>;

/** Each trait's size on a card that has it, for scaling. */
export const USUAL_SIZE: Readonly<Record<Trait, number>> = {
  cards: 1,
  cost: 2,
  damage: 12,
  splash: 10,
  hits: 2,
  block: 9,
  blockers: 1,
  draws: 2,
  energy: 1.5,
  orbs: 1.5,
  hpCost: 3,
  offence: 6,
  defence: 4,
  engine: 1,
  poison: 4,
  exposes: 1,
  weakens: 1,
  powers: 1,
  exhausts: 1,
  unplayable: 1,
  upgraded: 1,
};

export const TRAITS: readonly Trait[] = Object.keys(USUAL_SIZE) as Trait[];

const TRIAL = { hp: 500, energy: 10, x: 2, turns: 4, hitsATurn: 3, blocksATurn: 1.5 };
/** One card that hits for hundreds must not drown the rest of its deck. */
const MOST_DAMAGE = 60;

function trialFight(content: Content): Fight {
  const basics = content.cards.entries.filter(({ rarity }) => rarity === 'basic').map((def) => def.card());
  const strike = basics.find((card) => card.tagged('strike'))!;
  const defend = basics.find((card) => card.block > 0 && card.cost === 1)!;
  const pile = (pairs: number): Card[] => Array.from({ length: pairs }, () => [strike, defend]).flat();
  return makeFight({
    content,
    character: strike.def.owner,
    ascension: 0,
    floor: 1,
    room: 'monster',
    hp: TRIAL.hp,
    maxHp: TRIAL.hp,
    energy: TRIAL.energy,
    orbSlots: 3,
    hand: pile(2),
    draw: pile(4),
    discard: pile(2),
    enemies: [0, 1].map(() => new Enemy(UNNAMED, IDLE, TRIAL.hp, TRIAL.hp)),
  });
}

function playOn(f: Fight, card: Card, trace: TraceEvent[]): void {
  const play = new Play(card, f.enemies[0]!, 'hand');
  play.x = TRIAL.x;
  prepare(f, { decider: { roll: dice(1), pick: plainPick }, trace });
  runEffect(f, play);
  f.arena.content.rules.settle(f);
}

function measureEffects(traits: Traits, content: Content, card: Card): void {
  const f = trialFight(content);
  const [target, bystander] = f.enemies as [Enemy, Enemy];
  const trace: TraceEvent[] = [];
  playOn(f, card, trace);

  const mine = new Pace().of(f.player, TRIAL.turns);
  const theirs = new Pace().of(target, TRIAL.turns);
  const splash = card.face.aim === 'random' ? 0 : TRIAL.hp - bystander.hp;
  const harms = trace.filter((event) => event.kind === 'harm' && event.target !== f.player).length;
  traits.damage = Math.min(MOST_DAMAGE, 2 * TRIAL.hp - target.hp - bystander.hp - splash);
  traits.splash = Math.min(MOST_DAMAGE, splash);
  traits.hits = card.type === 'attack' ? Math.max(1, splash > 0 ? harms / 2 : harms) : 0;
  traits.block = Math.min(MOST_DAMAGE, f.player.block + mine.block * Number(card.type !== 'power') * TRIAL.turns);
  traits.blockers = Number(f.player.block > 0);
  traits.draws = trace.filter(({ kind }) => kind === 'draw').length;
  traits.energy = Math.min(4, f.energy - TRIAL.energy);
  traits.orbs = f.orbs.length;
  traits.hpCost = Math.min(10, Math.max(-10, TRIAL.hp - f.player.hp));
  traits.offence = TRIAL.hitsATurn * mine.perHit + mine.damage + mine.damageToAll + 2 * mine.focus;
  traits.defence = TRIAL.blocksATurn * mine.perBlock + mine.block * Number(card.type === 'power') + 2 * mine.focus;
  traits.engine = mine.energy + mine.cards;
  traits.poison = -theirs.hp;
  traits.exposes = 4 * (theirs.taken - 1);
  traits.weakens = Math.min(3, 8 * (1 - theirs.dealt) - theirs.perHit / 2);
}

function measure(content: Content, card: Card): Traits {
  const traits = new Traits();
  traits.cards = 1;
  traits.cost = card.cost === X_COST ? TRIAL.x : Math.max(0, card.cost);
  traits.powers = Number(card.type === 'power');
  traits.exhausts = Number(card.is(EXHAUST | ETHEREAL));
  traits.unplayable = Number(card.cost === UNPLAYABLE);
  traits.upgraded = Number(card.upgrades > 0);
  if (card.cost !== UNPLAYABLE) measureEffects(traits, content, card);
  else traits.hpCost = card.def.hot.heldAtTurnEnd ? 2 : 0;
  return traits;
}

/** Versions of a game can differ on a card, and then each has a `CardDef` of its own. */
const measured = new WeakMap<CardDef, Traits[]>();

function printedTraits(content: Content, { def, upgrades }: Card): Traits {
  let byUpgrades = measured.get(def);
  if (!byUpgrades) {
    byUpgrades = [];
    measured.set(def, byUpgrades);
  }
  byUpgrades[upgrades] ??= measure(content, def.card(upgrades));
  return byUpgrades[upgrades];
}

/** The result is shared, and must not be changed. */
export function traitsOfCard(content: Content, card: Card): Traits {
  const printed = printedTraits(content, card);
  if (card.grown === 0 && card.cost === card.face.cost) return printed;
  const traits = new Traits().add(printed);
  const grown = Math.min(MOST_DAMAGE, card.grown);
  if (card.cost >= 0) traits.cost = card.cost;
  if (card.face.damage === undefined) traits.block += grown;
  else traits.damage += grown;
  return traits;
}

export function traitsOfPile(content: Content, cards: readonly Card[]): Traits {
  const sum = new Traits();
  for (const card of cards) sum.add(traitsOfCard(content, card));
  return sum;
}

const TRIAL_POISON = 10;
const multipliers = new WeakMap<Card, number>();

function measureMultiplier(content: Content, card: Card): number {
  const poison = content.powers.entries.find(({ worth }) => worth?.lasts === 'fades' && worth.hp < 0);
  if (!poison || card.cost === UNPLAYABLE) return 0;
  const addedTo = (stacks: number): number => {
    const f = trialFight(content);
    const target = f.enemies[0]!;
    if (stacks > 0) target.powers = [new Held(poison, stacks)];
    playOn(f, card, []);
    return target.amount(poison) - stacks;
  };
  return Math.max(0, (addedTo(TRIAL_POISON) - addedTo(0)) / TRIAL_POISON);
}

/** The Poison that a card adds for each stack already there. Played alone, such a card shows no trait at all. */
export function poisonMultiplierOf(content: Content, { def, upgrades }: Card): number {
  const printed = def.card(upgrades);
  if (!multipliers.has(printed)) multipliers.set(printed, measureMultiplier(content, printed));
  return multipliers.get(printed)!;
}
