import { DiscordAPIError, HTTPError } from 'discord.js';
import { z } from 'zod';
import { describeFault } from '../jobs/fault.ts';

const reasons = z.array(z.object({ code: z.string() }));

export const hasCode = (error: unknown, codes: readonly unknown[]): boolean =>
  error instanceof DiscordAPIError && codes.includes(error.code);

/** Each refused field's path and the reason's code. The reason's message is left out, since it may quote a player. */
function refusedFields(errors: unknown, path: readonly string[]): string[] {
  if (typeof errors !== 'object' || errors === null) return [];
  return Object.entries(errors).flatMap(([key, inner]) => {
    if (key !== '_errors') return refusedFields(inner, [...path, key]);
    return (reasons.safeParse(inner).data ?? []).map(({ code }) => `${path.join('.') || 'body'}: ${code}`);
  });
}

/** An error for the log, with its codes. A REST error is never logged whole: its URL holds the interaction's token. */
export function faultOf(error: unknown): Record<string, unknown> {
  const raw: object = Object(error instanceof DiscordAPIError ? error.rawError : undefined);
  return {
    ...describeFault(error),
    code: error instanceof Error && 'code' in error ? error.code : undefined,
    status: error instanceof DiscordAPIError || error instanceof HTTPError ? error.status : undefined,
    fields: 'errors' in raw ? refusedFields(raw.errors, []) : undefined,
  };
}
