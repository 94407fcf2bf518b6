import { once } from 'node:events';
import { Client, RESTJSONErrorCodes as Codes, DiscordAPIError, Events, type Interaction, Options } from 'discord.js';
import { InputError } from '../input/error.ts';
import { answer, type Services } from './answer.ts';
import { DISCORD_FILE_ORIGINS } from './attachment.ts';
import { autocomplete } from './autocomplete.ts';
import { faultOf } from './fault.ts';
import { guardPackets } from './guard.ts';
import { register } from './register.ts';
import { Turnstile } from './turnstile.ts';

interface BotSettings extends Omit<Services, 'fileOrigins' | 'turnstile'> {
  readonly token: string;
  /** Register the commands on this server only. */
  readonly guildId?: string;
  /** Takes the place of Discord's own hosts. */
  readonly origin?: string;
}

export interface Bot {
  /** Resolves, with a line for the operator, if Discord closes the gateway for good. */
  readonly lost: Promise<InputError>;
  /** Takes no more interactions, and finishes those in hand. A long command answers with what it has. */
  stop(): Promise<void>;
}

async function handle(interaction: Interaction, services: Services): Promise<void> {
  if (interaction.isAutocomplete()) return autocomplete(interaction, services);
  if (interaction.isUserContextMenuCommand() || interaction.isPrimaryEntryPointCommand()) return;
  return answer(interaction, services);
}

/** A failure to start, as one line that says what to do where the operator can do something. */
function explain(error: unknown, guildId?: string): unknown {
  if (error instanceof DiscordAPIError) {
    if (error.status === 401) {
      return new InputError('Discord rejected DISCORD_TOKEN.', {
        suggestion: 'Get a new one under Bot > Reset Token at https://discord.com/developers/applications.',
      });
    }
    if (guildId && (error.code === Codes.MissingAccess || error.code === Codes.UnknownGuild)) {
      return new InputError('Spirewise is not in the server that GUILD_ID names.', {
        suggestion: 'Add it with the link above, or correct GUILD_ID.',
      });
    }
  } else if (error instanceof Error && 'syscall' in error && 'code' in error) {
    return new InputError(`Discord cannot be reached (${error.code}).`, { suggestion: 'Check the network.' });
  }
  return error;
}

export async function startBot({ token, guildId, origin, ...rest }: BotSettings): Promise<Bot> {
  const services = { ...rest, turnstile: new Turnstile(), fileOrigins: origin ? [origin] : DISCORD_FILE_ORIGINS };
  const { commands, log } = services;
  const client = new Client({
    intents: [],
    shards: 'auto',
    allowedMentions: { parse: [] },
    // An interaction carries all that we need, and these caches would grow with every player.
    makeCache: Options.cacheWithLimits({ MessageManager: 0, UserManager: 0, GuildMemberManager: 0 }),
    rest: origin ? { api: `${origin}/api`, cdn: origin, mediaProxy: origin } : {},
  });

  guardPackets(client, log);

  const inHand = new Set<Promise<unknown>>();
  let stopping = false;
  client.on(Events.InteractionCreate, (interaction) => {
    const work: Promise<unknown> = handle(interaction, services)
      .catch((error) => log.warn({ fault: faultOf(error) }, 'Discord did not take a response.'))
      .finally(() => inHand.delete(work));
    inHand.add(work);
  });
  client.on(Events.Error, (error) => log.error({ fault: faultOf(error) }, 'The Discord client failed.'));
  client.on(Events.ShardError, (error) => log.warn({ fault: faultOf(error) }, 'The gateway connection failed.'));
  client.on(Events.ShardReconnecting, (shard) => stopping || log.warn({ shard }, 'The gateway dropped. Reconnecting.'));
  const lost = new Promise<InputError>((resolve) => {
    client.on(Events.ShardDisconnect, ({ code }) => {
      const suggestion = 'Check DISCORD_TOKEN, then restart.';
      resolve(new InputError(`Discord closed the gateway for good (${code}).`, { suggestion }));
    });
  });

  try {
    // Registering first finds a bad setting without spending one of the day's 1000 logins.
    await register(client.rest.setToken(token.replace(/^Bot\s+/i, '')), commands, log, guildId);
    await Promise.all([once(client, Events.ClientReady), client.login(token)]);
  } catch (error) {
    await client.destroy();
    throw explain(error, guildId);
  }
  log.info('Connected to Discord.');

  return {
    lost,
    async stop() {
      stopping = true;
      // Responses go by the interaction's own token, so they outlive the login.
      await client.destroy();
      services.turnstile.cancelAll();
      await Promise.all(inHand);
    },
  };
}
