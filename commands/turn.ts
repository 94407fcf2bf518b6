import type { Command, Option } from '../src/command-kit/command.ts';
import { common, listOption } from '../src/command-kit/common-options.ts';
import {
  choiceOption,
  completeList,
  integerOption,
  nameOption,
  pasteOption,
  rare,
  textOption,
} from '../src/command-kit/options.ts';
import { COMBAT_GAMES } from '../src/games/combat-games.ts';
import { ALL_GAMES } from '../src/games/index.ts';
import { InputError, type RawOptions } from '../src/input/error.ts';
import { answerTurn } from '../src/jobs/answer-turn.ts';
import { THINKING_SECONDS, thinkHarder } from '../src/jobs/think-harder.ts';
import { TURN_FORM } from '../src/replies/turn/follow-ups.ts';
import { shieldLabels } from '../src/run/text/idioms.ts';
import { GOALS } from '../src/solver/line.ts';
import { METHODS } from '../src/turn/solve.ts';

type Names = 'monsters' | 'powers' | 'potions' | 'orbs';

/** Names from the game that the player has chosen, or from both. */
function namesIn(catalog: Names, typed: string, { game }: RawOptions): string[] {
  return ALL_GAMES.filter(({ id }) => !game || game === `${id}`).flatMap(
    ({ id }) =>
      COMBAT_GAMES[id]
        ?.contentFor()
        .content[catalog].suggest(typed)
        .map(({ name }) => name) ?? [],
  );
}

function namesOption(description: string, catalog: Names): Option<string> {
  return textOption(description, (typed, others) => completeList(typed, (last) => namesIn(catalog, last, others)));
}

/** Completes the name that begins the last enemy. */
function suggestEnemies(typed: string, others: RawOptions): string[] {
  const cut = typed.lastIndexOf(';') + 1;
  const before = cut > 0 ? `${typed.slice(0, cut)} ` : '';
  const last = typed.slice(cut).trim();
  return /[\d,]/.test(last) ? [] : [...new Set(namesIn('monsters', last, others))].map((name) => before + name);
}

/** `boss: Hexaghost 250, attack 6` gives the enemy, and `Skill: Defend` a card. Neither is the option. */
function shield(text: string): string {
  return shieldLabels(text)
    .replace(/\bboss:(?=[^\n:]{0,99}\d)/gi, 'vs ')
    .replace(/\b(skill):(?= )(?! *(ordinary|average|normal|strong|expert)\b)/gi, '$1 :');
}

const options = {
  hand: listOption('Your hand: Bash+, Strike x2, Defend', 'cards'),
  enemies: textOption('With ; between them: Jaw Worm 40/44, attack 11; Louse 12, attack 6x2', suggestEnemies),
  game: common.game,
  hp: common.hp,
  energy: integerOption('Your energy, 3 if left out', 0, 999, /e(nergy)?$|\/\s*\d+$/i),
  block: integerOption('Your block', 0, 999, /block/i),
  powers: namesOption('Your powers and stance: Strength 2, Weak 1, Wrath', 'powers'),
  relics: listOption('Your relics, with any count: Vajra, Pen Nib 9', 'relics'),
  potions: namesOption('Your potions: Fire Potion, empty', 'potions'),
  orbs: namesOption('Your orbs, the next to be evoked first: Lightning, Dark 18, empty', 'orbs'),
  state: pasteOption("The whole position as one paste: free text, or a mod's JSON"),
  file: { ...common.file, description: "A screenshot, your save, a mod's state dump, or the position as a text file" },
  line: textOption('Your own line, to be scored: Bash > 1, #3 > 2, Survivor [Strike]'),
  goal: choiceOption('safe loses the least HP this turn; aggressive deals more', GOALS),
  method: choiceOption('best searches the whole turn; greedy is the published method', METHODS),
  draw: listOption('Your draw pile, in any order; none if it is empty', 'cards'),
  discard: listOption('Your discard pile', 'cards'),
  deck: listOption('Your whole deck, in place of the draw pile', 'cards'),
  played: listOption('The cards played so far this turn', 'cards'),
  exhaust: listOption('Your exhausted cards', 'cards'),
  turn: integerOption('The turn of the fight, from 1', 1, 999, /^turn/i),
  character: common.character,
  ascension: common.ascension,
  version: common.version,
  private: common.private,
  think: rare(
    choiceOption(`harder looks for up to ${THINKING_SECONDS} seconds`, ['harder'], {
      hard: 'harder',
      more: 'harder',
      true: 'harder',
    }),
  ),
  floor: rare(integerOption('The floor', 0, 999, /^floor/i)),
  gold: rare(integerOption('Your gold', 0, 99_999, /g(old)?$/i)),
  boss: rare(nameOption("This act's boss")),
  skill: rare({ ...common.skill, description: 'Makes no difference: the best line is the same for every player' }),
  run: common.run,
  players: rare(common.players),
  spoilers: rare({ ...common.spoilers, description: 'Makes no difference: the order of the draw pile is never used' }),
  me: rare(textOption('HP, energy, block, powers and orbs together')),
  gear: rare(textOption('Relics and potions together')),
  piles: rare(textOption('The piles together, each after its name')),
  assumed: rare(textOption('Set by the buttons: what they filled in, which your run does not take for fact')),
};

export const turn: Command<typeof options> = {
  name: 'turn',
  description: 'What to play this turn, in what order and on whom',
  gist: 'What to play now',
  options,
  freeText: 'state',
  shield,
  labels: 'hand enemies me hp energy block powers relics potions orbs draw discard exhaust played deck boss'.split(' '),
  messageCommand: 'Solve this turn',
  form: TURN_FORM,
  heavy: true,
  longWith: 'think',
  examples: [
    {
      typed: 'game:1 hand:Bash, Strike x2, Defend x2 enemies:Jaw Worm 40/44, attack 11 hp:60/80',
      answers: 'The best line, and what it costs',
    },
    {
      typed:
        'hand:Falling Star, Venerate, Strike (Sharp 2), Defend powers:Stars 1 enemies:Nibbit 44, attack 12 hp:60/75',
      answers: 'Spire 2, with Stars and an enchantment',
    },
    {
      typed: 'game:1 hand:Strike, Defend energy:2 potions:Fire Potion enemies:26 hp, attack 12',
      answers: 'The line with the potion, and without',
    },
    {
      typed: 'game:1 hand:Bash, Strike, Defend enemies:Cultist 17, attack 6 line:Strike, Bash',
      answers: 'Your own line beside the best',
    },
    {
      typed: 'game:1 hand:Pommel Strike, Defend draw:Bash, Defend x2 enemies:Cultist 17, attack 6',
      answers: 'What to do after a draw, with the odds',
    },
    {
      typed: 'game:1 hand:Defend x3, Body Slam+ x2 enemies:30 hp, attack 10 method:greedy',
      answers: 'The published greedy method, which misses the kill here',
    },
  ],
  async run({ method, goal, line, run, think, skill: _skill, ...input }, { commands: _, crew, ...context }) {
    const call = { input, question: { method, goal, line }, run, context };
    if (!think) return (await answerTurn(call)).reply;
    if (method === 'greedy')
      throw new InputError('Greedy does not search, so it cannot think harder.', {
        suggestion: 'Leave out one of them.',
      });
    return thinkHarder(call, crew);
  },
};
