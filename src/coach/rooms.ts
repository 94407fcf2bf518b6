// The top bar gives only the floor. The last known room and the kind of screen often leave one room on it.
import type { Game } from '../games/api/game.ts';
import { unlessRefused } from '../input/error.ts';
import type { Room, RoomKind } from '../map/act-map.ts';
import { readPosition } from '../route/position.ts';
import { actOf } from '../run/act.ts';
import { type Run, runFrom } from '../run/run.ts';
import { settle } from '../run/setup.ts';
import type { ScreenKind } from '../screen/reading.ts';

const ROOMS_SHOWING: Partial<Record<ScreenKind, readonly RoomKind[]>> = {
  combat: ['monster', 'elite', 'unknown', 'boss'],
  shop: ['shop', 'unknown'],
  rest: ['rest'],
  event: ['unknown'],
};

const leadsTo = (from: Room, to: Room): boolean =>
  from === to || (from.row < to.row && from.next.some((next) => leadsTo(next, to)));

function walkOf(game: Game, before: Run | undefined, now: Run, screen: ScreenKind | undefined): string[] | undefined {
  const { seed, version, character, ascension, players, platform, layout } = now;
  const { setup, guessed } = settle({ game: game.id, seed, version, character, ascension, players, platform }, game.id);
  if (guessed.has('ascension') || guessed.has('version')) return undefined;
  const act = actOf(game, now)!;
  const map = game.actMap(setup, act, act === 2 ? layout : undefined);
  const canJump = now.relics?.some(({ id }) => id === game.wingRelic.id);
  const last = canJump ? undefined : map.rooms.find(({ id }) => id === before?.rooms?.at(-1));
  const kinds = screen && ROOMS_SHOWING[screen];
  const [room, rival] = map.rooms
    .filter(({ floor, kind }) => floor === now.floor && (!kinds || kinds.includes(kind)))
    .filter((each) => !last || leadsTo(last, each));
  if (!room || rival) return undefined;
  const way = [...(last ? before!.rooms! : []), room.id];
  const { walked, certain } = readPosition(map, way.join(' '), [], 0);
  return certain ? walked.map(({ id }) => id) : [room.id];
}

/** The way walked, where the picture settles it. `before` is the run as it was remembered. */
export function roomsBy(game: Game, before: Run | undefined, now: Run, screen?: ScreenKind): Run | undefined {
  if (now.seed === undefined || now.floor === undefined || now.rooms) return undefined;
  const rooms = unlessRefused(() => walkOf(game, before, now, screen));
  return rooms && runFrom('picture', { floor: now.floor, rooms });
}
