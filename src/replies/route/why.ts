// Why the best route is better than the one that a player would likely take.
import { countOf, listOf } from '../../input/text.ts';
import type { RoomKind } from '../../map/act-map.ts';
import type { Advice } from '../../route/advice.ts';
import { ofKind, whyBest } from '../../route/reasons.ts';
import { roomLabel } from '../../route/rooms.ts';
import type { Route } from '../../route/search.ts';
import type { StyleInput } from '../../route/styles.ts';
import { percent } from './odds-text.ts';

const MOST_GAINS = 2;
/** A route with this share of the best one's chance to win the run is as good, for all that the model can tell. */
const AS_GOOD = 0.98;

/** What `best` has over `rival`, the weightiest first. Avoiding a fight is a gain only where it does make the act safer. */
function gainsOver(rival: Route, best: Route): string[] {
  const more = (kind: RoomKind): number => ofKind(best.ahead, kind).length - ofKind(rival.ahead, kind).length;
  const isSafer = best.forecast!.survival > rival.forecast!.survival;
  const hpSaved = Math.round(best.forecast!.hpAtBoss - rival.forecast!.hpAtBoss);
  const gains = [
    more('elite') > 0 && `wins ${countOf(more('elite'), 'more relic')} from elites`,
    isSafer && more('elite') < 0 && `spares you ${countOf(-more('elite'), 'elite')}`,
    more('rest') > 0 && `has ${countOf(more('rest'), 'more fire')} to heal or upgrade at`,
    more('shop') > 0 && `has ${countOf(more('shop'), 'more shop')} for your gold`,
    isSafer && more('monster') < 0 && `spares you ${countOf(-more('monster'), 'fight')}`,
    hpSaved > 1 && `brings about ${hpSaved} more HP to the boss`,
    more('monster') > 0 && `offers ${countOf(more('monster'), 'more card reward')}`,
    more('unknown') > 0 && `has ${countOf(more('unknown'), 'more ? room')}`,
  ];
  return gains.filter((gain) => gain !== false).slice(0, MOST_GAINS);
}

function advantage(best: Route, rival: Route): string {
  const gains = gainsOver(rival, best);
  return gains.length > 0 ? listOf(gains) : 'meets its rooms in a better order';
}

// A route's cost is minus its chance to win the run.
const isAsGood = (rival: Route, best: Route): boolean => rival.cost / best.cost >= AS_GOOD;

/** Of typed paths, the best first. */
export function whyPath([best, next]: readonly Route[], styleInput: StyleInput): string {
  if (!best?.forecast || !next?.forecast) return whyBest(best!, styleInput);
  if (isAsGood(next, best)) return 'The next best is about as good over the whole run.';
  return `It is better over the whole run: it ${advantage(best, next)}.`;
}

export function whyRoute({ routes, usual, styleInput }: Advice): string {
  const best = routes[0]!;
  if (!usual?.forecast || !best.forecast) return whyBest(best, styleInput);
  const turning = usual.ahead.find((room, step) => room !== best.ahead[step]);
  if (!turning) return 'It is the way that players would likely go, and I found none better.';
  const odds = `${percent(usual.forecast.survival)} to beat the boss`;
  const rival = `Players would likely go by ${roomLabel(turning)} (${odds})`;
  if (isAsGood(usual, best)) return `${rival}, which is about as good.`;
  return `${rival}. This way ${advantage(best, usual)}.`;
}
