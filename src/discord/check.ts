import { DiscordAPIError, REST } from 'discord.js';
import { InputError } from '../input/error.ts';
import {
  type Application,
  bareToken,
  explain,
  INTERACTIONS_URL,
  inviteLink,
  readApplication,
  restOptions,
  USERS_ONLY,
} from './application.ts';
import { commandsRoute } from './register.ts';

export interface ApplicationCheck {
  readonly tokenProblem?: string;
  /** Each says what to do. */
  readonly problems: readonly string[];
}

/** An error's own text is left out, since it may quote the token. */
function sentenceOf(error: unknown): string {
  const explained = explain(error);
  if (explained instanceof InputError) return explained.message;
  return 'Discord gave no usable answer. Check the network, and that DISCORD_TOKEN was copied exactly.';
}

async function guildProblem(rest: REST, application: Application, guildId: string): Promise<string | undefined> {
  if (!application.forServers) return USERS_ONLY;
  try {
    await rest.get(commandsRoute(application.id, guildId));
    return undefined;
  } catch (error) {
    const isOutside = error instanceof DiscordAPIError && [403, 404].includes(error.status);
    if (!isOutside) return sentenceOf(error);
    const link = inviteLink(application, 'server');
    return `Spirewise is not in the server that GUILD_ID names. Correct GUILD_ID, or add it: ${link}`;
  }
}

/** Only reads: it neither logs in nor registers. */
export async function checkApplication(token: string, guildId?: string, origin?: string): Promise<ApplicationCheck> {
  const rest = new REST({ ...restOptions(origin), retries: 0 }).setToken(bareToken(token));
  try {
    const application = await readApplication(rest);
    const problems = application.hasInteractionsUrl ? [INTERACTIONS_URL] : [];
    const ofGuild = guildId && (await guildProblem(rest, application, guildId));
    return { problems: ofGuild ? [...problems, ofGuild] : problems };
  } catch (error) {
    return { tokenProblem: sentenceOf(error), problems: [] };
  }
}
