// Options that only buttons set, which hold a whole record.
import { z } from 'zod';
import type { Option } from './command.ts';

const EXPECTED = 'what a button of mine put there';

/** Base64, since the clean-up of chat text would change JSON. */
export const pack = (record: object): string => Buffer.from(JSON.stringify(record)).toString('base64');

function unpack<T>(text: string, schema: z.ZodType<T>): T | undefined {
  try {
    return schema.parse(JSON.parse(Buffer.from(text, 'base64').toString()));
  } catch {
    return undefined;
  }
}

export function carriedOption<T>(description: string, schema: z.ZodType<T>): Option<T> {
  return {
    description,
    schema: z
      .string()
      .transform((text): unknown => unpack(text, schema))
      .pipe(z.custom<T>((record) => record !== undefined, EXPECTED) as z.ZodType<T>),
    rare: true,
    paste: true,
  };
}
