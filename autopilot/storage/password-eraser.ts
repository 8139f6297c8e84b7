import { sql } from 'kysely';
import { LOCK_WAIT_MS } from './sqlite';
import type { Database } from './tables';

const EVERY_MS = 1000;

/** Temporary, so they belong to this connection and are in no file. */
const WATCH = [
  'create temp table deletions (one integer)',
  `create temp trigger password_changed after update of sealed_password on main.links
    when old.sealed_password not in ('', new.sealed_password)
    begin insert into deletions values (1); end`,
  `create temp trigger link_deleted after delete on main.links
    begin insert into deletions values (1); end`,
];

/** `secure_delete` misses the copies that rows leave as they move. With no trigger, a whole table's pages are zeroed. */
const REWRITE = [
  'drop trigger if exists temp.password_changed',
  'drop trigger if exists temp.link_deleted',
  'drop table if exists temp.deletions',
  'create temp table kept as select * from links',
  'delete from links',
  'insert into links select * from kept',
  'drop table kept',
];

/** Takes deleted passwords out of SQLite's files, whichever statement deleted them. */
export class PasswordEraser {
  private timer?: NodeJS.Timeout;
  private erasing: Promise<void> | null = null;
  private mayBeInLog = false;

  constructor(private readonly db: Database) {}

  /** It erases first, since the last process may have been killed before it could. */
  async start(): Promise<void> {
    await this.rewriteLinks();
    await this.emptyLog();
    this.timer = setInterval(() => void this.erase(), EVERY_MS).unref();
  }

  /** After a failure, which the health check reports, the next call tries again. */
  erase(): Promise<void> {
    return (this.erasing ??= this.eraseWhatIsDue()
      .catch(() => {})
      .finally(() => (this.erasing = null)));
  }

  async stop(): Promise<void> {
    if (!this.timer) return;
    clearInterval(this.timer);
    await this.erasing;
    // Also so that the database is one whole file while no process runs.
    this.mayBeInLog = true;
    await this.erase();
  }

  private async eraseWhatIsDue(): Promise<void> {
    const { rows } = await sql`select 1 from temp.deletions limit 1`.execute(this.db);
    if (rows.length) await this.rewriteLinks();
    if (this.mayBeInLog) await this.emptyLog();
  }

  private async rewriteLinks(): Promise<void> {
    await this.db.transaction().execute(async (db) => {
      for (const statement of [...REWRITE, ...WATCH]) await sql.raw(statement).execute(db);
    });
    this.mayBeInLog = true;
  }

  /** It does not wait for a read in progress, which still needs the old pages. */
  private emptyLog(): Promise<void> {
    return this.db.connection().execute(async (db) => {
      await sql`pragma busy_timeout=0`.execute(db);
      try {
        const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db);
        this.mayBeInLog = rows[0]?.busy !== 0;
      } finally {
        await sql`pragma busy_timeout=${sql.lit(LOCK_WAIT_MS)}`.execute(db);
      }
    });
  }
}
