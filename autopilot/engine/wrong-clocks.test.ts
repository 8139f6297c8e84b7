import { describe, expect, it } from 'vitest';
import { DAY_MS, MINUTE_MS } from '../../src/domain/shared/time-units';
import { startRig } from '../testing/rig';
import { nodeTransport } from '../upstream/node-transport';

const [DINING, PATIO] = ['1-101', '1-102'];
const MONTHS_MS = 500 * DAY_MS;

/** An hour of history, an event that has ended, and a block from 09:00 to 10:00 on Mondays. */
async function setUp() {
  const api = { dateOf: (trueMs: number): number | null => trueMs };
  const transport = {
    async fetch(url, init) {
      const reply = await nodeTransport.fetch(url, init);
      const dateMs = api.dateOf(rig.now());
      if (dateMs === null) reply.headers.delete('Date');
      else reply.headers.set('Date', new Date(dateMs).toUTCString());
      return reply;
    },
  };
  const rig = await startRig({ fleetSize: 3, given: { transport } });
  const manager = rig.user();
  await manager.link();
  await manager.ok('POST /events', {
    name: 'Tasting',
    players: [PATIO],
    start: rig.wall('Mon 00:10'),
    end: rig.wall('Mon 00:20'),
    muted: true,
  });
  await manager.ok('POST /schedules', {
    name: 'Quiet hour',
    players: [DINING],
    blocks: [{ days: [1], start: '09:00', end: '10:00', muted: true }],
  });
  await rig.runUntil('Mon 01:00');
  const { db } = rig.storage;
  const firstHour = () =>
    db.selectFrom('plays').selectAll().where('started_at', '<', rig.at('Mon 00:50')).execute();
  return {
    ...rig,
    api,
    manager,
    problem: async () => (await manager.ok('GET /link')).problem,
    kept: async () => ({
      plays: (await firstHour()).length,
      events: (await manager.ok('GET /events')).events.map(({ name }) => name),
    }),
    /** Outages, and times that are not known. */
    ranges: () => db.selectFrom('spells').selectAll().execute(),
  };
}

describe('the machine’s clock', () => {
  it.each([
    ['ahead', MONTHS_MS, 'is 500 days ahead of'],
    ['back', -MONTHS_MS, 'is 500 days behind'],
  ])('leaps %s by months and is put right', async (_, leapMs, words) => {
    const { setClock, runUntil, problem, kept, ranges, sound } = await setUp();
    const before = await kept();
    expect(before.plays).toBeGreaterThan(10);
    setClock(leapMs);
    await runUntil('Mon 08:00');
    expect(await problem()).toContain(words);
    setClock(0);
    await runUntil('Mon 08:59');
    expect([await problem(), await kept(), await ranges()]).toEqual([null, before, []]);
    const muted = [sound(DINING).muted];
    for (const time of ['Mon 09:01', 'Mon 10:01']) {
      await runUntil(time);
      muted.push(sound(DINING).muted);
    }
    expect(muted).toEqual([false, true, false]);
  });

  it('is months ahead from the start, while the API is away and after', async () => {
    const { setClock, restartAt, runUntil, control, kept, problem } = await setUp();
    const before = await kept();
    setClock(MONTHS_MS);
    await control('POST', '/faults', { path: '/', kind: 503, times: 20 });
    await restartAt('Mon 01:01');
    await runUntil('Mon 02:00');
    expect([await kept(), await problem()]).toEqual([before, expect.stringContaining('ahead')]);
  });

  it('leaps where the API sends no Date', async () => {
    const { api, setClock, restartAt, runUntil, kept, problem, ranges } = await setUp();
    const before = await kept();
    api.dateOf = () => null;
    await restartAt('Mon 01:01');
    await runUntil('Mon 01:10');
    setClock(MONTHS_MS);
    await runUntil('Mon 02:00');
    expect([await kept(), await ranges(), await problem()]).toEqual([
      before,
      [],
      expect.stringContaining('has jumped 500 days ahead'),
    ]);
  });

  it('prunes again once it is right', async () => {
    const { setClock, restartAt, runUntil, at, kept } = await setUp();
    const laterMs = at('Mon 01:00') + 40 * DAY_MS;
    setClock(MONTHS_MS);
    await restartAt(laterMs);
    await runUntil(laterMs + 10 * MINUTE_MS);
    expect((await kept()).events).toEqual(['Tasting']);
    setClock(0);
    await runUntil(laterMs + 20 * MINUTE_MS);
    expect(await kept()).toEqual({ plays: 0, events: [] });
  });

  it('does not end the wait for a muted room of a link that is being turned off', async () => {
    const { setClock, restartAt, runUntil, drop, change, manager, sound } = await setUp();
    await restartAt('Mon 08:59');
    await runUntil('Mon 09:05');
    await drop(DINING);
    await manager.ok('DELETE /link');
    setClock(MONTHS_MS);
    await runUntil('Mon 09:30');
    expect([sound(DINING).muted, (await manager.ok('GET /link')).status]).toEqual([
      true,
      'closing',
    ]);
    setClock(0);
    await change(DINING, { online: true });
    await runUntil('Mon 09:45');
    expect([sound(DINING).muted, (await manager.ok('GET /link')).status]).toEqual([false, 'off']);
  });

  it('does not keep a token alive that was checked while it was ahead', async () => {
    const { setClock, runUntil, manager, world } = await setUp();
    setClock(MONTHS_MS);
    await manager.ok('GET /link');
    setClock(0);
    world.tables.sessions.find(({ id }) => id === manager.token).expiresAt = 0;
    await runUntil('Mon 01:30');
    expect((await manager.call('GET /link')).status).toBe(401);
  });

  it('does not hold back the weekly reports until the week to which it leapt', async () => {
    const { setClock, runUntil, manager, storage } = await setUp();
    const [{ userId }] = await storage.links.all();
    const { settings, ...stored } = await storage.alerts.of(userId);
    const report = { hours: null };
    await storage.alerts.put(userId, { ...stored, settings: { ...settings, report } });
    const sent = async () =>
      (await storage.outbox.log(userId, Number.MAX_SAFE_INTEGER, 0, 10)).length;
    await runUntil('Mon 01:10');
    const before = await sent();
    setClock(MONTHS_MS);
    await runUntil('Mon 02:00');
    expect(await sent()).toBe(before);
    setClock(0);
    await runUntil('Mon 07:10');
    expect([await sent(), (await manager.ok('GET /link')).problem]).toEqual([before + 1, null]);
  });

  it('does not take a player that was missing during a leap for a new one', async () => {
    const { setClock, runUntil, handOver, manager } = await setUp();
    const oldest = async () =>
      (await manager.ok(`GET /plays?player=${PATIO}&day=2027-01-04`)).plays.at(-1);
    const before = await oldest();
    handOver(PATIO, 'noPlayers');
    await runUntil('Mon 01:30');
    setClock(MONTHS_MS);
    handOver(PATIO, 'manager');
    await runUntil('Mon 01:40');
    setClock(0);
    await runUntil('Mon 01:50');
    expect([before === undefined, await oldest()]).toEqual([false, before]);
  });
});

