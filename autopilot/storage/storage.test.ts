import { expect, it } from 'vitest';
import { AT_REST } from '../rules/setting-state';
import { newFolder, newStorage } from '../testing/database';
import { Vault } from '../vault';
import { exportTo, importFrom } from './backup';
import { openStorage } from './storage';

const link = (userId) => ({
  userId,
  email: `${userId}@example.com`,
  sealedPassword: 'sealed',
  timeZone: 'UTC',
});
const step = {
  seq: 1,
  name: 'Brunch',
  value: 60,
  isPutBack: false,
  dueAtMs: 1_800_000_000_001,
  status: 'due',
};
const state = (changes) => ({
  player: '1-1',
  kind: 'volume',
  version: 0,
  link: 'a',
  state: { ...AT_REST, target: step },
  ...changes,
});
const plan = {
  kind: 'event',
  id: 'p',
  name: 'Zoë’s "party" 🎉',
  players: ['1-1', '2-1'],
  start: '2027-01-01T10:00',
  end: '2027-01-01T11:00',
  muted: true,
};

async function filled() {
  const storage = await newStorage();
  await storage.links.put(link('a'), 5);
  await storage.plans.put({ plan, author: 'a', revision: 3, savedAtMs: 7 });
  await storage.zones.set(['301'], 'Asia/Tokyo');
  await storage.settingStates.save(
    Array.from({ length: 1001 }, (_, index) => state({ player: `1-${index}` })),
  );
  await storage.saved.put('a', { kind: 'group', name: 'North', players: ['1-1'] });
  const track = { code: 'T', title: 'Été', artist: '', cover: null, durationS: 200 };
  await storage.plays.add(
    Array.from({ length: 1500 }, (_, index) => ({
      player: `1-${index % 2}`,
      startedAtMs: 1_800_000_000_000 + index,
      track,
    })),
  );
  await storage.cursors.save(
    [{ player: '1-1', cursor: { seenAtMs: 9 }, ranges: [{ kind: 'outage', span: [1, 2] }] }],
    9,
  );
  await storage.accessPeriods.put('a', [
    { player: '1-1', sinceMs: 1, notedAtMs: 2, absences: 0, missedAtMs: null },
  ]);
  await storage.accessPeriods.noteListed('a', 6);
  await storage.hiddenRanges.add('a', [{ player: '1-1', span: [3, 4], newcomer: null }]);
  await storage.changes.add([
    {
      player: '1-1',
      kind: 'mute',
      value: true,
      source: 'elsewhere',
      at: '2027-01-01T00:00:00.000Z',
    },
  ]);
  await storage.alerts.put('a', await storage.alerts.of('a'));
  await storage.outbox.add(
    {
      id: 'x',
      userId: 'a',
      recipient: 'mail',
      atMs: 4,
      tries: 0,
      email: 'a@example.com',
      message: { subject: 'Hello' },
    },
    4,
  );
  return storage;
}

async function linesOf(storage) {
  const lines = [];
  await exportTo(storage, (line) => lines.push(line), { atMs: 0 });
  return lines;
}

it('saves one of two writes from the same version', async () => {
  const { settingStates, steps, accessPeriods } = await newStorage();
  await accessPeriods.put('a', [
    { player: '1-1', sinceMs: 0, notedAtMs: 0, absences: 0, missedAtMs: null },
  ]);
  for (const version of [0, 1]) {
    const saves = await Promise.all(
      ['a', 'b'].map((by) => settingStates.save([state({ version, link: by })])),
    );
    expect(saves.map(({ size }) => size).sort()).toEqual([0, 1]);
  }
  expect(await steps.seenBy({ userId: 'a', players: ['1-1'] }, step.dueAtMs, 0, 10)).toMatchObject([
    { status: 'due', dueAt: '2027-01-15T08:00:00.001Z' },
  ]);
});

it('answers a check during a long edit, and none once it is closed', async () => {
  const storage = await openStorage({ folder: newFolder() });
  await storage.edit(async ({ links }) => {
    await Promise.all([storage.check(), links.all()]);
  });
  await storage.close();
  await expect(storage.check()).rejects.toThrow();
});

it('shares the links out, and hands them over when a lease ends', async () => {
  const { links, leases } = await newStorage();
  for (const userId of 'abcd') await links.put(link(userId), 0);
  const held = async (owner, nowMs) =>
    (await leases.renew(owner, nowMs))
      .map(({ userId }) => userId)
      .sort()
      .join('');
  expect([
    await held('one', 1000),
    await held('two', 2000),
    await held('one', 20_000),
    await held('two', 21_000),
  ]).toEqual(['abcd', '', 'ab', '']);
  expect([await held('two', 32_000), await held('two', 49_000), await held('two', 51_000)]).toEqual(
    ['cd', 'cd', 'abcd'],
  );
});

