import { expect, it } from 'vitest';
import { DAY_MS } from '../../src/domain/shared/time-units';
import { exportTo, importFrom } from '../storage/backup';
import { ONE, THREE, TWO } from '../testing/chain';
import { newStorage } from '../testing/database';
import { passRig, STAFF } from '../testing/passes';

const listOf = async (user) => (await user.ok('GET /passes')).passes;
const reasonOf = async (holder) => {
  const { status, body } = await holder.call('GET /rooms');
  return [status, body.reason];
};
const inDays = (rig, days) => new Date(rig.now() + days * DAY_MS).toISOString();

it('gives a long token once, and lists the pass without it', async () => {
  const { lead } = await passRig();
  const made = await lead.call('POST /passes', { ...STAFF, volumeRange: { min: 20, max: 70 } });
  const { token, ...seen } = made.body;
  expect([made.status, token]).toEqual([201, expect.stringMatching(/^rtp_[\w-]{24}$/)]);
  expect(await listOf(lead)).toEqual([seen]);
  expect(seen).toMatchObject({ ...STAFF, status: 'active', expiresAt: null, lastUsedAt: null });
});

it.each([
  [{ name: '' }, 'name', 'empty'],
  [{ name: 'x'.repeat(256) }, 'name', '255'],
  [{ players: [] }, 'players', 'empty'],
  [{ may: [] }, 'may', 'empty'],
  [{ may: ['pay'] }, 'may.0', 'volume, mute'],
  [{ may: ['mix'] }, 'mixes', 'at least one mix'],
  [{ volumeRange: { min: 70, max: 20 } }, 'volumeRange', 'above'],
  [{ expiresAt: '2020-01-01T00:00:00Z' }, 'expiresAt', 'That time has passed'],
  [{ expiresAt: '2027-02-30T00:00:00Z' }, 'expiresAt', 'such as'],
  [{ expiresAt: 'tomorrow' }, 'expiresAt', 'such as'],
])('refuses %j by its field', async (changes, field, words) => {
  const { lead } = await passRig();
  expect(await lead.call('POST /passes', { ...STAFF, ...changes })).toMatchObject({
    status: 422,
    body: { field, message: expect.stringContaining(words) },
  });
  expect(await listOf(lead)).toEqual([]);
});

it.each(['2027-03-05T18:00:00Z', '2027-03-05T18:00Z', '2027-03-05T19:00:00.000+01:00'])(
  'takes %s as an end',
  async (expiresAt) => {
    const { lead } = await passRig();
    expect((await lead.ok('POST /passes', { ...STAFF, expiresAt })).expiresAt).toBe(
      '2027-03-05T18:00:00.000Z',
    );
  },
);

it('makes all of a batch or none, and no more than 5,000', async () => {
  const { lead } = await passRig();
  const batch = (...passes) => lead.call('POST /passes/batch', { passes });
  expect((await batch(STAFF, { ...STAFF, may: ['mix'] })).body.field).toBe('passes.1.mixes');
  expect((await batch(STAFF, { ...STAFF, players: ['1-101'] })).status).toBe(403);
  expect(await listOf(lead)).toEqual([]);

  const { passes } = (await batch(...Array(5000).fill(STAFF))).body;
  expect(new Set(passes.map(({ token }) => token)).size).toBe(5000);
  expect((await batch(STAFF)).body.message).toMatch('at most 5,000 passes');
  await lead.ok(`DELETE /passes/${passes[0].id}`);
  expect((await batch(STAFF)).status).toBe(201);
});

it('lets nobody give what they may not do', async () => {
  const { lead, takeVolumeOption, runFor } = await passRig();
  takeVolumeOption();
  await runFor(120);
  expect(await lead.call('POST /passes', STAFF)).toMatchObject({
    status: 403,
    body: { field: 'may' },
  });
  await lead.ok('POST /passes', { ...STAFF, may: ['skip'] });
});

it('tells when a pass was last used, and what it alone has done', async () => {
  const rig = await passRig();
  const [evening, morning] = [await rig.holder(), await rig.holder({ name: '<b>"Morning"</b>' })];
  await rig.runUntil('Mon 00:10');
  await evening.ok(`PUT /rooms/${ONE}/volume`, { volume: 28 });
  await rig.runUntil('Mon 00:20');
  await morning.ok(`PUT /rooms/${ONE}/volume`, { volume: 32 });
  await rig.runUntil('Mon 00:30');
  expect((await listOf(rig.lead)).map(({ name, lastUsedAt }) => [name, lastUsedAt])).toEqual([
    ['<b>"Morning"</b>', '2027-01-04T00:20:00.000Z'],
    ['Evening shift', '2027-01-04T00:10:00.000Z'],
  ]);
  expect((await rig.lead.ok(`GET /passes/${evening.id}/changes`)).changes).toMatchObject([
    { kind: 'volume', value: 28, source: 'pass', by: 'Evening shift' },
  ]);
  expect((await rig.lead.ok('GET /changes')).changes.map(({ by }) => by)).toEqual([
    '<b>"Morning"</b>',
    'Evening shift',
  ]);
});

