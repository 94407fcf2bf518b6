import type { Call, Picture, Reply, Section } from '../../command-kit/reply.ts';
import type { Spoiler } from '../../games/api/game.ts';
import { routeModifierWarnings } from '../../games/modifiers.ts';
import { capitalised, countOf, listOf, quote } from '../../input/text.ts';
import { ROOM_NAMES, type Room } from '../../map/act-map.ts';
import { makeDrawing } from '../../map/drawing.ts';
import { makeOneLine } from '../../map/one-line.ts';
import { parseRoomKinds } from '../../map/path-rooms.ts';
import type { HpChart, HpPoint } from '../../render/hp-chart.ts';
import type { Advice, RouteInput } from '../../route/advice.ts';
import { detours, directions, turnTo } from '../../route/directions.ts';
import { keyAdvice, keyRoom } from '../../route/keys.ts';
import { roomCounts, rounded, tradeOff } from '../../route/reasons.ts';
import { roomLabel } from '../../route/rooms.ts';
import type { Route } from '../../route/search.ts';
import { seedDoubts } from '../../run/seed-text.ts';
import { idsOf, mapData, routeData } from './data.ts';
import { eliteLines, fireHeadline, fireLines, relicWarnings, restWarnings } from './deck-text.ts';
import { actFollowUps } from './follow-ups.ts';
import { forkLines, oddsText, percent, reviewSection, saferButWorse } from './odds-text.ts';
import { endingLine, postMortemData, postMortemSections, rebuildWarnings } from './post-mortem.ts';
import { smallPrint, unknownNames } from './small-print.ts';
import { stepsOf } from './steps.ts';
import { whyRoute } from './why.ts';

export interface ActReplyInput extends RouteInput {
  readonly show?: 'steps' | 'text';
}

const MOST_ROOMS_AT_FIRST = 5;

const onlyBosses = ({ ahead }: Route): boolean => ahead.every((room) => room.kind === 'boss');

function pathDoubts({ typedSeed }: Advice['source'], call: Call): string[] {
  if (!typedSeed || call.options.map === undefined || !parseRoomKinds(typedSeed)) return [];
  return [`I took ${quote(typedSeed)} as a seed. If it is a path, put spaces between its rooms.`];
}

function headline({ source, position, regrets, routes: [best] }: Advice, input: RouteInput): string {
  const bosses = source.bosses.join(', then ');
  if (!best) return 'No path on this map fits what you asked for.';
  if (regrets && position.walked.length === 0)
    return `Act ${source.act} of your run: ${regrets.length > 0 ? countOf(regrets.length, 'fork') : 'no fork'} had a clearly better way.`;
  if (onlyBosses(best) && input.to === undefined) {
    const last = source.act >= 3 && source.act === source.acts.at(-1) ? 'last ' : '';
    const odds = best.ahead.length > 0 && best.forecast ? ` ${percent(best.forecast.survival)} to win.` : '';
    return `Only the ${last}boss is left${bosses && `: ${bosses}`}.${odds}`;
  }
  const first = best.ahead.find((room) => room.kind !== 'ancient');
  if (!first) return 'You are there already.';
  const turn = turnTo(source.map, best.ahead[best.ahead.indexOf(first) - 1] ?? position.walked.at(-1), first);
  const goal = input.to === undefined ? bosses || 'the boss' : best.ahead.at(-1)!.id;
  const counts = roomCounts(best.ahead, ['elite', 'rest', 'shop']);
  const odds = best.forecast ? ` ${percent(best.forecast.survival)} to beat the boss.` : '';
  const room = first.kind === 'unknown' ? `the ? at ${first.id}` : roomLabel(first);
  return `Go to ${room}${turn ? `, ${turn}` : ''}. On the way to ${goal}: ${counts}.${odds}`;
}

function summary(advice: Advice, route: Route): string {
  const odds = route.forecast ? `${oddsText(route.forecast)} ` : '';
  return `${odds}${roomCounts(route.ahead)}${advice.showsCost ? `; cost ${rounded(route.cost)}` : ''}.`;
}

function nextRooms({ ahead }: Route): string {
  const rooms = ahead.filter(({ kind }) => kind !== 'ancient');
  const rest = rooms.length > MOST_ROOMS_AT_FIRST ? ' …' : '';
  return `${rooms.slice(0, MOST_ROOMS_AT_FIRST).map(roomLabel).join(' → ')}${rest}`;
}

