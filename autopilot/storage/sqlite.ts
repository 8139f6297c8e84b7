import type { Dialect } from 'kysely';
import type Libsql from 'libsql';
import { existsSync, mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { onDisk } from './disk-problems';
import { dialectOver, preparedStatements, RETURNS_ROWS } from './sqlite-dialect';
import { StorageError } from './storage-error';

const DATABASE = 'autopilot.db';
const LOCK = 'autopilot.lock';
/** What a release without system locks left behind when it was killed. */
const LEFTOVERS = ['autopilot.pid', 'autopilot.db.lock'];
/** How long to wait for another program's lock. The whole process waits meanwhile. */
export const LOCK_WAIT_MS = 250;
/** A reader may have to wait while a process starts after a kill. */
const READER_WAIT_MS = 5000;
/** The log grows while a long read is open, and is cut back to this afterwards. */
const LOG_BYTES_KEPT = 8_000_000;
const WRITES = /^(insert|update|delete)\b/;

async function loadLibsql(): Promise<typeof Libsql> {
  try {
    return (await import('libsql')).default;
  } catch (error) {
    throw new StorageError(
      `A database in a folder needs the package libsql, which cannot be loaded: ${(error as Error).message.split('\n')[0]}\n` +
        'Install Roomtone again with a network and without --omit=optional, or set DATABASE_URL to use PostgreSQL.',
    );
  }
}

/** libsql binds every number as a real, so that 5 is "5.0" as text, and a boolean aborts the process. */
function bindable(value: unknown): unknown {
  if (typeof value === 'boolean' || Number.isSafeInteger(value)) return BigInt(value as number);
  if (typeof value === 'object' && value) throw new TypeError('SQLite cannot store an object.');
  return value;
}

/** SQLite would let everybody read a file that it makes. Its log takes the mode of the database. */
function privateFile(folder: string, name: string): string {
  const file = join(folder, name);
  if (!existsSync(file)) writeFileSync(file, '', { flag: 'a', mode: 0o600 });
  return file;
}

/** A transaction that stays open on an empty file. The system ends it with the process, however that ends. */
function lockFolder(Database: typeof Libsql, folder: string): Libsql.Database {
  const lock = new Database(privateFile(folder, LOCK), { timeout: LOCK_WAIT_MS });
  try {
    lock.exec('pragma journal_mode=memory; begin exclusive');
    return lock;
  } catch (error) {
    lock.close();
    if ((error as { code?: string }).code !== 'SQLITE_BUSY') throw error;
    throw new StorageError(
      `Another Autopilot is using ${folder}. Stop it first, or use PostgreSQL for several.`,
    );
  }
}

/**
 * A prepared write that finds the database locked stays open until it is collected, and no commit works
 * meanwhile. So the lock is always taken first, by `exec`, which leaves nothing open.
 */
function inOwnTransaction<T>(db: Libsql.Database, write: () => T): T {
  db.exec('begin immediate');
  try {
    const result = write();
    db.exec('commit');
    return result;
  } finally {
    if (db.inTransaction) db.exec('rollback');
  }
}

/** With no lock, it is a reader's. */
function dialectFor(folder: string, db: Libsql.Database, lock?: Libsql.Database): Dialect {
  const { use, forgetAll } = preparedStatements((text) => db.prepare(text));
  const execute = <T>(text: string, work: (statement: Libsql.Statement<unknown[]>) => T) =>
    onDisk(folder, () =>
      WRITES.test(text) && !db.inTransaction
        ? inOwnTransaction(db, () => use(text, work))
        : use(text, work),
    );
  const all = (text: string, values: readonly unknown[]) =>
    execute(text, (statement) => statement.all(values.map(bindable)));
  function run(text: string, values: readonly unknown[]) {
    if (text !== 'begin') return execute(text, (statement) => statement.run(values.map(bindable)));
    onDisk(folder, () => db.exec(lock ? 'begin immediate' : 'begin'));
    return { changes: 0, lastInsertRowid: 0 };
  }
  return dialectOver({
    get inTransaction() {
      return db.inTransaction;
    },
    prepare: (text) => ({
      reader: RETURNS_ROWS.test(text),
      all: (values) => all(text, values),
      run: (values) => run(text, values),
      iterate: (values) => all(text, values).values(),
    }),
    close() {
      forgetAll();
      db.close();
      lock?.close();
    },
  });
}

/** For the one process that works on this folder. Others may read it meanwhile. */
export async function ownedFolderDialect(folder: string): Promise<Dialect> {
  const Database = await loadLibsql();
  return onDisk(folder, () => {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const lock = lockFolder(Database, folder);
    try {
      for (const name of LEFTOVERS) rmSync(join(folder, name), { recursive: true, force: true });
      const db = new Database(privateFile(folder, DATABASE), { timeout: LOCK_WAIT_MS });
      db.exec(`pragma journal_mode=wal; pragma journal_size_limit=${LOG_BYTES_KEPT};
        pragma synchronous=full; pragma secure_delete=on`);
      return dialectFor(folder, db, lock);
    } catch (error) {
      lock.close();
      throw error;
    }
  });
}

export async function readOnlyFolderDialect(folder: string): Promise<Dialect> {
  const file = join(folder, DATABASE);
  if (!onDisk(folder, () => statSync(file, { throwIfNoEntry: false })))
    throw new StorageError(`There is no database in ${folder}. Name its folder with --data.`);
  const Database = await loadLibsql();
  const address = `${pathToFileURL(file).href}?mode=ro`;
  return onDisk(folder, () =>
    dialectFor(folder, new Database(address, { timeout: READER_WAIT_MS })),
  );
}
