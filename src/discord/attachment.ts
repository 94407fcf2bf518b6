import type { Attachment } from 'discord.js';
import { TOO_LARGE } from '../command-kit/execute.ts';
import { InputError } from '../input/error.ts';
import { type InputFile, MOST_INPUT_BYTES, makeInputFile } from '../input/file.ts';

export type Upload = Pick<Attachment, 'name' | 'url' | 'size'>;

export const DISCORD_FILE_ORIGINS: readonly string[] = ['https://cdn.discordapp.com', 'https://media.discordapp.net'];

const DOWNLOAD_MS = 15_000;
/** Large files share this much memory while they download. A save is smaller, and is always let in. */
const MOST_ARRIVING_BYTES = 12_000_000;
const SMALL_BYTES = 500_000;
let arriving = 0;

function isHosted(link: string, origins: readonly string[]): boolean {
  const url = URL.canParse(link) ? new URL(link) : undefined;
  return url !== undefined && origins.includes(url.origin) && /^\/(ephemeral-)?attachments\//.test(url.pathname);
}

async function download({ url, size }: Upload, timeoutMs: number): Promise<Buffer> {
  const response = await fetch(url, { redirect: 'error', signal: AbortSignal.timeout(timeoutMs) });
  if (!response.ok) {
    await response.body?.cancel();
    throw new Error(`Status ${response.status}`);
  }
  const chunks: Uint8Array[] = [];
  let received = 0;
  for await (const chunk of response.body ?? []) {
    received += chunk.length;
    if (received > size) throw new Error('More bytes than stated');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export async function readUpload(
  upload: Upload,
  origins: readonly string[],
  timeoutMs: number = DOWNLOAD_MS,
): Promise<InputFile> {
  if (upload.size > MOST_INPUT_BYTES) throw new InputError(TOO_LARGE);
  if (!isHosted(upload.url, origins)) throw new InputError('I only read files that are uploaded to Discord.');
  const isLarge = upload.size > SMALL_BYTES;
  if (isLarge && arriving + upload.size > MOST_ARRIVING_BYTES) {
    throw new InputError('I am too busy right now. Try again in a minute.');
  }
  arriving += upload.size;
  const ended = download(upload, timeoutMs).finally(() => {
    arriving -= upload.size;
  });
  const bytes = await ended.catch(() => {
    throw new InputError("I couldn't download that file from Discord.", { suggestion: 'Attach it again.' });
  });
  return makeInputFile(upload.name, bytes);
}
