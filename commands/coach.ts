import { queryBeside } from '../src/coach/chat-query.ts';
import { commandFor } from '../src/coach/screen.ts';
import { commandIn, WHAT_TO_SEND } from '../src/coach/text.ts';
import { carriedSighting } from '../src/command-kit/carried-sighting.ts';
import type { Command } from '../src/command-kit/command.ts';
import { common } from '../src/command-kit/common-options.ts';
import { findCommand } from '../src/command-kit/execute.ts';
import { gatherOptions } from '../src/command-kit/gather.ts';
import { pasteOption } from '../src/command-kit/options.ts';
import { InputError } from '../src/input/error.ts';
import { answerText } from '../src/jobs/answer-coach.ts';
import { answerScreen } from '../src/jobs/answer-screen.ts';
import { bracedRoomEmoji } from '../src/map/room-words.ts';
import { COACH_FORM } from '../src/replies/coach/forms.ts';

const options = {
  file: { ...common.file, description: "A screenshot, a save, a run history or a mod's dump" },
  text: pasteOption('A seed, the cards on offer, a shop, a position, or "rest or smith?"'),
  game: common.game,
  character: common.character,
  ascension: common.ascension,
  private: common.private,
  run: common.run,
  read: carriedSighting,
};

export const coach: Command<typeof options> = {
  name: 'coach',
  description: 'Send a screenshot, a save or a line of text, and I work out the question',
  gist: 'Send a screenshot or a save',
  options,
  freeText: 'text',
  protect: bracedRoomEmoji,
  messageCommand: 'Coach this',
  takesDirectMessages: true,
  form: COACH_FORM,
  heavy: true,
  examples: [
    {
      typed: 'text:Carnage, Anger or Clash?',
      answers: 'Which card. A screenshot as file does too, or as a direct message',
    },
    { typed: 'text:rest or smith? 30/80 hp', answers: 'What to do at the fire' },
    { typed: 'text:bash, strike, defend vs jaw worm 40 attacking for 11', answers: 'What to play' },
  ],
  async run({ text, read }, context) {
    const { text: _, read: __, ...shared } = context.typed;
    const seen = context.screen ?? read;
    if (!seen && !text && !context.file) throw new InputError('What is the question?', { suggestion: WHAT_TO_SEND });
    if (!seen) return answerText(text, shared, context);

    const query = commandIn(text ?? '') ?? queryBeside(text ?? '', commandFor(seen));
    const typed = gatherOptions(findCommand(context.commands, query.command), query.options);
    const { reply, data } = await answerScreen(seen, { ...query, options: { ...typed, ...shared } }, context);
    return { ...reply, data };
  },
};
