import type { Call, Picture, Reply } from '../../command-kit/reply.ts';
import { listOf, quote } from '../../input/text.ts';
import { ROOM_SYMBOLS, type RoomKind } from '../../map/act-map.ts';
import type { Knowledge, RouteInput } from '../../route/advice.ts';
import type { Comparison } from '../../route/paths.ts';
import { roomCounts, rounded, tradeOff } from '../../route/reasons.ts';
import type { Route } from '../../route/search.ts';
import type { PathsSource } from '../../route/source.ts';
import { describeSetting } from '../../run/setup.ts';
import { mapData, routeData } from './data.ts';
import { relicWarnings } from './deck-text.ts';
import { otherStyles } from './follow-ups.ts';
import { oddsText, percent, saferButWorse } from './odds-text.ts';
import { basisNotes, styleNote, unknownNames } from './small-print.ts';
import { whyPath } from './why.ts';

const MOST_NAMED = 5;
/** These name rooms of a whole map. */
const NOT_FOR_PATHS = ['to', 'via', 'avoid', 'path', 'key'] as const;

const numberOf = ({ ahead }: Route): number => ahead[0]!.column + 1;
const kindsOf = ({ ahead }: Route): RoomKind[] => ahead.map(({ kind }) => kind);
const symbols = (kinds: readonly RoomKind[]): string => kinds.map((kind) => ROOM_SYMBOLS[kind]).join(' ');

async function pathsPicture(routes: readonly Route[], showsCost: boolean, alt: string): Promise<Picture> {
  const { drawPaths, MOST_DRAWN_PATHS } = await import('../../render/paths.ts');
  const paths = routes
    .slice(0, MOST_DRAWN_PATHS)
    .sort((a, b) => numberOf(a) - numberOf(b))
    .map((route) => ({
      label: `Path ${numberOf(route)}`,
      kinds: kindsOf(route),
      best: route === routes[0],
      caption: route.forecast
        ? `${percent(route.forecast.survival)} to beat the boss`
        : showsCost
          ? `cost ${rounded(route.cost)}`
          : roomCounts(route.ahead, ['elite']),
    }));
  return { name: 'route.png', alt, png: await drawPaths({ title: 'Your paths', paths }) };
}

export async function pathsReply(
  source: PathsSource,
  { map, routes, run, styleInput, showsCost, deck }: Comparison,
  input: RouteInput,
  knowledge: Knowledge,
  call: Call,
  pictures: boolean,
): Promise<Reply> {
  const best = routes[0]!;
  const tied = routes.filter((route) => rounded(route.cost, 6) === rounded(best.cost, 6));
  const verdict = tied.length > 1 ? `Paths ${listOf(tied.map((route) => `${numberOf(route)}`))} tie. Take` : 'Take';
  const headline =
    routes.length > 1
      ? `${verdict} path ${numberOf(best)}: ${symbols(kindsOf(best))}`
      : 'That is one path. Add another after ; to compare.';
  const ignored = NOT_FOR_PATHS.filter((name) => input[name] !== undefined);
  const unequal = source.paths.some((path) => path.length > map.rows.length);
  const { game } = source.setting;
  return {
    headline,
    warnings: [
      ...(source.passedOver ? [`I passed over ${listOf(source.passedOver.slice(0, MOST_NAMED).map(quote))}.`] : []),
      ...(unequal ? [`The paths differ in length, so only their first ${map.rows.length} rooms are compared.`] : []),
      ...(ignored.length > 0 ? [`I left out ${listOf(ignored)}, which a list of paths has no use for.`] : []),
      ...unknownNames(game, run, deck),
      ...relicWarnings(deck),
    ],
    sections: [
      ...routes.map((route) => ({
        pinned: route === routes[1],
        title: `Path ${numberOf(route)}: ${symbols(kindsOf(route))}`,
        lines: [
          ...(route.forecast ? [oddsText(route.forecast)] : []),
          `${roomCounts(route.ahead)}${showsCost ? `; cost ${rounded(route.cost)}` : ''}.`,
          route === best ? whyPath(routes, styleInput) : tradeOff(route.ahead, best.ahead) + saferButWorse(route, best),
        ],
      })),
      ...(input.show === 'text'
        ? [{ title: 'As text', lines: source.paths.map(symbols), aligned: true, pinned: true }]
        : []),
    ],
    notes: [
      `${describeSetting(source.setting, best.forecast ? ['character'] : [])}, starting on floor ${map.rooms[0]!.floor}.`,
      styleNote(styleInput, input, run, deck),
      ...basisNotes(styleInput, source.setting, run, knowledge, deck),
      ...(best.forecast && map.rooms.at(-1)!.kind !== 'boss'
        ? ['After your paths, I assumed ordinary rooms up to the boss.']
        : []),
    ],
    pictures: pictures ? [await pathsPicture(routes, showsCost, headline)] : [],
    data: {
      game: game.id,
      act: source.act,
      map: mapData(map),
      routes: routes.map((route) => routeData(route, showsCost)),
    },
    followUps: otherStyles(call, styleInput.name),
  };
}
