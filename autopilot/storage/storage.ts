import { Kysely, Migrator, sql } from 'kysely';
import { firstValueFrom, from, merge, Subject, type Observable } from 'rxjs';
import { AccessPeriods } from './access-periods';
import { AlertRows } from './alert-rows';
import { Changes } from './changes';
import { HiddenRanges } from './hidden-ranges';
import { HistoryCursors } from './history-cursors';
import { Leases } from './leases';
import { Links } from './links';
import { migrationsFor } from './migrations';
import { OutageLog } from './outage-log';
import { Outbox } from './outbox';
import { Plans } from './plans';
import { Plays } from './plays';
import { postgresDialect } from './postgres';
import { SavedRows } from './saved-rows';
import { SettingStates } from './setting-states';
import { sqliteDialect } from './sqlite';
import { StepLog } from './step-log';
import { StorageError } from './storage-error';
import type { Database, Tables } from './tables';
import { VerifiedSessions } from './verified-sessions';
import { Zones } from './zones';

/** Any number will do, as long as every instance uses the same. */
const EDIT_LOCK = 7_406_001;

export type DatabaseLocation = { url: string } | { folder: string | null };

/** All that Autopilot keeps, the same over SQLite and PostgreSQL. */
export class Storage {
  readonly links: Links;
  readonly leases: Leases;
  readonly verifiedSessions: VerifiedSessions;
  readonly plans: Plans;
  readonly zones: Zones;
  readonly settingStates: SettingStates;
  readonly steps: StepLog;
  readonly saved: SavedRows;
  readonly cursors: HistoryCursors;
  readonly outages: OutageLog;
  readonly plays: Plays;
  readonly accessPeriods: AccessPeriods;
  readonly hiddenRanges: HiddenRanges;
  readonly changes: Changes;
  readonly alerts: AlertRows;
  readonly outbox: Outbox;

  constructor(
    readonly db: Database,
    private readonly isShared: boolean,
    /** Emits when any query has been answered. */
    private readonly answers$: Observable<unknown>,
  ) {
    this.links = new Links(db);
    this.leases = new Leases(db, isShared);
    this.verifiedSessions = new VerifiedSessions(db);
    this.plans = new Plans(db);
    this.zones = new Zones(db);
    this.settingStates = new SettingStates(db);
    this.steps = new StepLog(db);
    this.saved = new SavedRows(db);
    this.cursors = new HistoryCursors(db);
    this.outages = new OutageLog(db);
    this.plays = new Plays(db);
    this.accessPeriods = new AccessPeriods(db);
    this.hiddenRanges = new HiddenRanges(db);
    this.changes = new Changes(db);
    this.alerts = new AlertRows(db);
    this.outbox = new Outbox(db);
  }

  /** A transaction that no other edit overlaps, so that what it has checked stays true. */
  edit<T>(work: (storage: Storage) => Promise<T>): Promise<T> {
    return this.db.transaction().execute(async (db) => {
      if (this.isShared) await sql`select pg_advisory_xact_lock(${sql.lit(EDIT_LOCK)})`.execute(db);
      return work(new Storage(db, this.isShared, this.answers$));
    });
  }

  /** Reads that all see one moment. */
  snapshot<T>(work: (db: Database) => Promise<T>): Promise<T> {
    const transaction = this.db.transaction();
    return (this.isShared ? transaction.setIsolationLevel('repeatable read') : transaction).execute(
      work,
    );
  }

  /** Any answer will do, since SQLite keeps every other query waiting during an edit. */
  async ping(): Promise<void> {
    await firstValueFrom(merge(this.answers$, from(sql`select 1`.execute(this.db))));
  }

  close(): Promise<void> {
    return this.db.destroy();
  }
}

/** Brings the tables up to date first. */
export async function openStorage(where: DatabaseLocation): Promise<Storage> {
  const isShared = 'url' in where;
  const answers$ = new Subject<void>();
  const db = new Kysely<Tables>({
    log: ({ level }) => void (level === 'query' && answers$.next()),
    dialect: isShared ? postgresDialect(where.url) : sqliteDialect(where.folder),
  });
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: async () => migrationsFor(isShared) },
  }).migrateToLatest();
  if (error) {
    await db.destroy();
    const { message } = error as Error;
    throw new StorageError(
      `The database cannot be used: ${/is missing/.test(message) ? 'a newer version has written it.' : message}`,
    );
  }
  const storage = new Storage(db, isShared, answers$);
  if (!isShared) await storage.leases.forgetAll();
  return storage;
}
