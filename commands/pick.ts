import { carriedRun } from '../src/command-kit/carried-run.ts';
import type { Command } from '../src/command-kit/command.ts';
import { common, listOption } from '../src/command-kit/common-options.ts';
import { memoryOf } from '../src/command-kit/memory.ts';
import { booleanOption, integerOption, nameOption, rare, textOption } from '../src/command-kit/options.ts';
import { ALL_GAMES } from '../src/games/index.ts';
import { playPicks } from '../src/jobs/play-picks.ts';
import { forecastOf } from '../src/models/forecast.ts';
import { advisePick } from '../src/pick/advise.ts';
import { askedOf } from '../src/pick/asked.ts';
import { readPick } from '../src/pick/read.ts';
import { PICK_FORM } from '../src/replies/pick/follow-ups.ts';
import { pickReply } from '../src/replies/pick/reply.ts';
import { skillOf } from '../src/run/habits.ts';

const MOST_TRIES = 2000;

const options = {
  cards: listOption('A card reward: Carnage, Shrug It Off+, Anger', 'cards'),
  offer: listOption("The relics of a boss chest, an Ancient or Neow, or Spire 1's Neow options", 'relics'),
  fire: booleanOption('At a fire: rest, upgrade, or something else?'),
  upgrade: booleanOption('Which card should I upgrade?'),
  remove: booleanOption('Which card should I remove?'),
  shop: textOption('The stock with its prices: Carnage 78, Vajra 150, Fire Potion 50, removal 75'),
  changes: textOption("An event's outcomes: lose 7 hp, gain Golden Idol; gain 75 gold, add Regret; nothing"),
  deck: listOption('Your whole deck: starter + Carnage - Strike', 'cards'),
  file: { ...common.file, description: 'A screenshot, a save, or the deck as a text file' },
  hp: common.hp,
  gold: integerOption('Your gold', 0, 99_999, /g(old)?$/i),
  floor: integerOption('The floor that you are on', 0, 999, /^floor/i),
  relics: listOption('Your relics, with any count: Burning Blood, Girya 1', 'relics'),
  potions: textOption('Your potions, or none'),
  boss: nameOption("This act's boss", (typed, others) =>
    ALL_GAMES.filter(({ id }) => !others.game || others.game === `${id}`).flatMap(({ bossNames }) =>
      bossNames.suggest(typed).map(({ name }) => name),
    ),
  ),
  game: common.game,
  version: common.version,
  character: common.character,
  ascension: common.ascension,
  skill: common.skill,
  private: common.private,
  tries: rare(integerOption('Also play this many fights with each choice', 1, MOST_TRIES)),
  run: common.run,
  was: carriedRun,
};

export const pick: Command<typeof options> = {
  name: 'pick',
  description: 'What should I take? Cards, relics, upgrades, fires, shops and events',
  gist: 'What to take or buy',
  options,
  freeText: 'cards',
  labels: ['deck', 'relics', 'potions'],
  form: PICK_FORM,
  longWith: 'tries',
  examples: [
    { typed: 'cards:Carnage, Shrug It Off+, Anger', answers: 'Which card, or a skip, and why' },
    { typed: 'fire:true deck:starter + Carnage hp:41/80 floor:15 boss:Hexaghost', answers: 'Rest, or what to upgrade' },
    { typed: 'shop:Carnage 78, Vajra 150, removal 75 gold:240', answers: 'The best basket that you can afford' },
    { typed: 'offer:Sozu, Snecko Eye, Black Star game:1', answers: 'Which boss relic' },
    {
      typed: 'changes:lose 7 hp, gain Golden Idol; gain 75 gold, add Regret; nothing',
      answers: "An event's best outcome",
    },
  ],
  async run(values, context) {
    const { game, version, character, ascension, floor, hp, gold, boss, deck, relics, potions, tries } = values;
    const { file, typed, pictures, crew, profile, defaultGame } = context;
    const asked = askedOf(values);
    const { said } = asked;
    const stated = {
      game: game ?? said.game,
      version: version ?? said.version,
      character: character ?? said.character,
      ascension: ascension ?? said.ascension,
      floor: floor ?? (said.from === undefined ? undefined : Number(said.from)),
      gold: gold ?? said.gold,
      ...(hp ?? said.hp),
      boss,
    };
    const question = { asked, stated, texts: { deck, relics, potions }, file, carried: values.was };
    const reading = readPick(question, { habits: profile, memory: memoryOf(context, values.run), defaultGame });
    const advice = advisePick(reading, skillOf(values.skill, profile), forecastOf);
    const played = tries === undefined ? undefined : await playPicks(advice, tries, crew);
    const call = { command: 'pick', options: typed, file: reading.told.record?.anonymous ?? file };
    return pickReply(advice, { call, pictures, played });
  },
};
