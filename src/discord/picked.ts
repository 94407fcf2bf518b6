import { ComponentType, EmbedType } from 'discord.js';
import { z } from 'zod';

/** Discord keeps adding to what a message may hold, so a part of an unknown shape counts as absent. */
const text = z.string().catch('');
const listOf = <T>(item: z.ZodType<T>) =>
  z
    .array(item.optional().catch(undefined))
    .catch([])
    .transform((items) => items.filter((each) => each !== undefined));

const embed = z.object({
  type: text,
  url: text,
  title: text,
  description: text,
  fields: listOf(z.object({ name: text, value: text })),
});

const component = z.object({ type: z.number(), content: text, components: z.array(z.unknown()).catch([]) });

const row = z.object({
  type: z.literal(ComponentType.ActionRow),
  components: listOf(z.object({ type: z.number(), custom_id: z.string() })),
});

const body = z.object({
  content: text,
  embeds: listOf(embed),
  components: z.array(z.unknown()).catch([]),
  attachments: listOf(z.object({ id: z.string(), filename: z.string(), size: z.number(), url: z.string() })),
});

const message = body.extend({
  id: z.string(),
  channel_id: text,
  author: z.object({ id: z.string() }),
  /** A forwarded message is empty itself, and carries the original here. */
  message_snapshots: listOf(z.object({ message: body })),
});

type Embed = z.infer<typeof embed>;

/** Discord's preview of a link is a web page's words, not the writer's. */
const isPreview = ({ type, url }: Embed, content: string): boolean =>
  (type !== '' && type !== EmbedType.Rich) || (url !== '' && content.includes(url));

function embedText({ title, description, fields }: Embed): string[] {
  const labelled = fields.map(({ name, value }) => {
    const label = name.replace(/[\s:\u200b]+$/, '');
    return label ? `${label}:${value.includes('\n') ? '\n' : ' '}${value}` : value;
  });
  return [title, description, ...labelled];
}

/** The text displays of Components V2, inside any containers and sections. */
function displayedText(components: readonly unknown[]): string[] {
  return listOf(component)
    .parse(components)
    .flatMap((each) => (each.type === ComponentType.TextDisplay ? each.content : displayedText(each.components)));
}

function textOf({ content, embeds, components }: z.infer<typeof body>): string[] {
  const written = embeds.filter((each) => !isPreview(each, content));
  return [content, ...written.flatMap(embedText), ...displayedText(components)];
}

export interface FlatMessage {
  readonly id: string;
  readonly channel_id: string;
  readonly author: { readonly id: string };
  readonly content: string;
  readonly components: readonly object[];
  readonly attachments: readonly { readonly filename: string; readonly size: number; readonly url: string }[];
}

/** A message that was picked or sent to us, cut down to its author, its attachments, its buttons' ids and all of its text as `content`. */
export function flattenPicked(raw: unknown): FlatMessage {
  const picked = message.parse(raw);
  const { id, channel_id, author } = picked;
  const parts = [picked, ...picked.message_snapshots.map((snapshot) => snapshot.message)];
  const content = parts.flatMap(textOf).filter(Boolean).join('\n');
  const components = listOf(row).parse(picked.components);
  return { id, channel_id, author, content, components, attachments: parts.flatMap(({ attachments }) => attachments) };
}
