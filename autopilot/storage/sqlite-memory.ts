import type { Dialect } from 'kysely';
import sqlite, { type BindValues } from 'node-sqlite3-wasm';
import { dialectOver, preparedStatements, RETURNS_ROWS } from './sqlite-dialect';

/** For the demos. This build runs on any machine with nothing installed, but takes no system locks. */
export function memoryDialect(): Dialect {
  const db = new sqlite.Database(':memory:');
  const { use, forgetAll } = preparedStatements(
    (text) => db.prepare(text),
    (statement) => statement.finalize(),
  );
  return dialectOver({
    prepare: (text) => ({
      reader: RETURNS_ROWS.test(text),
      all: (values) => use(text, (statement) => statement.all(values as BindValues)),
      run: (values) => use(text, (statement) => statement.run(values as BindValues)),
      iterate: (values) => db.all(text, values as BindValues).values(),
    }),
    close() {
      forgetAll();
      db.close();
    },
  });
}