/** What the player asked for by name is too long to show at first, so the reply says where it is. */
const underMore = (what: string, section: Section): Section => ({
  ...section,
  pinned: true,
  brief: [`Press More for ${what}.`],
});

function routeSections(advice: Advice, input: RouteInput): Section[] {
  const { source, position, yours, keys } = advice;
  const [best, ...others] = advice.routes;
  if (!best || onlyBosses(best)) return [];
  const here = position.walked.at(-1);
  const keyLines = keys.map((key) => keyAdvice(key, keyRoom(key, best.ahead)!));
  const rules = [...forkLines(best), ...fireLines(advice)];
  const isFree = (input.to ?? input.via ?? input.avoid) === undefined && keys.length === 0;
  const rival = (title: string, route: Route): Section => ({
    title,
    lines: [
      route.forecast
        ? `${oddsText(route.forecast)} ${tradeOff(route.ahead, best.ahead)}${saferButWorse(route, best)}`
        : `${summary(advice, route)} ${tradeOff(route.ahead, best.ahead)}`,
      ...detours(source.map, here, route.ahead, best.ahead),
    ],
  });
  const why = whyRoute(advice);
  const details = [...eliteLines(advice, isFree), ...keyLines];
  const yourSection = yours && rival('Your route', yours);
  return [
    {
      title: here ? `Best route from ${roomLabel(here)}` : 'Best route',
      lines: [summary(advice, best), why, ...details, ...directions(source.map, here, best.ahead)],
      brief: [why, ...details, `Next${here ? `, from ${roomLabel(here)}` : ''}: ${nextRooms(best)}`],
    },
    ...(rules.length > 0 ? [{ title: 'As it goes', lines: rules }] : []),
    ...(yourSection ? [{ ...yourSection, pinned: true, brief: [`Your route: ${yourSection.lines[0]}`] }] : []),
    ...others.map((route, index) => rival(`Alternative ${index + 1}`, route)),
  ];
}

function walkedSection({ source: { origin, run, runAct } }: Advice): Section[] {
  if (origin !== 'history' || !runAct) return [];
  const { walked, floors } = runAct;
  const withHp = (room: Room): string => `${roomLabel(room)}${floors[room.row] ? ` (${floors[room.row]!.hp} HP)` : ''}`;
  const lines =
    walked.length > 0
      ? [`${roomCounts(walked)}.`, walked.map(withHp).join(' → ')]
      : [
          run?.misfits?.includes(runAct.act)
            ? 'The rooms recorded do not fit this map, so it may not be the one that you had.'
            : 'No room of this act is recorded.',
        ];
  return [{ title: 'You walked', lines }];
}

const becomesName = ({ becomes }: Spoiler): string | undefined =>
  becomes === 'event' ? becomes : becomes && ROOM_NAMES[becomes];

function spoilerText(spoiler: Spoiler): string | undefined {
  const { fight, lineUp, afterUnknown, ancient } = spoiler;
  if (!fight) return ancient ?? becomesName(spoiler);
  return `${fight}${lineUp ? `, with ${listOf(lineUp)}` : ''}${afterUnknown ? ', if no ? before it is a fight' : ''}`;
}

function spoilerSection(spoilers: readonly Spoiler[], ahead: readonly Room[]): Section {
  const lines = spoilers.map((spoiler) => `${roomLabel(spoiler.room)}: ${spoilerText(spoiler)}`);
  const untold = ahead.some((room) => room.kind === 'unknown' && !spoilers.some((spoiler) => spoiler.room === room));
  if (untold)
    lines.push(
      'What a ? becomes depends on every room before it, so I need a save, or a seed and the way from the start of act 1.',
    );
  return { title: 'Spoilers along the best route', lines: lines.length > 0 ? lines : ['Nothing hidden is known.'] };
}

function hpChart({ source, position, condition, routes: [best, ...others], yours }: Advice): HpChart | undefined {
  if (!best?.forecast || best.ahead.length === 0) return undefined;
  const { hp, maxHp } = condition;
  const now = { floor: best.ahead[0]!.floor - 1, mean: hp };
  const along = (route: Route | undefined): HpPoint[] =>
    route?.forecast
      ? [now, ...route.forecast.hp.map((range, step) => ({ ...range, floor: now.floor + 1 + step }))]
      : [];
  const recorded =
    source.runAct?.floors.slice(0, source.origin === 'history' ? undefined : position.walked.length) ?? [];
  const walked = recorded.map((floor, row) => ({
    floor: source.map.rooms[0]!.floor + row,
    mean: Math.max(0, floor.hp),
  }));
  return { maxHp, route: along(best), alternatives: others.map(along), yours: along(yours), walked };
}

