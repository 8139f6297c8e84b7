import { describe, expect, it } from 'vitest';
import { startRig } from '../testing/rig';
import { prune } from './prune';

const [DINING, BAR] = ['1-101', '1-104'];
const DAY_MS = 86_400_000;
const NIGHT = { days: [1, 2, 3, 4, 5, 6, 7], start: '23:00', end: '06:00', muted: true };

async function setUp(players = [DINING, BAR]) {
  const rig = await startRig({ fleetSize: 3 });
  const manager = rig.user();
  await manager.link();
  await manager.ok('POST /schedules', { name: 'Nights', players, blocks: [NIGHT] });
  await rig.runUntil('Mon 00:01');
  const plans = async (user = rig.user()) => (await user.ok('GET /schedules')).schedules;
  const listAs = (body) =>
    rig.control('POST', '/faults', { path: '/v3/player', kind: 'reply', body });
  return {
    ...rig,
    manager,
    plans,
    listAs,
    lose: (key) => void (rig.rowOf(key).accountId = 0),
    async edit(plan, changes, user = manager) {
      return user.call(`PUT /schedules/${plan.id}`, { ...plan, ...changes });
    },
    /** One poll on that day, and then the pruning. */
    async pruneOnDay(day) {
      await rig.restartAt(rig.at('Mon 01:00') + day * DAY_MS);
      await rig.runUntil(rig.now() + 1000);
      await prune(rig.context(), new AbortController().signal);
    },
  };
}

describe('a player that the list lacks', () => {
  it('stays in the plan as missing, and the plan goes on when it returns', async () => {
    const { lose, handOver, runUntil, plans, sound } = await setUp();
    lose(DINING);
    await runUntil('Mon 08:00');
    expect(await plans()).toMatchObject([{ players: [BAR], missing: [DINING], revision: 1 }]);
    handOver(DINING, 'manager');
    await runUntil('Mon 23:10');
    expect([await plans(), sound(DINING).muted]).toMatchObject([
      [{ players: [DINING, BAR], missing: [] }],
      true,
    ]);
  });

  it('leaves the plan after 30 days, and a plan with no other goes too', async () => {
    const { manager, lose, runUntil, plans, pruneOnDay } = await setUp();
    const later = { start: '2028-01-01T10:00', end: '2028-01-01T11:00', volume: 30 };
    await manager.ok('POST /events', { name: 'Party', players: [DINING], ...later });
    lose(DINING);
    await runUntil('Mon 00:30');
    await pruneOnDay(29);
    expect(await plans()).toMatchObject([{ missing: [DINING] }]);
    await pruneOnDay(30);
    expect([await plans(), await manager.ok('GET /events')]).toMatchObject([
      [{ players: [BAR], missing: [], revision: 2 }],
      { events: [] },
    ]);
  });

  it('is kept for those days although history is kept for fewer', async () => {
    const { lose, runUntil, plans, restartAt, at, context } = await setUp();
    lose(DINING);
    await runUntil('Mon 00:30');
    await restartAt(at('Mon 00:00') + 9 * DAY_MS);
    const keptDays = { plays: 1, outages: 1, changes: 1 };
    await prune({ ...context(), keptDays }, new AbortController().signal);
    expect(await plans()).toMatchObject([{ players: [BAR], missing: [DINING] }]);
  });

  it('is kept when no list has been read since, however long ago that was', async () => {
    const { lose, handOver, runUntil, plans, restartAt, at, context } = await setUp();
    lose(DINING);
    await runUntil('Mon 00:30');
    await restartAt(at('Mon 00:00') + 40 * DAY_MS);
    await prune(context(), new AbortController().signal);
    handOver(DINING, 'manager');
    expect(await plans()).toMatchObject([{ players: [DINING, BAR] }]);
  });

  it('keeps its history, even after days', async () => {
    const { user, lose, handOver, runUntil, restartAt } = await setUp();
    const past = async () => [
      (await user().ok(`GET /plays?player=${DINING}`)).plays.at(-1),
      (await user().ok(`GET /changes?player=${DINING}`)).changes.at(-1),
    ];
    const before = await past();
    lose(DINING);
    await runUntil('Mon 00:30');
    await restartAt('Thu 12:00');
    handOver(DINING, 'manager');
    await runUntil('Thu 12:10');
    expect(before).not.toContain(undefined);
    expect(await past()).toEqual(before);
  });

  it('stays through an edit of a plan that was read before it returned', async () => {
    const { lose, handOver, runUntil, plans, edit } = await setUp();
    lose(DINING);
    await runUntil('Mon 00:30');
    const [plan] = await plans();
    handOver(DINING, 'manager');
    await runUntil('Mon 00:40');
    const { body } = await edit(plan, { name: 'Changed' });
    expect(body).toMatchObject({ players: [BAR, DINING], missing: [] });
  });

  it('blocks no edit that still names it, and lets no stranger in', async () => {
    const { lose, runUntil, plans, edit } = await setUp();
    const [plan] = await plans();
    lose(DINING);
    await runUntil('Mon 00:30');
    expect((await edit(plan, { players: [BAR, '1-999'] })).status).toBe(403);
    expect((await edit(plan, { name: 'Changed', missing: ['1-999'] })).body).toMatchObject({
      players: [BAR],
      missing: [DINING],
    });
  });

  it('shows the plan to nobody else', async () => {
    const { lose, colleague, runUntil, plans } = await setUp();
    const partner = colleague([DINING]);
    await partner.link();
    lose(DINING);
    await runUntil('Mon 00:30');
    expect(await plans(partner)).toEqual([]);
  });

  it('stays with its author when a colleague takes over the rest', async () => {
    const { lose, colleague, runUntil, plans, edit } = await setUp();
    const partner = colleague([BAR]);
    await partner.link();
    lose(DINING);
    await runUntil('Mon 00:30');
    const [plan] = await plans(partner);
    await edit(plan, { name: 'Changed' }, partner);
    expect([plan.missing, await plans(partner), await plans()]).toMatchObject([
      [],
      [{ name: 'Changed', players: [BAR], missing: [] }],
      [
        { name: 'Nights', players: [], missing: [DINING] },
        { name: 'Changed', players: [BAR] },
      ],
    ]);
  });
});

