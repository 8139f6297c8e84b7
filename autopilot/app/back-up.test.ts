import { execFileSync } from 'node:child_process';
import { createReadStream, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { DAY_MS } from '../../src/domain/shared/time-units';
import { importFrom } from '../storage/backup';
import { DailyBackups } from '../storage/daily-backups';
import { linesIn } from '../storage/export-lines';
import { openStorage } from '../storage/storage';
import { closing, newFolder, newStorage } from '../testing/database';
import { startRig } from '../testing/rig';
import { smallDisk } from '../testing/small-disk';

const NEVER = new AbortController().signal;
const MONDAY_MS = Date.parse('2027-01-04T00:00Z');
const link = (userId) => ({ userId, email: '', sealedPassword: 'SEALED', timeZone: 'UTC' });
const track = { code: 'T', title: 'Été', artist: '', cover: null, durationS: 200 };
const plays = (count, player = '1-1') =>
  Array.from({ length: count }, (_, index) => ({ player, startedAtMs: MONDAY_MS + index, track }));

async function setUp(folder = newFolder()) {
  const storage = await closing(openStorage({ folder }));
  await storage.links.put(link('a'), 0);
  const home = join(folder, 'backups');
  return {
    storage,
    home,
    backups: new DailyBackups(folder),
    files: () => readdirSync(home).sort(),
  };
}

async function restored(file) {
  const storage = await newStorage();
  await importFrom(storage, () => linesIn(createReadStream(file)));
  return storage;
}

const playCount = async ({ db }) => (await db.selectFrom('plays').selectAll().execute()).length;

it('makes one backup a day, across restarts, and keeps seven', async () => {
  const { storage, backups, files, home } = await setUp();
  await storage.links.setStatus(link('a'), 'refused', 0);
  const rig = await startRig({ fleetSize: 1, given: { storage, backups } });
  mkdirSync(home);
  writeFileSync(join(home, 'before-upgrade.jsonl.gz'), '');
  for (let hours = 0; hours < 9 * 24; hours += 12) {
    await rig.restartAt(MONDAY_MS + hours * 3_600_000);
    await rig.runUntil(rig.now() + 2 * 3_600_000);
  }
  await rig.runUntil(MONDAY_MS + 9 * DAY_MS);
  expect(files()).toEqual([
    ...['07', '08', '09', '10', '11', '12', '13'].map((day) => `2027-01-${day}.jsonl.gz`),
    'before-upgrade.jsonl.gz',
  ]);
  expect(rig.logs.map(({ event }) => event)).toEqual(Array(10).fill('backed-up'));
});

it('holds no password, is for its owner alone, and restores one moment while writes go on', async () => {
  const { storage, backups, home, files } = await setUp();
  await storage.plays.add(plays(20_000));
  const making = backups.makeIfDue(MONDAY_MS, NEVER);
  await vi.waitUntil(() => statSync(join(home, 'unfinished'), { throwIfNoEntry: false })?.size, {
    timeout: 60_000,
    interval: 1,
  });
  await storage.plays.add(plays(10, '9-9'));
  expect([await storage.check(), files()]).toEqual([undefined, ['unfinished']]);

  const file = await making;
  const text = execFileSync('gzip', ['-dc', file], { encoding: 'utf8', maxBuffer: Infinity });
  expect([text.includes('"user_id":"a"'), text.includes('SEALED')]).toEqual([true, false]);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(await playCount(await restored(file))).toBe(20_000);
});

it('leaves no part of a backup when it is stopped, and replaces what a kill left', async () => {
  const { backups, home, files } = await setUp();
  expect(await backups.makeIfDue(MONDAY_MS, AbortSignal.abort())).toBeNull();
  expect([files(), backups.problem]).toEqual([[], null]);

  writeFileSync(join(home, 'unfinished'), 'half a backup');
  const file = await backups.makeIfDue(MONDAY_MS, NEVER);
  expect(files()).toEqual(['2027-01-04.jsonl.gz']);
  expect(await (await restored(file)).links.all()).toHaveLength(1);
});

it('lets neither a clock that was ahead nor a lost database push out the true backups', async () => {
  const { storage, backups, files } = await setUp();
  for (const day of [900, 901, 902, 903, 904, 905, 906, 0, 1])
    await backups.makeIfDue(MONDAY_MS + day * DAY_MS, NEVER);
  const before = files();
  expect(before.slice(0, 2)).toEqual(['2027-01-04.jsonl.gz', '2027-01-05.jsonl.gz']);

  await storage.links.remove(link('a'));
  await backups.makeIfDue(MONDAY_MS + 2 * DAY_MS, NEVER);
  expect(files()).toEqual(before);
});

it('tells of a failure in the log, the metrics and the health check, and tries again in an hour', async () => {
  const { storage, backups, home, files } = await setUp();
  await storage.links.setStatus(link('a'), 'refused', 0);
  const rig = await startRig({ fleetSize: 1, given: { storage, backups } });
  const warning = async () => (await rig.as(undefined).ok('GET /health')).warning;
  writeFileSync(home, '');
  await rig.runUntil('Mon 00:30');
  expect(rig.logs).toEqual([
    { level: 'error', event: 'backup-failed', cause: expect.stringContaining(home) },
  ]);
  expect(await rig.metrics()).toContain('roomtone_backups_total{status="failed"} 1');
  expect(await warning()).toBe(
    'The daily backup has failed. A file stands where a folder should be.',
  );

  rmSync(home);
  await rig.runUntil('Mon 01:00');
  expect([files(), await warning()]).toEqual([['2027-01-04.jsonl.gz'], undefined]);
});

it('keeps the old backups on a full disk, and does not take its last room', async (test) => {
  const disk = smallDisk(test);
  const { backups, files } = await setUp(disk.path);
  disk.fill();
  await expect(backups.makeIfDue(MONDAY_MS, NEVER)).rejects.toThrow();
  expect([files(), backups.problem]).toEqual([[], 'The disk is full.']);

  disk.makeRoom();
  await backups.makeIfDue(MONDAY_MS, NEVER);
  disk.fill();
  await expect(backups.makeIfDue(MONDAY_MS + DAY_MS, NEVER)).rejects.toThrow('too little room');
  expect(files()).toEqual(['2027-01-04.jsonl.gz']);
});
