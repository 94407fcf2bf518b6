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
];

const versionRow = z.object({ user_version: z.number() });

export function migrate(db: Database.Database): void {
  const version = versionRow.parse(db.prepare('PRAGMA user_version').get()).user_version;
  if (version > MIGRATIONS.length) {
    throw new InputError(`The store has format ${version}, and this release reads up to ${MIGRATIONS.length}.`, {
      suggestion: 'Update Spirewise, or set another DATA_DIR.',
    });
  }
  for (let from = version; from < MIGRATIONS.length; from++) {
    db.exec(`BEGIN IMMEDIATE; ${MIGRATIONS[from]} PRAGMA user_version = ${from + 1}; COMMIT;`);
  }
}
