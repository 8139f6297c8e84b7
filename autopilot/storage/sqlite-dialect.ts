import { SqliteAdapter, SqliteDialect, type Dialect, type SqliteDatabase } from 'kysely';

export const RETURNS_ROWS = /^\s*(select|with|pragma)\b|\breturning\b/i;
const STATEMENTS_KEPT = 300;

/** One over thousands of players is too large, and another kind may keep its lock until it is finalized. */
const isWorthKeeping = (text: string) =>
  text.length < 2000 && /^(select|insert|update|delete|begin|commit)\b/.test(text);

/** Preparing a small query takes longer than running it, so the latest ones are kept prepared. */
export function preparedStatements<Statement>(
  prepare: (text: string) => Statement,
  finalize?: (statement: Statement) => void,
) {
  const kept = new Map<string, Statement>();
  function keepAtMost(count: number) {
    for (const [text, statement] of kept) {
      if (kept.size <= count) return;
      finalize?.(statement);
      kept.delete(text);
    }
  }
  function use<T>(text: string, work: (statement: Statement) => T): T {
    const statement = kept.get(text) ?? prepare(text);
    kept.delete(text);
    try {
      const result = work(statement);
      if (isWorthKeeping(text)) kept.set(text, statement);
      return result;
    } finally {
      // One that has failed cannot be used again.
      if (!kept.has(text)) finalize?.(statement);
      keepAtMost(STATEMENTS_KEPT);
    }
  }
  return { use, forgetAll: () => keepAtMost(0) };
}

class WholeMigrations extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

export const dialectOver = (database: SqliteDatabase): Dialect =>
  Object.assign(new SqliteDialect({ database }), { createAdapter: () => new WholeMigrations() });
