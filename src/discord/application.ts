import {
  ApplicationIntegrationType,
  RESTJSONErrorCodes as Codes,
  DiscordAPIError,
  HTTPError,
  InteractionContextType,
  type REST,
  type RESTOptions,
  Routes,
} from 'discord.js';
import { z } from 'zod';
import { InputError } from '../input/error.ts';

const { GuildInstall, UserInstall } = ApplicationIntegrationType;
const { Guild, BotDM, PrivateChannel } = InteractionContextType;

export const INTERACTIONS_URL =
  'The application has an Interactions Endpoint URL, so Discord sends every command there and none to this bot. ' +
  'Clear it in the developer portal, under General Information.';
export const USERS_ONLY =
  'GUILD_ID is set, but the application cannot be added to a server. ' +
  'Tick Guild Install in the developer portal, under Installation, or leave GUILD_ID blank.';

/** What the operator has set in the developer portal. */
export interface Application {
  readonly id: string;
  readonly forServers: boolean;
  readonly forUsers: boolean;
  readonly hasInteractionsUrl: boolean;
}

interface Reach {
  readonly integration_types: ApplicationIntegrationType[];
  readonly contexts: InteractionContextType[];
}

const listing = z.object({
  id: z.string(),
  integration_types_config: z.record(z.string(), z.unknown()).default({}),
  interactions_endpoint_url: z.string().nullish(),
});

/** discord.js makes a request queue of 2 kB for each deferred answer, and would keep the idle ones for an hour. */
const QUEUE_SWEEP_MS = 10_000;

/** `origin` takes the place of Discord's own hosts. */
export function restOptions(origin?: string): Partial<RESTOptions> {
  const hosts = origin ? { api: `${origin}/api`, cdn: origin, mediaProxy: origin } : {};
  return { ...hosts, handlerSweepInterval: QUEUE_SWEEP_MS };
}

export function bareToken(token: string): string {
  return token.replace(/^Bot\s+/i, '');
}

export async function readApplication(rest: REST): Promise<Application> {
  const listed = listing.parse(await rest.get(Routes.currentApplication()));
  const forUsers = UserInstall in listed.integration_types_config;
  return {
    id: listed.id,
    // An application that lists no install type is for servers.
    forServers: GuildInstall in listed.integration_types_config || !forUsers,
    forUsers,
    hasInteractionsUrl: Boolean(listed.interactions_endpoint_url),
  };
}

/** Where global commands can be used. Discord refuses an install type that the application lacks. */
export function reachOf({ forServers, forUsers }: Application): Reach {
  if (!forUsers) return { integration_types: [GuildInstall], contexts: [Guild, BotDM] };
  const integration_types = forServers ? [GuildInstall, UserInstall] : [UserInstall];
  return { integration_types, contexts: [Guild, BotDM, PrivateChannel] };
}

export function inviteLink({ id }: Application, to: 'server' | 'account'): string {
  const type = to === 'server' ? GuildInstall : UserInstall;
  return `https://discord.com/oauth2/authorize?client_id=${id}&scope=applications.commands&integration_type=${type}`;
}

/** A failure to reach the application, as one line that says what to do where the operator can do something. */
export function explain(error: unknown, guildId?: string): unknown {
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
  } else if (error instanceof HTTPError) {
    return new InputError(`Discord is failing (${error.status}).`, { suggestion: 'Try again later.' });
  } else if (error instanceof Error && 'syscall' in error && 'code' in error) {
    return new InputError(`Discord cannot be reached (${error.code}).`, { suggestion: 'Check the network.' });
  }
  return error;
}
