import { Kysely, Migrator, PostgresDialect } from 'kysely';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import pg from 'pg';
import { expect, it, vi } from 'vitest';
import { closing, HAS_POSTGRES, newFolder, newPostgres, newStorage } from '../testing/database';
import { startRig } from '../testing/rig';
import { exportTo, importFrom } from './backup';
import { migrationsFor } from './migrations';
import { ownedFolderDialect } from './sqlite';
import { openStorage, readStorage } from './storage';

// Each file was written by the release whose database was at its number.
const released = (name) => readFileSync(join(import.meta.dirname, 'released', name));
const LINES = String(released('0002.jsonl')).trim().split('\n');
const ROWS = LINES.slice(1, -1).map((line) => JSON.parse(line));

const isAsReleased = ({ table }) => !/^(lists|plan|holds|misses)/.test(table);

function releasedFolder() {
  const folder = newFolder();
  writeFileSync(join(folder, 'autopilot.db'), gunzipSync(released('0002.db.gz')));
  return { folder };
}

async function databaseAt(migration, rows) {
  const where = HAS_POSTGRES ? await newPostgres() : { folder: newFolder() };
  const db = new Kysely({
    dialect: HAS_POSTGRES
      ? new PostgresDialect({ pool: new pg.Pool({ connectionString: where.url }) })
      : await ownedFolderDialect(where.folder),
  });
  await new Migrator({
    db,
    provider: { getMigrations: async () => migrationsFor(HAS_POSTGRES) },
  }).migrateTo(migration);
  for (const { table, row } of rows) await db.insertInto(table).values(row).execute();
  await db.destroy();
  return where;
}

const releasedPostgres = () => databaseAt('0002', ROWS);

const inOrder = (rows) =>
  rows.map(({ table, row }) => JSON.stringify([table, Object.entries(row).sort()])).sort();

const SOURCES = {
  'SQLite file': () => closing(openStorage(releasedFolder())),
  async export() {
    const storage = await newStorage();
    await importFrom(storage, () => LINES);
    return storage;
  },
  ...(HAS_POSTGRES && {
    'PostgreSQL database': async () => closing(openStorage(await releasedPostgres())),
  }),
};

it.each(Object.keys(SOURCES))(
  'opens the %s of 0002 whole, and its link goes on',
  async (source) => {
    const storage = await SOURCES[source]();
    const lines = [];
    await exportTo(storage, (line) => lines.push(JSON.parse(line)));
    const added = {
      tenures: { place: null, last_seen_at: null },
      alerts: { signing_key: null },
      outbox: { retry_after: 0 },
    };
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

it('exports a database of 0002 as that release did, and leaves it as it is', async () => {
  const where = HAS_POSTGRES ? await releasedPostgres() : releasedFolder();
  const lines = [];
  await exportTo(await closing(readStorage(where, { mayBeOlder: true })), (line) =>
    lines.push(JSON.parse(line)),
  );
  expect(lines[0]).toMatchObject(JSON.parse(LINES[0]));
  expect(inOrder(lines.slice(1, -1))).toEqual(inOrder(ROWS));
  await expect(readStorage(where)).rejects.toThrow('An older version');
});

it('opens whole a folder that the release of 0002 was killed in', async () => {
  const { folder } = releasedFolder();
  // Its driver and its settings. Process 1 always runs.
  const killed = `const db = new (require('node-sqlite3-wasm').Database)(process.argv[1] + '/autopilot.db');
    fs.writeFileSync(process.argv[1] + '/autopilot.pid', '1');
    db.exec("pragma locking_mode=exclusive; pragma journal_mode=wal; update links set email = 'in the log'");
    process.kill(process.pid, 'SIGKILL')`;
  spawnSync(process.execPath, ['--input-type=commonjs', '-e', killed, folder]);
  const left = ['autopilot.db-wal', 'autopilot.db.lock', 'autopilot.pid'];
  expect(readdirSync(folder)).toEqual(expect.arrayContaining(left));

  const reader = await closing(readStorage({ folder }, { mayBeOlder: true }));
  expect(await reader.links.of('1')).toMatchObject({ email: 'in the log' });
  const { links } = await closing(openStorage({ folder }));
  expect(await links.of('1')).toMatchObject({ email: 'in the log' });
  expect(readdirSync(folder).filter((name) => left.includes(name))).toEqual(['autopilot.db-wal']);
});

it.each(['export', 'database'])('opens the %s of 0004 whole, with the same hours', async (kind) => {
  const lines = String(released('0004.jsonl')).trim().split('\n');
  const rows = lines.slice(1, -1).map((line) => JSON.parse(line));
  const storage = await (kind === 'export'
    ? newStorage()
    : closing(openStorage(await databaseAt('0004', rows))));
  if (kind === 'export') await importFrom(storage, () => lines);
  const exported = [];
  await exportTo(storage, (line) => exported.push(JSON.parse(line)));
  const added = { store_groups: { seq: 0 }, group_stores: { sold_at: null } };
  expect(inOrder(exported.slice(1, -1))).toEqual(
    inOrder(rows.map(({ table, row }) => ({ table, row: { ...row, ...added[table] } }))),
  );
  const places = (await storage.accessPeriods.of((await storage.links.all())[0].userId))
    .filter(({ player }) => player.startsWith('1-10000'))
    .map(({ place }) => place);
  const times = await storage.hours.of(places);
  expect(places.map((place) => times.get(place).hours.week[0].start)).toEqual([
    '07:00',
    '05:00',
    '07:00',
    '09:00',
  ]);
});
