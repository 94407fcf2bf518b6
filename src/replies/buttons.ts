import { type Call, type FollowUp, type Form, withOptions } from '../command-kit/reply.ts';
import type { RawOptions } from '../input/error.ts';
import type { Setting } from '../run/setup.ts';

/** The options that describe a run, which every command about one takes. */
const RUN_OPTIONS = ['game', 'version', 'character', 'ascension', 'players', 'unlocks', 'platform', 'private', 'run'];

/** `call` again with `changes`, perhaps through a form. */
export function button(label: string, call: Call, changes: RawOptions, form?: Form): FollowUp {
  return {
    kind: 'button',
    label,
    call: { ...call, options: withOptions(call.options, changes) },
    ...(form && { form }),
  };
}

export const pinned = (followUp: FollowUp): FollowUp =>
  followUp.kind === 'button' ? { ...followUp, pinned: true } : followUp;

/** Another command about the run of `call`, given by its file or `seed`. What was a guess stays one. */
export function sameRunButton(label: string, command: string, call: Call, setting: Setting, seed = ''): FollowUp {
  const options = Object.fromEntries(Object.entries(call.options).filter(([name]) => RUN_OPTIONS.includes(name)));
  const game = setting.guessed.has('game') ? '' : String(setting.game.id);
  return button(label, { command, options, file: call.file }, { game, seed });
}
