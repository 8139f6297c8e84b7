import { sql } from 'kysely';
import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { closing, newFolder, newStorage } from '../testing/database';
import { sqliteShell } from '../testing/sqlite-shell';
import { openStorage, readStorage } from './storage';

const link = (userId) => ({ userId, email: '', sealedPassword: 'sealed', timeZone: 'UTC' });

it('gives a folder to one Autopilot at a time, and leaves the first one’s leases alone', async () => {
  const folder = newFolder();
  const first = await openStorage({ folder });
  await first.links.put(link('a'), 0);
  await first.leases.renew('first', 0);
  await expect(openStorage({ folder })).rejects.toThrow(`Another Autopilot is using ${folder}.`);
  const reader = await closing(readStorage({ folder }));
  expect(await reader.db.selectFrom('links').select('owner').execute()).toEqual([
    { owner: 'first' },
  ]);
  await expect(reader.links.put(link('b'), 0)).rejects.toThrow();

  await first.close();
  expect(await (await closing(openStorage({ folder }))).links.all()).toHaveLength(1);
});

it('reads a folder of any name, and lets no other user read its files', async () => {
  const folder = join(newFolder(), 'Zoë’s #1 data? 100%');
  await (await closing(openStorage({ folder }))).links.put(link('a'), 0);
  expect(await (await closing(readStorage({ folder }))).links.all()).toHaveLength(1);
  expect(readdirSync(folder).filter((name) => statSync(join(folder, name)).mode & 0o77)).toEqual(
    [],
  );
});

it('makes no database for a reader, and reads none that it does not know', async () => {
  const folder = join(newFolder(), 'data');
  await expect(readStorage({ folder })).rejects.toThrow('There is no database in');
  expect(existsSync(folder)).toBe(false);

  const { db } = await closing(openStorage({ folder }));
  await sql`insert into kysely_migration values ('9999', '')`.execute(db);
  await expect(readStorage({ folder }, { mayBeOlder: true })).rejects.toThrow('a newer version');
  await sql`delete from kysely_migration where name > '0002'`.execute(db);
  await expect(readStorage({ folder })).rejects.toThrow('An older version');

  const empty = newFolder();
  writeFileSync(join(empty, 'autopilot.db'), '');
  await expect(readStorage({ folder: empty })).rejects.toThrow('never run');
});

it('binds whole numbers and booleans as integers, and refuses an object', async () => {
  const { db } = await newStorage(false);
  const query = sql`select ${7} / ${2} as half, ${5} || '' as text, ${true} as yes, ${0.5} as real,
    ${1_800_000_000_001} as time`;
  expect((await query.execute(db)).rows).toEqual([
    { half: 3, text: '5', yes: 1, real: 0.5, time: 1_800_000_000_001 },
  ]);
  await expect(sql`select ${{}}`.execute(db)).rejects.toThrow('cannot store an object');
});

it('names another program that is writing, and goes on once that has finished', async () => {
  const folder = newFolder();
  const storage = await closing(openStorage({ folder }));
  const shell = sqliteShell(folder);
  await shell.ask('begin immediate; select 1');
  for (const write of [
    () => storage.links.put(link('a'), 0),
    () => storage.links.remove(link('a')),
    () => storage.leases.renew('first', 0),
  ])
    await expect(write()).rejects.toThrow('Another program is writing to it.');

  await shell.ask('commit; select 1');
  await storage.links.put(link('b'), 0);
  await storage.edit(({ links }) => links.put(link('c'), 0));
  expect(await shell.ask('select group_concat(user_id) from links')).toBe('b,c');
});

it('names a folder or a file that this user may not write', async () => {
  const folder = newFolder();
  await (await openStorage({ folder })).close();
  // Root may write anything, so the process becomes nobody once its code is loaded.
  const opening = `const { openStorage } = await import('./autopilot/storage/storage.ts');
    await import('libsql');
    if (process.getuid() === 0) process.setuid(65534);
    await openStorage({ folder: process.argv[1] }).catch(({ message }) => console.log(message));`;
  const open = (path) =>
    execFileSync(
      process.execPath,
      ['--import', 'tsx', '--input-type=module', '-e', opening, path],
      {
        encoding: 'utf8',
      },
    );
  const forbidden = (path) =>
    `The database in ${path} cannot be used. This user lacks the permission.\n`;
  chmodSync(folder, 0o777);
  chmodSync(join(folder, 'autopilot.lock'), 0o666);
  chmodSync(join(folder, 'autopilot.db'), 0o444);
  expect(open(folder)).toBe(forbidden(folder));
  const inside = join(newFolder(), 'data');
  chmodSync(dirname(inside), 0o555);
  expect(open(inside)).toBe(forbidden(inside));
});

it('says that it is damaged, until it is restarted', async () => {
  const folder = newFolder();
  const first = await openStorage({ folder });
  await first.zones.set(['301'], 'Asia/Tokyo');
  const { rows } = await sql`select rootpage from sqlite_schema where name = 'zones'`.execute(
    first.db,
  );
  await first.close();
  const copy = newFolder();
  const bytes = readFileSync(join(folder, 'autopilot.db'));
  const start = (rows[0].rootpage - 1) * 4096;
  writeFileSync(join(copy, 'autopilot.db'), bytes.fill(255, start, start + 4096));

  const storage = await closing(openStorage({ folder: copy }));
  await expect(storage.zones.of(['301'])).rejects.toThrow('Its file is damaged.');
  await storage.links.put(link('a'), 0);
  expect(await storage.check()).toBe('Its file is damaged. Restore a backup.');
});
