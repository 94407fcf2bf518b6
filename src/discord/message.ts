import type { AttachmentPayload } from 'discord.js';
import { type Outcome, type Reply, replyText } from '../command-kit/reply.ts';
import type { Row } from './components.ts';
import { clip, LIMITS } from './limits.ts';
import { markdownOf, plainMarkdown } from './markdown.ts';

/** What a channel lets us send besides text. */
export interface Allowance {
  /** 0 where files are forbidden. */
  readonly fileBytes: number;
  readonly embeds: boolean;
}

export const TEXT_ONLY: Allowance = { fileBytes: 0, embeds: false };

/** Every part is stated even when empty, so that an edit replaces the whole of an older message. */
export interface Message {
  readonly content: string;
  readonly embeds: readonly { readonly description: string }[];
  readonly files: readonly AttachmentPayload[];
  readonly components: readonly Row[];
}

/** What has to be said where a picture or a file cannot be sent. */
export function lostNotes({ pictures, files = [] }: Reply, { fileBytes }: Allowance): string[] {
  const notes = [
    pictures.some(({ png }) => png.byteLength > fileBytes) && "I can't post the picture here.",
    files.some(({ bytes }) => bytes.byteLength > fileBytes) &&
      "I can't post the file here. Try again in a direct message.",
  ];
  return notes.filter((note) => note !== false);
}

export function messageOf(outcome: Outcome, components: readonly Row[], { fileBytes, embeds }: Allowance): Message {
  if (!outcome.ok) return { content: plainMarkdown(outcome.error, LIMITS.content), embeds: [], files: [], components };
  const { reply } = outcome;

  const pictures = reply.pictures.filter(({ png }) => png.byteLength <= fileBytes).slice(0, LIMITS.files - 1);
  // Always Buffers: discord.js would take a string for a URL or a path.
  const files: AttachmentPayload[] = pictures.map(({ name, alt, png, spoiler }) => ({
    name: spoiler ? `SPOILER_${name}` : name,
    description: clip(alt, LIMITS.altText),
    attachment: Buffer.from(png.buffer, png.byteOffset, png.byteLength),
  }));
  for (const { name, bytes } of reply.files ?? []) {
    if (bytes.byteLength <= fileBytes) files.push({ name, attachment: Buffer.from(bytes) });
  }

  const wholeText = Buffer.from(replyText(reply));
  const attachable = wholeText.length <= fileBytes;
  const { text, whole } = markdownOf(
    { ...reply, notes: [...reply.notes, ...lostNotes(reply, { fileBytes, embeds })] },
    embeds ? LIMITS.embedText : LIMITS.content,
    attachable ? 'Cut short: the whole answer is in the file.' : "Cut short, and I can't attach the rest here.",
  );
  if (!whole && attachable) files.push({ name: 'answer.txt', attachment: wholeText });

  // Plain content has the full width of a phone. An embed is narrower, but holds twice as much.
  return text.length <= LIMITS.content
    ? { content: text, embeds: [], files, components }
    : { content: '', embeds: [{ description: text }], files, components };
}