it('revokes at once, even while the API is down', async () => {
  const { holder, lead, control } = await passRig();
  const staff = await holder();
  await staff.ok('GET /rooms');
  await control('POST', '/faults', { kind: 500 });
  await lead.ok(`DELETE /passes/${staff.id}`);
  expect(await reasonOf(staff)).toEqual([401, 'pass-revoked']);
  await control('DELETE', '/faults');
  expect([await listOf(lead), (await lead.call(`DELETE /passes/${staff.id}`)).status]).toEqual([
    [],
    404,
  ]);
});

it('replaces a token, keeping the pass and its end unless a new one is given', async () => {
  const rig = await passRig();
  const expiresAt = inDays(rig, 1);
  const old = await rig.holder({ expiresAt });
  const replace = (body) => rig.lead.call(`POST /passes/${old.id}/replace`, body);
  const { body: second } = await replace({});
  expect(second).toMatchObject({ id: old.id, expiresAt });
  expect([await reasonOf(old), await reasonOf(rig.as(second.token))]).toEqual([
    [401, 'pass-replaced'],
    [200, undefined],
  ]);

  await rig.restartAt('Tue 01:00');
  expect(await reasonOf(rig.as(second.token))).toEqual([401, 'pass-ended']);
  expect((await replace({})).body.field).toBe('expiresAt');
  const { body: third } = await replace({ expiresAt: null });
  expect((await rig.as(third.token).call('GET /rooms')).status).toBe(200);
});

it('shows a pass to a colleague who may steer all its rooms, who can revoke or replace it', async () => {
  const rig = await passRig();
  const [one, both] = [await rig.holder(), await rig.holder({ players: [ONE, TWO] })];
  const partner = await rig.linkedColleague([ONE, THREE]);
  await rig.runFor(600);
  expect(await listOf(partner)).toMatchObject([{ id: one.id, madeBy: { isCaller: false } }]);
  expect((await partner.call(`DELETE /passes/${both.id}`)).status).toBe(404);

  const { token } = await partner.ok(`POST /passes/${one.id}/replace`, {});
  await rig.lead.ok('DELETE /link');
  expect((await rig.as(token).call('GET /rooms')).status).toBe(200);
  await partner.ok(`DELETE /passes/${one.id}`);
  expect(await reasonOf(rig.as(token))).toEqual([401, 'pass-revoked']);
});

it('shows a store’s buyer none of its seller’s passes', async () => {
  const rig = await passRig();
  await rig.holder();
  await rig.runFor(60);
  rig.handOver(ONE, 'basic');
  const buyer = rig.user('basic');
  await buyer.link();
  expect(await listOf(buyer)).toEqual([]);
  await rig.runFor(900);
  expect([await listOf(buyer), await listOf(rig.lead)]).toMatchObject([
    [],
    [{ players: [], missing: [ONE] }],
  ]);
});

it('tells the maker once, a week before passes end', async () => {
  const rig = await passRig();
  const expiresAt = inDays(rig, 8);
  await rig.holder({ expiresAt });
  await rig.holder({ name: 'Bar', expiresAt });
  await rig.holder({ name: 'Tonight', expiresAt: inDays(rig, 2) });
  await rig.lead.ok(`DELETE /passes/${(await rig.holder({ name: 'Lost', expiresAt })).id}`);
  const told = () => rig.mailsTo('fleet').filter(({ subject }) => /pass/.test(subject));
  await rig.restartAt('Mon 23:40');
  await rig.runUntil('Mon 23:50');
  expect(told()).toEqual([]);
  await rig.runUntil('Tue 00:30');
  await rig.restartAt('Tue 01:00');
  await rig.runUntil('Tue 01:15');
  expect(told()).toMatchObject([
    {
      subject: 'Roomtone: 2 passes end within a week',
      text: expect.stringMatching(/Bar.*Jan 12.*Evening shift/s),
    },
  ]);
});

it('suspends passes after a restore, until a manager confirms them', async () => {
  const rig = await passRig();
  const [kept, lost] = [await rig.holder(), await rig.holder()];
  const lines = [];
  await exportTo(rig.storage, (line) => lines.push(line), { atMs: rig.now() });
  const storage = await newStorage();
  await importFrom(storage, () => lines);
  await rig.restartAt('Mon 02:00', { storage });
  await rig.runUntil('Mon 02:05');
  expect(await reasonOf(kept)).toEqual([403, 'pass-suspended']);
  expect(rig.mailsTo('fleet').map(({ subject }) => subject)).toContain(
    'Roomtone: Your passes are waiting to be confirmed',
  );

  await rig.lead.link();
  await rig.lead.ok('POST /passes/confirm', { ids: [kept.id] });
  expect([await reasonOf(kept), await reasonOf(lost)]).toEqual([
    [200, undefined],
    [403, 'pass-suspended'],
  ]);
});
