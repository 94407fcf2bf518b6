import type Database from 'libsql';
import { z } from 'zod';
import { InputError } from '../input/error.ts';

/** Entry n turns format n into format n + 1. Released entries never change: a new format is a new entry. */
const MIGRATIONS = [
  `CREATE TABLE offers (
     bytes_so_far INTEGER PRIMARY KEY,
     id TEXT NOT NULL UNIQUE,
     expires_ms INTEGER NOT NULL,
     body TEXT NOT NULL
   );
   CREATE INDEX offers_by_expiry ON offers (expires_ms);`,
  `CREATE TABLE players (player TEXT PRIMARY KEY, usual TEXT NOT NULL, recent TEXT NOT NULL, recent_ms INTEGER NOT NULL);
   CREATE TABLE picks (player TEXT NOT NULL, fork TEXT NOT NULL, ways TEXT NOT NULL, UNIQUE (player, fork));`,
];

const versionRow = z.object({ user_version: z.number() });

export function migrate(db: Database.Database): void {
  const versionOf = (): number => versionRow.parse(db.prepare('PRAGMA user_version').get()).user_version;
  const version = versionOf();
  if (version > MIGRATIONS.length) {
    throw new InputError(`The store has format ${version}, and this release reads up to ${MIGRATIONS.length}.`, {
      suggestion: 'Update Spirewise, or set another DATA_DIR.',
    });
  }
  if (version === MIGRATIONS.length) return;
  // Read again under the lock, since another process may be doing the same.
  const upgrade = (): unknown =>
    db.exec(`${MIGRATIONS.slice(versionOf()).join('')} PRAGMA user_version = ${MIGRATIONS.length};`);
  db.transaction(upgrade).immediate();
}
