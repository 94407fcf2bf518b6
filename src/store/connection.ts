import { mkdirSync, statSync } from 'node:fs';
import Database from 'libsql';
import type { Logger } from 'pino';
import { requireWritable, storeFile } from './file.ts';
import { problemWith, type StoreError } from './problem.ts';
import { FORMAT, knownFormat, migrationFrom } from './schema.ts';

/** The statement for this SQL, prepared once. */
export type Sql = (source: string) => Database.Statement;

interface Link {
  readonly db: Database.Database;
  readonly sql: Sql;
  readonly inode: bigint | undefined;
}

/** libsql frees a closed connection only when its statements are collected, so reopening is paced. */
const REOPEN_AFTER_MS = 1000;

const inodeOf = (file: string): bigint | undefined => statSync(file, { bigint: true, throwIfNoEntry: false })?.ino;
const formatOf = ({ sql }: Link): number => knownFormat(sql('PRAGMA user_version').get());

/**
 * libsql leaves a prepared statement that met a lock running, and every later COMMIT then fails. So the lock is always
 * taken first, by `exec`, which leaves nothing behind.
 */
function transact<T>({ db }: Link, work: () => T): T {
  db.exec('BEGIN IMMEDIATE');
  try {
    const result = work();
    db.exec('COMMIT');
    return result;
  } finally {
    // After some failures, such as a full disk, SQLite has rolled back already.
    if (db.inTransaction) db.exec('ROLLBACK');
  }
}

function connect(dataDir: string, lockWaitMs: number): Link {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  requireWritable(dataDir);
  const db = new Database(storeFile(dataDir));
  const statements = new Map<string, Database.Statement>();
  const sql: Sql = (source) => {
    const statement = statements.get(source) ?? db.prepare(source);
    statements.set(source, statement);
    return statement;
  };
  try {
    const link = { db, sql, inode: inodeOf(storeFile(dataDir)) };
    db.exec(`PRAGMA busy_timeout = ${lockWaitMs}`);
    // Before anything that writes, so that a newer store stays untouched.
    const format = formatOf(link);
    db.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON');
    // Read again under the lock, since another process may be doing the same.
    if (format < FORMAT) transact(link, () => db.exec(migrationFrom(formatOf(link))));
    return link;
  } catch (error) {
    db.close();
    throw error;
  }
}

/** The store's file, opened on demand and again after any failure. It never repairs or removes a file. */
export class Connection {
  readonly #dataDir: string;
  readonly #lockWaitMs: number;
  readonly #log: Logger | undefined;
  #link: Link | undefined;
  #openedAt = -Infinity;
  /** The last failure, until a write succeeds. */
  #problem: StoreError | undefined;
  #closed = false;

  constructor(dataDir: string, lockWaitMs: number, log?: Logger) {
    this.#dataDir = dataDir;
    this.#lockWaitMs = lockWaitMs;
    this.#log = log;
  }

  /** Throws a `StoreError`. */
  read<T>(work: (sql: Sql) => T): T {
    return this.#use(({ sql }) => work(sql));
  }

  /** All or nothing. Throws a `StoreError`. */
  write<T>(work: (sql: Sql) => T): T {
    const result = this.#use((link) =>
      transact(link, () => {
        // A newer release may have migrated the file since it was opened.
        formatOf(link);
        return work(link.sql);
      }),
    );
    if (this.#problem) this.#log?.info('The store works again.');
    this.#problem = undefined;
    return result;
  }

  /** Empties the write-ahead log, where deleted rows would linger. */
  checkpoint(): void {
    try {
      this.#link?.db.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    } catch {
      // What was committed stands, and the next sweep tries again.
    }
  }

  close(): void {
    this.#closed = true;
    this.#disconnect();
  }

  #disconnect(): void {
    this.#link?.db.close();
    this.#link = undefined;
  }

  #current(): Link {
    if (this.#closed) throw new Error('it is closed');
    if (this.#link && this.#link.inode !== inodeOf(storeFile(this.#dataDir))) {
      this.#log?.warn('The store was moved, replaced or deleted. Opening what is in DATA_DIR now.');
      // The log's rows belong to the file that left.
      this.checkpoint();
      this.#disconnect();
    }
    const due = performance.now() - this.#openedAt >= REOPEN_AFTER_MS;
    if (this.#problem && due) this.#disconnect();
    if (this.#link) return this.#link;
    if (this.#problem && !due) throw this.#problem;
    this.#openedAt = performance.now();
    this.#link = connect(this.#dataDir, this.#lockWaitMs);
    return this.#link;
  }

  #use<T>(work: (link: Link) => T): T {
    try {
      return work(this.#current());
    } catch (error) {
      const problem = problemWith(storeFile(this.#dataDir), error);
      if (problem.message !== this.#problem?.message) this.#log?.error(problem.message);
      this.#problem = problem;
      throw problem;
    }
  }
}
