import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Kysely, Migrator, PostgresDialect } from 'kysely';
import pg from 'pg';
import { expect, it, onTestFinished } from 'vitest';
import { HAS_POSTGRES, newPostgres, newStorage } from '../testing/database';
import { startRig } from '../testing/rig';
import { exportTo, importFrom } from './backup';
import { migrationsFor } from './migrations';
import { openStorage } from './storage';

// Both files were written by the release whose database was at 0001.
const released = (name) => readFileSync(join(import.meta.dirname, 'released', name));
const LINES = String(released('0001.jsonl')).trim().split('\n');
const ROWS = LINES.slice(1, -1).map((line) => JSON.parse(line));

async function opened(where) {
  const storage = await openStorage(where);
  onTestFinished(() => storage.close());
  return storage;
}

const SOURCES = {
  async 'SQLite file'() {
    const folder = mkdtempSync(join(tmpdir(), 'roomtone-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, 'autopilot.db'), gunzipSync(released('0001.db.gz')));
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
      }).migrateTo('0001');
      for (const { table, row } of ROWS) await db.insertInto(table).values(row).execute();
      await db.destroy();
      return opened(where);
    },
  }),
};

it.each(Object.keys(SOURCES))(
  'opens the %s of 0001 whole, and its link goes on to keep history',
  async (source) => {
    const storage = await SOURCES[source]();
    const lines = [];
    await exportTo(storage, (line) => lines.push(JSON.parse(line)));
    const kept = lines.filter(({ table }) => ROWS.some((old) => old.table === table));
    expect(kept).toEqual(
      ROWS.map(({ table, row }) => ({
        table,
        row: table === 'links' ? { ...row, portal: '' } : row,
      })),
    );

    const rig = await startRig({ fleetSize: 3, given: { storage } });
    await rig.restartAt(Math.max(rig.now(), Date.parse('2026-12-29T01:00Z')));
    const manager = rig.user();
    expect((await manager.ok('GET /steps')).steps).toHaveLength(4);
    await rig.runUntil(rig.now() + 1000);
    expect(await manager.ok('GET /link')).toMatchObject({ status: 'on', problem: null });
    expect((await manager.ok('GET /plays?player=1-101')).plays).toHaveLength(6);
  },
);
