import { expect, it } from 'vitest';
import { allDay, ONE } from '../testing/chain';
import { passRig } from '../testing/passes';

const [MUTE, MIX] = [`PUT /rooms/${ONE}/mute`, `PUT /rooms/${ONE}/mix`];

async function setUp(blocks?) {
  const rig = await passRig();
  if (blocks) await rig.lead.ok('POST /schedules', { name: 'Week', players: [ONE], blocks });
  await rig.runUntil('Mon 01:00');
  const staff = await rig.holder({ may: ['mute', 'mix'], mixes: ['Happy Hour', 'Gone'] });
  return { ...rig, staff, soundAt: async (time) => (await rig.soundsAt(time))[0] };
}

it('ends a mute by itself, after a restart and though the pass is revoked', async () => {
  const { staff, soundAt, lead, restartAt } = await setUp();
  await staff.ok(MUTE, { muted: true, minutes: 30 });
  expect((await soundAt('Mon 01:01')).muted).toBe(true);
  expect((await staff.ok('GET /rooms')).rooms[0].mutedUntil).toBe('2027-01-04T01:30:00.000Z');
  await lead.ok(`DELETE /passes/${staff.id}`);
  await restartAt('Mon 01:10');
  expect([(await soundAt('Mon 01:29')).muted, (await soundAt('Mon 01:31')).muted]).toEqual([
    true,
    false,
  ]);
  expect((await lead.ok('GET /changes')).changes).toMatchObject([
    { kind: 'mute', value: false, source: 'autopilot' },
    { kind: 'mute', value: true, source: 'pass', by: 'Evening shift' },
  ]);
});

it('lasts its minutes on the night that the clocks go back', async () => {
  const { staff, lead, soundAt, restartAt } = await setUp();
  await lead.ok('PUT /time-zones', { players: [ONE], timeZone: 'America/Chicago' });
  const at = (time) => Date.parse(`2027-11-07T${time}Z`);
  await restartAt(at('06:40'));
  await soundAt(at('06:45'));
  await staff.ok(MUTE, { muted: true, minutes: 30 });
  expect([(await soundAt(at('07:14'))).muted, (await soundAt(at('07:16'))).muted]).toEqual([
    true,
    false,
  ]);
});

it('ends its own mute early', async () => {
  const { staff, soundAt } = await setUp();
  await staff.ok(MUTE, { muted: true });
  await soundAt('Mon 01:02');
  await staff.ok(MUTE, { muted: false });
  expect((await soundAt('Mon 01:03')).muted).toBe(false);
});

it('undoes no mute of a plan’s or a manager’s', async () => {
  const { staff, soundAt, change } = await setUp([
    { days: [1], start: '01:10', end: '02:00', muted: true },
  ]);
  await staff.ok(MUTE, { muted: true, minutes: 20 });
  await soundAt('Mon 01:15');
  expect((await staff.call(MUTE, { muted: false })).status).toBe(403);
  expect((await soundAt('Mon 01:30')).muted).toBe(true);

  await soundAt('Mon 02:30');
  await change(ONE, { muted: true });
  await soundAt('Mon 02:40');
  expect([
    (await staff.call(MUTE, { muted: false })).status,
    (await staff.call(MUTE, { muted: true })).status,
    (await soundAt('Mon 04:00')).muted,
  ]).toEqual([403, 409, true]);
});

it('plays a ticked mix over the plan’s, and then the plan’s again', async () => {
  const { staff, soundAt } = await setUp(allDay({ mix: 'Sunday Brunch' }));
  await staff.ok(MIX, { mix: 'happy hour', minutes: 90 });
  expect([(await soundAt('Mon 02:29')).mix, (await soundAt('Mon 02:32')).mix]).toEqual([
    'Happy Hour',
    'Sunday Brunch',
  ]);
  await staff.ok(MIX, { mix: 'Happy Hour' });
  await soundAt('Mon 02:40');
  await staff.ok(`DELETE /rooms/${ONE}/mix`);
  expect((await soundAt('Mon 02:42')).mix).toBe('Sunday Brunch');
});

it.each([
  [MUTE, { muted: true, minutes: 61 }, 422, 'minutes'],
  [MIX, { mix: 'Happy Hour', minutes: 241 }, 422, 'minutes'],
  [MIX, { mix: 'Sunday Brunch' }, 403, 'mix'],
  [MIX, { mix: 'Gone' }, 422, 'mix'],
])('refuses %s %j', async (endpoint, body, status, field) => {
  const { staff, runFor, commands } = await setUp();
  expect(await staff.call(endpoint, body)).toMatchObject({ status, body: { field } });
  await runFor(60);
  expect(commands()).toEqual([]);
});

it('is named in a room’s status, and is no event that a manager lists or edits', async () => {
  const { staff, lead, soundAt, storage } = await setUp();
  await staff.ok(MUTE, { muted: true });
  await soundAt('Mon 01:02');
  expect((await lead.ok(`GET /status?players=${ONE}`)).players[0].settings).toMatchObject([
    { kind: 'mute', name: 'Evening shift', plan: { kind: 'pass', id: null } },
  ]);
  const { id } = await storage.db.selectFrom('plans').select('id').executeTakeFirst();
  expect([
    (await lead.ok('GET /events')).events,
    (await lead.call(`PUT /plans/${id}/pause`, { isPaused: true, revision: 1 })).status,
  ]).toEqual([[], 404]);
});
