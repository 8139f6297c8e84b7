import { sql } from 'kysely';
import { namesOf } from '../../src/domain/shared/form';
import { diskProblemOf } from './disk-problems';
import { MIGRATION_COUNT, migrationCountOf } from './migrations';
import type { Storage } from './storage';
import { StorageError } from './storage-error';
import type { Database } from './tables';
import { upgradeRows } from './upgrade-rows';

const FORMAT = 'roomtone-autopilot';
/** Leases, tries, verified sessions and restores are left out: they belong to one running system. */
const KEPT = {
  links: ['user_id'],
  plans: ['id'],
  zones: ['place'],
  store_groups: ['id'],
  group_stores: ['group_id', 'place'],
  hours: ['id'],
  hours_uses: ['level', 'key'],
  default_authors: ['user_id'],
  new_stores: ['user_id', 'place'],
  passes: ['id'],
  holds: ['player', 'kind'],
  steps: ['player', 'kind', 'seq'],
  saved: ['user_id', 'key'],
  watches: ['player'],
  spells: ['player', 'to_at', 'kind'],
  plays: ['player', 'started_at', 'track'],
  tracks: ['id'],
  tenures: ['user_id', 'player'],
  lists: ['user_id'],
  hidden_ranges: ['user_id', 'player', 'from_at'],
  changes: ['player', 'at', 'id'],
  alerts: ['user_id'],
  outbox: ['id'],
} as const;
/** Of database 0002. They only repeated what its plans and its log of steps say. */
const DROPPED = { plan_players: ['player', 'plan_id'], misses: ['at', 'id'] };
/** Later migrations only add tables, and columns that may be empty. */
const ROWS_CHANGED_IN = 3;
const NOT_WHOLE = 'This is not a whole export of Autopilot. Nothing was imported.';
const PAGE = 1000;
/** A row of these may name 5,000 players. */
const LARGE = ['plans', 'passes', 'saved', 'alerts', 'outbox'];
const LARGE_PAGE = 10;
const CHUNK_LENGTH = 64_000;

type Kept = keyof typeof KEPT;
type Row = Record<string, unknown>;

const pageOf = (table: string) => (LARGE.includes(table) ? LARGE_PAGE : PAGE);

/** By key, since an offset would read millions of plays again for each page. */
async function* pagesOf(db: Database, table: string, columns: readonly string[]) {
  const key = sql.join(columns.map((name) => sql.ref(name)));
  for (let after = sql``; ;) {
    const { rows } =
      await sql<Row>`select * from ${sql.table(table)} ${after} order by ${key} limit ${pageOf(table)}`.execute(
        db,
      );
    const last = rows.at(-1);
    if (!last) return;
    yield rows;
    after = sql`where (${key}) > (${sql.join(columns.map((name) => last[name]))})`;
  }
}

interface ExportOptions {
  atMs?: number;
  /** It then has no passwords, and no waiting messages, since its process goes on to send those. */
  isDaily?: boolean;
}

/**
 * A line of JSON for each row, between a head and an end. Passwords stay encrypted. An older database
 * is written in its own format, which the release that made it can import.
 */
export async function exportTo(
  storage: Storage,
  write: (line: string) => unknown,
  { atMs = Date.now(), isDaily = false }: ExportOptions = {},
): Promise<void> {
  const line = (value: object) => write(`${JSON.stringify(value)}\n`);
  function exported(table: string, row: Row): Row {
    if (table === 'links')
      return { ...row, owner: '', lease_until: 0, ...(isDaily && { sealed_password: '' }) };
    const isLeftToSend = isDaily && table === 'outbox' && row.status === 'waiting';
    return isLeftToSend ? { ...row, status: 'unconfirmed', next_at: null } : row;
  }
  await storage.snapshot(async (db) => {
    const present = (await db.introspection.getTables()).map(({ name }) => name);
    const migrations = await migrationCountOf(db);
    await line({ format: FORMAT, migrations, at: new Date(atMs).toISOString() });
    for (const [table, columns] of Object.entries({ ...KEPT, ...DROPPED })) {
      if (!present.includes(table)) continue;
      for await (const rows of pagesOf(db, table, columns))
        for (const row of rows) await line({ table, row: exported(table, row) });
    }
    await line({ end: true });
  });
}

