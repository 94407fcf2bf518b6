import { carriedRun } from '../src/command-kit/carried-run.ts';
import type { Command, Context, Values } from '../src/command-kit/command.ts';
import { common, GAME_CHOICES, listOption } from '../src/command-kit/common-options.ts';
import { memoryOf } from '../src/command-kit/memory.ts';
import {
  booleanOption,
  choiceOption,
  integerOption,
  nameOption,
  pasteOption,
  rare,
  textOption,
} from '../src/command-kit/options.ts';
import { type Call, type Reply, withOptions } from '../src/command-kit/reply.ts';
import { LAYOUTS } from '../src/games/api/game.ts';
import { searchGraph } from '../src/graph/answer.ts';
import { InputError } from '../src/input/error.ts';
import { listOf, quote } from '../src/input/text.ts';
import { bracedRoomEmoji } from '../src/map/room-words.ts';
import { forecastOf } from '../src/models/forecast.ts';
import { deckModels, routeModel } from '../src/models/route.ts';
import { levelGraphReply } from '../src/replies/graph/reply.ts';
import { actReply } from '../src/replies/route/act.ts';
import { notedReply } from '../src/replies/route/lessons.ts';
import { otherMapsReply } from '../src/replies/route/other-maps.ts';
import { pathsReply } from '../src/replies/route/paths.ts';
import { askingAgain, withRun } from '../src/replies/route/run.ts';
import { setupOptions } from '../src/replies/seeded-run.ts';
import { advise, namesRooms, type RouteInput } from '../src/route/advice.ts';
import { withHindsight } from '../src/route/hindsight.ts';
import { otherMaps } from '../src/route/other-maps.ts';
import { comparePaths } from '../src/route/paths.ts';
import { progressOf } from '../src/route/progress.ts';
import { keepingOptions, readSaid } from '../src/route/said.ts';
import { type ActSource, keptInput, type PathsSource } from '../src/route/source.ts';
import { readSourceOver, standingOf } from '../src/route/standing.ts';
import { STYLES } from '../src/route/styles.ts';
import { learnTaste } from '../src/route/taste/learn.ts';
import { picksOf } from '../src/route/taste/lessons.ts';
import { skillOf } from '../src/run/habits.ts';
import { optionsOf } from '../src/run/run-words.ts';
import { carriedSeed } from '../src/run/seeded-run.ts';
import { habitOf } from '../src/run/setup.ts';

const options = {
  seed: common.seed,
  game: common.game,
  ascension: common.ascension,
  file: common.file,
  map: pasteOption('A map as text, paths to compare (M ? $ R; M E R ?), a level graph, or just a seed'),
  from: textOption('Where you are: a room (6c), a floor, or the rooms walked (M ? M $)'),
  hp: common.hp,
  gold: integerOption('Your gold', 0, 999_999, /g(old)?$/i),
  act: integerOption('The act, 1 to 4', 1, 4, /^act/i),
  style: choiceOption(
    'survival plans by real odds; mine is learned from you; dijkstra and astar are for level graphs',
    [...STYLES, 'dijkstra', 'astar'],
    {
      a: 'astar',
      elite: 'elites',
    },
  ),
  key: textOption('Spire 1: true for the burning elite, or the keys you need', () => [
    'true',
    'emerald, ruby, sapphire',
    'ruby',
    'sapphire',
  ]),
  version: common.version,
  players: common.players,
  via: textOption('Rooms to pass through: 6c, 9d, shop'),
  avoid: textOption('Rooms to keep out of: 7a, elite'),
  to: textOption('The room to stop at'),
  path: textOption('Your own route, to score beside mine: 1c 2d 3d, or M ? M $'),
  relics: listOption('How many relics you have, or their names; Wing Boots 2 allows two jumps', 'relics'),
  deck: listOption('How many cards you have, or the cards', 'cards'),
  character: common.character,
  weights: textOption('Your own room weights, lower is better: elite=3, shop=1'),
  layout: choiceOption('Spire 2: the map of Spoils Map or Golden Compass', LAYOUTS, {
    spoilsmap: 'spoils',
    golden: 'compass',
    goldencompass: 'compass',
  }),
  show: choiceOption("text: the map as text; steps: Dijkstra's queue; others: this seed's other maps", [
    'text',
    'steps',
    'others',
  ]),
  spoilers: common.spoilers,
  private: common.private,
  upgrades: rare(integerOption('How many of your cards are upgraded', 0, 999)),
  platform: rare(common.platform),
  unlocks: rare(common.unlocks),
  learn: rare(integerOption('Learn from the rooms of from and path above this floor', 0, 999)),
  floor: rare(integerOption('Your floor, if from is left out', 0, 999, /^floor/i)),
  potions: rare(textOption('Your potions, for your remembered run')),
  boss: rare(nameOption("This act's boss")),
  skill: rare(common.skill),
  run: common.run,
  was: carriedRun,
  here: rare(booleanOption('For buttons: with was, from and hp go to your remembered run')),
};

