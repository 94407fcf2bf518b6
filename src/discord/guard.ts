import {
  type Client,
  Events,
  GatewayDispatchEvents,
  InteractionResponseType,
  InteractionType,
  MessageFlags,
  Routes,
} from 'discord.js';
import type { Logger } from 'pino';
import { z } from 'zod';
import { faultOf } from './fault.ts';
import { flattenPicked } from './picked.ts';

const UNREADABLE = "I couldn't read what Discord sent me. Try a slash command, such as /help.";

const interactionPacket = z.object({
  t: z.literal(GatewayDispatchEvents.InteractionCreate),
  d: z.looseObject({ id: z.string().regex(/^\d+$/), token: z.string().min(1), type: z.number() }),
});
const messagePacket = z.object({ t: z.string().startsWith('MESSAGE_'), d: z.unknown() });
const picking = z.looseObject({ resolved: z.looseObject({ messages: z.record(z.string(), z.unknown()) }) });

type Payload = z.infer<typeof interactionPacket>['d'];

/** The payload without the parts that discord.js trips over. */
function simplified(payload: Payload): Payload {
  // discord.js would cache every DM's channel for good, and drop an interaction from a kind of channel that it doubts.
  const { channel: _, ...rest } = payload;
  const { data } = picking.safeParse(payload.data);
  if (!data) return rest;
  const flattened = Object.entries(data.resolved.messages).map(([id, message]) => [id, flattenPicked(message)]);
  return { ...rest, data: { ...data, resolved: { messages: Object.fromEntries(flattened) } } };
}

function apologise(client: Client, { id, token, type }: Payload): Promise<unknown> {
  const body =
    type === InteractionType.ApplicationCommandAutocomplete
      ? { type: InteractionResponseType.ApplicationCommandAutocompleteResult, data: { choices: [] } }
      : {
          type: InteractionResponseType.ChannelMessageWithSource,
          data: { content: UNREADABLE, flags: MessageFlags.Ephemeral, allowed_mentions: { parse: [] } },
        };
  return client.rest.post(Routes.interactionCallback(id, token), { body, auth: false });
}

/**
 * discord.js builds its objects from a packet before any listener of ours runs, and a throw there ends the process.
 * It has no hook for that, so its own handler is wrapped.
 */
export function guardPackets(client: Client, log: Logger, onMessage: (raw: unknown) => void): void {
  const manager = client.ws as unknown as { handlePacket(packet: unknown, shard: unknown): boolean };
  const handlePacket = manager.handlePacket.bind(manager);
  manager.handlePacket = (packet, shard) => {
    const { data: event } = messagePacket.safeParse(packet);
    // discord.js would cache the message's channel and author.
    if (event) {
      if (event.t === GatewayDispatchEvents.MessageCreate) onMessage(event.d);
      return true;
    }
    const { data: interaction } = interactionPacket.safeParse(packet);
    try {
      return handlePacket(interaction ? { ...interaction, d: simplified(interaction.d) } : packet, shard);
    } catch (error) {
      log.warn({ fault: faultOf(error) }, 'An event from Discord could not be read.');
      if (interaction) apologise(client, interaction.d).catch((failure) => client.emit(Events.Error, failure));
      return false;
    }
  };
}