/** The same in pieces of many lines, since a write for each line would take most of the time. */
export async function exportInChunks(
  storage: Storage,
  write: (chunk: string) => unknown,
  options?: ExportOptions,
): Promise<void> {
  let chunk = '';
  async function flush() {
    await write(chunk);
    chunk = '';
  }
  await exportTo(storage, (line) => (chunk += line).length > CHUNK_LENGTH && flush(), options);
  await flush();
}

export async function isEmpty({ db }: Storage): Promise<boolean> {
  for (const table of namesOf(KEPT))
    if (await db.selectFrom(table).selectAll().limit(1).executeTakeFirst()) return false;
  return true;
}

function entryIn(line: string, number: number) {
  try {
    return Object(JSON.parse(line)) as {
      format?: string;
      migrations?: number;
      at?: string;
      end?: true;
      table: Kept;
      row: never;
    };
  } catch {
    throw new StorageError(`Line ${number} of the export cannot be read. Nothing was imported.`);
  }
}

async function insertAll(db: Database, lines: AsyncIterable<string> | Iterable<string>) {
  let [number, isOld, hasEnded, atMs] = [0, false, false, NaN];
  let batch = { table: 'links' as Kept, rows: [] as never[] };
  async function flush(next: Kept) {
    if (batch.rows.length) await db.insertInto(batch.table).values(batch.rows).execute();
    batch = { table: next, rows: [] };
  }
  // To the very last byte, since a compressed file has its checksum there.
  for await (const line of lines) {
    if (hasEnded && !line.trim()) continue;
    const { format, migrations = 0, at = '', end, table, row } = entryIn(line, ++number);
    if (hasEnded || (number === 1 && format !== FORMAT)) throw new StorageError(NOT_WHOLE);
    if (number === 1) {
      if (migrations > MIGRATION_COUNT)
        throw new StorageError('A newer version made this export. Upgrade first.');
      [isOld, atMs] = [migrations < ROWS_CHANGED_IN, Date.parse(at)];
    } else if (end) hasEnded = true;
    else if (Object.hasOwn(KEPT, table)) {
      if (table !== batch.table || batch.rows.length === pageOf(table)) await flush(table);
      batch.rows.push(row);
    } else if (!isOld || !Object.hasOwn(DROPPED, table)) throw new StorageError(NOT_WHOLE);
  }
  if (!hasEnded) throw new StorageError(NOT_WHOLE);
  await flush(batch.table);
  if (isOld) await upgradeRows(db);
  return { count: number - 2, atMs };
}

/** For an export of 0002, which has no date. */
async function newestMsIn({ db, links }: Storage): Promise<number> {
  const plans = await db.selectFrom('plans').select('saved_at').execute();
  return [
    ...(await links.all()).flatMap(({ statusAtMs, health }) => [statusAtMs, health.seenAtMs ?? 0]),
    ...plans.map(({ saved_at }) => saved_at),
  ].reduce((newest, ms) => Math.max(newest, ms), 0);
}

/** Before any engine can try them. Their users are told when one next runs. */
async function stopLinksWithoutPassword({ links }: Storage, atMs: number): Promise<void> {
  for (const link of await links.all()) {
    if (link.status !== 'on' || link.sealedPassword) continue;
    await links.setStatus(link, 'refused', atMs);
    await links.noteHealth(link.userId, { ...link.health, stopCause: 'restored' });
  }
}

/** All of it or nothing, and only into an empty database. Gives the count of rows. */
export function importFrom(
  storage: Storage,
  lines: () => AsyncIterable<string> | Iterable<string>,
): Promise<number> {
  return storage
    .edit(async (edited) => {
      await edited.allowIdling();
      if (!(await isEmpty(edited)))
        throw new StorageError('This database is not empty. Import into a new one.');
      const { count, atMs } = await insertAll(edited.db, lines());
      const backupAtMs = Number.isNaN(atMs) ? await newestMsIn(edited) : atMs;
      await stopLinksWithoutPassword(edited, backupAtMs);
      await edited.passes.suspendAll();
      await edited.restores.noteForAllLinks(backupAtMs);
      return count;
    })
    .catch((error: Error) => {
      if (error instanceof StorageError || diskProblemOf(error)) throw error;
      throw new StorageError(`The export cannot be read: ${error.message}. Nothing was imported.`);
    });
}
