import { expect, it } from 'vitest';
import { startRig } from '../testing/rig';
import { prune } from './prune';

const [DINING, PATIO] = ['1-101', '1-102'];
const [MINUTE_MS, DAY_MS] = [60_000, 86_400_000];

async function setUp(options = {}) {
  const rig = await startRig({ fleetSize: 3, ...options });
  const manager = rig.user();
  await manager.link();
  await rig.runUntil('Mon 00:01');
  const read = (name, query = `player=${DINING}`, user = manager) =>
    user.ok(`GET /${name}?${query}`);
  const minutesOf = (iso) => iso && Math.round((Date.parse(iso) - rig.at('Mon 00:00')) / MINUTE_MS);
  return { ...rig, manager, read, minutesOf, day: rig.wall('Mon 00:00').slice(0, 10) };
}

it('records an outage from the last check-in until it is seen online, and none under 900 s', async () => {
  const { drop, change, runUntil, read, minutesOf } = await setUp();
  const outages = async (player) =>
    (await read('outages', `player=${player}`)).outages.map(({ from, to }) =>
      [from, to].map(minutesOf),
    );
  await Promise.all([DINING, PATIO].map(drop));
  await runUntil('Mon 00:14');
  await change(PATIO, { online: true });
  expect(await outages(DINING)).toEqual([]);
  await runUntil('Mon 00:42');
  expect(await outages(DINING)).toEqual([[1, null]]);
  await change(DINING, { online: true });
  await runUntil('Mon 01:00');
  expect([await outages(DINING), await outages(PATIO)]).toEqual([[[1, 45]], []]);
});

it('counts the time when it was away neither up nor down, and marks each gap in the plays with its cause', async () => {
  const { drop, change, runUntil, restartAt, read, day, minutesOf } = await setUp();
  await runUntil('Mon 01:01');
  await restartAt('Mon 03:00');
  await runUntil('Mon 03:01');
  await drop(DINING);
  await runUntil('Mon 04:29');
  await change(DINING, { online: true, nextTrack: true });
  await runUntil('Mon 05:01');

  const minutes = async (query) => {
    const {
      calendars,
      players: [{ knownS, downS, outages }],
    } = await read('uptime', `player=${DINING}&days=1&${query}`);
    return [
      ...[calendars.UTC[0].lengthS, knownS[0], downS[0]].map((seconds) => Math.round(seconds / 60)),
      outages,
    ];
  };
  expect([
    await minutes(''),
    await minutes('hours=1,04:00,22:00'),
    await minutes('hours=2,04:00,22:00'),
  ]).toEqual([
    [301, 180, 89, 1],
    [61, 60, 30, 1],
    [0, 0, 0, 0],
  ]);
  const { gaps } = await read('plays', `player=${DINING}&day=${day}`);
  expect(gaps.map(({ cause, from }) => [cause, Math.floor(minutesOf(from) / 60)])).toEqual([
    ['unknown', 1],
    ['offline', 3],
  ]);
});

it('records a play once, whatever the links, lists and restarts, with no call but the list', async () => {
  const { colleague, runUntil, restartAt, read, world } = await setUp({ pollS: 60 });
  await colleague([DINING]).link();
  await runUntil('Mon 00:20');
  await restartAt('Mon 00:21');
  await runUntil('Mon 00:22');
  world.requests = [];
  await runUntil('Mon 00:40');
  expect([...new Set(world.requests.map(({ path }) => path))]).toEqual(['/v3/player']);
  const { plays } = await read('plays');
  expect(plays.length).toBeGreaterThan(12);
  // Each starts as the one before it ends.
  expect(
    plays.slice(1).map(({ startedAt, durationS }) => Date.parse(startedAt) + durationS * 1000),
  ).toEqual(plays.slice(0, -1).map(({ startedAt }) => Date.parse(startedAt)));
});

