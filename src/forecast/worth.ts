// What a run's state is worth, on the scale of strong players' choices: a lead of 1 is taken about three times in four.
// The terms are what the fights ahead would cost it, and what those players see in its cards and relics besides.
import type { Card } from '../combat/card.ts';
import { mix } from '../combat/hash.ts';
import { givesEnergy } from '../combat/items.ts';
import { GOLD_WORTH, MAX_HP_WORTH, potionWorth } from '../combat/prices.ts';
import { type Family, families, ONLY, type TermSink } from '../network/linear.ts';
import { squashed } from '../solver/learned/scales.ts';
import { type Trait, traitsOfCard, USUAL_SIZE } from '../solver/learned/traits.ts';
import { type Ahead, STAGES, type Stage } from './ahead.ts';
import { hashOfName, type Loadout } from './run-state.ts';

const PRIORS = {
  fights: 3,
  fightsInAct: 0.7,
  hp: 4,
  hpAtBoss: 3,
  nearDeath: 5,
  survival: 2,
  wealth: 3,
  kind: 1,
  kindInAct: 0.4,
  kindUpgraded: 1,
  typeSquared: 0.3,
  size: 0.5,
  trait: 0.5,
  card: 0.9,
  cardInAct: 0.3,
  cardLate: 0.45,
  cardFor: 0.3,
  copies: 0.4,
  anyCopies: 0.5,
  upgraded: 0.8,
  upgradedLate: 0.35,
  enchanted: 0.5,
  pair: 0.2,
  cardTrait: 0.12,
  cardRelic: 0.16,
  cardBoss: 0.17,
  cardEnergy: 0.2,
  relics: 2,
  relic: 1,
  relicInAct: 0.35,
  relicFor: 0.5,
  relicTrait: 0.15,
  energySquared: 0.5,
};

export const WORTH: Readonly<Record<keyof typeof PRIORS, Family>> = families('worth', PRIORS);

/** What a card or a relic may want more of. */
const WANTED: readonly Trait[] = [
  'damage',
  'splash',
  'block',
  'draws',
  'energy',
  'orbs',
  'poison',
  'powers',
  'exhausts',
];
const MIDDLE_FLOOR = 22;
const LOW_HP = 20;
/** More copies than this say nothing new, and no recorded deck has them. */
const MOST_COPIES = 4;
const MOST_CARDS = 45;

export interface Appraisal {
  readonly loadout: Loadout;
  readonly ahead: Ahead;
  /** The mean logarithm of what each stage's fights would cost the solver. 0 for a stage with none. */
  readonly logCosts: Readonly<Record<Stage, number>>;
  /** The solver's chance to live through the act's elites and its boss, each with the HP held now. */
  readonly survival: { readonly elites: number; readonly boss: number };
}

interface Stack {
  readonly card: Card;
  copies: number;
  upgraded: number;
}

function stacksOf(cards: readonly Card[]): Stack[] {
  const stacks = new Map<number, Stack>();
  for (const card of cards) {
    const stack = stacks.get(card.def.hash) ?? { card, copies: 0, upgraded: 0 };
    stack.copies++;
    stack.upgraded += Math.sqrt(card.upgrades);
    stacks.set(card.def.hash, stack);
  }
  return [...stacks.values()].sort((a, b) => a.card.def.hash - b.card.def.hash);
}

/** How much of each wanted trait the deck's added cards have. The starting cards are much the same in every deck. */
function suppliesOf({ content, cards }: Loadout): number[] {
  const added = cards.filter(({ def }) => def.rarity !== 'basic').map((card) => traitsOfCard(content, card.def.card()));
  return WANTED.map((trait) => added.reduce((sum, traits) => sum + traits[trait], 0) / USUAL_SIZE[trait]);
}

/** The solver's cost of a stage counts for as long as its fights are still to be met. */
function stageShare(stage: Stage, { floorsToBoss }: Ahead): number {
  return stage === 'hallways' || stage === 'elites' ? Math.min(1, (floorsToBoss - 1) / 8) : 1;
}

function describeMeans(out: TermSink, { loadout, ahead, survival }: Appraisal): void {
  const { run, content } = loadout;
  const health = Math.log(run.hp + 15);
  out.add(WORTH.hp, ONLY, health);
  out.add(WORTH.hpAtBoss, ONLY, health / ahead.floorsToBoss);
  out.add(WORTH.nearDeath, ONLY, -Math.exp(-run.hp / LOW_HP));
  out.add(WORTH.survival, hashOfName('elites'), survival.elites * stageShare('elites', ahead));
  out.add(WORTH.survival, hashOfName('boss'), survival.boss / ahead.floorsToBoss);
  // Gold is of use only while a shop can still come.
  const spendable = ahead.act < 3 ? 1 : Math.min(1, 0.4 + ahead.floorsToBoss / 15);
  let wealth = GOLD_WORTH * spendable * run.gold + MAX_HP_WORTH * run.maxHp;
  for (const id of run.potions ?? []) {
    const potion = id === null ? undefined : content.potions.get(id);
    if (potion) wealth += potionWorth(potion, 'monster');
  }
  out.add(WORTH.wealth, ONLY, wealth / 10);
}

