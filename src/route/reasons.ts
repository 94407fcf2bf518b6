import { capitalised, countOf, listOf } from '../input/text.ts';
import { type Room, type RoomKind, roomNoun } from '../map/act-map.ts';
import type { Route } from './search.ts';
import { goldOnReaching, hurt, type StyleInput } from './styles.ts';

const COUNTED = ['elite', 'rest', 'shop', 'unknown', 'monster'] as const;

export const ofKind = (rooms: readonly Room[], kind: RoomKind): Room[] => rooms.filter((room) => room.kind === kind);

/** `2 elites, 3 rests, 1 shop, 4 ? rooms, 4 fights`. */
export function roomCounts(rooms: readonly Room[], kinds: readonly RoomKind[] = COUNTED): string {
  return kinds.map((kind) => countOf(ofKind(rooms, kind).length, roomNoun(kind))).join(', ');
}

export const rounded = (cost: number, decimals = 1): number => Number(cost.toFixed(decimals));

function balancedReasons(ahead: readonly Room[], input: StyleInput): string[] {
  const { condition } = input;
  const [elites, [rest], [shop]] = [ofKind(ahead, 'elite'), ofKind(ahead, 'rest'), ofKind(ahead, 'shop')];
  const reasons: string[] = [];
  if (hurt(condition) > 0.3 && rest) {
    const fights = ahead.filter(({ row, kind }) => row < rest.row && (kind === 'monster' || kind === 'elite')).length;
    reasons.push(`at ${condition.hp} HP it reaches the fire at ${rest.id} after ${countOf(fights, 'fight')}`);
  }
  if (elites.length > 0) {
    const deck = condition.strength > 0.4 ? ', which your deck looks strong enough for' : '';
    reasons.push(
      `it wins ${countOf(elites.length, 'relic')} from ${elites.length === 1 ? 'an elite' : 'elites'}${deck}`,
    );
  } else if (condition.strength < -0.4) reasons.push('it keeps a weak deck away from elites');
  if (shop)
    reasons.push(
      `it reaches the shop at ${shop.id} with about ${Math.round(goldOnReaching(shop, input) / 10) * 10} gold`,
    );
  return reasons.length > 0 ? reasons : ['it has the least fighting for what it gives'];
}

export function whyBest({ ahead }: Route, input: StyleInput): string {
  if (input.name === 'survival') return 'It gives the best chance of winning the run.';
  if (input.name === 'elites') return 'No route from here meets more elites.';
  if (input.name === 'safe') return 'No route from here meets fewer elites.';
  if (Object.keys(input.weights).length > 0) return 'It has the lowest total under your weights.';
  if (input.name === 'mine') return 'It is the closest to how you choose.';
  if (input.name === 'classic') return 'It has the lowest total under the published weights.';
  return `${capitalised(balancedReasons(ahead, input).join('; '))}.`;
}

/** What `ahead` trades against `best`. */
export function tradeOff(ahead: readonly Room[], best: readonly Room[]): string {
  const gaps = COUNTED.map((kind) => ({ kind, gap: ofKind(ahead, kind).length - ofKind(best, kind).length }));
  const changes = gaps
    .filter(({ gap }) => gap !== 0)
    .sort((a, b) => Math.sign(b.gap) - Math.sign(a.gap))
    .map(({ kind, gap }) => countOf(Math.abs(gap), `${gap > 0 ? 'more' : 'fewer'} ${roomNoun(kind)}`));
  if (changes.length > 0) return `It has ${listOf(changes)}.`;
  return ahead.every((room, step) => room === best[step])
    ? 'It is the best route.'
    : 'It has the same rooms, by another way.';
}
