import type { Context } from '../command-kit/command.ts';
import { memoryOf } from '../command-kit/memory.ts';
import type { Reply } from '../command-kit/reply.ts';
import { InputError, type RawOptions } from '../input/error.ts';
import { evaluatorOf } from '../models/solver.ts';
import { turnReply } from '../replies/turn/reply.ts';
import { lineText } from '../replies/turn/words.ts';
import { questionIn } from '../run/text/chatter.ts';
import { LIMITS } from '../run/text/draft.ts';
import type { TurnInput } from '../turn/read/input.ts';
import { readPosition } from '../turn/read/position.ts';
import { type Question, solve } from '../turn/solve.ts';

/** A call of /turn as plain data, which can cross to a worker. */
export interface TurnCall {
  readonly input: TurnInput;
  readonly question: Partial<Question>;
  /** The `run` option. */
  readonly run?: boolean;
  readonly context: Omit<Context, 'commands' | 'crew'>;
}

export interface AnsweredTurn {
  readonly reply: Reply;
  /** The advised line, in words. */
  readonly advice: string;
}

/** A fix rewrites one option. If that was lifted out of a paste, the paste has to give way to its parts. */
function fixingAsGathered<T>(typed: RawOptions, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError) || error.fixes.length === 0) throw error;
    const fixes = error.fixes.map(({ label, options }) => ({ label, options: { state: '', ...typed, ...options } }));
    throw new InputError(error.message, { word: error.word, fixes });
  }
}

export async function answerTurn({ input, question, run, context }: TurnCall): Promise<AnsweredTurn> {
  const { file, typed, defaultGame, pictures, profile, batch } = context;
  const start = performance.now();
  const position = fixingAsGathered(typed, () =>
    readPosition({ ...input, file, batch, habits: profile, memory: memoryOf(context, run) }, defaultGame),
  );
  const texts = [...Object.values(typed), file?.text ?? ''].map((text) => text.slice(0, LIMITS.text));
  const yesOrNo = questionIn(texts.join('\n'));
  // Only the safe goal is sure to find a line that loses nothing.
  const { method = 'best', goal = yesOrNo && yesOrNo.asked !== 'lethal' ? 'safe' : 'balanced' } = question;
  const evaluator = evaluatorOf(position.setting.game.id);
  const answer = solve(position, { ...question, method, goal }, evaluator, () => performance.now() - start);
  const reply = await turnReply(answer, { command: 'turn', options: typed, file }, pictures, yesOrNo);
  return { reply, advice: lineText(answer.best) };
}

export type TurnOutcome = AnsweredTurn | { readonly refused: Pick<InputError, 'message' | 'word' | 'fixes'> };

/** For a worker. An error loses its class and fields between threads, so a refusal goes back as data. */
export async function answerTurnChunk(call: TurnCall): Promise<TurnOutcome> {
  try {
    return await answerTurn(call);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { message, word, fixes } = error;
    return { refused: { message, word, fixes } };
  }
}
