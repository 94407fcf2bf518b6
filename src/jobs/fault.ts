import type { Outcome } from '../command-kit/reply.ts';

export const OUR_FAULT = 'Something went wrong on my side. Please try again, or report it if it keeps happening.';

export function failure(error: string): Outcome {
  return { ok: false, error, followUps: [] };
}

/** An error for the log: its kind and where it arose. The message is left out, since it may quote a player. */
export function describeFault(error: unknown): { type: string; frames: string[] } {
  if (!(error instanceof Error)) return { type: typeof error, frames: [] };
  const lines = (error.stack ?? '').split('\n').slice(error.message.split('\n').length);
  return { type: error.name, frames: lines.map((line) => line.trim()).filter((line) => line.startsWith('at ')) };
}

/** piscina reports an error when it has stopped a thread whose answer was already on its way. Nothing is wrong then. */
export function isLateAnswer(error: unknown): boolean {
  return error instanceof Error && error.message.startsWith('Unexpected message from Worker');
}
