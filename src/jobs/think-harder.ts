import { type Crew, inOrder } from '../command-kit/crew.ts';
import type { Reply } from '../command-kit/reply.ts';
import { InputError } from '../input/error.ts';
import { longerLookReply, unfinishedLookReply } from '../replies/turn/longer-look.ts';
import type { AnsweredTurn, TurnCall } from './answer-turn.ts';

export const THINKING_SECONDS = 15;

/** Answers twice on the workers. The usual answer stands in if the longer look is stopped, and is what it is set against. */
export async function thinkHarder(call: TurnCall, crew: Crew): Promise<Reply> {
  const waiting = [false, true].map((harder) => ({ ...call, question: { ...call.question, harder } }));
  const answers: AnsweredTurn[] = [];
  crew.progress?.({ share: 0, text: `Thinking, for up to ${THINKING_SECONDS} seconds.` });
  const ending = await inOrder(crew, {
    task: 'turn',
    limitMs: THINKING_SECONDS * 1000,
    interrupts: true,
    next: () => waiting.shift(),
    take(outcome) {
      if ('refused' in outcome) throw new InputError(outcome.refused.message, outcome.refused);
      answers.push(outcome);
      crew.progress?.({ share: answers.length / 2, text: `Thinking. So far: ${outcome.advice}.` });
      return false;
    },
  });
  const [usual, longer] = answers;
  if (usual && longer) return longerLookReply(longer.reply, longer.advice === usual.advice ? undefined : usual.advice);
  if (usual) return unfinishedLookReply(usual.reply, ending === 'cancelled');
  if (ending === 'cancelled') throw new InputError('Stopped before I had any advice.');
  throw new InputError('The workers are too busy to think harder now.', { suggestion: 'Try again in a minute.' });
}
