import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { expect, it, vi } from 'vitest';
import { closing, newFolder } from '../testing/database';
import { sqliteShell } from '../testing/sqlite-shell';
import { openStorage } from './storage';

const newLink = (userId) => ({
  userId: String(userId),
  email: `${userId}@example.com`,
  sealedPassword: randomBytes(42).toString('base64'),
  timeZone: 'UTC',
});

/** By another process, since closing a file here would give up this one's locks on it. */
function foundIn(folder, links) {
  const bytes = spawnSync('sh', ['-c', 'cat -- *'], { cwd: folder, maxBuffer: Infinity }).stdout;
  return links
    .filter(({ sealedPassword }) => bytes.includes(sealedPassword))
    .map(({ userId }) => userId);
}

const untilGone = (folder, links) =>
  vi.waitFor(() => expect(foundIn(folder, links)).toEqual([]), { timeout: 60_000, interval: 200 });

it.each([
  ['removed', ({ links }, link) => links.remove(link)],
  ['refused', ({ links }, link) => links.setStatus(link, 'refused', 1)],
  ['replaced', ({ links }, link) => links.put(newLink(link.userId), 1)],
  [
    'blanked in a transaction',
    (storage, { userId }) =>
      storage.edit(({ db }) =>
        db
          .updateTable('links')
          .set({ sealed_password: '' })
          .where('user_id', '=', userId)
          .execute(),
      ),
  ],
])('erases a password that is %s from every file, while the shell is open', async (_, change) => {
  const folder = newFolder();
  const storage = await closing(openStorage({ folder }));
  const [gone, kept] = [newLink('gone'), newLink('kept')];
  for (const link of [gone, kept]) await storage.links.put(link, 0);
  expect(await sqliteShell(folder).ask('select count(*) from links')).toBe('2');
  expect(foundIn(folder, [gone, kept])).toEqual(['gone', 'kept']);

  await change(storage, gone);
  await untilGone(folder, [gone]);
  expect(await storage.links.of('kept')).toMatchObject(kept);
});

it('erases the copies that rows leave behind as they move between pages', async () => {
  const folder = newFolder();
  const storage = await closing(openStorage({ folder }));
  const all = Array.from({ length: 400 }, (_, index) => newLink(index));
  await storage.edit(async ({ links }) => {
    for (const link of all) await links.put(link, 0);
    for (let turn = 0; turn < 4000; turn++)
      await links.noteHealth(String((turn * 37) % 400), { actedBy: 'x'.repeat((turn * 91) % 307) });
  });
  for (const rest of [0, 1]) {
    const gone = all.filter((_, index) => index % 3 === rest);
    await storage.edit(async ({ links }) => {
      for (const link of gone) await links.setStatus(link, 'refused', 1);
    });
    await untilGone(folder, gone);
  }
  expect(await storage.links.all()).toHaveLength(400);
});

it('lets a read that began before the deletion finish, and erases the password then', async () => {
  const folder = newFolder();
  const storage = await closing(openStorage({ folder }));
  const link = newLink('a');
  await storage.links.put(link, 0);
  const shell = sqliteShell(folder);
  await shell.ask('begin; select count(*) from links');
  await storage.links.remove(link);

  await storage.eraser.erase();
  await storage.links.put(newLink('b'), 0);
  expect(await shell.ask('select user_id from links; commit')).toBe('a');
  await untilGone(folder, [link]);
});

it('erases before it closes', async () => {
  const folder = newFolder();
  const storage = await openStorage({ folder });
  const link = newLink('a');
  await storage.links.put(link, 0);
  await storage.links.remove(link);
  await storage.close();
  expect(foundIn(folder, [link])).toEqual([]);
});

it('erases at its start what was deleted just before a kill', async () => {
  const [folder, copy] = [newFolder(), newFolder()];
  const storage = await closing(openStorage({ folder }));
  const link = newLink('a');
  await storage.links.put(link, 0);
  await storage.links.remove(link);
  spawnSync('cp', ['-R', `${folder}/.`, copy]);
  expect(foundIn(copy, [link])).toEqual(['a']);
  await closing(openStorage({ folder: copy }));
  expect(foundIn(copy, [link])).toEqual([]);
});