describe('an empty list', () => {
  it('leaves its author a plan to see, edit and delete', async () => {
    const { manager, listAs, runUntil, plans, edit } = await setUp();
    await listAs({ data: { players: [] } });
    await runUntil('Mon 03:00');
    const [plan] = await plans();
    expect(plan).toMatchObject({ players: [], missing: [DINING, BAR] });
    expect((await edit(plan, { name: 'Changed' })).body).toMatchObject({
      name: 'Changed',
      missing: [DINING, BAR],
    });
    await manager.ok(`DELETE /schedules/${plan.id}`);
    expect(await plans()).toEqual([]);
  });

  it('lets its author move an event', async () => {
    const { manager, listAs, runUntil, wall } = await setUp();
    const times = { start: wall('Tue 10:00'), end: wall('Tue 11:00') };
    await manager.ok('POST /events', { name: 'Party', players: [BAR], volume: 30, ...times });
    await listAs({ data: { players: [] } });
    await runUntil('Mon 00:30');
    const [event] = (await manager.ok('GET /events')).events;
    const end = wall('Tue 12:00');
    expect(await manager.ok(`PUT /events/${event.id}`, { ...event, end })).toMatchObject({ end });
  });

  it('ends the plan after 30 days', async () => {
    const { listAs, runUntil, plans, pruneOnDay } = await setUp();
    await listAs({ data: { players: [] } });
    await runUntil('Mon 00:30');
    await pruneOnDay(30);
    expect(await plans()).toEqual([]);
  });
});

it('makes nobody missing with a list that was cut short', async () => {
  const { listAs, runUntil, plans, edit, pruneOnDay } = await setUp();
  const row = { playerTypeId: 1, locationZonePlayerId: 104 };
  // Its next page is itself, so the rest cannot be read.
  await listAs({ data: { players: [row] }, next_page_url: '?page=2' });
  await runUntil('Mon 00:30');
  const [plan] = await plans();
  expect((await edit(plan, { name: 'Changed' })).status).toBe(200);
  await pruneOnDay(31);
  expect(await plans()).toMatchObject([{ players: [DINING, BAR], missing: [] }]);
});

it('refuses a plan that would have no player at all', async () => {
  const { plans, edit } = await setUp();
  expect(await edit((await plans())[0], { players: [] })).toMatchObject({
    status: 422,
    body: { field: 'players', message: 'players must not be empty.' },
  });
});
