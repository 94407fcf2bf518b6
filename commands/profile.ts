import type { Command } from '../src/command-kit/command.ts';
import { common } from '../src/command-kit/common-options.ts';
import { choiceOption } from '../src/command-kit/options.ts';
import type { Profile } from '../src/command-kit/profile.ts';
import type { Reply } from '../src/command-kit/reply.ts';
import { InputError } from '../src/input/error.ts';
import { routeModel } from '../src/models/route.ts';
import { changedUsual, profileReply } from '../src/replies/profile.ts';
import { habitsOf, learnTaste } from '../src/route/taste/learn.ts';
import { USUALS } from '../src/run/habits.ts';

const options = {
  game: common.game,
  character: common.character,
  ascension: common.ascension,
  version: common.version,
  unlocks: common.unlocks,
  platform: common.platform,
  skill: common.skill,
  action: choiceOption(
    'export or delete it all; unlearn your forks; replace your usual with just these options',
    ['export', 'delete', 'unlearn', 'replace'],
    { reset: 'replace', clear: 'replace', erase: 'delete' },
  ),
  private: { ...common.private, description: 'Makes no difference: a profile is always private' },
};

function shown(profile: Profile, headline: string): Reply {
  const forks = profile.picks.length > 0 ? routeModel().forks : undefined;
  return profileReply(profile, forks ? habitsOf(learnTaste(forks, profile.picks), forks) : [], headline);
}

export const profile: Command<typeof options> = {
  name: 'profile',
  description: 'Your usual run, and what I have learned of your routes',
  gist: 'Your usual settings',
  options,
  freeText: 'action',
  instant: true,
  personal: true,
  readsPicks: () => true,
  examples: [
    { typed: 'game:1 character:silent ascension:10', answers: 'Every command then assumes these' },
    { typed: 'action:export', answers: 'All that is kept about you, as a file' },
    { typed: 'action:delete', answers: 'Erases it' },
  ],
  run({ action, private: _, ...changes }, { profile: kept, defaultGame }) {
    if (!kept) throw new InputError('There is no profile here: each line of a batch stands alone.');
    const changing = action === 'replace' || USUALS.some((name) => changes[name] !== undefined);
    if (changing && action && action !== 'replace')
      throw new InputError(`I can't ${action} and change your usual at once.`, {
        suggestion: 'Do one, then the other.',
      });
    if (changing) {
      const usual = changedUsual(action ? {} : kept.usual, changes, defaultGame);
      return { ...shown({ ...kept, usual, recent: {} }, 'Saved.'), writes: { usual } };
    }
    if (action === 'delete')
      return {
        ...shown({ usual: {}, recent: {}, picks: [] }, 'Your profile is deleted.'),
        writes: { erase: 'all' },
      };
    if (action === 'unlearn')
      return { ...shown({ ...kept, picks: [] }, 'I have forgotten your forks.'), writes: { erase: 'picks' } };
    if (!action) return shown(kept, 'Your profile.');
    const reply = shown(kept, 'The file holds all that is kept about you.');
    const files = [{ name: 'profile.json', bytes: Buffer.from(JSON.stringify(kept)) }];
    return {
      ...reply,
      data: { ...reply.data, picks: kept.picks, remembered: kept.remembered, earlierRuns: kept.earlierRuns },
      files,
    };
  },
};
