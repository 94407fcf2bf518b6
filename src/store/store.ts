import { randomBytes } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import Database from 'libsql';
import { z } from 'zod';
import { InputError } from '../input/error.ts';
import { storeFile } from './file.ts';
import { type Offer, offerSchema } from './offer.ts';
import { type Profiles, profilesIn } from './profiles.ts';
import { migrate } from './schema.ts';

export interface Store extends Profiles {
  /** The offer's new, unguessable id, or `undefined` if it is too large to keep. Throws if the file cannot be written. */
  keep(offer: Offer): string | undefined;
  /** `undefined` for an offer that has expired, was never made, or is damaged. */
  find(id: string): Offer | undefined;
  close(): void;
}

interface StoreSettings {
  readonly now?: () => number;
  /** Past this, the oldest offers go. */
  readonly maxBytes?: number;
  readonly lockWaitMs?: number;
}

const HOUR_MS = 3_600_000;
const LIFETIME_MS = 7 * 24 * HOUR_MS;
const MAX_OFFER_BYTES = 2_000_000;
/** Waiting for a lock blocks the event loop, and so spends every player's 3 s. */
const LOCK_WAIT_MS = 50;

const newestRow = z.object({ bytes: z.number() });
const offerRow = z.object({ body: z.string() });

function openDatabase(dataDir: string, lockWaitMs: number): Database.Database {
  const file = storeFile(dataDir);
  let db: Database.Database | undefined;
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    db = new Database(file);
    db.exec(`PRAGMA busy_timeout = ${lockWaitMs};
             PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON;`);
    migrate(db);
    return db;
  } catch (error) {
    db?.close();
    if (error instanceof InputError || !(error instanceof Error)) throw error;
    throw new InputError(`The store ${file} cannot be opened (${error.message}).`, {
      suggestion: 'Set DATA_DIR to a folder that Spirewise can write, or move a damaged store away.',
    });
  }
}

export function openStore(dataDir: string, settings: StoreSettings = {}): Store {
  const { now = Date.now, maxBytes = 200_000_000, lockWaitMs = LOCK_WAIT_MS } = settings;
  const db = openDatabase(dataDir, lockWaitMs);
  const { sweep: sweepProfiles, ...profiles } = profilesIn(db, now);
  const newest = db.prepare('SELECT coalesce(max(bytes_so_far), 0) AS bytes FROM offers');
  const insert = db.prepare('INSERT INTO offers (bytes_so_far, id, expires_ms, body) VALUES (?, ?, ?, ?)');
  const select = db.prepare('SELECT body FROM offers WHERE id = ? AND expires_ms > ?');
  const dropOldest = db.prepare('DELETE FROM offers WHERE bytes_so_far <= ?');
  const dropExpired = db.prepare('DELETE FROM offers WHERE expires_ms <= ?');

  function sweep(): void {
    try {
      dropExpired.run(now());
      sweepProfiles();
    } catch {
      // What has expired is never handed out, so a locked store can wait for the next sweep.
    }
  }
  sweep();
  const sweeper = setInterval(sweep, HOUR_MS).unref();

  return {
    ...profiles,
    keep(offer) {
      const body = JSON.stringify(offer);
      const size = Buffer.byteLength(body);
      if (size > MAX_OFFER_BYTES) return undefined;
      const id = randomBytes(16).toString('base64url');
      // Rows are keyed by the running total of bytes written, so the size is bounded without adding anything up.
      const bytesSoFar = newestRow.parse(newest.get()).bytes + size;
      dropOldest.run(bytesSoFar - maxBytes);
      insert.run(bytesSoFar, id, now() + LIFETIME_MS, body);
      return id;
    },
    find(id) {
      const row = select.get(id, now());
      try {
        return offerSchema.parse(JSON.parse(offerRow.parse(row).body));
      } catch {
        return undefined;
      }
    },
    close() {
      clearInterval(sweeper);
      db.close();
    },
  };
}
