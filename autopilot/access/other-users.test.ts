import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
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

  it.each([
    ['is on', () => {}],
    ['has been turned off', (manager) => manager.ok('DELETE /link')],
  ])(
    'does not come from a user with some of its players, while the owner’s link %s',
    async (_, change) => {
      const { manager, staff, runUntil } = await setUp();
      await change(manager);
      await runUntil('Mon 00:10');
      const user = await staff([OFFICE], 'Australia/Sydney');
      expect((await user.call(...toSydney(OFFICE))).status).toBe(403);
      await user.ok(...schedule([OFFICE], MIX_ONLY));
      expect((await user.ok('GET /status')).players).toMatchObject([
        { timeZone: 'Australia/Sydney' },
      ]);
      await manager.link();
      await manager.ok(...schedule([BAR], NIGHT));
      expect(await zoneOf(manager, BAR)).toBe('UTC');
    },
  );

  it('is not held by a player that has gone since a colleague’s last visit', async () => {
    const { manager, colleague, storeOf, handOver, runUntil } = await setUp();
    await colleague(storeOf(BAR)).ok('GET /schedules');
    await runUntil('Mon 00:02');
    handOver(OFFICE, 'fleet');
    await runUntil('Mon 00:12');
    expect((await manager.call(...toSydney(BAR))).status).toBe(204);
  });

  it('is logged for each player when it changes', async () => {
    const { manager } = await setUp();
    await manager.ok(...toSydney(BAR));
    await manager.ok(...toSydney(BAR));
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
    await rig.runUntil(rig.now() + 1000);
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

  it('the buyer sees no plan of a seller whose password went with the sale', async () => {
    const { buyer, world, runUntil } = await sold((rig) =>
      rig.manager.ok(...schedule([DINING], NIGHT)).then(() => rig.runUntil('Mon 00:02')),
    );
    world.accountByEmail('manager@example.com').password = 'Gone-1!';
    world.tables.sessions = world.tables.sessions.filter(({ id }) => id === buyer.token);
    await runUntil('Mon 00:10');
    expect((await buyer.ok('GET /schedules')).schedules).toEqual([]);
  });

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

it('hides a store from a remembered list once the user’s own link has missed it', async () => {
  const { manager, colleague, handOver, runUntil } = await setUp();
  const buyer = colleague([DINING]);
  await buyer.link();
  await runUntil('Mon 00:02');
  await manager.ok('GET /schedules');
  handOver(DINING, 'noPlayers');
  await buyer.ok(...schedule([DINING], NIGHT));
  await runUntil('Mon 00:09');
  expect((await manager.ok('GET /schedules')).schedules).toEqual([]);
});

it('takes no protection from a plan for one list that lacks its player', async () => {
  const { manager, colleague, world, rowOf, runUntil, wall, commands } = await setUp();
  const partner = colleague([BAR, DINING]);
  await partner.link();
  const block = { days: [1], start: '00:00', end: '05:00', volume: 80 };
  await manager.ok(...schedule([BAR], block));
  const [start, end] = [wall('Mon 00:00'), wall('Mon 04:00')];
  const party = { name: 'Party', players: [BAR, DINING], start, end, volume: 20 };
  await partner.ok('POST /events', party);
  await runUntil('Mon 00:30');
  const sent = commands().length;
  world.accountByEmail('empty@example.com').sharedZoneIds = [rowOf(DINING).zoneId];
  await runUntil('Mon 00:39');
  expect([
    commands().length,
    (await manager.call('POST /events', { ...party, players: [BAR] })).status,
  ]).toEqual([sent, 422]);
});

it('lets no colleague with part of a plan delete it for one list that lacks the rest', async () => {
  const { manager, colleague, handOver, runUntil } = await setUp();
  const partner = colleague([BAR]);
  await partner.link();
  const { id } = await manager.ok(...schedule([DINING, BAR], NIGHT));
  await runUntil('Mon 00:02');
  handOver(DINING, 'fleet');
  await runUntil('Mon 00:09');
  expect((await partner.call(`DELETE /schedules/${id}`)).status).toBe(403);
});

it('lets nobody add a schedule beside a stopped one that they can neither see nor displace', async () => {
  const { manager, staff, runUntil } = await setUp();
  await manager.ok(...schedule([BAR], NIGHT));
  await manager.ok('DELETE /link');
  await runUntil('Mon 06:30');
  const reply = await (await staff([BAR])).call(...schedule([BAR], MIX_ONLY));
  expect([reply.status, reply.text.includes('Secret')]).toEqual([403, false]);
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
    const past = async () => {
      const read = (name) => user().ok(`GET /${name}?player=${DINING}&until=2027-01-07`);
      const [{ plays }, { players }] = [await read('plays'), await read('uptime')];
      return [await log(), plays, Math.max(...players[0].knownS)];
    };
    expect(await past()).toEqual([[], [], 0]);
    await runUntil('Fri 00:20');
    expect(await past()).toEqual([[], [], 0]);
  });

  it('keeps what came before a gap that stays hidden, and hides a later gap too', async () => {
    const { user, colleague, handOver, restartAt, runUntil, log, logAs } = await visited();
    const manager = user();
    await logAs(manager, 'Mon 01:00');
    await manager.ok('DELETE /link');
    await runUntil('Mon 01:10');
    await restartAt('Tue 00:00');
    await colleague([DINING]).ok('GET /schedules');
    await restartAt('Wed 00:00');
    expect(await log()).toEqual([33]);

    await restartAt('Wed 01:00');
    handOver(DINING, 'fleet');
    await user('fleet').ok('POST /changes', {
      changes: [{ player: DINING, kind: 'volume', value: 44 }],
    });
    await restartAt('Sat 00:00');
    handOver(DINING, 'manager');
    expect(await log()).toEqual([33]);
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
    const { user, manager, world } = await setUp();
    await manager.ok('DELETE /link');
    expect((await prove(user('fleet'))).status).toBe(409);
    world.accountByEmail('manager@example.com').password = 'Newer-pass1!';
    const { body } = await prove(user(), 'Newer-pass1!');
    expect(body).toMatchObject({ status: 'closing', isProved: true });
  });
});

it('answers a request that is no HTTP with 400', async () => {
  const { autopilotUrl } = await startRig({ fleetSize: 3 });
  const socket = connect(Number(new URL(autopilotUrl()).port), '127.0.0.1');
  socket.write('GET /a b HTTP/1.1\r\n\r\n');
  expect(await text(socket)).toMatch(/^HTTP.1.1 400/);
});