it('hands over leases that were taken while a clock was ahead, unless their owner lives', async () => {
  const { links, leases } = await newStorage();
  for (const userId of 'ab') await links.put(link(userId), 0);
  const held = async (owner, nowMs) => (await leases.renew(owner, nowMs)).length;
  const AHEAD_MS = 1e10;
  expect([
    await held('ahead', AHEAD_MS),
    await held('right', 1000),
    await held('ahead', AHEAD_MS + 20_000),
    await held('right', 21_000),
    await held('right', 41_000),
    await held('right', 52_000),
  ]).toEqual([2, 0, 2, 0, 0, 2]);

  // An owner whose clock is put right lets what is past its share run out on time.
  await held('right', AHEAD_MS);
  expect([
    await held('other', 60_000),
    await held('right', 61_000),
    await held('right', 80_000),
    await held('other', 92_000),
  ]).toEqual([0, 1, 1, 1]);
});

it('lets no wait outlast a clock that has gone back', async () => {
  const { verifiedSessions, outbox } = await newStorage();
  const AHEAD_MS = 1e10;
  await verifiedSessions.beginAttempt('a', AHEAD_MS, 1);
  expect(await verifiedSessions.beginAttempt('a', 0, 1)).not.toBeNull();
  const message = { kind: 'test', subject: '' };
  const outgoing = { userId: 'a', recipient: 'mail', atMs: 0, tries: 0, message, email: '' };
  await outbox.add({ ...outgoing, id: 'ahead' }, AHEAD_MS);
  await outbox.add({ ...outgoing, id: 'waiting', userId: 'b' }, 3_600_000);
  expect((await outbox.take('mail', 0, 1000, 10)).map(({ id }) => id)).toEqual(['ahead']);
});

it('keeps a new password from the verdict on the old one', async () => {
  const { links } = await filled();
  const old = await links.of('a');
  await links.put({ ...link('a'), sealedPassword: 'newer' }, 9);
  await links.setStatus(old, 'refused', 10);
  await links.remove(old);
  expect(await links.of('a')).toMatchObject({ status: 'on', sealedPassword: 'newer' });
});

it('moves everything to SQLite and back through an export', async () => {
  const [source, between, target] = [await filled(), await newStorage(false), await newStorage()];
  const first = await linesOf(source);
  expect(await importFrom(between, () => first)).toBe(3515);
  const second = await linesOf(between);
  await importFrom(target, () => second);
  expect(await linesOf(target)).toEqual(first);
  expect(await target.plans.by('a')).toEqual([
    {
      plan,
      author: 'a',
      revision: 3,
      savedAtMs: 7,
      isRunning: true,
      createdAtMs: 7,
      listedAtMs: 6,
      missing: new Set(),
    },
  ]);
});

it('imports nothing of an export that is cut, foreign or newer, or over other data', async () => {
  const [source, target] = [await filled(), await newStorage()];
  const lines = await linesOf(source);
  for (const [storage, given, why] of [
    [target, lines.slice(0, 4), 'not a whole export'],
    [target, [...lines.slice(0, 4), '{"table'], 'Line 5'],
    [target, ['{}'], 'not a whole export'],
    [target, [lines[0].replace(/\d+/, '99')], 'newer version'],
    [source, lines, 'not empty'],
  ])
    await expect(importFrom(storage, () => given)).rejects.toThrow(why);
  expect(await target.links.all()).toEqual([]);
});

it('opens a sealed password only with its secret, for its user', () => {
  const vault = new Vault('one secret');
  const sealedPassword = vault.seal('Pässword 1!', '7');
  const opened = [vault, new Vault('another')].flatMap((key) =>
    ['7', '8'].map((userId) => key.open({ sealedPassword, userId })),
  );
  expect(opened).toEqual(['Pässword 1!', null, null, null]);
  expect(vault.seal('Pässword 1!', '7')).not.toBe(sealedPassword);
});

it('gives a parcel to one of two instances, and to another once that has had its time', async () => {
  const { outbox } = await filled();
  const take = async (nowMs) =>
    (await outbox.take('mail', nowMs, nowMs + 100, 10)).map(({ tries }) => tries);
  expect([
    await take(3),
    (await Promise.all([take(4), take(4)])).flat(),
    await take(103),
    await take(104),
  ]).toEqual([[], [1], [], [2]]);
});

it('lists a user’s players in one order, however they came or were changed', async () => {
  const { accessPeriods } = await newStorage();
  const period = (player) => ({ player, sinceMs: 0, notedAtMs: 0, absences: 0, missedAtMs: null });
  await accessPeriods.put('a', ['1-3', '1-1', '1-2'].map(period));
  await accessPeriods.put('a', [{ ...period('1-1'), sinceMs: 5 }]);
  expect((await accessPeriods.of('a')).map(({ player }) => player)).toEqual(['1-1', '1-2', '1-3']);
});
