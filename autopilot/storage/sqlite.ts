import { SqliteAdapter, SqliteDialect, type Dialect } from 'kysely';
import sqlite, { type BindValues, type Database, type Statement } from 'node-sqlite3-wasm';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { StorageError } from './storage-error';

const RETURNS_ROWS = /^\s*select\b|\breturning\b/i;
const STATEMENTS_KEPT = 300;

/** One over thousands of players is too large, and another kind may keep its lock until it is finalized. */
const isWorthKeeping = (text: string) =>
  text.length < 2000 && /^(select|insert|update|delete|begin|commit)\b/.test(text);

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

/** Preparing a small query takes longer than running it, so the latest ones are kept prepared. */
function preparedStatements(db: Database) {
  const kept = new Map<string, Statement>();
  function keepAtMost(count: number) {
    for (const [text, statement] of kept) {
      if (kept.size <= count) return;
      statement.finalize();
      kept.delete(text);
    }
  }
  function use<T>(text: string, work: (statement: Statement) => T): T {
    const statement = kept.get(text) ?? db.prepare(text);
    kept.delete(text);
    try {
      const result = work(statement);
      if (isWorthKeeping(text)) kept.set(text, statement);
      return result;
    } finally {
      // One that has failed cannot be used again.
      if (!kept.has(text)) statement.finalize();
      keepAtMost(STATEMENTS_KEPT);
    }
  }
  return { use, forgetAll: () => keepAtMost(0) };
}

/** In this folder, or with none, in memory. */
export function sqliteDialect(folder: string | null): Dialect {
  const file = folder === null ? ':memory:' : join(folder, 'autopilot.db');
  const release = folder === null ? () => {} : takeFolder(folder, file);
  const db = new sqlite.Database(file);
  db.exec('pragma locking_mode=exclusive; pragma journal_mode=wal; pragma synchronous=full');
  // A deleted password must not linger in a free page.
  db.exec('pragma secure_delete=on');

  const { use, forgetAll } = preparedStatements(db);
  const dialect = new SqliteDialect({
    database: {
      prepare: (text) => ({
        reader: RETURNS_ROWS.test(text),
        all: (values) => use(text, (statement) => statement.all(values as BindValues)),
        run: (values) => use(text, (statement) => statement.run(values as BindValues)),
        iterate: (values) => db.all(text, values as BindValues).values(),
      }),
      close() {
        forgetAll();
        db.close();
        release();
      },
    },
  });
  return Object.assign(dialect, { createAdapter: () => new WholeMigrations() });
}
