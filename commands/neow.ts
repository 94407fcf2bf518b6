import type { Command, Option } from '../src/command-kit/command.ts';
import { common, GAME_CHOICES, listOption } from '../src/command-kit/common-options.ts';
import { memoryOf } from '../src/command-kit/memory.ts';
import { completeList, integerOption, textOption } from '../src/command-kit/options.ts';
import { type Call, withOptions } from '../src/command-kit/reply.ts';
import type { NeowRules } from '../src/games/api/neow.ts';
import { ALL_GAMES, NEOW_RULES } from '../src/games/index.ts';
import type { RawOptions } from '../src/input/error.ts';
import { forecastOf } from '../src/models/forecast.ts';
import { adviseOnOdds, adviseOnSeed } from '../src/neow/advice.ts';
import { oddsWithoutSeed, readSeed } from '../src/neow/reading.ts';
import { readNeowSeed } from '../src/neow/seed-option.ts';
import { readStart } from '../src/neow/start.ts';
import { withAdvice } from '../src/replies/neow/advice.ts';
import { oddsReply } from '../src/replies/neow/odds.ts';
import { withRun } from '../src/replies/neow/run.ts';
import { seedReply } from '../src/replies/neow/seed.ts';
import { setupOptions } from '../src/replies/seeded-run.ts';
import { skillOf } from '../src/run/habits.ts';
import { optionsOf } from '../src/run/run-words.ts';
import { carriedSeed, recallSeeded, usableRun } from '../src/run/seeded-run.ts';
import { habitOf } from '../src/run/setup.ts';

/** The rules of the game that the player has chosen, or of both, the newer first. */
function rulesFor({ game }: RawOptions): NeowRules[] {
  return ALL_GAMES.filter(({ id }) => !game || game === `${id}`)
    .map(({ id }) => NEOW_RULES[id])
    .reverse();
}

type Names = 'offers' | 'firstActs' | 'fights';

function suggestFrom(catalog: Names, typed: string, others: RawOptions): string[] {
  return rulesFor(others).flatMap((rules) => rules[catalog].suggest(typed).map(({ name }) => name));
}

function nameOption(description: string, catalog: Names): Option<string> {
  return textOption(description, (typed, others) => suggestFrom(catalog, typed, others));
}

function namesOption(description: string, catalog: Names): Option<string> {
  return textOption(description, (typed, others) => completeList(typed, (last) => suggestFrom(catalog, last, others)));
}

const options = {
  seed: common.seed,
  game: common.game,
  character: common.character,
  ascension: common.ascension,
  version: textOption(common.version.description, (typed, others) =>
    rulesFor(others).flatMap(({ versions }) => versions.filter((version) => version.includes(typed.trim()))),
  ),
  file: { ...common.file, description: 'A screenshot, a save or a run history' },
  act1: nameOption('Spire 2: the first act that you see', 'firstActs'),
  offer: namesOption('The offers that you see, with commas between them', 'offers'),
  pick: nameOption('The offer that you take', 'offers'),
  cards: listOption("Cards that you were shown, by your pick or the first fight's reward", 'cards'),
  fights: namesOption('Spire 1, without a seed: your fights so far, in order', 'fights'),
  question: textOption('One question of the odds, in full: curse, potion, Trash Heap'),
  unlocks: textOption(common.unlocks.description, (typed) =>
    ['all', 'new profile'].filter((words) => words.includes(typed.trim().toLowerCase())),
  ),
  players: common.players,
  seat: integerOption('Spire 2 co-op: your seat, from 0 for the host', 0, 3, /^seat/i),
  platform: common.platform,
  spoilers: { ...common.spoilers, description: 'Makes no difference: a seed here is a request for spoilers' },
  skill: common.skill,
  private: common.private,
  run: common.run,
};

