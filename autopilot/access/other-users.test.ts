import { describe, expect, it } from 'vitest';
import { DEMO_PASSWORD } from '../../mock-api/personas';
import { startRig } from '../testing/rig';

// The first two are rooms of one store.
const [OFFICE, BAR, DINING] = ['2-103', '1-104', '1-101'];
const NIGHT = { days: [1, 2, 3, 4, 5, 6, 7], start: '23:00', end: '06:00', muted: true };
const MIX_ONLY = { days: [1], start: '09:00', end: '10:00', mix: 'Happy Hour' };

async function setUp() {
  const rig = await startRig({ fleetSize: 3 });
  const manager = rig.user();
  await manager.link();
  await rig.runUntil('Mon 00:01');
  /** A linked user who has no options, and these of the manager's players. */
  async function staff(players, timeZone?) {
    rig.world.accountByEmail('basic@example.com').sharedZoneIds = players.map(
      (key) => rig.rowOf(key).zoneId,
    );
    const user = rig.user('basic');
    await user.link(timeZone);
    return user;
  }
  /** Autopilot polls once at this time, and not in between. */
  async function skipTo(time) {
    await rig.restartAt(time);
    await rig.runUntil(rig.now() + 1000);
  }
  const storeOf = (key) =>
    rig.world.tables.players
      .filter(({ locationId }) => locationId === rig.rowOf(key).locationId)
      .map((row) => `${row.playerTypeId}-${row.contactId ?? row.locationZonePlayerId}`);
  return { ...rig, manager, staff, skipTo, storeOf };
}

const schedule = (players, ...blocks) => ['POST /schedules', { name: 'Secret', players, blocks }];
const toSydney = (player) => [
  'PUT /time-zones',
  { players: [player], timeZone: 'Australia/Sydney' },
];
const zoneOf = async (user, player) => (await user.ok('GET /time-zones')).timeZones[player];

describe('a store’s time zone', () => {
  it('is not for a user who has only some of its players', async () => {
    const { manager, staff } = await setUp();
    await manager.ok(...schedule([BAR], MIX_ONLY));
    const reply = await (await staff([OFFICE])).call(...toSydney(OFFICE));
    expect([reply.status, await zoneOf(manager, BAR)]).toEqual([403, 'UTC']);
    expect(reply.text).not.toContain(BAR);
  });

  it('is not for one who could not set the mute that it would move', async () => {
    const { manager, staff, storeOf } = await setUp();
    const user = await staff(storeOf(BAR));
    const { id } = await manager.ok(...schedule([BAR], NIGHT));
    expect((await user.call(...toSydney(BAR))).status).toBe(403);
    await manager.ok(`DELETE /schedules/${id}`);
    await user.ok(...toSydney(BAR));
  });

  it('does not come from the first plan of a user who has only some of its players', async () => {
    const { manager, staff } = await setUp();
    await (await staff([OFFICE], 'Australia/Sydney')).ok(...schedule([OFFICE], MIX_ONLY));
    expect(await zoneOf(manager, BAR)).toBe('UTC');
  });

  it('is logged for each player when it changes', async () => {
    const { manager } = await setUp();
    for (const _ of [1, 2]) await manager.ok(...toSydney(BAR));
    expect((await manager.ok(`GET /changes?player=${OFFICE}`)).changes).toMatchObject([
      { kind: 'time-zone', value: 'Australia/Sydney', source: 'portal', by: expect.any(String) },
    ]);
  });
});

