import type { Logger } from 'pino';
import type { Writes } from '../command-kit/profile.ts';
import { Connection, type Sql } from './connection.ts';
import { findOffer, keepOffer, sweepOffers } from './kept-offers.ts';
import type { Offer } from './offer.ts';
import { StoreError } from './problem.ts';
import { type Profiles, readProfile, sweepProfiles, writeProfile } from './profiles.ts';
import { readEarlierRuns } from './runs.ts';
import { beginVisit, endVisit, erasedSince, revokeVisits, sweepVisits } from './visits.ts';

export interface Store extends Profiles {
  /** The offer's new, unguessable id, or `undefined` if it is not to be kept. Throws if the file cannot be written. */
  keep(offer: Offer): string | undefined;
  /** `undefined` for an offer that has expired, was never made, or is damaged. Throws if the file cannot be read. */
  find(id: string): Offer | undefined;
  /**
   * The store as one command sees it, from the command's arrival until `close`. It writes nothing once the player has
   * deleted their profile. Never throws.
   */
  visit(player: string): Store;
  close(): void;
}

interface StoreSettings {
  readonly now?: () => number;
  /** Past this, the oldest offers go. */
  readonly maxBytes?: number;
  readonly lockWaitMs?: number;
  /** Told why the store fails, and when it works again. */
  readonly log?: Logger;
}

const HOUR_MS = 3_600_000;
/** Waiting for a lock blocks the event loop, and so spends every player's 3 s. */
const LOCK_WAIT_MS = 50;

/** Never throws: a store that cannot be opened is tried again as it is used. */
export function openStore(dataDir: string, settings: StoreSettings = {}): Store {
  const { now = Date.now, maxBytes = 200_000_000, lockWaitMs = LOCK_WAIT_MS, log } = settings;
  const connection = new Connection(dataDir, lockWaitMs, log);

  /** For a write that nothing waits on. The connection logs the cause of a failure. */
  function tryWrite<T>(work: (sql: Sql) => T): T | undefined {
    try {
      return connection.write(work);
    } catch {
      return undefined;
    }
  }

  // What has expired is never handed out, so a failed sweep can wait for the next.
  function sweep(): void {
    tryWrite((sql) => {
      sweepOffers(sql, now());
      sweepProfiles(sql, now());
      sweepVisits(sql, now());
    });
  }
  sweep();
  const sweeper = setInterval(() => {
    sweep();
    connection.checkpoint();
  }, HOUR_MS).unref();

  function write(player: string, writes: Writes): boolean {
    connection.write((sql) => {
      revokeVisits(sql, player, writes.erase);
      writeProfile(sql, player, writes, now());
    });
    if (writes.erase) connection.checkpoint();
    return true;
  }

  function visit(visitor: string): Store {
    const id = tryWrite((sql) => beginVisit(sql, visitor, now()));
    let hasDeleted = false;

    function unlessDeleted<T>(work: (sql: Sql, erased: Writes['erase']) => T): T | undefined {
      // With no row, a delete since then could not be seen.
      if (!id) throw new StoreError('The store could not be written when the command began.');
      return connection.write((sql) => {
        const erased = erasedSince(sql, id);
        return erased === 'all' ? undefined : work(sql, erased);
      });
    }

    return {
      ...store,
      write(player, writes) {
        if (writes.erase) {
          write(player, writes);
          hasDeleted = writes.erase === 'all';
          return true;
        }
        const written = unlessDeleted((sql, erased) => {
          writeProfile(sql, player, erased === 'picks' ? { ...writes, picks: [] } : writes, now());
          return true;
        });
        return written ?? false;
      },
      // The delete's own reply has buttons too.
      keep: (offer) =>
        hasDeleted ? store.keep(offer) : unlessDeleted((sql) => keepOffer(sql, offer, now(), maxBytes)),
      close() {
        if (id) tryWrite((sql) => endVisit(sql, id));
      },
    };
  }

  const store: Store = {
    profileOf: (player, withPicks) => connection.read((sql) => readProfile(sql, player, withPicks, now())),
    earlierRunsOf: (player) => connection.read((sql) => readEarlierRuns(sql, player, now())),
    write,
    keep: (offer) => connection.write((sql) => keepOffer(sql, offer, now(), maxBytes)),
    find: (id) => connection.read((sql) => findOffer(sql, id, now())),
    visit,
    close() {
      clearInterval(sweeper);
      connection.close();
    },
  };
  return store;
}