it('goes by the store’s day, and counts what is repeated', async () => {
  const { manager, change, runUntil, read, day } = await setUp();
  await manager.ok('PUT /time-zones', { players: [DINING], timeZone: 'America/Chicago' });
  for (const time of ['00:06', '00:11', '00:16']) {
    await change(DINING, { track: { title: 'Again\u0000', duration: 60 } });
    await runUntil(`Mon ${time}`);
  }
  const today = await read('plays', `player=${DINING}&day=today`);
  expect([
    today.day < day,
    today.plays,
    (await read('plays', `player=${DINING}&day=${day}`)).plays,
  ]).toEqual([true, (await read('plays')).plays, []]);
  expect((await read('uptime')).calendars['America/Chicago'].at(-1).day).toBe(today.day);
  expect(today.plays.filter(({ title }) => title === 'Again\u0000')).toHaveLength(3);

  await runUntil('Mon 12:00');
  const all = (await read('plays')).plays;
  const { repeats } = await read('repeats');
  expect(
    repeats.map(({ code, times }) => all.filter((play) => play.code === code).length - times),
  ).toEqual(Array(10).fill(0));
  expect(repeats[0].times).toBe(
    Math.max(...all.map(({ code }) => all.filter((play) => play.code === code).length)),
  );
});

it('takes a sold store’s history from its seller, and shows its buyer only what follows and the outage that lasts', async () => {
  const { user, manager, drop, change, handOver, runUntil, restartAt, read, wall, minutesOf } =
    await setUp();
  const buyer = user('fleet');
  await buyer.link();
  await manager.ok('POST /events', {
    name: 'Secret',
    players: [DINING],
    start: wall('Mon 00:02'),
    end: wall('Mon 00:04'),
    volume: 20,
  });
  await runUntil('Mon 00:06');
  for (const [back, next] of [
    ['00:30', '00:40'],
    [null, '01:01'],
  ]) {
    await drop(DINING);
    if (back) await runUntil(`Mon ${back}`).then(() => change(DINING, { online: true }));
    await runUntil(`Mon ${next}`);
  }
  expect([
    (await read('outages')).outages.length,
    (await read('steps')).steps.length,
    (await read('changes')).changes.length,
  ]).toEqual([2, 2, 2]);

  handOver(DINING, 'fleet');
  await runUntil('Mon 01:07');
  const names = ['outages', 'uptime', 'report', 'changes', 'steps'];
  for (const name of names) expect(JSON.stringify(await read(name, ''))).not.toContain(DINING);
  expect((await manager.call(`GET /plays?player=${DINING}`)).status).toBe(403);
  const seen = (name, by = buyer) => read(name, undefined, by).then((reply) => reply[name]);
  expect([
    (await seen('outages')).map(({ to }) => to),
    await seen('plays'),
    await seen('steps'),
    await seen('changes'),
  ]).toEqual([[null], [], [], []]);

  await change(DINING, { online: true, nextTrack: true });
  await runUntil('Mon 01:41');
  expect(
    Math.min(...(await seen('plays')).map(({ startedAt }) => minutesOf(startedAt))),
  ).toBeGreaterThanOrEqual(65);

  await restartAt('Tue 02:00');
  handOver(DINING, 'manager');
  await runUntil('Tue 02:20');
  expect(await seen('outages', manager)).toEqual([]);
  expect(
    Math.min(...(await seen('plays', manager)).map(({ startedAt }) => minutesOf(startedAt))),
  ).toBeGreaterThanOrEqual(26 * 60);
});

it('loses no history to one list that lacks a player, or to an empty one and a long failure', async () => {
  const { handOver, control, runUntil, read } = await setUp();
  const oldest = async () => (await read('plays')).plays.at(-1);
  const first = await oldest();
  handOver(DINING, 'fleet');
  await runUntil('Mon 00:06');
  handOver(DINING, 'manager');
  await runUntil('Mon 00:11');
  await control('POST', '/faults', {
    path: '/v3/player',
    kind: 'reply',
    body: { data: { players: [] } },
  });
  await runUntil('Mon 00:16');
  await control('DELETE', '/faults');
  await control('POST', '/faults', { kind: 500, times: 40 });
  await runUntil('Mon 01:20');
  expect(await oldest()).toEqual(first);
});

