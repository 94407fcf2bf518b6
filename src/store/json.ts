import type { z } from 'zod';

/** `undefined` for a damaged value, which must not cost the player the rest of their profile. */
export function fromJson<T>(schema: z.ZodType<T>, text: unknown): T | undefined {
  try {
    return schema.parse(JSON.parse(String(text)));
  } catch {
    return undefined;
  }
}
