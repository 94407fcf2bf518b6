import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import Database from 'libsql';
import { z } from 'zod';
import { requireWritable, storeFile } from './file.ts';
import { problemWith } from './problem.ts';
import { knownFormat } from './schema.ts';

const verdicts = z.array(z.object({ quick_check: z.string() }));

function requireMakeable(folder: string): void {
  let nearest = resolve(folder);
  while (!existsSync(nearest) && nearest !== dirname(nearest)) nearest = dirname(nearest);
  if (!statSync(nearest).isDirectory()) throw new Error(`${nearest} is not a folder`);
  accessSync(nearest, constants.W_OK);
}

function requireSound(dataDir: string): void {
  requireWritable(dataDir);
  const db = new Database(storeFile(dataDir));
  try {
    db.exec('PRAGMA busy_timeout = 1000');
    knownFormat(db.prepare('PRAGMA user_version').get());
    const found = verdicts.parse(db.prepare('PRAGMA quick_check(1)').all());
    if (found[0]?.quick_check !== 'ok') throw new Error('some pages are malformed');
    db.exec('BEGIN IMMEDIATE; ROLLBACK');
  } finally {
    db.close();
  }
}

/** What is wrong with the store and what to do, or `undefined`. It neither makes nor migrates one. */
export function checkStore(dataDir: string): string | undefined {
  const file = storeFile(dataDir);
  try {
    if (existsSync(file)) requireSound(dataDir);
    else requireMakeable(dataDir);
    return undefined;
  } catch (error) {
    return problemWith(file, error).message;
  }
}
