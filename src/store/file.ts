import { accessSync, constants, existsSync } from 'node:fs';
import { join } from 'node:path';

export const storeFile = (dataDir: string): string => join(dataDir, 'spirewise.db');

/** SQLite would open a read-only store without a word, and leave read-only files beside it that outlast the cause. */
export function requireWritable(dataDir: string): void {
  const files = ['', '-wal', '-shm'].map((ending) => storeFile(dataDir) + ending);
  for (const path of [dataDir, ...files.filter(existsSync)]) accessSync(path, constants.R_OK | constants.W_OK);
}
