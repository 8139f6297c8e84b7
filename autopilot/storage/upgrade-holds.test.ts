import { expect, it } from 'vitest';
import { block, CAFE, DAILY_AT_40, scheduled } from '../testing/scheduled';
import { upgradeHolds } from './upgrade-holds';

const sent = (command, atMs) => ({ command, atMs, serverS: atMs / 1000, tries: 1 });

/** As database 0002 stored them, at 01:30 in a block from 01:00. */
const HOLDS = {
  'a confirmed volume': (head, step) => [
    'volume',
    { volume: 80 },
    {
      ...head(80),
      given: 80,
      volumeBefore: 40,
      confirmed: { value: 80, checkinS: 1, atS: 1 },
      step: step(80, 'confirmed'),
    },
  ],
  'a volume that was given up': (head, step) => [
    'volume',
    { volume: 80 },
    { ...head(80), given: 80, volumeBefore: 40, step: step(80, 'missed') },
  ],
  'a mute that went to zero': (head, step) => [
    'mute',
    { muted: true, volume: 0 },
    {
      ...head(true),
      given: true,
      volumeBefore: 40,
      confirmed: { value: true, checkinS: 1, atS: 1 },
      step: step(true, 'confirmed'),
    },
  ],
  'an open way back': (head, step) => [
    'volume',
    { volume: 80 },
    {
      cause: null,
      untilMs: 0,
      given: 80,
      volumeBefore: 40,
      step: { ...step(40, 'sent'), isPutBack: true },
    },
  ],
};

it.each(Object.keys(HOLDS))('ends a block that ran during the upgrade, from %s', async (name) => {
  const sound = name.includes('mute') ? { muted: true } : { volume: 80 };
  const rig = await scheduled(name.includes('way back') ? [] : [block('01:00', '02:00', sound)]);
  const [startMs, untilMs] = [rig.at('Mon 01:00'), rig.at('Mon 02:00')];
  const [kind, shown, hold] = HOLDS[name](
    (value) => ({ cause: `${rig.plan.id} 2027-01-04T01:00 ${value}`, name: 'Week', untilMs }),
    (value, status) => ({
      seq: 1,
      name: 'Week',
      value,
      isPutBack: false,
      dueAtMs: startMs,
      status,
      sent: sent({}, startMs),
    }),
  );
  await rig.restartAt('Mon 01:30');
  await rig.change(CAFE, shown);
  const [{ userId }] = await rig.storage.links.all();
  const row = { player: CAFE, kind, version: 3, link: userId, body: JSON.stringify(hold) };
  await rig.storage.db.insertInto('holds').values(row).execute();
  await upgradeHolds(rig.storage.db);

  expect(await rig.soundAt('Mon 02:03')).toEqual(DAILY_AT_40);
  expect(rig.commands().filter(({ atMs }) => atMs < untilMs)).toHaveLength(
    Number(name.includes('way back')),
  );
});

it('does not take the last block’s confirmation for that of a step which still waits', async () => {
  const rig = await scheduled([block('01:00', '02:00', { volume: 80 })]);
  const step = { seq: 2, name: 'Week', value: 80, isPutBack: false, status: 'due' };
  const hold = {
    cause: `${rig.plan.id} 2027-01-04T01:00 80`,
    untilMs: rig.at('Mon 02:00'),
    given: 20,
    volumeBefore: 40,
    confirmed: { value: 20, checkinS: 1, atS: 1 },
    step: { ...step, dueAtMs: rig.at('Mon 01:00') },
  };
  await rig.restartAt('Mon 01:05');
  await rig.change(CAFE, { volume: 20 });
  const [{ userId }] = await rig.storage.links.all();
  const row = { player: CAFE, kind: 'volume', version: 3, link: userId };
  await rig.storage.db
    .insertInto('holds')
    .values({ ...row, body: JSON.stringify(hold) })
    .execute();
  await upgradeHolds(rig.storage.db);

  expect((await rig.soundAt('Mon 01:30')).volume).toBe(80);
  expect([await rig.log(), await rig.user.ok('GET /off-plan')]).toEqual([
    ['volume 80 confirmed'],
    { rooms: [] },
  ]);
});
