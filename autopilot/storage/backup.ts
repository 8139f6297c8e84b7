import { sql } from 'kysely';
import { namesOf } from '../../src/domain/shared/form';
import { MIGRATION_COUNT } from './migrations';
import type { Storage } from './storage';
import { StorageError } from './storage-error';
import { upgradeRows } from './upgrade-rows';

const FORMAT = 'roomtone-autopilot';
/** Leases, tries and verified sessions are left out: they belong to one running system. */
const KEPT = {
  links: ['user_id'],
  plans: ['id'],
  zones: ['place'],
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
const DROPPED = ['plan_players', 'misses'];
const PAGE = 1000;

type Kept = keyof typeof KEPT;

/** A line of JSON for each row, between a head and an end. Passwords stay encrypted. */
export async function exportTo(storage: Storage, write: (line: string) => unknown): Promise<void> {
  const line = (value: object) => write(`${JSON.stringify(value)}\n`);
  await storage.snapshot(async (db) => {
    await line({ format: FORMAT, migrations: MIGRATION_COUNT });
    for (const table of namesOf(KEPT)) {
      const key = sql.join(KEPT[table].map((name) => sql.ref(name)));
      const ordered = db.selectFrom(table).selectAll().orderBy(key).limit(PAGE);
      // By key, since an offset would read millions of plays again for each page.
      const after = (row: Record<string, unknown>) =>
        ordered.where(sql<boolean>`(${key}) > (${sql.join(KEPT[table].map((name) => row[name]))})`);
      for (
        let rows = await ordered.execute();
        rows.length;
        rows = await after({ ...rows.at(-1) }).execute()
      )
        for (const row of rows)
          await line({
            table,
            row: table === 'links' ? { ...row, owner: '', lease_until: 0 } : row,
          });
    }
    await line({ end: true });
  });
}

function entryIn(line: string, number: number) {
  try {
    return Object(JSON.parse(line)) as {
      format?: string;
      migrations?: number;
      end?: true;
      table: Kept;
      row: never;
    };
  } catch {
    throw new StorageError(`Line ${number} of the export cannot be read. Nothing was imported.`);
  }
}

/** All of it or nothing, and only into an empty database. Gives the count of rows. */
export function importFrom(
  storage: Storage,
  lines: () => AsyncIterable<string> | Iterable<string>,
): Promise<number> {
  return storage.edit(async (edited) => {
    const { db } = edited;
    await edited.allowIdling();
    for (const table of namesOf(KEPT)) {
      const rows = await db.selectFrom(table).selectAll().limit(1).execute();
      if (rows.length) throw new StorageError('This database is not empty. Import into a new one.');
    }
    let [number, isOld] = [0, false];
    let batch = { table: 'links' as Kept, rows: [] as never[] };
    async function flush(next: Kept) {
      if (batch.rows.length) await db.insertInto(batch.table).values(batch.rows).execute();
      batch = { table: next, rows: [] };
    }
    for await (const line of lines()) {
      const { format, migrations = 0, end, table, row } = entryIn(line, ++number);
      if (number === 1) {
        if (format !== FORMAT) break;
        if (migrations > MIGRATION_COUNT)
          throw new StorageError('A newer version made this export. Upgrade first.');
        isOld = migrations < MIGRATION_COUNT;
      } else if (end) {
        await flush(batch.table);
        if (isOld) await upgradeRows(db);
        return number - 2;
      } else {
        if (isOld && DROPPED.includes(table)) continue;
        if (!Object.hasOwn(KEPT, table)) break;
        if (table !== batch.table || batch.rows.length === PAGE) await flush(table);
        batch.rows.push(row);
      }
    }
    throw new StorageError('This is not a whole export of Autopilot. Nothing was imported.');
  });
}
