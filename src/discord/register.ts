import { ApplicationIntegrationType, InteractionContextType, type REST, Routes } from 'discord.js';
import type { Logger } from 'pino';
import { z } from 'zod';
import type { Command } from '../command/command.ts';
import { definitionsOf } from './definitions.ts';

const { GuildInstall, UserInstall } = ApplicationIntegrationType;
const { Guild, BotDM, PrivateChannel } = InteractionContextType;

const application = z.object({
  id: z.string(),
  integration_types_config: z.record(z.string(), z.unknown()).default({}),
});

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

function fingerprint(definitions: unknown, schema: z.ZodType): string {
  const parsed = z.array(schema).parse(definitions);
  return parsed
    .map((each) => JSON.stringify(each))
    .sort()
    .join();
}

/** Logs the invite links, and brings Discord's copy of the commands up to date if it differs. */
export async function register(rest: REST, commands: readonly Command[], log: Logger, guildId?: string): Promise<void> {
  const { id, integration_types_config } = application.parse(await rest.get(Routes.currentApplication()));
  const userInstall = UserInstall in integration_types_config;

  const invite = `https://discord.com/oauth2/authorize?client_id=${id}&scope=applications.commands`;
  log.info(`Add Spirewise to a server: ${invite}&integration_type=${GuildInstall}`);
  if (guildId) log.info('GUILD_ID is set, so the commands are for that server only.');
  else if (userInstall) log.info(`Add it to your own account: ${invite}&integration_type=${UserInstall}`);
  else log.info('User install is off in the developer portal (Installation), so the commands are for servers only.');

  const reach = userInstall
    ? { integration_types: [GuildInstall, UserInstall], contexts: [Guild, BotDM, PrivateChannel] }
    : { integration_types: [GuildInstall], contexts: [Guild, BotDM] };
  const wanted = definitionsOf(commands).map((each) => (guildId ? each : { ...each, ...reach }));
  const route = guildId ? Routes.applicationGuildCommands(id, guildId) : Routes.applicationCommands(id);
  const schema = guildId ? definition : globalDefinition;
  if (fingerprint(await rest.get(route), schema) === fingerprint(wanted, schema)) return;
  await rest.put(route, { body: wanted });
  log.info({ commands: wanted.map(({ name }) => name) }, 'Registered the commands.');
}