describe('after a sale', () => {
  async function sold(before?) {
    const rig = await setUp();
    await before?.(rig);
    await rig.manager.ok('GET /schedules');
    rig.handOver(DINING, 'fleet');
    const buyer = rig.user('fleet');
    await buyer.link();
    return { ...rig, buyer };
  }

  it('the seller can neither read nor delete the buyer’s schedule, even at once', async () => {
    const { manager, buyer } = await sold();
    const { id } = await buyer.ok(...schedule([DINING], NIGHT));
    expect((await manager.ok('GET /schedules')).schedules).toEqual([]);
    expect((await manager.call(`DELETE /schedules/${id}`)).status).toBe(404);
  });

  it('the seller cannot plan for the store a minute later, though nobody else has listed it', async () => {
    const { manager, handOver, runUntil } = await setUp();
    await manager.ok('GET /schedules');
    handOver(DINING, 'fleet');
    await runUntil('Mon 00:02');
    expect((await manager.call(...schedule([DINING], NIGHT))).status).toBe(403);
  });

  it.each(['on', 'off'])(
    'the buyer sees none of the plans of a seller whose link is %s',
    async (link) => {
      const { buyer, runUntil, skipTo } = await sold(async (rig) => {
        const [start, end] = [rig.wall('Mon 00:02'), rig.wall('Mon 00:04')];
        await rig.manager.ok('POST /events', {
          name: 'Secret',
          players: [DINING],
          start,
          end,
          volume: 20,
        });
        await rig.manager.ok(...schedule([DINING], MIX_ONLY));
        if (link === 'off') await rig.manager.ok('DELETE /link');
        await rig.runUntil('Mon 00:10');
      });
      const seen = async () => [await buyer.ok('GET /events'), await buyer.ok('GET /schedules')];
      await runUntil('Mon 00:11');
      expect(await seen()).toEqual([{ events: [] }, { schedules: [] }]);
      await skipTo('Sun 12:00');
      expect(await seen()).toEqual([{ events: [] }, { schedules: [] }]);
    },
  );

  it('the store blocks no edit of the seller’s plan, and clashes with nothing', async () => {
    const { manager, buyer, runUntil } = await sold((rig) =>
      rig.manager.ok(...schedule([DINING, BAR], NIGHT)),
    );
    await runUntil('Mon 00:02');
    await buyer.ok(...schedule([DINING], MIX_ONLY));
    const [plan] = (await manager.ok('GET /schedules')).schedules;
    expect(plan).toMatchObject({ players: [BAR], hasOthers: false });
    await manager.ok(`PUT /schedules/${plan.id}`, { ...plan, name: 'Changed' });
  });
});

it('keeps a player in its author’s plan through an edit while one list lacks it', async () => {
  const { manager, handOver, runUntil, user } = await setUp();
  await manager.ok(...schedule([DINING, BAR], NIGHT));
  handOver(DINING, 'fleet');
  await runUntil('Mon 00:03');
  const later = user();
  await later.link();
  const [plan] = (await later.ok('GET /schedules')).schedules;
  await later.ok(`PUT /schedules/${plan.id}`, { ...plan, name: 'Changed' });
  handOver(DINING, 'manager');
  expect((await user().ok('GET /schedules')).schedules[0].players.sort()).toEqual([DINING, BAR]);
});

it('lets nobody displace a stopped schedule that they may not delete', async () => {
  const { manager, staff, runUntil } = await setUp();
  const user = await staff([BAR]);
  const { id } = await manager.ok(...schedule([BAR], NIGHT));
  await runUntil('Mon 00:02');
  await manager.ok('DELETE /link');
  await runUntil('Mon 06:30');
  const statuses = [
    (await user.call(`DELETE /schedules/${id}`)).status,
    (await user.call(...schedule([BAR]))).status,
  ];
  expect([statuses, (await manager.ok('GET /schedules')).schedules]).toMatchObject([
    [403, 403],
    [{ id }],
  ]);
});

