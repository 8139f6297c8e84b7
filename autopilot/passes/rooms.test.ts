import * as v from 'valibot';
import { expect, it } from 'vitest';
import { listRooms } from '../../src/contract/autopilot/rooms';
import { allDay, ONE, TWO } from '../testing/chain';
import { passRig } from '../testing/passes';

const roomOf = async (holder) => (await holder.ok('GET /rooms')).rooms[0];
const volume = (holder, value) => holder.call(`PUT /rooms/${ONE}/volume`, { volume: value });
const skips = ({ world }) => world.requests.filter((one) => one.applied && /skip/.test(one.path));
const week = ({ lead }, blocks, more) =>
  lead.ok('POST /schedules', { name: 'Secret week', players: [ONE], blocks, ...more });

it('shows its rooms and their tracks, and no other store, user or plan', async () => {
  const rig = await passRig();
  await week(rig, allDay({ volume: 40 }), { volumeRange: { min: 12, max: 60 } });
  const staff = await rig.holder({ volumeRange: { min: 20, max: 70 } });
  await rig.runFor(120);
  const { body, text } = await staff.call('GET /rooms');
  expect(v.parse(listRooms.reply, body)).toEqual(body);
  expect(body.rooms).toMatchObject([
    {
      player: ONE,
      store: 'Store 1',
      name: 'Floor',
      state: 'online',
      volume: 40,
      may: ['volume', 'skip'],
      range: { min: 20, max: 60 },
      track: { title: expect.any(String) },
    },
  ]);
  expect(text).not.toMatch(/Secret|Store 2|fleet@/);
});

it('sets a volume as a change by hand, which the plan leaves until its next block', async () => {
  const rig = await passRig();
  const at = (start, end, value) => ({ days: [1], start, end, volume: value });
  await week(rig, [at('00:00', '02:00', 40), at('02:00', '04:00', 52)]);
  await rig.runUntil('Mon 00:10');
  expect((await volume(await rig.holder(), 24)).status).toBe(204);
  expect((await rig.soundsAt('Mon 01:55'))[0].volume).toBe(24);
  expect((await rig.soundsAt('Mon 02:05'))[0].volume).toBe(52);
});

it('keeps to its own range and the plan’s, and says which volume is allowed', async () => {
  const rig = await passRig();
  const staff = await rig.holder({ volumeRange: { min: 20, max: 70 } });
  await staff.ok('GET /rooms');
  await week(rig, [], { volumeRange: { min: 4, max: 60 } });
  expect([(await volume(staff, 64)).body, (await volume(staff, 16)).body]).toMatchObject([
    { field: 'volume', message: 'Your manager allows up to 60%.' },
    { field: 'volume', message: 'Your manager allows no less than 20%.' },
  ]);
  expect([(await volume(staff, 0)).status, rig.commands()]).toEqual([422, []]);
});

it('does not say that a volume was set when the API refused it, and logs one that may have been', async () => {
  const { holder, control, lead } = await passRig();
  const staff = await holder();
  const fault = (more) => control('POST', '/faults', { method: 'PATCH', times: 1, ...more });
  await fault({ kind: 422 });
  expect([(await volume(staff, 24)).status, (await lead.ok('GET /changes')).changes]).toEqual([
    503,
    [],
  ]);
  await fault({ kind: 'drop', afterApplying: true });
  expect((await volume(staff, 24)).body.message).toMatch('may still arrive');
  expect((await lead.ok('GET /changes')).changes).toMatchObject([{ value: 24, isUnsure: true }]);
});

it('says that a player is offline, and sends it nothing', async () => {
  const rig = await passRig();
  await rig.change(ONE, { online: false });
  const staff = await rig.holder();
  expect([(await roomOf(staff)).state, await volume(staff, 24), rig.commands()]).toMatchObject([
    'offline',
    { status: 409, body: { message: expect.stringContaining('offline') } },
    [],
  ]);
});

it('keeps the last reading, with its time and the cause, while the API is down', async () => {
  const rig = await passRig();
  const staff = await rig.holder();
  const before = await roomOf(staff);
  await rig.control('POST', '/faults', { kind: 500 });
  await rig.runFor(45);
  expect(await staff.ok('GET /rooms')).toMatchObject({
    rooms: [{ readAt: before.readAt }],
    problem: expect.stringContaining('could not be asked'),
  });
  await rig.control('DELETE', '/faults');
  await rig.runFor(45);
  expect((await staff.ok('GET /rooms')).problem).toBeNull();
});

it('skips a track once when two phones press together', async () => {
  const rig = await passRig();
  const staff = await rig.holder();
  const { id, title } = (await roomOf(staff)).track;
  const press = async () => (await staff.call(`POST /rooms/${ONE}/skip`, { trackId: id })).status;
  expect([(await Promise.all([press(), press()])).sort(), skips(rig).length]).toEqual([
    [204, 409],
    1,
  ]);
  expect((await rig.lead.ok('GET /changes')).changes).toEqual([
    expect.objectContaining({ kind: 'skip', value: title, by: 'Evening shift' }),
  ]);
});

it('skips ten times an hour in a room, for all passes together and across a restart', async () => {
  const rig = await passRig();
  const [first, second] = [await rig.holder(), await rig.holder({ players: [ONE, TWO] })];
  const skip = (holder, player = ONE) => holder.call(`POST /rooms/${player}/skip`);
  for (let count = 0; count < 10; count++) {
    expect((await skip(first)).status).toBe(204);
    await rig.runFor(60);
  }
  await rig.restartAt('Mon 00:20');
  expect([
    await skip(second),
    await skip(second, TWO),
    (await roomOf(first)).skipsLeft,
  ]).toMatchObject([
    { status: 429, body: { message: expect.stringContaining('10 tracks an hour') } },
    { status: 204 },
    0,
  ]);
  await rig.runUntil('Mon 01:02');
  expect((await skip(second)).status).toBe(204);
});
