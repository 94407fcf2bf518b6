// The worth of what a gift rolls: as the seed gives it, on average, and as the correlated odds tilt it.
import type { Gift, GiftGroup, Odds, OddsQuestion, Revealed } from '../games/api/neow.ts';
import { choicesIn, type GiftChoice } from '../games/takings.ts';
import { unlessRefused } from '../input/error.ts';
import { meanOrZero, sum } from '../maths/mean.ts';
import type { Scales } from './scales.ts';

/** The mean over this many is good to about a tenth of the spread of one gift's worth. */
const SAMPLED_SEEDS = 96;

export interface Taken {
  readonly gifts: readonly Gift[];
  /** There were other branches. */
  readonly isChosen: boolean;
  readonly gain: number;
}

/** The best potions, as many as fit, and all the rest. */
function carried(scales: Scales, gifts: readonly Gift[]): readonly Gift[] {
  const potions = gifts.filter(({ kind }) => kind === 'potion').sort((a, b) => scales.thing(b) - scales.thing(a));
  const left = potions.slice(scales.rules.potionSlots(scales.run.ascension));
  return gifts.filter((gift) => !left.includes(gift));
}

function bestBranch(scales: Scales, { branches, maySkip }: GiftChoice): Taken {
  const weighed = [...branches, ...(maySkip ? [[]] : [])].map((branch) => {
    const gifts = carried(scales, branch);
    const isChosen = branches.length > 1 || gifts.length < branch.length;
    return { gifts, isChosen, gain: sum(gifts.map((gift) => scales.thing(gift))) };
  });
  return weighed.reduce((best, next) => (next.gain > best.gain ? next : best));
}

export const takenFrom = (scales: Scales, groups: readonly GiftGroup[]): Taken[] =>
  choicesIn(groups).map((choice) => bestBranch(scales, choice));

/** The relics among these that are gifts of Neow's themselves, as from Neow's Bones. */
export function giftsWithin({ rules }: Scales, groups: readonly GiftGroup[]): Gift[] {
  return groups.flatMap(({ gifts }) => gifts).filter(({ kind, id }) => kind === 'relic' && rules.offers.get(id));
}

function dealt({ rules, setup }: Scales, nth: number, id: string, cost?: string): readonly GiftGroup[] {
  return rules.offerOf({ ...setup, seed: `N${nth}X` }, id, cost).results[0]?.groups ?? [];
}

/** One that this run cannot be offered has nothing to roll from. */
export function rollsContents(scales: Scales, id: string, cost?: string): boolean {
  const canOffer = (): boolean => unlessRefused(() => scales.rules.canOffer(scales.setup, id)) ?? false;
  const countGroups = (): number => (canOffer() ? dealt(scales, 0, id, cost).length : 0);
  return scales.kept(`groups ${id} ${cost}`, countGroups) > 0;
}

function sampleOf(scales: Scales, id: string, cost?: string): (readonly GiftGroup[])[] {
  const length = rollsContents(scales, id, cost) ? SAMPLED_SEEDS : 0;
  return Array.from({ length }, (_, nth) => dealt(scales, nth, id, cost));
}

/** A gift within a gift is already worth its own usual contents. */
function outermost(scales: Scales, groups: readonly GiftGroup[]): readonly GiftGroup[] {
  const within = giftsWithin(scales, groups);
  return groups.filter(({ label }) => !within.some(({ name }) => label.startsWith(`${name}:`)));
}

export function usualGain(scales: Scales, id: string, cost?: string): number {
  const gainOf = (groups: readonly GiftGroup[]): number =>
    sum(takenFrom(scales, outermost(scales, groups)).map(({ gain }) => gain));
  return scales.kept(`usual ${id} ${cost}`, () => meanOrZero(sampleOf(scales, id, cost).map(gainOf)));
}

/** For each sampled choice, the best that it holds beside its first card. */
function rivalsOf(scales: Scales, id: string): number[] {
  return sampleOf(scales, id).map(([group]) => Math.max(0, ...group!.gifts.slice(1).map((gift) => scales.thing(gift))));
}

function tiltOf(scales: Scales, { outcomes }: OddsQuestion, { kind, hasRivals, pools }: Revealed, id: string): number {
  const rivals = hasRivals ? rivalsOf(scales, id) : [-Infinity];
  const gainOf = (outcome: string): number => {
    const own = meanOrZero((pools?.[outcome] ?? [outcome]).map((thing) => scales.thing({ kind, id: thing })));
    return meanOrZero(rivals.map((rival) => Math.max(own, rival)));
  };
  return sum(outcomes.map(({ id: outcome, chance, fair }) => (chance - fair) * gainOf(outcome)));
}

/** How much more than usual the odds make a gift's contents worth, or those of its cost. */
export function oddsTilt(scales: Scales, odds: Odds | undefined, id: string, cost?: string): number {
  if (!odds?.correlated) return 0;
  const tilts = odds.questions.map((question) => {
    const { offer, reveals } = question;
    return reveals && offer !== undefined && (offer === id || offer === cost)
      ? tiltOf(scales, question, reveals, id)
      : 0;
  });
  return sum(tilts);
}
