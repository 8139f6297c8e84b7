import { sql } from 'kysely';
import { UsageError } from '../../cli/usage-error';
import { namesOf } from '../../src/domain/shared/form';
import type { Storage } from './storage';
import { MIGRATIONS } from './tables';

const FORMAT = 'roomtone-autopilot';
/** Leases, tries and proofs are left out: they belong to one running system. */
const KEPT = {
  links: ['user_id'],
  plans: ['id'],
  plan_players: ['player', 'plan_id'],
  zones: ['place'],
  holds: ['player', 'kind'],
  steps: ['player', 'kind', 'seq'],
  saved: ['user_id', 'key'],
} as const;
const PAGE = 1000;

type Kept = keyof typeof KEPT;

const migrations = () => Object.keys(MIGRATIONS).length;

/** A line of JSON for each row, between a head and an end. Passwords stay encrypted. */
export async function exportTo(storage: Storage, write: (line: string) => unknown): Promise<void> {
  const line = (value: object) => write(`${JSON.stringify(value)}\n`);
  await storage.snapshot(async (db) => {
    await line({ format: FORMAT, migrations: migrations() });
    for (const table of namesOf(KEPT)) {
      const ordered = db
        .selectFrom(table)
        .selectAll()
        .orderBy(sql.join(KEPT[table].map((name) => sql.ref(name))));
      for (let skip = 0, count = PAGE; count === PAGE; skip += PAGE) {
        const rows = await ordered.limit(PAGE).offset(skip).execute();
        for (const row of rows)
          await line({
            table,
            row: table === 'links' ? { ...row, owner: '', lease_until: 0 } : row,
          });
        count = rows.length;
      }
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
    throw new UsageError(`Line ${number} of the export cannot be read. Nothing was imported.`);
  }
}

/** All of it or nothing, and only into an empty database. Gives the count of rows. */
export function importFrom(
  storage: Storage,
  lines: () => AsyncIterable<string> | Iterable<string>,
): Promise<number> {
  return storage.edit(async ({ db }) => {
    for (const table of namesOf(KEPT)) {
      const rows = await db.selectFrom(table).selectAll().limit(1).execute();
      if (rows.length) throw new UsageError('This database is not empty. Import into a new one.');
    }
    let number = 0;
    for await (const line of lines()) {
      const { format, migrations: version = 0, end, table, row } = entryIn(line, ++number);
      if (number === 1 && format !== FORMAT) break;
      if (version > migrations())
        throw new UsageError('A newer version made this export. Upgrade first.');
      if (end) return number - 2;
      if (number > 1 && !Object.hasOwn(KEPT, table)) break;
      if (number > 1) await db.insertInto(table).values(row).execute();
    }
    throw new UsageError('This is not a whole export of Autopilot. Nothing was imported.');
  });
}
