// Nothing here outlives a transaction, or is a start-up parameter. Behind PgBouncer, the next transaction has
// another session, and an unknown parameter is refused.
import {
  CompiledQuery,
  PostgresAdapter,
  PostgresDialect,
  PostgresDriver,
  sql,
  type Dialect,
  type TransactionSettings,
} from 'kysely';
import pg from 'pg';
import type { Database } from './tables';

const CONNECT_PATIENCE_MS = 15_000;
const QUERY_PATIENCE_MS = 60_000;
/** The server ends a transaction whose instance has said nothing for this long, and so frees its locks. */
const IDLE_PATIENCE_MS = 15_000;
/** Longer, so that an edit outlasts a stalled one. */
export const LOCK_PATIENCE_MS = 20_000;
/** Any number but the edits' will do, as long as every instance uses the same. */
const MIGRATION_LOCK = 7_406_002;

/** A session that cannot send its reply is not idle, so the last is for an instance that stalls while it reads. */
const TIME_OUTS = `set local lock_timeout = ${LOCK_PATIENCE_MS};
  set local idle_in_transaction_session_timeout = ${IDLE_PATIENCE_MS};
  set local tcp_user_timeout = ${IDLE_PATIENCE_MS}`;

type Connection = Parameters<PostgresDriver['rollbackTransaction']>[0];

/** Begins each transaction with these statements. */
class PreambleDriver extends PostgresDriver {
  constructor(
    pool: pg.Pool,
    private readonly preamble: string,
  ) {
    super({ pool });
  }

  override async beginTransaction(connection: Connection, settings: TransactionSettings) {
    await super.beginTransaction(connection, settings);
    try {
      await connection.executeQuery(CompiledQuery.raw(this.preamble));
    } catch (error) {
      // Kysely takes the transaction for not begun, and would hand it to the next query.
      await this.rollbackTransaction(connection);
      throw error;
    }
  }
}

/** Kysely's own lock belongs to a session. */
class WithoutMigrationLock extends PostgresAdapter {
  override async acquireMigrationLock(): Promise<void> {}
  override async releaseMigrationLock(): Promise<void> {}
}

function dialectFor(config: pg.PoolConfig, preamble: string): Dialect {
  const pool = new pg.Pool({ connectionTimeoutMillis: CONNECT_PATIENCE_MS, ...config });
  // A connection that breaks would otherwise end the process. Its query reports the error.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  return Object.assign(new PostgresDialect({ pool }), {
    createDriver: () => new PreambleDriver(pool, preamble),
    createAdapter: () => new WithoutMigrationLock(),
  });
}

export const postgresDialect = (connectionString: string): Dialect =>
  dialectFor({ connectionString, query_timeout: QUERY_PATIENCE_MS }, TIME_OUTS);

/** For the migrator alone. One instance migrates at a time, and it may take as long as it needs. */
export const migratingDialect = (connectionString: string): Dialect =>
  dialectFor(
    { connectionString },
    `set local lock_timeout = 0; select pg_advisory_xact_lock(${MIGRATION_LOCK}); ${TIME_OUTS}`,
  );

/** For a transaction that waits on a pipe, as an export and an import do. */
export async function allowIdling(transaction: Database): Promise<void> {
  await sql`set local idle_in_transaction_session_timeout = 0`.execute(transaction);
}
