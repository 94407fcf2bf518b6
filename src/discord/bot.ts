import { once } from 'node:events';
import { ApplicationCommandType, Client, Events, GatewayIntentBits, type Interaction, Options, REST } from 'discord.js';
import { InputError } from '../input/error.ts';
import { answer, type Services } from './answer.ts';
import { bareToken, explain, restOptions } from './application.ts';
import { DISCORD_FILE_ORIGINS } from './attachment.ts';
import { autocomplete } from './autocomplete.ts';
import { answerDirectMessage } from './direct-message.ts';
import { faultOf } from './fault.ts';
import { Gateway } from './gateway.ts';
import { guardPackets } from './guard.ts';
import { register, withdraw } from './register.ts';
import { Turnstile } from './turnstile.ts';

interface BotSettings extends Omit<Services, 'fileOrigins' | 'turnstile' | 'commandIds'> {
  readonly token: string;
  /** Register the commands on this server only. */
  readonly guildId?: string;
  /** Takes the place of Discord's own hosts. */
  readonly origin?: string;
  readonly dataDir: string;
  /** Gives up a start that is still waiting for Discord. */
  readonly stopped?: Promise<void>;
}

export interface Bot {
  /** Whether every shard of the gateway is connected. */
  isConnected(): boolean;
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

export async function startBot({ token, guildId, origin, dataDir, stopped, ...rest }: BotSettings): Promise<Bot> {
  const commandIds = new Map<string, string>();
  const fileOrigins = origin ? [origin] : DISCORD_FILE_ORIGINS;
  const services = { ...rest, turnstile: new Turnstile(), fileOrigins, commandIds };
  const { commands, log } = services;
  const listener = commands.find(({ takesDirectMessages }) => takesDirectMessages);
  let gateway: Gateway | undefined;
  const client = new Client({
    // Discord gives a direct message's content without the privileged intent.
    intents: listener ? [GatewayIntentBits.DirectMessages] : [],
    shards: 'auto',
    allowedMentions: { parse: [] },
    // An interaction carries all that we need, and these caches would grow with every player.
    makeCache: Options.cacheWithLimits({ MessageManager: 0, UserManager: 0, GuildMemberManager: 0 }),
    rest: restOptions(origin),
    ws: {
      buildStrategy(manager) {
        gateway = new Gateway(manager, log);
        return gateway;
      },
    },
  });

  const inHand = new Set<Promise<unknown>>();
  let stopping = false;
  function track(answering: Promise<void>): void {
    const work: Promise<unknown> = answering
      .catch((error) => log.warn({ fault: faultOf(error) }, 'Discord did not take a response.'))
      .finally(() => inHand.delete(work));
    inHand.add(work);
  }
  // The client forgets its token when it stops, and a direct message in hand still needs it.
  const sender = new REST(restOptions(origin)).setToken(bareToken(token));
  guardPackets(client, log, (message) => listener && track(answerDirectMessage(message, listener, sender, services)));
  client.on(Events.InteractionCreate, (interaction) => track(handle(interaction, services)));
  // Discord lists no servers for an application without a member in them, so a forgotten set shows only when it is used.
  client.on(Events.InteractionCreate, (interaction) => {
    const scope = interaction.isCommand() ? interaction.commandGuildId : null;
    if (scope && scope !== guildId) void withdraw(client.rest, log, interaction.applicationId, scope);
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

  async function connect(): Promise<undefined> {
    // Registering first finds a bad setting without spending one of the day's 1000 logins.
    const listed = await register({ rest: client.rest.setToken(bareToken(token)), commands, log, guildId, dataDir });
    const slashCommands = listed.filter(({ type }) => type === ApplicationCommandType.ChatInput);
    for (const { name, id } of slashCommands) commandIds.set(name, id);
    if (stopping) return;
    await Promise.all([once(client, Events.ClientReady), client.login(token)]);
    log.info('Connected to Discord.');
  }

  try {
    const refusal = await Promise.race([connect(), lost, ...(stopped ? [stopped] : [])]);
    if (refusal) throw refusal;
  } catch (error) {
    await client.destroy();
    throw explain(error, guildId);
  }

  return {
    lost,
    isConnected: () => gateway?.isUp ?? false,
    async stop() {
      stopping = true;
      // Responses go by the interaction's own token, so they outlive the login.
      await client.destroy();
      services.turnstile.cancelAll();
      await Promise.all(inHand);
    },
  };
}
