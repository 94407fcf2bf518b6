import { z } from 'zod';
import { nameKey } from '../input/names.ts';
import { listOf } from '../input/text.ts';
import type { Option } from './command.ts';

/** Far above a whole deck or a route through every floor. */
export const MOST_TEXT = 6000;

export const shortText: z.ZodType<string, string> = z.string().trim().max(MOST_TEXT, `at most ${MOST_TEXT} characters`);

export function textOption(description: string, suggest?: Option['suggest']): Option<string> {
  return { description, schema: shortText, suggest };
}

export function nameOption(description: string, suggest?: Option['suggest']): Option<string> {
  return { ...textOption(description, suggest), oneLine: true };
}

/** Text kept exactly as pasted, bounded only by the limit on all input. */
export function pasteOption(description: string): Option<string> {
  return { description, schema: z.string(), paste: true };
}

export function fileOption(description: string): Option<never> {
  return { description, schema: z.never('an attachment'), input: 'file' };
}

/** `unit` matches what players put round the number, such as the A of `A20`. */
export function integerOption(description: string, least: number, most: number, unit?: RegExp): Option<number> {
  const expected = `a whole number from ${least} to ${most}`;
  const schema = shortText
    .transform((text) => (unit ? text.replace(unit, '') : text).trim())
    .pipe(z.string().regex(/^(\d+|\d{1,3}(,\d{3})+)(\.0+)?$/, expected))
    .transform((text) => Number(text.replaceAll(',', '')))
    .pipe(z.number(expected).min(least, expected).max(most, expected));
  return { description, schema, input: 'integer' };
}

export const yesOrNo: z.ZodType<boolean, string> = shortText.pipe(z.stringbool({ error: 'true or false' }));

export function booleanOption(description: string): Option<boolean> {
  return { description, schema: yesOrNo, input: 'boolean' };
}

/** One of `values`, in any case. `aliases` are other words for them. */
export function choiceOption<const T extends string>(
  description: string,
  values: readonly T[],
  aliases: Readonly<Record<string, T>> = {},
): Option<T> {
  const words = new Map(Object.entries(aliases));
  const schema = shortText
    .transform((text) => words.get(nameKey(text)) ?? nameKey(text))
    .pipe(z.enum(values, listOf(values, 'or')));
  return { description, schema, input: { choices: values.map((value) => ({ label: value, value })) } };
}

export function rare<T>(option: Option<T>): Option<T> {
  return { ...option, rare: true };
}

/** Autocomplete for a list: completes the entry after the last comma and keeps those before it. */
export function completeList(typed: string, names: (last: string) => readonly string[]): string[] {
  const cut = typed.lastIndexOf(',') + 1;
  const before = cut > 0 ? `${typed.slice(0, cut)} ` : '';
  return [...new Set(names(typed.slice(cut).trim()))].map((name) => before + name);
}
