import { z } from 'zod';
import type { FollowUp, ReplyText } from '../command-kit/reply.ts';

/** The follow-ups under one message. */
export interface Offer {
  readonly followUps: readonly FollowUp[];
  /** The player asked for privacy, so the answers to these are private too. */
  readonly private: boolean;
  /** What More opens: the whole text, and the places of the follow-ups that the message does not show. */
  readonly more?: { readonly text: ReplyText; readonly hidden: readonly number[] };
}

const options = z.record(z.string(), z.string());

const call = z.object({
  command: z.string(),
  options,
  file: z.object({ name: z.string(), text: z.string() }).optional(),
});

const field = z.object({
  option: z.string(),
  label: z.string(),
  hint: z.string().optional(),
  placeholder: z.string().optional(),
  input: z.union([
    z.enum(['line', 'paragraph', 'file']),
    z.object({ choices: z.array(z.object({ label: z.string(), value: z.string() })) }),
  ]),
});

const button = z.object({
  kind: z.literal('button'),
  label: z.string(),
  call,
  form: z.object({ title: z.string(), fields: z.array(field) }).optional(),
  isExample: z.boolean().optional(),
});

const menu = button.extend({
  kind: z.literal('menu'),
  entries: z.array(z.object({ label: z.string(), detail: z.string().optional(), options })),
});

const lines = z.array(z.string());

const text = z.object({
  headline: z.string(),
  warnings: lines,
  sections: z.array(z.object({ title: z.string().optional(), lines, aligned: z.boolean().optional() })),
  notes: lines,
});

export const offerSchema: z.ZodType<Offer> = z.object({
  followUps: z.array(z.discriminatedUnion('kind', [button, menu])),
  private: z.boolean(),
  more: z.object({ text, hidden: z.array(z.number()) }).optional(),
});
