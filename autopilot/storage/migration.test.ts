import { Kysely, Migrator, PostgresDialect } from 'kysely';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import pg from 'pg';
import { expect, it, onTestFinished, vi } from 'vitest';
import { HAS_POSTGRES, newPostgres, newStorage } from '../testing/database';
import { startRig } from '../testing/rig';
import { exportTo, importFrom } from './backup';
import { migrationsFor } from './migrations';
import { openStorage } from './storage';

// Both files were written by the release whose database was at 0002.
const released = (name) => readFileSync(join(import.meta.dirname, 'released', name));
const LINES = String(released('0002.jsonl')).trim().split('\n');
const ROWS = LINES.slice(1, -1).map((line) => JSON.parse(line));

const isAsReleased = ({ table }) => !/^(lists|plan|holds|misses)/.test(table);

async function opened(where) {
  const storage = await openStorage(where);
  onTestFinished(() => storage.close());
  return storage;
}

const SOURCES = {
  async 'SQLite file'() {
    const folder = mkdtempSync(join(tmpdir(), 'roomtone-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, 'autopilot.db'), gunzipSync(released('0002.db.gz')));
    return opened({ folder });
  },
  async export() {
    const storage = await newStorage();
    await importFrom(storage, () => LINES);
    return storage;
  },
  ...(HAS_POSTGRES && {
    async 'PostgreSQL database'() {
      const where = await newPostgres();
      const db = new Kysely({
        dialect: new PostgresDialect({ pool: new pg.Pool({ connectionString: where.url }) }),
      });
      await new Migrator({
        db,
        provider: { getMigrations: async () => migrationsFor(true) },
      }).migrateTo('0002');
      for (const { table, row } of ROWS) await db.insertInto(table).values(row).execute();
      await db.destroy();
      return opened(where);
    },
  }),
};

it.each(Object.keys(SOURCES))(
  'opens the %s of 0002 whole, and its link goes on',
  async (source) => {
    const storage = await SOURCES[source]();
    const lines = [];
    await exportTo(storage, (line) => lines.push(JSON.parse(line)));
    const added = { tenures: { place: null, last_seen_at: null } };
    const inOrder = (rows) =>
      rows.map(({ table, row }) => JSON.stringify([table, Object.entries(row).sort()])).sort();
    expect(inOrder(lines.slice(1, -1).filter(isAsReleased))).toEqual(
      inOrder(
        ROWS.filter(isAsReleased).map(({ table, row }) => ({
          table,
          row: { ...row, ...added[table] },
        })),
      ),
    );

    expect(await storage.accessPeriods.lastListedMs('1')).toBe(Date.parse('2027-01-04T00:00Z'));

    const mailer = vi.fn(async () => 'Taken');
    const rig = await startRig({ fleetSize: 3, given: { storage, mailer } });
    await rig.restartAt('Mon 01:30');
    const manager = rig.user();
    expect((await manager.ok('GET /link')).problem).toBe('The server had a problem (error 500).');
    const { steps } = await manager.ok('GET /steps');
    expect([steps.length, steps.map(({ reason }) => reason)]).toEqual([
      8,
      expect.arrayContaining(['No such mix']),
    ]);
    expect((await storage.links.of('1')).health.apiOutage.fromMs).toBe(rig.at('Mon 00:40') + 5000);

    await rig.change('1-101', { muted: true });
    await rig.runUntil('Mon 03:02');
    expect(await manager.ok('GET /link')).toMatchObject({ status: 'on', problem: null });
    expect(rig.sound('1-101').muted).toBe(false);
    expect(mailer.mock.calls.map(([{ subject }]) => subject)).toContain(
      'Roomtone: 2 schedule steps missed',
    );
  },
);

it.each(Object.keys(SOURCES))('finds the plans in the %s of 0002 by time', async (source) => {
  const { plans } = await SOURCES[source]();
  const [week, party] = ROWS.filter(({ table }) => table === 'plans').map(({ row }) =>
    JSON.parse(row.body),
  );
  const between = async (...times) =>
    (await plans.by('1', { between: times })).map(({ plan }) => plan);
  expect(await between('2099-01-01T18:00', '2099-01-01T19:00')).toEqual([week, party]);
  expect(await between('2099-01-01T18:00', '2099-01-01T18:59')).toEqual([week]);
});

it('finds by its player a plan that is older than access periods', async () => {
  const storage = await newStorage();
  await importFrom(storage, () => LINES.filter((line) => !line.includes('"table":"tenures"')));
  expect(await storage.plans.over(['1-104'])).toMatchObject([{ plan: { name: 'Party' } }]);
});
