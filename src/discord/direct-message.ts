// What is sent to the bot in a direct message is a question, with no command in front of it.
import { MessageType, type REST, Routes } from 'discord.js';
import { z } from 'zod';
import type { Command } from '../command-kit/command.ts';
import { refusal } from '../command-kit/execute.ts';
import { type Call, type Outcome, withOptions } from '../command-kit/reply.ts';
import { isPictureName } from '../input/file.ts';
import { mayPassAsText, runRequest, type Services } from './answer.ts';
import type { Upload } from './attachment.ts';
import { faultOf } from './fault.ts';
import { type Allowance, type Message, TEXT_ONLY } from './message.ts';
import { type FlatMessage, flattenPicked } from './picked.ts';
import { present } from './present.ts';

const snowflake = z.string().regex(/^\d+$/);

/** A pin or a call is a message too, and so is each answer of ours. */
const writtenByPlayer = z.object({
  id: snowflake,
  channel_id: snowflake,
  guild_id: z.undefined().optional(),
  type: z.literal([MessageType.Default, MessageType.Reply]),
  author: z.object({ id: snowflake, bot: z.literal(false).optional() }),
});

const DIRECT: Allowance = { fileBytes: 10 * 2 ** 20, embeds: true };

/** Each picture is answered in turn, since a deck takes several. Any other file says more than a picture does. */
function uploadsIn({ attachments }: FlatMessage): (Upload | undefined)[] {
  const uploads = attachments.map(({ filename, size, url }) => ({ name: filename, size, url }));
  const file = uploads.find(({ name }) => !isPictureName(name));
  return file || uploads.length === 0 ? [file] : uploads;
}

function post(rest: REST, { id, channel_id }: FlatMessage, { files, ...message }: Message): Promise<unknown> {
  const body = {
    ...message,
    attachments: files.map(({ description }, at) => ({ id: `${at}`, description })),
    allowed_mentions: { parse: [] },
    message_reference: { message_id: id, fail_if_not_exists: false },
  };
  const uploads = files.map(({ name, attachment }) => ({ name: name!, data: attachment as Buffer }));
  return rest.post(Routes.channelMessages(channel_id), { body, files: uploads });
}

async function outcomeOf(call: Call, attachment: Upload | undefined, player: string, services: Services) {
  const pass = services.turnstile.enter(player, false);
  const watch = { signal: pass.signal, hurried: true };
  return runRequest({ call, attachment, private: false }, player, true, watch, services).finally(pass.leave);
}

async function send(outcome: Outcome, asked: FlatMessage, rest: REST, services: Services): Promise<void> {
  const message = present(outcome, false, DIRECT, services);
  try {
    await post(rest, asked, message);
  } catch (error) {
    if (message.files.length === 0 || !mayPassAsText(error)) throw error;
    services.log.warn({ fault: faultOf(error) }, 'The files could not be sent, so the answer is text alone.');
    await post(rest, asked, present(outcome, false, TEXT_ONLY, services));
  }
}

export async function answerDirectMessage(raw: unknown, command: Command, rest: REST, shared: Services): Promise<void> {
  if (!writtenByPlayer.safeParse(raw).success) return;
  const asked = flattenPicked(raw);
  const { author, channel_id, content } = asked;
  const call = { command: command.name, options: withOptions({}, { [command.freeText!]: content }) };
  const services = { ...shared, store: shared.store.visit(author.id) };
  try {
    for (const upload of uploadsIn(asked)) {
      const start = performance.now();
      // The sign of typing is a courtesy.
      const typing = upload && rest.post(Routes.channelTyping(channel_id)).catch(() => {});
      const outcome = await outcomeOf(call, upload, author.id, services).catch((error) =>
        refusal(services.commands, call, error),
      );
      await typing;
      await send(outcome, asked, rest, services);
      const ms = Math.round(performance.now() - start);
      services.log.info({ command: command.name, ok: outcome.ok, ms }, 'Answered.');
    }
  } finally {
    services.store.close();
  }
}
