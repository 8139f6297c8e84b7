import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { DAY_MS } from '../../src/domain/shared/time-units';
import { exportTo, importFrom } from '../storage/backup';
import { TEST_MESSAGE } from '../rules/messages';
import { outboxMessageOf } from '../delivery/deliver';
import { newStorage } from '../testing/database';
import { block, CAFE, scheduled } from '../testing/scheduled';

const MUTE = [block('01:00', '03:00', { muted: true })];

/** From a backup of 01:30, at 02:00. */
async function restored(hasPasswords, beforeBackup?) {
  const rig = await scheduled(MUTE);
  await rig.runUntil('Mon 01:30');
  await beforeBackup?.(rig);
  const lines = [];
  await exportTo(rig.storage, (line) => lines.push(line), {
    atMs: rig.now(),
    isDaily: !hasPasswords,
  });
  const storage = await newStorage();
  await importFrom(storage, () => lines);
  await rig.restartAt('Mon 02:00', { storage });
  await rig.runUntil('Mon 02:05');
  return { ...rig, storage, readLink: () => rig.user.ok('GET /link') };
}

it('tells a linked user the backup’s date, once by mail and for a week in the portal', async () => {
  const rig = await restored(true);
  await rig.restartAt('Mon 02:10');
  expect((await rig.soundAt('Mon 03:02')).muted).toBe(false);
  expect(rig.mails).toMatchObject([
    {
      subject: 'Roomtone: Autopilot was restored from a backup',
      text: expect.stringContaining('as they were on Mon, Jan 4, 1:30 AM UTC'),
    },
  ]);
  expect(await rig.readLink()).toMatchObject({
    status: 'on',
    restoredFrom: '2027-01-04T01:30:00.000Z',
  });

  await rig.signIn('fleet').link();
  expect(await rig.signIn('fleet').ok('GET /link')).not.toHaveProperty('restoredFrom');
  await rig.restartAt(rig.now() + 7 * DAY_MS);
  expect(await rig.readLink()).not.toHaveProperty('restoredFrom');
});

it('says that the schedules have stopped if it has no password, and goes on once it has one', async () => {
  const rig = await restored(false);
  expect(rig.mails).toMatchObject([
    {
      subject: 'Roomtone: Autopilot has stopped: it was restored from a backup',
      text: expect.stringMatching(
        /holds no passwords.*have stopped.*Jan 4, 1:30 AM UTC.*signing key.*Café/s,
      ),
    },
  ]);
  await rig.restartAt(rig.now() + 8 * DAY_MS);
  await rig.runUntil(rig.now() + 60_000);
  expect(await rig.readLink()).toMatchObject({
    status: 'refused',
    problem: expect.stringContaining('holds no passwords'),
    restoredFrom: '2027-01-04T01:30:00.000Z',
    leftRooms: [{ player: CAFE, wanted: false }],
  });
  expect([rig.mails.length, rig.logs.filter(({ level }) => level !== 'info')]).toEqual([1, []]);

  await rig.user.link();
  expect((await rig.soundAt(rig.now() + 120_000)).muted).toBe(false);
});

it('counts a link as stopped since the restore, however old the backup is', async () => {
  const { storage } = await restored(false);
  const [{ statusAtMs }] = await storage.links.all();
  expect(statusAtMs).toBeGreaterThanOrEqual(Date.parse('2027-01-04T02:00Z'));
});

it.each([
  ['an export, whose process may have stopped', true, 1],
  ['a daily backup, whose process went on to send it', false, 0],
])('deals with a message that waits in %s', async (_, hasPasswords, copies) => {
  const rig = await restored(hasPasswords, async ({ storage, now }) => {
    const [link] = await storage.links.all();
    await storage.outbox.add(outboxMessageOf(link, 'mail', TEST_MESSAGE, now()), now());
  });
  expect(rig.mails.filter(({ subject }) => subject.endsWith(TEST_MESSAGE.subject))).toHaveLength(
    copies,
  );
});

it('keeps a running block when the password comes in time', async () => {
  const rig = await restored(false);
  await rig.user.link();
  expect([(await rig.soundAt('Mon 02:30')).muted, (await rig.soundAt('Mon 03:02')).muted]).toEqual([
    true,
    false,
  ]);
});

it('does not turn on again, or ask for a password, where the user was turning it off', async () => {
  const rig = await restored(false, ({ user }) => user.ok('DELETE /link'));
  expect(await rig.readLink()).toMatchObject({ status: 'off' });
  expect(rig.mails.map(({ subject }) => subject)).toEqual([
    'Roomtone: Autopilot is off, and had to leave 1 room unfinished',
  ]);
});

it('dates an export of 0002, which has no date, by the newest thing in it', async () => {
  const storage = await newStorage();
  const text = readFileSync(join(import.meta.dirname, '../storage/released/0002.jsonl'), 'utf8');
  await importFrom(storage, () => text.split('\n'));
  const { backupAtMs } = await storage.restores.of('1');
  expect(new Date(backupAtMs).toISOString()).toMatch(/^2027-01-04T0[01]:/);
});