it('shows no line of any log that is dated in the future', async () => {
  const { storage, read, now } = await setUp();
  const laterMs = now() + DAY_MS;
  const names = ['plays', 'changes', 'outages', 'deliveries'];
  const logs = () => Promise.all(names.map((name) => read(name)));
  const before = await logs();
  const track = { code: 'T', title: 'Later', artist: '', cover: null, durationS: 200 };
  await storage.plays.add([{ player: DINING, startedAtMs: laterMs, track }]);
  const at = new Date(laterMs).toISOString();
  await storage.changes.add([{ player: DINING, kind: 'mute', value: true, source: 'portal', at }]);
  const cursor = { seenAtMs: laterMs, downSinceMs: laterMs };
  await storage.cursors.save([{ player: DINING, cursor, ranges: [] }], laterMs);
  const [{ userId }] = await storage.links.all();
  const mail = { recipient: 'mail', email: 'a@example.com', message: { subject: 'Later' } };
  await storage.outbox.add({ ...mail, id: 'x', userId, atMs: laterMs, tries: 0 }, null);
  expect(await logs()).toEqual(before);
});

it('refuses play history to a user without "Last 5 Tracks"', async () => {
  const { user, world, rowOf } = await setUp();
  world.accountByEmail('basic@example.com').sharedZoneIds = [rowOf(DINING).zoneId];
  const staff = user('basic');
  const statuses = ['plays', 'repeats', 'outages'].map(
    async (name) => (await staff.call(`GET /${name}?player=${DINING}`)).status,
  );
  expect(await Promise.all(statuses)).toEqual([403, 403, 200]);
});

it('logs each change once, with its author, and calls the others changed elsewhere', async () => {
  const { manager, change, runUntil, read, wall } = await setUp();
  const tell = (value) =>
    manager.ok('POST /changes', { changes: [{ player: DINING, kind: 'volume', value }] });
  await tell(51);
  // The hardware rounds.
  await change(DINING, { volume: 50 });
  await runUntil('Mon 00:06');
  await change(DINING, { volume: 70 });
  await runUntil('Mon 00:11');
  await change(DINING, { volume: 50 });
  await runUntil('Mon 00:16');
  // The list is quicker than the portal's word.
  await change(DINING, { volume: 30 });
  await runUntil('Mon 00:21');
  await tell(30);
  await manager.ok('POST /events', {
    name: 'Hush',
    players: [DINING],
    start: wall('Mon 00:30'),
    end: wall('Mon 00:50'),
    muted: true,
  });
  await runUntil('Mon 01:10');
  expect(
    (await read('changes')).changes.map(({ value, source, by }) => [value, source, by]).reverse(),
  ).toEqual([
    [51, 'portal', expect.stringMatching(/^\w+ \w+$/)],
    [70, 'elsewhere', undefined],
    [50, 'elsewhere', undefined],
    [30, 'portal', expect.any(String)],
    [true, 'autopilot', 'Hush'],
    [false, 'autopilot', 'Hush'],
  ]);
});

it('runs a schedule on time while nothing can be logged', async () => {
  const { manager, storage, runUntil, wall, sound, logs } = await setUp();
  await storage.db.schema.dropTable('changes').execute();
  await manager.ok('POST /events', {
    name: 'Hush',
    players: [DINING],
    start: wall('Mon 00:10'),
    end: wall('Mon 00:20'),
    muted: true,
  });
  await runUntil('Mon 00:11');
  const during = sound(DINING).muted;
  await runUntil('Mon 00:21');
  expect([
    during,
    sound(DINING).muted,
    logs.some(({ event }) => event === 'change-not-logged'),
  ]).toEqual([true, false, true]);
});

it('prunes each kind at its own age, and then calls that time unknown', async () => {
  const { drop, change, runUntil, restartAt, at, read, storage, context } = await setUp({
    given: { keptDays: { plays: 1, outages: 3, changes: 5 } },
  });
  await change(PATIO, { volume: 10 });
  await drop(DINING);
  await runUntil('Mon 00:30');
  await change(DINING, { online: true });
  await runUntil('Mon 00:40');
  const kept = [];
  for (const days of [0.5, 2, 4, 5.5]) {
    await restartAt(at('Mon 00:00') + days * DAY_MS);
    await prune(context(), new AbortController().signal);
    const counts = ['plays', 'tracks', 'spells', 'changes'].map((table) =>
      storage.db.selectFrom(table).selectAll().execute(),
    );
    kept.push([
      ...(await Promise.all(counts)).map(({ length }) => length > 0),
      (await read('uptime')).players[0].knownS.some(Boolean),
    ]);
  }
  expect(kept).toEqual([
    [true, true, true, true, true],
    [false, false, true, true, true],
    [false, false, false, true, false],
    [false, false, false, false, false],
  ]);
});
