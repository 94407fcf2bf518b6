import type { Command } from '../src/command-kit/command.ts';
import { common, listOption } from '../src/command-kit/common-options.ts';
import { memoryOf } from '../src/command-kit/memory.ts';
import { choiceOption, completeList, integerOption, nameOption, rare, textOption } from '../src/command-kit/options.ts';
import { forecastFights } from '../src/fight/forecast.ts';
import { PLAYABLE, type Playable } from '../src/fight/playable.ts';
import { readMatchups } from '../src/fight/read.ts';
import { COMBAT_GAMES } from '../src/games/combat-games.ts';
import type { RawOptions } from '../src/input/error.ts';
import type { Catalog, Named } from '../src/input/names.ts';
import { playAll } from '../src/jobs/play-fights.ts';
import { forecastOf } from '../src/models/forecast.ts';
import { enemyReply } from '../src/replies/fight/enemy.ts';
import { FIGHT_FORM } from '../src/replies/fight/follow-ups.ts';
import { forecastReply } from '../src/replies/fight/forecast.ts';
import { fightReply } from '../src/replies/fight/reply.ts';
import { skillOf } from '../src/run/habits.ts';
import { METHODS } from '../src/solver/players.ts';

const USUAL_TRIES = { quick: 100, greedy: 100, best: 20 };

/** From the game that the player has chosen, or from both. */
function suggest(catalogOf: (each: Playable) => Catalog<Named>, typed: string, others: RawOptions): string[] {
  const games = PLAYABLE.filter(({ game }) => !others.game || others.game === `${game.id}`);
  return [...new Set(games.flatMap((each) => catalogOf(each).suggest(typed)).map(({ name }) => name))];
}

const GROUPS = ['the boss', 'elites', 'act 1 elites', 'act 2 elites', 'act 3 elites'];

const options = {
  encounter: textOption(
    "Such as Vantom, act 1 elites or the boss. If left out, your act's elites and boss",
    (typed, others) =>
      completeList(typed, (last) => [
        ...GROUPS.filter((group) => group.startsWith(last.trim().toLowerCase())),
        ...suggest(({ encounters }) => encounters, last, others),
      ]),
  ),
  deck: listOption('Your whole deck: Strike x5, Defend x4, Bash+', 'cards'),
  file: { ...common.file, description: 'A screenshot, a save, or the deck as a text file' },
  hp: common.hp,
  relics: listOption('Your relics, with any count: Burning Blood, Pen Nib 9', 'relics'),
  potions: textOption('Your potions: Fire Potion', (typed, others) =>
    completeList(typed, (last) =>
      suggest(({ game }) => COMBAT_GAMES[game.id].contentFor().content.potions, last, others),
    ),
  ),
  show: choiceOption('enemy tells what the monsters do, and plays no fights', ['result', 'enemy'], {
    enemies: 'enemy',
    moves: 'enemy',
  }),
  game: common.game,
  version: common.version,
  ascension: common.ascension,
  character: common.character,
  bottled: listOption('The cards in your bottles', 'cards'),
  method: choiceOption(
    "quick is a short search; best is /turn's advice, and slow; forecast is instant; greedy is weak",
    [...METHODS, 'forecast'],
  ),
  tries: integerOption('How many times to play each fight', 1, 100_000),
  floor: integerOption('The floor', 0, 999, /^floor/i),
  boss: nameOption("This act's boss", (typed, others) => suggest(({ game }) => game.bossNames, typed, others)),
  skill: common.skill,
  private: common.private,
  gold: rare(integerOption('Your gold', 0, 999_999, /g(old)?$/i)),
  seed: rare(common.seed),
  run: common.run,
  gear: rare(textOption('Relics and potions together')),
};

export const fight: Command<typeof options> = {
  name: 'fight',
  description: 'Can this deck take that fight?',
  gist: 'Can I win that fight?',
  options,
  freeText: 'encounter',
  labels: ['deck', 'relics', 'potions'],
  form: FIGHT_FORM,
  long: true,
  examples: [
    {
      typed: 'encounter:Gremlin Nob deck:Strike x5, Defend x4, Bash+, Inflame, Carnage hp:55/80',
      answers: 'The chance to win, and the HP that it costs',
    },
    {
      typed: 'encounter:Underdocks elites character:regent potions:Fire Potion tries:10',
      answers: 'Three fights side by side, with the starting deck',
    },
    {
      typed: 'encounter:act 1 elites game:1 deck:starter + Carnage method:forecast',
      answers: 'What real players lose with this deck, at once',
    },
    { typed: 'encounter:Vantom ascension:9 show:enemy', answers: 'Its HP, its moves and their order' },
  ],
  async run(values, context) {
    const { method = 'quick', encounter } = values;
    const { game, version, seed, character, ascension, floor, hp, gold, boss, deck, bottled, relics, potions, gear } =
      values;
    const { file, typed, pictures, crew, profile, defaultGame } = context;
    const stated = { game, version, seed, character, ascension, floor, ...hp, gold, boss };
    const question = { stated, texts: { deck, bottled, relics, potions, gear }, encounter, file };
    const matchups = readMatchups(question, { habits: profile, memory: memoryOf(context, values.run), defaultGame });
    const call = { command: 'fight', options: typed, file: matchups.file };
    if (values.show === 'enemy') return enemyReply(matchups, call);
    if (method === 'forecast') {
      const skill = skillOf(values.skill, profile);
      return forecastReply(matchups, forecastFights(matchups, skill, forecastOf), { skill, call, pictures });
    }
    const played = await playAll(matchups, method, values.tries ?? USUAL_TRIES[method], crew);
    return fightReply(matchups, played, { method, call, pictures });
  },
};
