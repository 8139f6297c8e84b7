import { Kysely, Migrator, sql, type Dialect } from 'kysely';
import { AccessPeriods } from './access-periods';
import { AlertRows } from './alert-rows';
import { Changes } from './changes';
import { DatabaseWatch } from './database-watch';
import { Groups } from './groups';
import { HiddenRanges } from './hidden-ranges';
import { HistoryCursors } from './history-cursors';
import { HoursRows } from './hours-rows';
import { Leases } from './leases';
import { Links } from './links';
import { MIGRATION_COUNT, migrationCountOf, migrationsFor } from './migrations';
import { NewStores } from './new-stores';
import { OutageLog } from './outage-log';
import { Outbox } from './outbox';
import { Passes } from './passes';
import { PasswordEraser } from './password-eraser';
import { Plans } from './plans';
import { Plays } from './plays';
import { allowIdling, migratingDialect, postgresDialect } from './postgres';
import { Restores } from './restores';
import { SavedRows } from './saved-rows';
import { SettingStates } from './setting-states';
import { ownedFolderDialect, readOnlyFolderDialect } from './sqlite';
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
  readonly passes: Passes;
  readonly zones: Zones;
  readonly hours: HoursRows;
  readonly groups: Groups;
  readonly newStores: NewStores;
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
  readonly restores: Restores;

  constructor(
    readonly db: Database,
    private readonly isShared: boolean,
    private readonly watch: DatabaseWatch,
    /** Only for the process that holds a folder. */
    readonly eraser?: PasswordEraser,
  ) {
    this.links = new Links(db);
    this.leases = new Leases(db, isShared);
    this.verifiedSessions = new VerifiedSessions(db);
    this.plans = new Plans(db);
    this.passes = new Passes(db);
    this.zones = new Zones(db);
    this.hours = new HoursRows(db);
    this.groups = new Groups(db);
    this.newStores = new NewStores(db);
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
    this.restores = new Restores(db);
  }

  /** A transaction that no other edit overlaps, so that what it has checked stays true. */
  edit<T>(work: (storage: Storage) => Promise<T>): Promise<T> {
    return this.db.transaction().execute(async (db) => {
      if (this.isShared) await sql`select pg_advisory_xact_lock(${sql.lit(EDIT_LOCK)})`.execute(db);
      return work(new Storage(db, this.isShared, this.watch));
    });
  }

  /** In an edit, so that it may wait on a pipe for as long as that takes. */
  async allowIdling(): Promise<void> {
    if (this.isShared) await allowIdling(this.db);
  }

  /** Reads that all see one moment. */
  snapshot<T>(work: (db: Database) => Promise<T>): Promise<T> {
    const transaction = this.db.transaction();
    if (!this.isShared) return transaction.execute(work);
    return transaction.setIsolationLevel('repeatable read').execute(async (db) => {
      await allowIdling(db);
      return work(db);
    });
  }

  /** What is wrong with its disk, if anything. It rejects if the database does not answer. */
  check(): Promise<string | undefined> {
    return this.watch.check(this.db);
  }

  async close(): Promise<void> {
    await this.eraser?.stop();
    await this.db.destroy();
  }
}

const NEWER = 'The database cannot be used: a newer version has written it.';

/** Closes it again if `prepare` fails. */
async function connect(
  dialect: Dialect,
  { isShared, holdsFolder = false }: { isShared: boolean; holdsFolder?: boolean },
  prepare: (storage: Storage) => Promise<void>,
): Promise<Storage> {
  const watch = new DatabaseWatch();
  const db = new Kysely<Tables>({ log: (event) => watch.note(event), dialect });
  const storage = new Storage(
    db,
    isShared,
    watch,
    holdsFolder ? new PasswordEraser(db) : undefined,
  );
  try {
    await prepare(storage);
    return storage;
  } catch (error) {
    await db.destroy();
    if (error instanceof StorageError) throw error;
    throw new StorageError(`The database cannot be used: ${(error as Error).message}`);
  }
}

async function dialectFor(where: DatabaseLocation): Promise<Dialect> {
  if ('url' in where) return postgresDialect(where.url);
  if (where.folder !== null) return ownedFolderDialect(where.folder);
  // On demand, since its WebAssembly takes memory that only a demo needs to spend.
  return (await import('./sqlite-memory')).memoryDialect();
}

/** Takes a folder for this process alone, and brings the tables up to date. With no folder, it is in memory. */
export async function openStorage(where: DatabaseLocation): Promise<Storage> {
  const isShared = 'url' in where;
  const kind = { isShared, holdsFolder: !isShared && where.folder !== null };
  return connect(await dialectFor(where), kind, async ({ db, leases, eraser }) => {
    const migrating = isShared ? new Kysely<Tables>({ dialect: migratingDialect(where.url) }) : db;
    const { error } = await new Migrator({
      db: migrating,
      provider: { getMigrations: async () => migrationsFor(isShared) },
    }).migrateToLatest();
    if (isShared) await migrating.destroy();
    if (error) throw /is missing/.test(String(error)) ? new StorageError(NEWER) : error;
    if (!isShared) await leases.forgetAll();
    await eraser?.start();
  });
}

/** For reading beside a running process. It changes nothing, so an older database stays as it is. */
export async function readStorage(
  where: DatabaseLocation,
  { mayBeOlder = false } = {},
): Promise<Storage> {
  const isShared = 'url' in where;
  const dialect = isShared
    ? postgresDialect(where.url)
    : await readOnlyFolderDialect(where.folder ?? '');
  return connect(dialect, { isShared }, async ({ db }) => {
    const count = await migrationCountOf(db);
    if (!count) throw new StorageError('Autopilot has never run on this database.');
    if (count > MIGRATION_COUNT) throw new StorageError(NEWER);
    if (count < MIGRATION_COUNT && !mayBeOlder)
      throw new StorageError(
        'An older version has written this database. Start Autopilot once to upgrade it.',
      );
  });
}