/** The `boss: 5` of `A -- boss: 5` is a node of a level graph, and no option. */
const NODE_WITH_WEIGHT = /((?:--|->|<-|[—–→←↔]) *floor|\b(?:boss|potions|skill|run|was|here)):(?= *[\d.])/gi;

function namingAside(reply: Reply, aside: string | undefined): Reply {
  return aside ? { ...reply, warnings: [...reply.warnings, `I passed over ${quote(aside)}.`] } : reply;
}

function readQuestion(values: Values<typeof options>, context: Context) {
  const { file, defaultGame, profile, dataUnread } = context;
  const { rest, said, passedOver } = readSaid({ ...values, file });
  const told = { ...said, ...values, ...rest };
  const given = { ...told, from: told.from ?? told.floor?.toString() };
  const inWords = optionsOf(said);
  const own = memoryOf(context, given.run);
  const carried = file || given.seed || given.map ? undefined : carriedSeed(own, profile, given.game);
  const isOwn = own.keeps && given.run !== false && carried?.from !== 'last';
  const reasks = given.was !== undefined && !given.here;
  const memory = isOwn && !reasks ? own : { ...own, wanted: false };
  // A script that names no act counts on act 1 of a history, and so do rooms that are typed.
  const opensOnLast = dataUnread && !namesRooms(given);
  const input = { ...given, ...carried?.input, file, opensOnLast, habits: profile };
  const source = keepingOptions(inWords, () => readSourceOver(memory, input, defaultGame));
  return { source, given, input, inWords, passedOver, carried, memory, isOwn };
}

type Question = ReturnType<typeof readQuestion>;

/** The question as it may wait behind a button. */
function callOf({ input, inWords, carried }: Question, source: ActSource | PathsSource, { typed }: Context): Call {
  const { map, file } = keptInput(input, source);
  const fixed = {
    map,
    learn: '',
    ...(input.seed && { seed: input.seed }),
    ...(carried && { game: `${input.game ?? ''}` }),
    ...(source.setting.kept && setupOptions(source.setting)),
  };
  return { command: 'route', options: withOptions({ ...inWords, ...typed }, fixed), file };
}

