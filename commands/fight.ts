import type { Command } from '../src/command-kit/command.ts';
import { common, listOption } from '../src/command-kit/common-options.ts';
import { memoryOf } from '../src/command-kit/memory.ts';
import { choiceOption, completeList, integerOption, nameOption, rare, textOption } from '../src/command-kit/options.ts';
import { playable } from '../src/fight/playable.ts';
import { readMatchups } from '../src/fight/read.ts';
import { COMBAT_GAMES } from '../src/games/combat-games.ts';
import { playAll } from '../src/jobs/play-fights.ts';
import { FIGHT_FORM } from '../src/replies/fight/follow-ups.ts';
import { fightReply } from '../src/replies/fight/reply.ts';
import { METHODS } from '../src/solver/players.ts';

const USUAL_TRIES = { quick: 100, greedy: 100, best: 20 };

/** Autocomplete suggests the names of a game that /fight plays. */
const { game: SUGGESTED, encounters: ENCOUNTERS } = playable(undefined);

function playableList(description: string, catalog: 'cards' | 'relics') {
  const option = listOption(description, catalog);
  return { ...option, suggest: (typed: string) => option.suggest!(typed, { game: String(SUGGESTED.id) }) };
}

const options = {
  encounter: textOption("Such as Gremlin Nob. With a save or a run, the act's elites and boss if left out", (typed) =>
    completeList(typed, (last) => ENCOUNTERS.suggest(last).map(({ name }) => name)),
  ),
  deck: playableList('Your whole deck: Strike x5, Defend x4, Bash+', 'cards'),
  file: { ...common.file, description: 'A Spire 1 save, or the deck as a text file' },
  hp: common.hp,
  relics: playableList('Your relics, with any count: Burning Blood, Pen Nib 9', 'relics'),
  potions: textOption('Your potions: Fire Potion', (typed) =>
    completeList(typed, (last) =>
      COMBAT_GAMES[SUGGESTED.id]
        .contentFor()
        .content.potions.suggest(last)
        .map(({ name }) => name),
    ),
  ),
  ascension: common.ascension,
  character: common.character,
  bottled: playableList('The cards in your bottles', 'cards'),
  method: choiceOption("quick is a short search; best is /turn's advice, and slow; greedy is weak", METHODS),
  tries: integerOption('How many times to play each fight', 1, 100_000),
  floor: integerOption('The floor', 0, 999, /^floor/i),
  boss: nameOption("This act's boss", (typed) => SUGGESTED.bossNames.suggest(typed).map(({ name }) => name)),
  private: common.private,
  gold: rare(integerOption('Your gold', 0, 999_999, /g(old)?$/i)),
  version: rare(common.version),
  run: common.run,
  game: rare({ ...common.game, description: 'Always 1' }),
  gear: rare(textOption('Relics and potions together')),
};

export const fight: Command<typeof options> = {
  name: 'fight',
  description: 'Spire 1: can this deck take that fight?',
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
      typed: 'encounter:Lagavulin, Sentries character:silent potions:Fire Potion tries:10',
      answers: 'Two fights side by side, with the starting deck',
    },
  ],
  async run(values, context) {
    const { method = 'quick', tries = USUAL_TRIES[method], encounter } = values;
    const { game, version, character, ascension, floor, hp, gold, boss, deck, bottled, relics, potions, gear } = values;
    const { file, typed, pictures, crew, profile } = context;
    const stated = { game, version, character, ascension, floor, ...hp, gold, boss };
    const question = { stated, texts: { deck, bottled, relics, potions, gear }, encounter, file };
    const matchups = readMatchups(question, profile, memoryOf(context, values.run));
    const played = await playAll(matchups, method, tries, crew);
    const call = { command: 'fight', options: typed, file: matchups.file };
    return fightReply(matchups, played, { method, call, pictures });
  },
};
