// A button carries what its reply took from the remembered run, so that it asks the same question of anyone at any time.
import { z } from 'zod';
import { type Run, runSchema } from '../run/run.ts';
import type { Option } from './command.ts';

const EXPECTED = 'what a button of mine put there';

/** Base64, since the clean-up of chat text would change JSON. */
export const packRun = (run: Run): string => Buffer.from(JSON.stringify(run)).toString('base64');

function unpack(text: string): Run | undefined {
  try {
    return runSchema.parse(JSON.parse(Buffer.from(text, 'base64').toString()));
  } catch {
    return undefined;
  }
}

export const carriedRun: Option<Run> = {
  description: 'For buttons: the run as their reply had it',
  schema: z
    .string()
    .transform(unpack)
    .pipe(z.custom<Run>((run) => run !== undefined, EXPECTED)),
  rare: true,
  paste: true,
};
