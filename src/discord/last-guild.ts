// The GUILD_ID of the last start. Discord cannot say which servers hold commands, so it is noted beside the store.
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const FILE = 'guild-id.txt';

export async function lastGuild(dataDir: string): Promise<string | undefined> {
  const text = await readFile(join(dataDir, FILE), 'utf8').catch(() => '');
  return /^\d{17,20}$/.exec(text.trim())?.[0];
}

export async function rememberGuild(dataDir: string, guildId?: string): Promise<void> {
  if (!guildId) return rm(join(dataDir, FILE), { force: true });
  await mkdir(dataDir, { recursive: true });
  await writeFile(join(dataDir, FILE), `${guildId}\n`);
}
