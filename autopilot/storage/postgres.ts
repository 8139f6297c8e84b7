import { PostgresDialect, type Dialect } from 'kysely';
import pg from 'pg';

const DATABASE_PATIENCE_MS = 15_000;

export function postgresDialect(connectionString: string): Dialect {
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: DATABASE_PATIENCE_MS,
    query_timeout: 4 * DATABASE_PATIENCE_MS,
  });
  // A connection that breaks would otherwise end the process. Its query reports the error.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  return new PostgresDialect({ pool });
}
