import { DiscordAPIError, HTTPError } from 'discord.js';
import { describeFault } from '../jobs/fault.ts';

/** An error for the log, with its codes. A REST error is never logged whole: its URL holds the interaction's token. */
export function faultOf(error: unknown): Record<string, unknown> {
  return {
    ...describeFault(error),
    code: error instanceof Error && 'code' in error ? error.code : undefined,
    status: error instanceof DiscordAPIError || error instanceof HTTPError ? error.status : undefined,
  };
}
