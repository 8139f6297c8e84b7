import { mkdirSync, readdirSync, renameSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { newFolder } from '../../autopilot/testing/database';
import { openAutopilot } from './open';

const ENV = { ROOMTONE_SECRET: 'a secret for tests alone' };

function setUp() {
  const data = newFolder();
  async function start(user?) {
    const { context } = await openAutopilot({ data }, ENV, { apiBaseUrl: 'http://localhost/api' });
    if (user)
      await context.storage.db
        .insertInto('saved')
        .values({ user_id: user, key: 'a', body: '{}' })
        .execute();
    await context.storage.close();
  }
  function backUp(day, atMs) {
    const file = join(data, 'backups', `${day}.jsonl.gz`);
    mkdirSync(join(data, 'backups'), { recursive: true });
    writeFileSync(file, 'a backup');
    utimesSync(file, atMs / 1000, atMs / 1000);
  }
  return { data, start, backUp };
}

it('does not start afresh where the database has been lost, until its backups are moved away', async () => {
  const { data, start, backUp } = setUp();
  await start('1');
  for (const day of ['2027-01-03', '2027-01-04']) backUp(day, Date.now() - 60_000);
  await start();

  for (const name of readdirSync(data))
    if (name.startsWith('autopilot.db')) rmSync(join(data, name));
  const advice = `import --data ${data} < ${join(data, 'backups', '2027-01-04.jsonl.gz')}`;
  await expect(start()).rejects.toThrow(advice);
  // The first try has left an empty database.
  await expect(start()).rejects.toThrow(advice);

  renameSync(join(data, 'backups'), join(data, 'old-backups'));
  await start();
});

it('starts on a database that has emptied since its last backup', async () => {
  const { start, backUp } = setUp();
  await start();
  backUp('2027-01-04', Date.now() + 60_000);
  await expect(start()).resolves.toBeUndefined();
});
