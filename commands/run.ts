import type { Command, Context, Option, Values } from '../src/command-kit/command.ts';
import { common, listOption } from '../src/command-kit/common-options.ts';
import {
  booleanOption,
  choiceOption,
  completeList,
  integerOption,
  nameOption,
  rare,
  shortText,
  textOption,
} from '../src/command-kit/options.ts';
import { KEYS, type Key } from '../src/games/api/game.ts';
import { COMBAT_GAMES } from '../src/games/combat-games.ts';
import { ALL_GAMES, readRunFile } from '../src/games/index.ts';
import { InputError } from '../src/input/error.ts';
import { looksLikeGameFile } from '../src/input/game-file-text.ts';
import {
  ended,
  type RunAction,
  requireMeant,
  requireUnmoved,
  revised,
  shown,
  undone,
} from '../src/replies/run/actions.ts';
import { runReply } from '../src/replies/run/reply.ts';
import { runOfFile } from '../src/run/read-record.ts';
import { revise } from '../src/run/revise.ts';

/** Suggests cards, relics and potions alike. */
function itemsOption(description: string): Option<string> {
  return textOption(description, (typed, others) => {
    const games = ALL_GAMES.filter(({ id }) => !others.game || others.game === `${id}`);
    const catalogs = games.flatMap(({ id, cards, relics }) => [
      cards,
      relics,
      COMBAT_GAMES[id].contentFor().content.potions,
    ]);
    return completeList(typed, (last) => catalogs.flatMap((catalog) => catalog.suggest(last).map(({ name }) => name)));
  });
}

const keys: Option<Key[]> = {
  description: 'Spire 1: the keys that you hold, such as ruby, emerald',
  schema: shortText
    .transform((text) => text.toLowerCase())
    .refine((text) => !/\w/.test(text.replace(/\b(emerald|ruby|sapphire|keys?|and|none)\b/g, '')), {
      error: 'any of emerald, ruby and sapphire, or none',
    })
    .transform((text) => KEYS.filter((key) => text.includes(key))),
};

const options = {
  add: itemsOption('New cards, relics or potions: Carnage, Vajra, Fire Potion'),
  remove: itemsOption('Cards, relics or potions that are gone'),
  upgrade: listOption('Cards that you upgraded', 'cards'),
  hp: common.hp,
  gold: integerOption('Your gold', 0, 99_999, /g(old)?$/i),
  floor: integerOption('The floor', 0, 999, /^floor/i),
  action: choiceOption('Start a new run, undo the last change, or end the run', ['new', 'undo', 'end'], {
    start: 'new',
    finish: 'end',
    forget: 'end',
  }),
  file: { ...common.file, description: 'A screenshot, a save, or the deck as a text file' },
  seed: common.seed,
  game: common.game,
  character: common.character,
  ascension: common.ascension,
  deck: listOption('Your whole deck: starter + Carnage - Strike', 'cards'),
  relics: listOption('All of your relics, with any count: Burning Blood, Pen Nib 9', 'relics'),
  potions: textOption('All of your potions, or none'),
  boss: nameOption("This act's boss"),
  keys,
  version: common.version,
  players: common.players,
  platform: common.platform,
  skill: { ...common.skill, description: 'Whose odds to give. It is saved in your profile, and outlasts the run' },
  run: booleanOption('true says that you are still on the remembered run'),
  private: { ...common.private, description: 'Makes no difference: your run is always private' },
  seen: rare(textOption('For buttons: how the run stood at their reply')),
};

const HISTORY = 'That is the history of a finished run, so I changed nothing. /route file: reviews it.';

function act(values: Omit<Values<typeof options>, 'skill'>, context: Context): RunAction {
  const { action, run: wanted, private: _, seen, ...given } = values;
  const { file, profile, defaultGame } = context;
  const tells = file !== undefined || Object.keys(given).length > 0;
  if (tells && (action === 'undo' || action === 'end'))
    throw new InputError(`I can't ${action} and change the run at once.`, { suggestion: 'Do one, then the other.' });
  if (action === 'undo') return undone(profile);
  if (action === 'end') return ended(profile);
  if (!tells && !action) return shown(profile, wanted);

  const record = file && readRunFile(file);
  if (record?.run.kind === 'history') return { ...shown(profile), warnings: [HISTORY] };
  if (file && !record && looksLikeGameFile(file.text)) throw new InputError('That file is neither a save nor a deck.');

  const { add, remove, upgrade, deck, relics, potions, hp, ...stated } = given;
  // `run:false` asks what these options give by themselves, as a batch does.
  const player = wanted === false ? undefined : profile;
  const revision = revise(
    {
      stated: { ...stated, ...hp },
      texts: { deck, relics, potions, file: record ? undefined : file?.text },
      edits: { add, remove, upgrade },
      save: record && runOfFile(record),
    },
    { kept: action ? undefined : player?.remembered?.run, habits: profile, defaultGame },
  );
  requireMeant(revision, player, wanted === true && player !== undefined && !action && !record);
  requireUnmoved(revision, player, seen);
  return revised(revision, player);
}

export const run: Command<typeof options> = {
  name: 'run',
  description: 'The run that I remember for you: see it, or change it',
  gist: 'The run that I remember',
  options,
  freeText: 'add',
  labels: ['deck', 'relics', 'potions'],
  shield: (text) => text.replace(/^\s*(new|undo|end)(?=\s*$|\s+\w+:)/i, 'action:$1'),
  instant: true,
  personal: true,
  examples: [
    { typed: 'game:1 character:ironclad deck:starter + Inflame', answers: 'Every command then knows this deck' },
    { typed: 'add:Carnage upgrade:Bash hp:40', answers: 'Brings it up to date' },
    { typed: 'action:end', answers: 'Later questions do without it' },
  ],
  async run({ skill, ...values }, context) {
    if (context.guest)
      throw new InputError("That button is for another player's run, so I changed neither theirs nor yours.", {
        suggestion: '/run shows your own.',
      });
    const { writes, ...view } = act(values, context);
    const reply = await runReply(view, context.pictures);
    if (!skill || !context.profile || values.run === false) return { ...reply, writes };
    const usual = { ...context.profile.usual, skill };
    return { ...reply, notes: [...reply.notes, `Your profile now says skill:${skill}.`], writes: { ...writes, usual } };
  },
};
