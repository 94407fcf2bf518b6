import { readFile } from 'node:fs/promises';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parse, populate } from 'dotenv';

/** Adds the settings of `.env`, if there is one, to the environment. Notepad and PowerShell may save it as UTF-16. */
export async function loadEnvFile(): Promise<void> {
  const bytes = await readFile('.env').catch(() => undefined);
  if (bytes) populate(process.env, parse(legacyHookDecode(bytes)));
}
