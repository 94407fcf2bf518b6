import { GAME_CHOICES } from '../command-kit/common-options.ts';
import type { Profile } from '../command-kit/profile.ts';
import type { Form, Reply } from '../command-kit/reply.ts';
import type { GameId } from '../games/api/game.ts';
import { GAMES, NEOW_RULES } from '../games/index.ts';
import { countOf, listOf } from '../input/text.ts';
import type { TasteKind } from '../route/taste/forks.ts';
import type { habitsOf } from '../route/taste/learn.ts';
import { type Habit, merged, USUALS } from '../run/habits.ts';
import { settle } from '../run/setup.ts';
import { button } from './buttons.ts';
import { summaryOf } from './run/describe.ts';

const PLURALS: Readonly<Record<TasteKind, string>> = {
  elite: 'elites',
  monster: 'ordinary fights',
  unknown: '? rooms',
  rest: 'rest sites',
  shop: 'shops',
};
const FEW_PICKS = 30;

const USUAL_FORM: Form = {
  title: 'My usual run',
  fields: [
    { option: 'game', label: 'Game', input: { choices: GAME_CHOICES } },
    { option: 'character', label: 'Character', placeholder: 'Silent', input: 'line' },
    { option: 'ascension', label: 'Ascension', placeholder: '0 for none', input: 'line' },
    {
      option: 'version',
      label: 'Version (Spire 2)',
      hint: 'Leave it empty to follow the stable release',
      input: 'line',
    },
    { option: 'unlocks', label: 'Unlocks', hint: 'all, new profile, a level, or what is still locked', input: 'line' },
  ],
};
const DELETE_FORM: Form = {
  title: 'Delete all that is kept about me',
  fields: [{ option: 'action', label: 'Type delete to confirm', input: 'line' }],
};

/** The usual with `changes` in it, checked as a command would check them. */
export function changedUsual(usual: Habit, changes: Habit, defaultGame: GameId): Habit {
  const wanted = merged(usual, changes);
  const { game, setup } = settle(wanted, defaultGame);
  if (wanted.unlocks !== undefined) NEOW_RULES[game.id].parseUnlocks(wanted.unlocks, setup);
  const character = wanted.character && game.characters.nameOf(setup.character);
  return merged({}, { ...wanted, character, version: wanted.version && setup.version });
}

function habitText({ game, version, character, ascension, unlocks, platform, seed, skill }: Habit): string {
  const parts = [
    game && GAMES[game].name,
    version,
    seed && `seed ${seed}`,
    character,
    ascension !== undefined && `ascension ${ascension}`,
  ];
  return [...parts, unlocks && `unlocks: ${unlocks}`, platform, skill && `${skill} player's odds`]
    .filter(Boolean)
    .join(', ');
}

type Leanings = ReturnType<typeof habitsOf>;

function tasteLines({ picks }: Profile, habits: Leanings): string[] {
  if (picks.length === 0)
    return ['Nothing yet. Press "I\'ll take it" under a route, use "I am here now", or send /route a save.'];
  const named = (more: boolean): string[] =>
    habits.filter((habit) => habit.more === more).map(({ kind }) => PLURALS[kind]);
  const leanings = [true, false].flatMap((more) =>
    named(more).length > 0 ? `You take ${more ? 'more' : 'fewer'} ${listOf(named(more))} than most.` : [],
  );
  const plain =
    picks.length < FEW_PICKS ? 'That is too few to tell you from most players.' : 'You choose much as most players do.';
  return [
    `From ${countOf(picks.length, 'fork')}. /route style:mine follows it.`,
    ...(leanings.length > 0 ? leanings : [plain]),
  ];
}

export function profileReply(profile: Profile, habits: Leanings, headline: string): Reply {
  const { usual, recent, picks, remembered } = profile;
  const typed = Object.fromEntries(
    USUALS.flatMap((name) => (usual[name] === undefined ? [] : [[name, `${usual[name]}`]])),
  );
  const bare = { command: 'profile', options: {} };
  return {
    headline,
    warnings: [],
    sections: [
      {
        title: 'Your usual',
        lines: [habitText(usual) || 'Not set. Try /profile game:1 character:silent ascension:10'],
      },
      ...(habitText(recent) ? [{ title: 'From your last commands, for 12 hours', lines: [habitText(recent)] }] : []),
      ...(remembered ? [{ title: 'Your run, which /run shows', lines: [summaryOf(remembered.run)] }] : []),
      { title: 'What I have learned', lines: tasteLines(profile, habits) },
    ].map((section) => ({ ...section, pinned: true })),
    notes: ['What you type, and what a file shows, always comes first. Nobody else can see this.'],
    pictures: [],
    data: { usual, recent, forks: picks.length },
    followUps: [
      button('Change my usual', bare, { ...typed, action: 'replace' }, USUAL_FORM),
      button('Export', bare, { action: 'export' }),
      button('Delete everything', bare, {}, DELETE_FORM),
    ],
  };
}
