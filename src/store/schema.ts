import { z } from 'zod';
import { StoreError } from './problem.ts';

const VISITS = `
  CREATE TABLE visits (
    id TEXT PRIMARY KEY,
    player TEXT NOT NULL,
    began_ms INTEGER NOT NULL,
    learns INTEGER NOT NULL DEFAULT 1
  ) WITHOUT ROWID;`;

/** A long text is kept once, and goes with the last offer that uses it. Older offers hold theirs inline. */
const SHARED_TEXTS = `
  CREATE TABLE texts (hash TEXT PRIMARY KEY, body TEXT NOT NULL);
  CREATE TABLE offer_texts (offer TEXT NOT NULL, hash TEXT NOT NULL, PRIMARY KEY (offer, hash)) WITHOUT ROWID;
  CREATE INDEX offer_texts_by_hash ON offer_texts (hash);
  CREATE TRIGGER release_texts AFTER DELETE ON offers BEGIN DELETE FROM offer_texts WHERE offer = old.id; END;
  CREATE TRIGGER drop_unused_text AFTER DELETE ON offer_texts
    WHEN NOT EXISTS (SELECT 1 FROM offer_texts WHERE hash = old.hash)
    BEGIN DELETE FROM texts WHERE hash = old.hash; END;`;

const countBytesOf = (table: string): string => `
  CREATE TRIGGER count_${table} AFTER INSERT ON ${table}
    BEGIN UPDATE offer_total SET bytes = bytes + length(CAST(new.body AS BLOB)); END;
  CREATE TRIGGER discount_${table} AFTER DELETE ON ${table}
    BEGIN UPDATE offer_total SET bytes = bytes - length(CAST(old.body AS BLOB)); END;`;

/** One row holds the size of all offers and texts, so that the limit is kept without adding anything up. */
const BYTE_TOTAL = `
  ALTER TABLE offers RENAME COLUMN bytes_so_far TO serial;
  CREATE TABLE offer_total (bytes INTEGER NOT NULL);
  INSERT INTO offer_total SELECT coalesce(sum(length(CAST(body AS BLOB))), 0) FROM offers;
  ${countBytesOf('offers')}
  ${countBytesOf('texts')}`;

const RUNS = `
  CREATE TABLE runs (step INTEGER PRIMARY KEY, player TEXT NOT NULL, body TEXT NOT NULL, touched_ms INTEGER NOT NULL);
  CREATE INDEX runs_by_player ON runs (player);`;

/** These buttons hold a position or a deck from before any run was kept, so they must neither use one nor change it. */
const OLD_BUTTONS = `
  UPDATE offers SET body = json_set(body, '$.followUps', json((
    SELECT json_group_array(json(iif(
      json_extract(value, '$.call.command') IN ('turn', 'fight'),
      json_set(value, '$.call.options.run', 'false'),
      value)))
    FROM json_each(body, '$.followUps'))))
  WHERE json_valid(body) AND (instr(body, '"command":"turn"') OR instr(body, '"command":"fight"'));`;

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
  [OLD_BUTTONS, VISITS, SHARED_TEXTS, BYTE_TOTAL, RUNS].join(''),
];

export const FORMAT: number = MIGRATIONS.length;

const versionRow = z.object({ user_version: z.number() });

/** The format in a row of `PRAGMA user_version`. Throws if it is newer than ours. */
export function knownFormat(row: unknown): number {
  const format = versionRow.parse(row).user_version;
  if (format <= FORMAT) return format;
  throw new StoreError(
    `The store has format ${format}, and this release reads up to ${FORMAT}. Update Spirewise, or set another DATA_DIR.`,
  );
}

export const migrationFrom = (format: number): string =>
  `${MIGRATIONS.slice(format).join('')} PRAGMA user_version = ${FORMAT};`;
