import { DiscordAPIError, type REST, Routes } from 'discord.js';
import type { Logger } from 'pino';
import { z } from 'zod';
import type { Command } from '../command-kit/command.ts';
import { InputError } from '../input/error.ts';
import { type Application, INTERACTIONS_URL, inviteLink, reachOf, readApplication, USERS_ONLY } from './application.ts';
import { definitionsOf } from './definitions.ts';
import { faultOf } from './fault.ts';
import { lastGuild, rememberGuild } from './last-guild.ts';

export interface Registration {
  readonly rest: REST;
  readonly commands: readonly Command[];
  readonly log: Logger;
  readonly guildId?: string;
  readonly dataDir: string;
}

/** The fields that we set. Discord adds others to what it lists, and leaves out those at their defaults. */
const definition = z.object({
  type: z.number(),
  name: z.string(),
  description: z.string().default(''),
  options: z
    .array(
      z.object({
        type: z.number(),
        name: z.string(),
        description: z.string(),
        required: z.boolean().default(false),
        autocomplete: z.boolean().default(false),
        min_value: z.number().optional(),
        max_value: z.number().optional(),
        choices: z.array(z.object({ name: z.string(), value: z.unknown() })).default([]),
      }),
    )
    .default([]),
});

const numbers = z
  .array(z.number())
  .nullish()
  .transform((list) => list?.toSorted());
const globalDefinition = definition.extend({ integration_types: numbers, contexts: numbers });

const listedCommands = z.array(z.object({ name: z.string(), id: z.string(), type: z.number() }));

type ListedCommands = z.infer<typeof listedCommands>;

function fingerprint(definitions: unknown, schema: z.ZodType): string {
  const parsed = z.array(schema).parse(definitions);
  return parsed
    .map((each) => JSON.stringify(each))
    .sort()
    .join();
}

function logInvites(application: Application, { log, guildId }: Registration): void {
  if (application.forServers) log.info(`Add Spirewise to a server: ${inviteLink(application, 'server')}`);
  else log.info('Guild install is off in the developer portal (Installation), so the commands are for accounts only.');
  if (guildId) log.info('GUILD_ID is set, so the commands are for that server only.');
  else if (application.forUsers) log.info(`Add it to your own account: ${inviteLink(application, 'account')}`);
  else log.info('User install is off in the developer portal (Installation), so the commands are for servers only.');
}

export function commandsRoute(applicationId: string, guildId?: string): `/${string}` {
  return guildId ? Routes.applicationGuildCommands(applicationId, guildId) : Routes.applicationCommands(applicationId);
}

/** Removes a server's commands, or the global ones: Discord would show them beside the set in use. Says if it is done. */
export async function withdraw(rest: REST, log: Logger, applicationId: string, guildId?: string): Promise<boolean> {
  const route = commandsRoute(applicationId, guildId);
  const scope = guildId ?? 'global';
  try {
    const listed = z.array(z.unknown()).parse(await rest.get(route));
    if (listed.length === 0) return true;
    await rest.put(route, { body: [] });
    log.info({ scope }, 'Removed the commands of an earlier GUILD_ID setting.');
    return true;
  } catch (error) {
    // A server that has removed the application shows none of its commands.
    if (error instanceof DiscordAPIError && [403, 404].includes(error.status)) return true;
    log.warn({ scope, fault: faultOf(error) }, 'An earlier set of commands could not be removed.');
    return false;
  }
}

async function update(
  application: Application,
  { rest, commands, log, guildId }: Registration,
): Promise<ListedCommands> {
  const wanted = definitionsOf(commands).map((each) => (guildId ? each : { ...each, ...reachOf(application) }));
  const route = commandsRoute(application.id, guildId);
  const schema = guildId ? definition : globalDefinition;
  const listed = await rest.get(route);
  if (fingerprint(listed, schema) === fingerprint(wanted, schema)) return listedCommands.parse(listed);
  const registered = await rest.put(route, { body: wanted });
  log.info({ commands: wanted.map(({ name }) => name) }, 'Registered the commands.');
  return listedCommands.parse(registered);
}

async function leaveEarlierGuild(applicationId: string, { rest, log, guildId, dataDir }: Registration): Promise<void> {
  const earlier = await lastGuild(dataDir);
  if (earlier === guildId) return;
  const isGone = !earlier || (await withdraw(rest, log, applicationId, earlier));
  if (!isGone) return;
  await rememberGuild(dataDir, guildId).catch((error) =>
    log.warn({ fault: faultOf(error) }, 'GUILD_ID could not be noted in DATA_DIR.'),
  );
}

/** Logs the invite links, and leaves Discord with one set of commands, up to date. */
export async function register(registration: Registration): Promise<ListedCommands> {
  const { rest, log, guildId } = registration;
  const application = await readApplication(rest);
  if (guildId && !application.forServers) throw new InputError(USERS_ONLY);
  if (application.hasInteractionsUrl) log.error(INTERACTIONS_URL);
  logInvites(application, registration);
  // The new set comes first, so that a wrong GUILD_ID costs nobody their commands.
  const listed = await update(application, registration);
  if (guildId) await withdraw(rest, log, application.id);
  await leaveEarlierGuild(application.id, registration);
  return listed;
}