describe('a user who only visits', () => {
  /** Neither the manager nor anybody else of that firm has a link. */
  async function visited() {
    const rig = await startRig({ fleetSize: 3 });
    const log = async (user = rig.user()) =>
      (await user.ok(`GET /changes?player=${DINING}`)).changes.map(({ value }) => value);
    await log();
    async function logAs(user, time) {
      await rig.restartAt(time);
      await user.link();
      await rig.runUntil(rig.now() + 1000);
      await user.ok('POST /changes', { changes: [{ player: DINING, kind: 'volume', value: 33 }] });
    }
    return { ...rig, log, logAs };
  }

  it('never reads the log of a firm that had the store between two visits', async () => {
    const { user, handOver, restartAt, runUntil, log, logAs } = await visited();
    handOver(DINING, 'fleet');
    await logAs(user('fleet'), 'Tue 00:00');
    await restartAt('Fri 00:00');
    handOver(DINING, 'manager');
    expect(await log()).toEqual([]);
    await runUntil('Fri 00:20');
    expect(await log()).toEqual([]);
  });

  it('reads that of a colleague who came meanwhile, once the colleague is seen to be one', async () => {
    const { colleague, restartAt, runUntil, log, logAs } = await visited();
    await logAs(colleague([DINING]), 'Tue 00:00');
    await restartAt('Fri 00:00');
    await log();
    await runUntil('Fri 00:20');
    expect(await log()).toEqual([33]);
  });
});

it('refuses a group or a scene past its limits, by name', async () => {
  const { manager } = await setUp();
  const group = { kind: 'group', name: 'North', players: [BAR] };
  const room = { typeId: 1, foreignId: '104', title: 'Bar', volume: 40, mix: null };
  const scene = { kind: 'scene', name: 'Party', locationId: '1', loops: false, rooms: [room] };
  const many = Array.from({ length: 5001 }, (_, index) => `1-${index}`);
  for (const [item, words] of [
    [{ ...group, name: 'x'.repeat(256) }, '255 characters'],
    [{ ...group, players: ['x'.repeat(900_000)] }, '255 characters'],
    [{ ...group, players: many }, '5,000 players'],
    [{ ...scene, rooms: [{ ...room, title: 'x'.repeat(900_000) }] }, 'too long'],
    [{ ...scene, rooms: many.map((foreignId) => ({ ...room, foreignId })) }, '5,000 players'],
  ])
    expect(await manager.call('PUT /saved', { items: [group, item] })).toMatchObject({
      status: 422,
      body: { field: 'items.1', message: expect.stringContaining(words) },
    });
  expect((await manager.ok('GET /saved')).items).toEqual([]);
});

it('gives the status of 5,000 players, or of all, and says why not of more', async () => {
  const { manager } = await setUp();
  await manager.ok(...schedule([BAR], NIGHT));
  const ask = (count) =>
    manager.call(
      `GET /status?players=${[BAR, ...Array.from({ length: count - 1 }, (_, index) => `1-${1e9 + index}`)].join('%2C')}`,
    );
  expect((await ask(5000)).body.players).toMatchObject([{ player: BAR }]);
  expect((await manager.ok('GET /status')).players.map(({ player }) => player)).toContain(BAR);
  expect([(await ask(5001)).body.message, (await ask(50_000)).body.message]).toEqual(
    Array(2).fill(expect.stringContaining('5,000 players')),
  );
});

describe('the proof at sign-in', () => {
  const prove = (user, password = DEMO_PASSWORD) => user.call('POST /link/proof', { password });

  it('lets that token make changes, and takes no wrong password', async () => {
    const { user } = await setUp();
    const later = user();
    expect((await prove(later, 'Wrong-1!')).status).toBe(422);
    expect((await prove(later)).body).toMatchObject({ status: 'on', isProved: true });
    await later.ok(...schedule([BAR], NIGHT));
  });

  it('gives the link a password that has changed', async () => {
    const { user, world, restartAt, runUntil } = await setUp();
    world.accountByEmail('manager@example.com').password = 'Newer-pass1!';
    const later = user();
    await prove(later, 'Newer-pass1!');
    await restartAt('Mon 00:10');
    await runUntil('Mon 00:11');
    expect(await later.ok('GET /link')).toMatchObject({ status: 'on', problem: null });
  });

  it('never turns Autopilot on', async () => {
    const { user, manager } = await setUp();
    await manager.ok('DELETE /link');
    for (const caller of [user(), user('fleet')]) expect((await prove(caller)).status).toBe(409);
    expect((await manager.ok('GET /link')).status).toBe('closing');
  });
});
