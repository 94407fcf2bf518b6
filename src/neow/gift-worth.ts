// The worth of any gift of Neow's, in either game, with or without known contents.
import type { Forecaster } from '../forecast/forecaster.ts';
import type { RunState } from '../forecast/run-state.ts';
import type { MenuEntry, NeowOffer, Odds, PickResult, Prophecy, Taking } from '../games/api/neow.ts';
import { unlessRefused } from '../input/error.ts';
import { meanOrZero, sum } from '../maths/mean.ts';
import { giftsWithin, oddsTilt, rollsContents, type Taken, takenFrom, usualGain } from './contents.ts';
import { type Scales, scalesFor, withTaking, withThing } from './scales.ts';

export interface GiftWorth {
  readonly id: string;
  readonly name: string;
  /** Its cost's id, where that is known. */
  readonly cost?: string;
  /** It has a cost that the player has not named, and counts as the mean of those that it may have. */
  readonly isCostUnknown: boolean;
  /** What it adds to the worth of the run as it stands. */
  readonly gain: number;
  /** The part of `gain` that it owes to holding more, or less, than usual. */
  readonly luck: number;
  /** The run after the best way of taking it, as far as that is known. It shows fights' costs; the worth is `gain`. */
  readonly after: RunState;
  /** Nothing that it gives or costs is missing from `after`. */
  readonly isAllKnown: boolean;
  /** The best of the choices that it leaves among the player's own cards. */
  readonly ways: readonly Taking[];
  /** The best of what it holds. Absent where that is unknown. */
  readonly taken?: readonly Taken[];
  /** The best order of taking, where that matters. */
  readonly when?: string;
  /** By fights that it makes free. */
  readonly hpSaved?: number;
}

function bestWay(scales: Scales, id: string): { way: Taking; isChosen: boolean } {
  const ways = scales.rules.fixedWays(scales.setup, id);
  const way = ways.reduce((best, next) => (scales.taking(next) > scales.taking(best) ? next : best));
  return { way, isChosen: ways.length > 1 };
}

const chosenWays = (scales: Scales, ids: readonly string[]): Taking[] =>
  ids.map((id) => bestWay(scales, id)).flatMap(({ way, isChosen }) => (isChosen ? [way] : []));

/** Neow's Lament is never offered as a relic, so nobody's choices show its worth. */
function freeFightsOf({ game }: Scales, { add = [] }: Taking): number {
  const isAdded = (id: string): boolean => add.some((name) => name.startsWith(game.relics.nameOf(id)));
  return sum(Object.entries(game.roomRelics).map(([id, { freeFights = 0 }]) => (isAdded(id) ? freeFights : 0)));
}

/** With usual contents, which a relic's fitted worth includes. */
function usualWorth(scales: Scales, id: string, cost: string | undefined, earlyElites: number) {
  const { run, game } = scales;
  if (game.relics.get(id)) {
    const relic = { kind: 'relic', id } as const;
    return { gain: scales.thing(relic), after: withTaking(withThing(run, relic), bestWay(scales, id).way) };
  }
  const parts = [id, ...(cost ? [cost] : [])];
  const ways = parts.map((part) => bestWay(scales, part).way);
  const appeal = sum(parts.map((part) => scales.appeal(part)));
  const gain = sum(ways.map((way) => scales.taking(way))) + usualGain(scales, id, cost) + appeal;
  const after = ways.reduce(withTaking, run);
  const freeFights = freeFightsOf(scales, ways[0]!);
  if (freeFights === 0) return { gain, after };
  const hpSaved = scales.hpSaved(freeFights, earlyElites);
  return { gain: gain - scales.taking({ damage: hpSaved }), after, hpSaved };
}

function opened(scales: Scales, { groups, when }: PickResult) {
  const taken = takenFrom(scales, groups);
  const within = giftsWithin(scales, groups).map(({ id }) => id);
  const gain = sum(taken.map((each) => each.gain)) - sum(within.map((id) => usualGain(scales, id)));
  return { taken, within, gain, when };
}

function weighSealed(scales: Scales, { id, costs }: MenuEntry, odds?: Odds, earlyElites = 0): GiftWorth {
  const cases = costs.length > 0 ? costs : [undefined];
  const usual = cases.map((cost) => usualWorth(scales, id, cost, earlyElites));
  const luck = meanOrZero(cases.map((cost) => oddsTilt(scales, odds, id, cost)));
  const isCostUnknown = costs.length > 1;
  return {
    ...(isCostUnknown ? usualWorth(scales, id, undefined, earlyElites) : usual[0]!),
    id,
    name: scales.rules.offers.nameOf(id),
    cost: isCostUnknown ? undefined : costs[0],
    isCostUnknown,
    isAllKnown: !isCostUnknown && !rollsContents(scales, id, costs[0]),
    gain: meanOrZero(usual.map(({ gain }) => gain)) + luck,
    luck,
    ways: chosenWays(scales, [id]),
  };
}

function weighOffer(scales: Scales, { id, cost, results }: NeowOffer, earlyElites: number): GiftWorth {
  const sealed = weighSealed(scales, { id, costs: cost ? [cost.id] : [] }, undefined, earlyElites);
  const known = results.filter(({ isRecorded }) => !isRecorded).map((result) => opened(scales, result));
  if (known.length === 0) return sealed;
  const { taken, within, gain, when } = known.reduce((best, next) => (next.gain > best.gain ? next : best));
  const opening = within.map((each) => bestWay(scales, each).way).reduce(withTaking, sealed.after);
  const luck = gain - usualGain(scales, id, cost?.id);
  return {
    ...sealed,
    gain: sealed.gain + luck,
    luck,
    after: taken.flatMap(({ gifts }) => gifts).reduce(withThing, opening),
    isAllKnown: true,
    ways: chosenWays(scales, [id, ...within]),
    taken,
    when,
  };
}

/** A seed's offers, in their order, by what each holds. */
export function weighProphecy(scales: Scales, { offers, omens }: Prophecy): GiftWorth[] {
  const lament = omens.find(({ key }) => key === 'lament')?.value as { elites: number } | undefined;
  return offers.map((offer) => weighOffer(scales, offer, lament?.elites ?? 0));
}

/** The offers among `ids`, in their order, with no seed. Spire 1's costs stand among the ids too. */
export function weighMenu(scales: Scales, ids: readonly string[], odds: Odds | undefined): GiftWorth[] {
  return scales.rules.menuOf(ids).map((entry) => weighSealed(scales, entry, odds));
}

/**
 * As `weighMenu`, with the odds that the offers alone give, or the fair ones if no menu has them together. A gift's
 * worth is its `gain` over `run` with no potions, unless the run lists some.
 */
export function weighGifts(forecastOf: Forecaster, run: RunState, ids: readonly string[]): GiftWorth[] {
  const scales = scalesFor(forecastOf, run);
  const odds = unlessRefused(() => scales.rules.odds(scales.setup, { offers: ids, cards: [], fights: [] }));
  return weighMenu(scales, ids, odds);
}
