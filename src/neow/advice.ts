// Which of Neow's gifts to take, and the figure that best explains it.
import { assume } from '../forecast/assume.ts';
import type { Forecaster } from '../forecast/forecaster.ts';
import type { Odds, Prophecy } from '../games/api/neow.ts';
import type { Skill } from '../run/skill.ts';
import type { Fit } from './fit.ts';
import { type GiftWorth, weighMenu, weighProphecy } from './gift-worth.ts';
import { type Scales, scalesFor } from './scales.ts';
import type { NeowStart } from './start.ts';

export interface RankedGift extends GiftWorth {
  /** Its place on the screen or as typed, from 0. */
  readonly index: number;
  /** Of winning the run. */
  readonly chance: number;
}

export interface GiftAdvice {
  /** Best first. There are at least two. */
  readonly ranked: readonly RankedGift[];
  /** The elite or boss of act 1 against which the best gift saves most HP. */
  readonly saving: { readonly fight: string; readonly hp: number };
  readonly skill: Skill;
}

export interface NeowJudge {
  readonly forecastOf: Forecaster;
  readonly skill: Skill;
}

function scalesAt(start: NeowStart, { forecastOf, skill }: NeowJudge, boss?: string): Scales {
  const { game, setup } = start;
  const { state } = assume({ floor: Number(game.hasAncients), players: setup.players, boss }, start, { skill });
  return scalesFor(forecastOf, state, setup.locks);
}

/** Potions are left out, since each is drunk only once. */
function savingOf({ before, forecastOf }: Scales, { after }: GiftWorth): GiftAdvice['saving'] {
  const { elites, boss } = before.ahead.fights;
  const fights = [...elites, ...boss];
  const costs = forecastOf({ ...after, potions: before.run.potions }).costs(fights, before.run.hp);
  const savings = before.costs(fights).map(({ encounter, damage, healing }, at) => ({
    fight: encounter.name,
    hp: damage - healing - (costs[at]!.damage - costs[at]!.healing),
  }));
  return savings.reduce((best, next) => (next.hp > best.hp ? next : best));
}

function adviceOf(scales: Scales, gifts: readonly GiftWorth[]): GiftAdvice {
  const { before, run } = scales;
  const ranked = gifts
    .map((gift, index) => ({ ...gift, index, chance: before.winChanceAt(before.worth + gift.gain) }))
    .sort((a, b) => b.gain - a.gain);
  return { ranked, saving: savingOf(scales, ranked[0]!), skill: run.skill };
}

/** The map shows it before Neow is answered. */
function firstBossOf({ omens }: Prophecy): string | undefined {
  const bosses = omens.find(({ key }) => key === 'bosses')?.value;
  return Array.isArray(bosses) && typeof bosses[0] === 'string' ? bosses[0] : undefined;
}

/** Nothing where the offers are in doubt, or a mod's. */
export function adviseOnSeed(
  start: NeowStart,
  { verdict, setup, prophecy }: Fit,
  judge: NeowJudge,
): GiftAdvice | undefined {
  const { offers } = prophecy;
  const areKnown = offers.every(({ id }) => start.rules.offers.get(id));
  if (verdict === 'none' || offers.length < 2 || !areKnown) return undefined;
  const scales = scalesAt({ ...start, setup }, judge, firstBossOf(prophecy));
  return adviceOf(scales, weighProphecy(scales, prophecy));
}

/** Nothing for a player who names fewer than two offers, or is past the choice. */
export function adviseOnOdds(start: NeowStart, odds: Odds, judge: NeowJudge): GiftAdvice | undefined {
  const { rules, seen } = start;
  const hasChosen = seen.pick !== undefined || seen.cards.length > 0 || seen.fights.length > 0;
  if (hasChosen || rules.menuOf(seen.offers).length < 2) return undefined;
  const scales = scalesAt(start, judge);
  return adviceOf(scales, weighMenu(scales, [...seen.offers, ...rules.alsoOffered(seen.offers)], odds));
}