async function answerOnMap(
  question: Question,
  source: ActSource | PathsSource,
  asked: RouteInput,
  context: Context,
): Promise<Reply> {
  const { given, carried, memory, isOwn, passedOver } = question;
  const { pictures, profile, guest } = context;
  // A history is of a run that has ended.
  const isHistory = source.form === 'act' && source.origin === 'history';
  const standing = standingOf(source, given, isHistory ? { keeps: false } : memory);
  const call = callOf(question, source, context);
  const again = profile && !isHistory ? askingAgain(call, standing, isOwn) : call;
  const model = routeModel();
  const skill = skillOf(given.skill, profile);
  const knowledge = {
    model,
    coach: { forecaster: forecastOf, models: deckModels(), skill },
    taste: asked.style === 'mine' ? learnTaste(model.forks, profile?.picks ?? []) : undefined,
  };
  const use = { source, standing, call, carried, guest };
  if (source.form === 'paths') {
    const comparison = comparePaths(source, asked, standing, knowledge);
    return withRun(await pathsReply(source, comparison, asked, knowledge, again, pictures), use);
  }
  const { show, learn, here, platform } = given;
  if (show === 'others') return otherMapsReply(otherMaps(source), source.act, call);

  const advice = withHindsight(advise(source, asked, standing, knowledge), forecastOf, skill);
  const seed = source.typedSeed === undefined ? source.run?.setup.seed : source.setting.setup.seed;
  const recent = isHistory ? undefined : habitOf(source.setting, { seed, platform });
  const writes = { recent, picks: profile && !guest ? picksOf(advice, learn) : [] };
  if (learn !== undefined && advice.yours)
    return { ...notedReply(picksOf(advice, learn), !!profile && !guest, again), writes };
  const reply = namingAside(await actReply(advice, { ...asked, show }, again, pictures), passedOver);
  const moved = progressOf(advice, standing, given);
  // The menu under an old reply says nothing of where the player is by now.
  const isBehind = here && (moved.floor ?? Infinity) < (memory.remembered?.run.floor ?? 0);
  return withRun({ ...reply, writes }, { ...use, moved, isBehind });
}

export const route: Command<typeof options> = {
  name: 'route',
  description: 'The best way up the map',
  gist: 'Which way to go',
  options,
  freeText: 'map',
  labels: ['map', 'path'],
  takesSeed: true,
  protect: bracedRoomEmoji,
  shield: (text) => text.replace(NODE_WITH_WEIGHT, '$1 :'),
  messageCommand: 'Route this map',
  form: {
    title: 'Route a map',
    fields: [
      {
        option: 'map',
        label: 'Seed or map',
        hint: 'The seed is at the top right of the game',
        placeholder: 'WHALE',
        input: 'paragraph',
      },
      { option: 'game', label: 'Game', input: { choices: GAME_CHOICES } },
      { option: 'ascension', label: 'Ascension', placeholder: '0 for none', input: 'line' },
      {
        option: 'from',
        label: 'Where I am',
        hint: 'A floor, a room, or the rooms walked',
        placeholder: 'M ? M $',
        input: 'line',
      },
      { option: 'file', label: 'Or a save or run history', input: 'file' },
    ],
  },
  examples: [
    { typed: 'seed:WHALE game:1', answers: 'The best way up act 1' },
    {
      typed: 'seed:TQM88QFMHSQR game:2 ascension:10 from:3a hp:25/80',
      answers: 'A new plan from where you are, when hurt',
    },
    { typed: 'map:M ? M $ R E; M M ? E R E', answers: 'Which of two paths to take' },
    { typed: 'seed:AGCK93XT game:1 ascension:20 key:true', answers: 'A route through the burning elite' },
    { typed: 'seed:WHALE game:1 spoilers:true', answers: 'Also the fights, and what each ? becomes' },
    { typed: 'map:A -- B 5; A -- C 2; C -> B 1 from:A to:B', answers: 'The shortest path in any level graph' },
  ],
  readsPicks: ({ style = '' }) => /mine/i.test(style),
  async run(values, context) {
    const question = readQuestion(values, context);
    const { source, given, passedOver } = question;
    const { style, show } = values;
    const forGraphs = style === 'dijkstra' || style === 'astar';
    if (source.form === 'graph') {
      if (style && !forGraphs) throw new InputError(`A level graph takes the style dijkstra or astar, not ${style}.`);
      const query = { ...values, style, show: show === 'others' ? undefined : show };
      const result = searchGraph(source.graph, query, !context.dataUnread);
      return namingAside(await levelGraphReply(result, context.pictures), passedOver);
    }
    if (forGraphs)
      throw new InputError(`${style} is for level graphs.`, {
        suggestion: `On a map, choose ${listOf(STYLES, 'or')}.`,
      });
    return answerOnMap(question, source, { ...given, style, show }, context);
  },
};