it('shows the logs of a player that entered the list while the clock was ahead', async () => {
  const { setClock, restartAt, runUntil, colleague } = await setUp();
  setClock(MONTHS_MS);
  await restartAt('Mon 01:01');
  const newcomer = colleague([DINING]);
  await newcomer.ok('GET /steps');
  await runUntil('Mon 01:10');
  setClock(0);
  await runUntil('Mon 09:10');
  const { steps } = await newcomer.ok('GET /steps');
  expect(steps.map(({ dueAt }) => dueAt)).toContain('2027-01-04T09:00:00.000Z');
});

describe('the API’s Date', () => {
  it.each([20, -20, 500 * 1440])('is %i minutes off, and makes no outage', async (minutes) => {
    const { api, runUntil, restartAt, ranges, problem, sound } = await setUp();
    api.dateOf = (ms) => ms + minutes * MINUTE_MS;
    await runUntil('Mon 03:00');
    await restartAt('Mon 03:01');
    await runUntil('Mon 09:01');
    expect([sound(DINING).muted, await problem()]).toEqual([
      true,
      expect.stringContaining(minutes > 0 ? 'behind' : 'ahead of'),
    ]);
    api.dateOf = (ms) => ms;
    await runUntil('Mon 09:30');
    expect([await ranges(), await problem()]).toEqual([[], null]);
  });

  it('is 20 minutes ahead in every other reply, and hides no true outage', async () => {
    const { api, runUntil, ranges, drop, change, at } = await setUp();
    let count = 0;
    api.dateOf = (ms) => ms + (count++ % 2) * 20 * MINUTE_MS;
    await drop(PATIO);
    await runUntil('Mon 01:58');
    await change(PATIO, { online: true });
    await runUntil('Mon 03:00');
    const minutesOf = (ms) => Math.round((ms - at('Mon 00:00')) / MINUTE_MS);
    const [outage, ...others] = await ranges();
    expect([outage.player, outage.kind, minutesOf(outage.from_at), others]).toEqual([
      PATIO,
      'outage',
      60,
      [],
    ]);
    expect(minutesOf(outage.to_at)).toSatisfy((minute) => minute >= 118 && minute <= 123);
  });
});