async function mapPicture(advice: Advice, alt: string, spoilers: readonly Spoiler[]): Promise<Picture> {
  const { drawMap } = await import('../../render/map.ts');
  const { source, position, routes, yours, keys } = advice;
  const { game, setup } = source.setting;
  const [route = [], ...alternatives] = routes.map(({ ahead }) => [...position.walked.slice(-1), ...ahead]);
  const labels = new Map(
    spoilers.flatMap((spoiler) => (spoiler.becomes ? [[spoiler.room, becomesName(spoiler)!] as const] : [])),
  );
  for (const key of keys) labels.set(keyRoom(key, routes[0]!.ahead)!, key === 'ruby' ? 'Recall' : 'key');
  const walked = position.certain ? position.walked : position.walked.slice(-1);
  const png = await drawMap({
    title: `Act ${source.act} · ${capitalised(advice.styleInput.name)} route`,
    subtitle: [game.name, setup.seed && setup.version, setup.seed, `A${setup.ascension}`].filter(Boolean).join(' · '),
    map: source.map,
    route,
    alternatives,
    walked: source.origin === 'history' ? (source.runAct?.walked ?? []) : walked,
    yours: yours ? [...position.walked.slice(-1), ...yours.ahead] : [],
    bosses: source.bosses,
    labels,
    hp: hpChart(advice),
  });
  const spoiler = spoilers.some(({ becomes }) => becomes);
  return { name: 'route.png', alt: `The map of act ${source.act}, with the route in red. ${alt}`, png, spoiler };
}

export async function actReply(advice: Advice, input: ActReplyInput, call: Call, pictures: boolean): Promise<Reply> {
  const { source, position, routes, yours, postMortem, showsCost, spoilers } = advice;
  const { map, setting } = source;
  const here = position.walked.at(-1);
  const ahead = routes[0]?.ahead ?? [];
  const steps = input.show === 'steps' ? stepsOf(advice) : undefined;
  const texts = input.show === 'text' ? { drawing: makeDrawing(map), oneLine: makeOneLine(map) } : undefined;
  const top = [endingLine(postMortem), fireHeadline(advice), headline(advice, input)].filter(Boolean).join(' ');
  const walked = source.origin === 'history' ? source.runAct?.walked : position.certain ? position.walked : undefined;
  return {
    headline: top,
    warnings: [
      ...restWarnings(advice),
      ...seedDoubts(source.typedSeed),
      ...pathDoubts(source, call),
      ...routeModifierWarnings(source.run?.modifiers),
      ...advice.warnings,
      ...rebuildWarnings(source.story),
      ...unknownNames(setting.game, advice.run, advice.deck),
      ...relicWarnings(advice.deck),
    ],
    sections: [
      ...(postMortem ? postMortemSections(setting.game, postMortem) : []),
      ...walkedSection(advice),
      ...reviewSection(advice),
      ...routeSections(advice, input),
      ...(input.spoilers ? [underMore('the spoilers', spoilerSection(spoilers, ahead))] : []),
      ...(steps ? [underMore("Dijkstra's queue", steps.section)] : []),
      ...(texts
        ? [
            underMore('the map as text', { title: 'The map', lines: texts.drawing.split('\n'), aligned: true }),
            { title: 'On one line', lines: [texts.oneLine], aligned: true },
          ]
        : []),
    ],
    notes: smallPrint(advice, input),
    pictures: pictures ? [await mapPicture(advice, top, spoilers)] : [],
    data: {
      game: setting.game.id,
      act: source.act,
      ...(setting.setup.seed && { seed: setting.setup.seed }),
      map: { ...mapData(map), ...texts },
      routes: routes.map((route) => routeData(route, showsCost, here)),
      ...(yours && { yours: routeData(yours, showsCost, here) }),
      ...(advice.deck?.fire && { fire: { id: advice.deck.fire.id, name: advice.deck.fire.name } }),
      ...(advice.deck?.upgrade && { upgrade: advice.deck.upgrade }),
      ...(walked?.length && { walked: idsOf(walked) }),
      ...(advice.regrets && {
        review: advice.regrets.map(({ taken, better }) => ({ taken: taken.id, better: better.id })),
      }),
      ...(postMortem && { postMortem: postMortemData(setting.game, postMortem) }),
      ...(steps && { settled: steps.settled }),
    },
    followUps: actFollowUps(advice, call),
  };
}
