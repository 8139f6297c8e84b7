import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { exportTo } from '../storage/backup';
import { allDay, ONE, TWO } from '../testing/chain';
import { fleetOf, passRig } from '../testing/passes';

const volume = (holder, player = ONE) => holder.call(`PUT /rooms/${player}/volume`, { volume: 24 });

it('gives the same refusal for its maker’s other room, a stranger’s and one that is not there', async () => {
  const rig = await passRig();
  const staff = await rig.holder();
  const replies = await Promise.all(
    [TWO, '1-101', '1-9', '1-100.001'].map((one) => volume(staff, one)),
  );
  expect([...new Set(replies.map(({ status, text }) => `${status} ${text}`))]).toEqual([
    expect.stringMatching(/^403 .*not for that room/),
  ]);
  expect(rig.commands()).toEqual([]);
});

it('shrinks when its maker loses a room, and grows back with them', async () => {
  const rig = await passRig();
  const staff = await rig.holder({ players: [ONE, TWO] });
  const shown = async () => (await staff.ok('GET /rooms')).rooms.map(({ player }) => player);
  expect(await shown()).toEqual([ONE, TWO]);
  rig.handOver(TWO, 'basic');
  await rig.runFor(25);
  expect([await shown(), (await volume(staff, TWO)).status]).toEqual([[ONE], 403]);
  rig.handOver(TWO, 'fleet');
  await rig.runFor(900);
  expect(await shown()).toEqual([ONE, TWO]);
});

it('drops a room that a shared read of the list no longer has', async () => {
  const rig = await passRig({ fleetSize: 20 });
  const players = fleetOf(20);
  const staff = await rig.holder({ players });
  await staff.ok('GET /rooms');
  rig.handOver(TWO, 'basic');
  await rig.runFor(25);
  expect((await staff.ok('GET /rooms')).rooms).toHaveLength(players.length - 1);
});

it('shrinks within a minute when its maker loses the volume option', async () => {
  const rig = await passRig();
  const staff = await rig.holder();
  await staff.ok('GET /rooms');
  rig.takeVolumeOption();
  await rig.runFor(61);
  expect([(await volume(staff)).status, (await staff.ok('GET /rooms')).pass.may]).toEqual([
    403,
    ['skip'],
  ]);
});

it('stops with its maker’s link, and works again with it', async () => {
  const rig = await passRig();
  const staff = await rig.holder();
  await rig.lead.ok('DELETE /link');
  expect((await volume(staff)).body.reason).toBe('pass-stopped');
  await rig.runFor(600);
  expect((await staff.call('GET /rooms')).body.reason).toBe('pass-stopped');
  await rig.lead.link();
  await rig.runFor(60);
  expect((await volume(staff)).status).toBe(204);
});

it('stops the link when the password has changed, and does not try it for each press', async () => {
  const rig = await passRig();
  const staff = await rig.holder();
  rig.world.accountByEmail('fleet@example.com').password = 'Another-one-1!';
  await rig.control('POST', '/sessions/expire');
  rig.world.requests = [];
  for (let count = 0; count < 10; count++) expect((await volume(staff)).status).toBe(503);
  expect(rig.world.requests.filter(({ path }) => path === '/login')).toHaveLength(1);
  await rig.runFor(600);
  expect((await volume(staff)).body.reason).toBe('pass-stopped');
});

it('has its token in no log, metric, export, later reply or call to the API', async () => {
  const rig = await passRig();
  const staff = await rig.holder({ may: ['volume', 'skip', 'mute', 'read'] });
  const replies = [
    await staff.call('GET /rooms'),
    await volume(staff),
    await staff.call(`POST /rooms/${ONE}/skip`),
    await staff.call(`PUT /rooms/${ONE}/mute`, { muted: true }),
    await staff.call('GET /changes'),
    await staff.call('GET /link'),
    await rig.as(`"${staff.token}"`).call('GET /link'),
    await rig.as(`https://music.example.com/pass#${staff.token}`).call('GET /rooms'),
  ];
  await rig.runFor(600);
  const texts = [JSON.stringify([replies, rig.logs, rig.world.requests]), await rig.metrics()];
  texts.push((await rig.lead.call('GET /passes')).text);
  await exportTo(rig.storage, (line) => texts.push(line));
  expect(texts.join()).toContain(staff.id);
  expect(texts.join()).not.toContain(staff.token.slice(4));
});

it('limits wrong tokens by address, at no cost to the API or to a valid pass', async () => {
  const rig = await passRig();
  const staff = await rig.holder();
  rig.world.requests = [];
  const statuses = [];
  for (let count = 0; count < 25; count++)
    statuses.push((await rig.as(`rtp_${count}`).call('GET /rooms')).status);
  expect([statuses, rig.world.requests]).toEqual([
    [...Array(20).fill(401), ...Array(5).fill(429)],
    [],
  ]);
  expect((await volume(staff)).status).toBe(204);
});

it('lets a read pass see its own players’ history, without users’ names', async () => {
  const rig = await passRig();
  await rig.lead.ok('POST /schedules', {
    name: 'Week',
    everyone: true,
    blocks: allDay({ volume: 52 }),
  });
  await rig.runFor(600);
  const changes = [ONE, TWO].map((player) => ({ player, kind: 'volume', value: 24 }));
  await rig.lead.ok('POST /changes', { changes });
  await rig.drop(TWO);
  await rig.runUntil('Mon 01:00');
  const script = await rig.holder({ may: ['read'] });
  const [{ by }] = (await rig.lead.ok('GET /changes')).changes.filter(
    ({ source }) => source === 'portal',
  );
  const reads = [
    'changes',
    'steps',
    'status',
    'outages',
    'uptime',
    'report?week=2027-01-04',
    'timeline',
  ];
  const replies = await Promise.all(reads.map((read) => script.ok(`GET /${read}`)));
  expect(replies[0].changes).toContainEqual(
    expect.objectContaining({ player: ONE, source: 'portal', value: 24 }),
  );
  expect([replies[2].players.length, replies[5].playerCount]).toEqual([1, 1]);
  expect(JSON.stringify(replies)).not.toMatch(new RegExp(`${TWO}|${by}|fleet@`));
  expect((await script.call(`GET /plays?player=${TWO}`)).status).toBe(403);
});

it('answers the manual’s curl example', async () => {
  const rig = await passRig();
  const { token } = await rig.holder({ may: ['read'] });
  const [example] = /^curl .*/m.exec(readFileSync('docs/passes.md', 'utf8'));
  const env = { PATH: process.env.PATH, KEY: token, PORTAL: new URL(rig.autopilotUrl()).origin };
  const { stdout } = await promisify(execFile)('sh', ['-c', example], { env });
  expect(JSON.parse(stdout).players).toMatchObject([{ player: ONE, downS: Array(7).fill(0) }]);
});

it('gives a read pass no history once its maker’s rooms cannot be checked', async () => {
  const rig = await passRig();
  const script = await rig.holder({ may: ['read'] });
  await rig.control('POST', '/faults', { kind: 500 });
  await rig.runFor(1200);
  expect((await script.call('GET /changes')).status).toBe(503);
});