function describeStack(out: TermSink, { card, copies, upgraded }: Stack, { loadout, ahead }: Appraisal): void {
  const { hash, rarity, type } = card.def;
  const late = loadout.run.floor / MIDDLE_FLOOR - 1;
  const kind = mix(hashOfName(rarity), hashOfName(type));
  out.add(WORTH.kind, kind, copies);
  out.add(WORTH.kindInAct, mix(kind, ahead.act), copies);
  out.add(WORTH.kindUpgraded, kind, upgraded);
  out.add(WORTH.card, hash, copies);
  out.add(WORTH.cardInAct, mix(hash, ahead.act), copies);
  out.add(WORTH.cardLate, hash, copies * late);
  out.add(WORTH.cardFor, mix(hash, hashOfName(loadout.run.character)), copies);
  out.add(WORTH.upgraded, hash, upgraded);
  out.add(WORTH.upgradedLate, hash, upgraded * late);
  if (rarity === 'basic' || type === 'curse') return;
  const pairs = copies <= MOST_COPIES ? (copies * (copies - 1)) / 2 : (MOST_COPIES - 1) * (copies - MOST_COPIES / 2);
  out.add(WORTH.copies, hash, pairs);
  out.add(WORTH.anyCopies, kind, pairs);
}

/** A curse is bad in any company, unless a relic wants it, which the simulated fights show. */
function describeSynergies(out: TermSink, stacks: readonly Stack[], { loadout, ahead }: Appraisal): void {
  const supplies = suppliesOf(loadout);
  const relics = loadout.run.relics.map(({ id }) => hashOfName(id));
  const moreEnergy = loadout.relics.filter(givesEnergy).length;
  const wanted = stacks.filter(({ card }) => card.type !== 'curse');
  const presences = wanted.map(({ copies }) => Math.log2(1 + copies));
  for (const [at, { card }] of wanted.entries()) {
    const { hash } = card.def;
    const presence = presences[at]!;
    for (let other = 0; other < at; other++)
      out.add(WORTH.pair, mix(mix(hash, 1), wanted[other]!.card.def.hash), presence * presences[other]!);
    for (const relic of relics) out.add(WORTH.cardRelic, mix(mix(hash, 1), relic), presence);
    for (const [trait, supply] of supplies.entries()) out.add(WORTH.cardTrait, mix(hash, trait), presence * supply);
    if (ahead.boss) out.add(WORTH.cardBoss, mix(mix(hash, 1), hashOfName(ahead.boss.id)), presence);
    out.add(WORTH.cardEnergy, hash, presence * moreEnergy);
  }
  for (const [trait, supply] of supplies.entries()) {
    out.add(WORTH.trait, mix(trait, ahead.act), 2 * squashed(supply));
    for (const relic of relics) out.add(WORTH.relicTrait, mix(relic, trait), squashed(supply));
  }
  out.add(WORTH.energySquared, ONLY, moreEnergy ** 2);
}

export function describeWorth(out: TermSink, appraisal: Appraisal): void {
  const { loadout, ahead, logCosts } = appraisal;
  const { run, cards } = loadout;
  for (const stage of STAGES) {
    const ease = -logCosts[stage] * stageShare(stage, ahead);
    out.add(WORTH.fights, hashOfName(stage), ease);
    out.add(WORTH.fightsInAct, mix(hashOfName(stage), ahead.act), ease);
  }
  describeMeans(out, appraisal);

  const stacks = stacksOf(cards);
  for (const stack of stacks) describeStack(out, stack, appraisal);
  for (const { enchantment } of cards) if (enchantment) out.add(WORTH.enchanted, enchantment.def.hash, 1);
  describeSynergies(out, stacks, appraisal);
  for (const type of ['attack', 'skill', 'power']) {
    const count = cards.filter((card) => card.type === type).length;
    out.add(WORTH.typeSquared, hashOfName(type), Math.min(MOST_CARDS / 2, count) ** 2 / 10);
  }
  out.add(WORTH.size, ONLY, Math.min(MOST_CARDS, cards.length) ** 2 / 20);

  for (const { id, usedUp } of run.relics) {
    if (usedUp) continue;
    const relic = hashOfName(id);
    out.add(WORTH.relics, ONLY, 1);
    out.add(WORTH.relic, relic, 1);
    out.add(WORTH.relicInAct, mix(relic, ahead.act), 1);
    out.add(WORTH.relicFor, mix(relic, hashOfName(run.character)), 1);
  }
}

const GIFT = families('gift', { part: 1.5 });

export function describeGift(out: TermSink, id: string): void {
  out.add(GIFT.part, hashOfName(id), 1);
}