export const neow: Command<typeof options> = {
  name: 'neow',
  description: "Which of Neow's offers to take, and what each will really give",
  gist: 'Which gift to start with',
  options,
  freeText: 'seed',
  takesSeed: true,
  form: {
    title: "Neow's offers",
    fields: [
      { option: 'seed', label: 'Seed', hint: 'At the top right of the game', input: 'line' },
      { option: 'game', label: 'Game', input: { choices: GAME_CHOICES } },
      { option: 'character', label: 'Character', placeholder: 'Ironclad', input: 'line' },
      {
        option: 'offer',
        label: 'What you see',
        hint: 'The first act and the offers. With no seed, they give the odds',
        placeholder: "Underdocks, Neow's Bones",
        input: 'line',
      },
      { option: 'file', label: 'Or a save or run history', input: 'file' },
    ],
  },
  examples: [
    { typed: 'seed:C3CZT7HT5S9F character:regent ascension:10', answers: 'Exactly what each offer gives' },
    {
      typed: "act1:underdocks offer:Neow's Bones version:0.107.0",
      answers: "No seed: Bones' curse is Debt 54% of the time",
    },
    {
      typed: 'act1:underdocks version:0.107.0',
      answers: 'The first fight drops a potion 76% of the time, and the Trash Heap practically never holds Rebound',
    },
    { typed: 'act1:overgrowth question:potion version:0.107.0', answers: 'In Overgrowth, the potion is only 4%' },
    { typed: 'seed:WHALE game:1 character:silent', answers: 'The four options, the first fights and the bosses' },
    { typed: 'game:1 fights:Jaw Worm, Cultist', answers: 'No seed: what the next ? rooms will be' },
    {
      typed: 'seed:2W2FNAHA60 offer:Phial Holster, Stone Humidifier, Leafy Poultice',
      answers: 'The version, seat and unlocks that fit your screen',
    },
  ],
  async run({ question, skill, run: wanted, ...given }, context) {
    const { file, typed, defaultGame, pictures, profile: habits } = context;
    const { seed: inText, said } = file ? { seed: given.seed, said: {} } : readNeowSeed(given.seed, given.game);
    const input = { ...said, ...given, seed: inText };
    // What the player says that they see asks for the odds, which is another question than the last seed's.
    const told = [file, input.seed, input.act1, input.offer, input.pick, input.cards, input.fights, question];
    const own = memoryOf(context, wanted);
    const carried = told.some(Boolean) ? undefined : carriedSeed(own, habits, input.game);
    // Odds are asked for at the very start of a run, and another seat's start is another player's.
    const isApart = carried?.from === 'last' || !(file || input.seed || carried) || Boolean(input.seat);
    const memory = isApart ? { ...own, wanted: false } : own;
    const start = readStart({ ...input, ...carried?.input, file, habits, kept: usableRun(memory) }, defaultGame);
    const isHistory = start.run?.kind === 'history';
    const recalled = recallSeeded(isHistory ? { keeps: false } : memory, start.told, start);
    const isOwn = own.keeps && wanted !== false && carried?.from !== 'last';
    const stated = start.typedSeed === undefined ? typed : { ...optionsOf(said), ...typed, seed: start.typedSeed };
    const fixed = {
      ...(carried && { game: `${carried.input.game ?? input.game ?? ''}` }),
      ...(start.kept && setupOptions(start)),
      ...(habits && { run: isOwn ? '' : 'false' }),
    };
    const call: Call = { command: 'neow', options: withOptions(stated, fixed), file: start.run?.anonymous };
    const seed = start.typedSeed ?? (start.setup.seed || undefined);
    const writes = { recent: habitOf(start, { seed, unlocks: input.unlocks, platform: input.platform }) };
    const judge = { forecastOf, skill: skillOf(skill, habits) };
    const isAsked = question !== undefined;
    if (!start.setup.seed) {
      const odds = oddsWithoutSeed(start);
      const reply = await oddsReply(start, odds, question, call, pictures);
      return { ...withAdvice(reply, start, adviseOnOdds(start, odds, judge), isAsked), writes };
    }

    const reading = readSeed(start);
    const foretold = await seedReply(start, reading, question, call, pictures);
    const fitted = { ...start, setup: reading.setup };
    const reply = withAdvice(foretold, fitted, adviseOnSeed(start, reading, judge), isAsked);
    return withRun({ ...reply, writes }, { start, reading, recalled, call, carried });
  },
};
