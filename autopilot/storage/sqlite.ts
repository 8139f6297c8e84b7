import { SqliteAdapter, SqliteDialect, type Dialect } from 'kysely';
import sqlite, { type BindValues } from 'node-sqlite3-wasm';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { StorageError } from './storage-error';

const RETURNS_ROWS = /^\s*select\b|\breturning\b/i;

function isRunning(pid: number): boolean {
  try {
    // In a container, the process that was killed had this very id.
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** A killed process leaves the library's lock behind, and only its id shows that it has gone. */
function takeFolder(folder: string, file: string): () => void {
  const pidFile = join(folder, 'autopilot.pid');
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  writeFileSync(pidFile, '', { flag: 'a' });
  const owner = Number(readFileSync(pidFile, 'utf8'));
  if (isRunning(owner))
    throw new StorageError(
      `Process ${owner} is using ${folder}. Stop it first, or use PostgreSQL for several.`,
    );
  writeFileSync(pidFile, String(process.pid));
  rmSync(`${file}.lock`, { recursive: true, force: true });
  return () => rmSync(pidFile, { force: true });
}

class WholeMigrations extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** In this folder, or with none, in memory. */
export function sqliteDialect(folder: string | null): Dialect {
  const file = folder === null ? ':memory:' : join(folder, 'autopilot.db');
  const release = folder === null ? () => {} : takeFolder(folder, file);
  const db = new sqlite.Database(file);
  db.exec('pragma locking_mode=exclusive; pragma journal_mode=wal; pragma synchronous=full');
  // A deleted password must not linger in a free page.
  db.exec('pragma secure_delete=on');

  const dialect = new SqliteDialect({
    database: {
      prepare: (text) => ({
        reader: RETURNS_ROWS.test(text),
        all: (values) => db.all(text, values as BindValues),
        run: (values) => db.run(text, values as BindValues),
        iterate: (values) => db.all(text, values as BindValues).values(),
      }),
      close() {
        db.close();
        release();
      },
    },
  });
  return Object.assign(dialect, { createAdapter: () => new WholeMigrations() });
}
