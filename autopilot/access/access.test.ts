import * as v from 'valibot';
import { expect, it } from 'vitest';
import { DEMO_PASSWORD } from '../../mock-api/personas';
import { Client } from '../../mock-api/testing/harness';
import { statusOf } from '../../src/contract/autopilot/route';
import * as routes from '../../src/contract/autopilot/routes';
import { savedKey } from '../../src/domain/board/saved';
import { pickFields } from '../../src/domain/shared/form';
import { exportTo } from '../storage/backup';
import { startRig } from '../testing/rig';

const ORDER = ['GET', 'POST', 'PUT', 'DELETE'];
const [SHARED, PRIVATE] = ['1-101', '2-103'];
const GROUP = { kind: 'group', name: 'Secret group', players: [PRIVATE] };

/** The manager is linked, has plans over two players and a log, and shares one player with a colleague. */
async function setUp(before?) {
  const rig = await startRig({ fleetSize: 3 });
  const manager = rig.user();
  await manager.link();
  const players = [SHARED, PRIVATE];
  const dated = (day) => ({
    name: 'Secret party',
    players,
    start: rig.wall(`${day} 00:00`),
    end: rig.wall(`${day} 09:00`),
    volume: 70,
  });
  const weekly = {
    name: 'Secret week',
    players,
    blocks: [{ days: [2], start: '09:00', end: '10:00', mix: 'Happy Hour' }],
  };
  const [schedule, event] = [
    await manager.ok('POST /schedules', weekly),
    await manager.ok('POST /events', dated('Mon')),
  ];
  await manager.ok('PUT /saved', { items: [GROUP] });
  const region = await manager.ok('POST /groups', { name: 'Region', players });
  const unused = await manager.ok('POST /groups', { name: 'Secret region', players: [PRIVATE] });
  const [paused, taken] = [
    await manager.ok('POST /events', dated('Thu')),
    await manager.ok('POST /events', dated('Fri')),
  ];
  const week = [{ days: [1], start: '09:00', end: '17:00' }];
  const alerts = { revision: 1, alerts: [{ name: 'Secret alert', players }] };
  await manager.ok('PUT /alerts', { ...alerts, revision: 0 });
  const pass = { name: 'Secret pass', players, may: ['volume'] };
  const [replaced, revoked] = [
    await manager.ok('POST /passes', pass),
    await manager.ok('POST /passes', pass),
  ];

  await before?.(rig);
  await rig.runUntil('Mon 00:01');

  /** A good request of the manager's for each route. */
  const requests = {
    'GET /link': [],
    'PUT /link': ['', { password: 'Not-the-one-1!', timeZone: 'UTC' }],
    'POST /link/proof': ['', { password: 'Not-the-one-1!' }],
    'DELETE /link': [],
    'GET /schedules': [],
    'POST /schedules': ['', { ...weekly, players: ['1-104'] }],
    'PUT /schedules/:id': [schedule.id, { ...schedule, name: 'Changed' }],
    'DELETE /schedules/:id': [schedule.id],
    'GET /events': [],
    'POST /events': ['', dated('Wed')],
    'PUT /events/:id': [event.id, { ...event, name: 'Changed' }],
    'DELETE /events/:id': [event.id],
    'PUT /plans/:id/pause': [paused.id, { isPaused: true, revision: 1 }],
    'GET /plans/:id/takeover': [taken.id],
    'POST /plans/:id/takeover': [taken.id, { revision: 1 }],
    'GET /groups': [],
    'POST /groups': ['', { name: 'New', players }],
    'PUT /groups/:id': [region.id, { ...region, name: 'Changed' }],
    'DELETE /groups/:id': [unused.id],
    'GET /hours': [],
    'PUT /hours': ['', { players, week }],
    'POST /hours/import': ['', { stores: [{ players, week }] }],
    'GET /status': [`?players=${players}`],
    'GET /ranges': [],
    'POST /resume': ['', { players }],
    'GET /off-plan': [],
    'GET /steps': [],
    'GET /time-zones': [],
    'PUT /time-zones': ['', { players, timeZone: 'Asia/Tokyo' }],
    'GET /outages': [],
    'GET /uptime': ['?until=2026-01-01&days=1'],
    'GET /plays': [`?player=${PRIVATE}`],
    'GET /repeats': [`?player=${PRIVATE}`],
    'GET /report': [],
    'GET /timeline': [],
    'GET /changes': [],
    'POST /changes': [
      '',
      { changes: players.map((player) => ({ player, kind: 'mute', value: true })) },
    ],
    'GET /alerts': [],
    'PUT /alerts': ['', alerts],
    'POST /alerts/test': ['', { to: 'mail' }],
    'POST /alerts/signing-key': [],
    'GET /deliveries': [],
    'GET /passes': [],
    'POST /passes': ['', pass],
    'POST /passes/batch': ['', { passes: [pass] }],
    'POST /passes/:id/replace': [replaced.id, {}],
    'POST /passes/confirm': ['', { ids: [replaced.id] }],
    'DELETE /passes/:id': [revoked.id],
    'GET /passes/:id/changes': [replaced.id],
    'GET /rooms': [],
    'PUT /rooms/:id/volume': [PRIVATE, { volume: 44 }],
    'POST /rooms/:id/skip': [PRIVATE, {}],
    'PUT /rooms/:id/mute': [PRIVATE, { muted: true }],
    'PUT /rooms/:id/mix': [PRIVATE, { mix: 'Happy Hour' }],
    'DELETE /rooms/:id/mix': [PRIVATE],
    'GET /saved': [],
    'PUT /saved': ['', { items: [{ ...GROUP, players: [] }] }],
    'DELETE /saved': [`?key=${encodeURIComponent(savedKey(GROUP))}`],
  };
  function send(caller, endpoint, body = requests[endpoint][1]) {
    const [part = ''] = requests[endpoint];
    return caller.call(
      endpoint.includes(':id') ? endpoint.replace(':id', part) : endpoint + part,
      body,
    );
  }
  const managersData = async () => {
    const reads = ENDPOINTS.filter((endpoint) => /^GET \/(?!link)/.test(endpoint));
    return [
      (await manager.ok('GET /link')).status,
      ...(await Promise.all(reads.map(async (read) => (await send(manager, read)).text))),
    ];
  };
  async function tryAll(caller, endpoints = ENDPOINTS) {
    const [before, replies] = [await managersData(), {}];
    // Turning off comes last, so that the other writes meet a linked user.
    for (const endpoint of [...endpoints].sort(
      (a, b) => Number(a === 'DELETE /link') - Number(b === 'DELETE /link'),
    ))
      replies[endpoint] = await send(caller, endpoint);
    expect(await managersData()).toEqual(before);
    return replies;
  }
  return { ...rig, manager, schedule, event, weekly, dated, send, tryAll };
}

const ROUTES = new Map(
  Object.values(routes)
    .filter(({ access }) => access !== 'public')
    .sort((a, b) => ORDER.indexOf(a.method) - ORDER.indexOf(b.method))
    .map((route) => [`${route.method} ${route.path}`, route]),
);
const PASS_ENDPOINTS = [...ROUTES.keys()].filter((endpoint) => / \/rooms/.test(endpoint));
const ENDPOINTS = [...ROUTES.keys()].filter((endpoint) => !PASS_ENDPOINTS.includes(endpoint));
const STEERING = ENDPOINTS.filter((endpoint) => !/^GET|saved|link|alerts/.test(endpoint));
/** To one who may not see a pass, it is not there. */
const ON_A_PASS = STEERING.filter((endpoint) => /passes\/(:id|confirm)/.test(endpoint));
const statusesOf = (replies, endpoints) =>
  [...new Set(endpoints.map((endpoint) => replies[endpoint].status))].sort();
const textOf = (replies) =>
  Object.values(replies)
    .map(({ text }) => text)
    .join();

it("takes each of the manager's requests, and answers with just what the contract says", async () => {
  const { send, manager } = await setUp();
  for (const endpoint of [...ENDPOINTS.filter((one) => !/^[PD].*link/.test(one)), 'DELETE /link']) {
    const [route, reply] = [ROUTES.get(endpoint), await send(manager, endpoint)];
    expect([endpoint, reply.status, reply.body]).toEqual([
      endpoint,
      statusOf(route),
      route.reply ? v.parse(route.reply, reply.body) : '',
    ]);
  }
});

/** Callers who have all of the manager's players. Their refusals are written out, and not taken from the contract. */
const STORED = /^(?!GET|POST \/changes|PUT \/link|POST \/link)/;
const CALLERS = {
  'a user without a link': [
    (rig) => rig.colleague([SHARED, PRIVATE, '1-104']),
    { 409: /^(?!GET|POST \/changes|PUT \/link)/ },
  ],
  'a sign-in that has not proved the password': [(rig) => rig.user(), { 403: STORED }],
  'a franchise portal’s token': [franchiseToken, { 403: STORED }],
  'a user whose link is being turned off': [
    (rig) => rig.manager.ok('DELETE /link').then(() => rig.manager),
    { 409: /^(?!GET|POST \/changes|DELETE \/passes|\w+ \/(link|link\/proof|saved)$)/ },
  ],
  'an IT-only user': [
    (rig) => linkedAs('it', rig),
    { 403: /^(?!GET|\w+ \/(link|saved|alerts|passes\/(:id|confirm)))|plays|repeats|takeover/ },
  ],
  'a user with no options': [
    (rig) => linkedAs('basic', rig),
    { 403: /plays|repeats|\/plans|^[PD]\w+ \/(events|time-zones|hours|changes)|^POST \/passes/ },
  ],
};

async function linkedAs(persona, { world, rowOf, user, runUntil }) {
  const { accountId } = rowOf(SHARED);
  world.accountByEmail(`${persona}@example.com`).sharedZoneIds = world.tables.players
    .filter((row) => row.accountId === accountId)
    .map(({ zoneId }) => zoneId);
  const caller = user(persona);
  await caller.link();
  // The manager's next list shows them to be a colleague, and no buyer.
  await runUntil('Mon 00:02');
  return caller;
}

async function franchiseToken({ as, apiUrl, world }) {
  world.accountByEmail('manager@example.com').storeNumber = '1';
  const client = new Client(apiUrl.replace('/api', ''));
  client.headers.set('X-CSRF-TOKEN', (await client.data('GET /generate/csrf')).csrf);
  const { body } = await client.send('POST /login/player', {
    email: 'manager@example.com',
    store_number: '1',
  });
  return as(body.access_token ?? body.data.access_token);
}

it.each(Object.keys(CALLERS))('refuses %s on just the routes that are not theirs', async (name) => {
  const [[callerIn, refusals], rig] = [CALLERS[name], await setUp()];
  const caller = await callerIn(rig);
  const expected = (endpoint) =>
    Number(Object.keys(refusals).find((status) => refusals[status].test(endpoint)) ?? 0);
  const refused = ENDPOINTS.filter(expected);
  const replies = await rig.tryAll(caller, refused);
  for (const endpoint of ENDPOINTS.filter((one) => !expected(one) && one !== 'DELETE /link'))
    replies[endpoint] = await rig.send(caller, endpoint);
  const statuses = Object.entries(replies).flatMap(([endpoint, { status, body }]) =>
    // The manager's revision is not theirs, and that is no matter of access.
    ([401, 403, 409].includes(status) && body.reason !== 'changed') || status >= 500
      ? [[endpoint, status]]
      : [],
  );
  expect(Object.fromEntries(statuses)).toEqual(
    Object.fromEntries(refused.map((endpoint) => [endpoint, expected(endpoint)])),
  );
});

it.each([undefined, 'made-up'])(
  'answers 401 everywhere but /health to the token %s',
  async (token) => {
    const { tryAll, as } = await setUp();
    expect([
      statusesOf(await tryAll(as(token), [...ROUTES.keys()]), [...ROUTES.keys()]),
      (await as(token).call('GET /health')).status,
    ]).toEqual([[401], 200]);
  },
);

/** What each action opens. These too are written out. */
const OPEN_TO_A_PASS = {
  volume: ['PUT /rooms/:id/volume'],
  skip: ['POST /rooms/:id/skip'],
  mute: ['PUT /rooms/:id/mute'],
  mix: ['PUT /rooms/:id/mix', 'DELETE /rooms/:id/mix'],
  read: [
    'status',
    'steps',
    'outages',
    'uptime',
    'plays',
    'repeats',
    'report',
    'changes',
    'timeline',
  ].map((path) => `GET /${path}`),
};

it.each(Object.keys(OPEN_TO_A_PASS))(
  'opens to a pass that may %s its own routes, and no other',
  async (action) => {
    const { manager, as, send, tryAll } = await setUp();
    const body = { name: 'Shift', players: [SHARED, PRIVATE], mixes: ['Happy Hour'] };
    const holder = as((await manager.ok('POST /passes', { ...body, may: [action] })).token);
    const open = ['GET /rooms', ...OPEN_TO_A_PASS[action]];
    for (const endpoint of open) {
      const [route, reply] = [ROUTES.get(endpoint), await send(holder, endpoint)];
      expect([endpoint, reply.status, reply.body]).toEqual([
        endpoint,
        statusOf(route),
        route.reply ? v.parse(route.reply, reply.body) : '',
      ]);
    }
    const closed = [...ROUTES.keys()].filter((endpoint) => !open.includes(endpoint));
    expect(statusesOf(await tryAll(holder, closed), closed)).toEqual([403]);
  },
);

it('answers 401 everywhere to a revoked pass', async () => {
  const { manager, as, tryAll } = await setUp();
  const body = { name: 'Shift', players: [PRIVATE], may: ['volume', 'skip', 'mute', 'read'] };
  const { id, token } = await manager.ok('POST /passes', body);
  await manager.ok(`DELETE /passes/${id}`);
  const all = [...ROUTES.keys()];
  expect(statusesOf(await tryAll(as(token), all), all)).toEqual([401]);
});

it('takes no user’s token for a pass', async () => {
  const { manager, tryAll } = await setUp();
  expect(statusesOf(await tryAll(manager, PASS_ENDPOINTS), PASS_ENDPOINTS)).toEqual([403]);
});

it('shows another account nothing, and lets it change nothing', async () => {
  const { tryAll, user } = await setUp();
  const stranger = user('fleet');
  await stranger.link();
  const replies = await tryAll(stranger);
  expect(statusesOf(replies, STEERING)).toEqual([403, 404]);
  expect(statusesOf(replies, ['PUT /alerts', 'GET /plays', 'GET /repeats'])).toEqual([403]);
  expect(
    Object.entries(replies).filter(
      ([endpoint, { status, text }]) =>
        /Secret/.test(text) ||
        (/^GET/.test(endpoint) && status === 200 && /1-101|2-103/.test(text)),
    ),
  ).toEqual([]);
});

it('shows a user with some of the players those alone, and lets them change no plan that has others', async () => {
  const { tryAll, colleague } = await setUp();
  const partner = colleague([SHARED]);
  await partner.link();
  const replies = await tryAll(partner);
  const unseen = ['DELETE /groups/:id', ...ON_A_PASS];
  const shared = STEERING.filter((endpoint) => !unseen.includes(endpoint));
  expect([
    statusesOf(replies, [...shared, 'PUT /alerts', 'GET /plays', 'GET /repeats']),
    statusesOf(replies, unseen),
  ]).toEqual([[403], [404]]);
  const theirs = { players: [SHARED], hasOthers: true };
  expect([replies['GET /events'].body.events, replies['GET /groups'].body.groups]).toMatchObject([
    [theirs, theirs, theirs],
    [theirs],
  ]);
  expect(
    textOf(
      pickFields(
        replies,
        (endpoint) => endpoint.startsWith('GET') && replies[endpoint].status === 200,
      ),
    ),
  ).not.toMatch(/2-103|Secret (group|region|alert|pass)|manager@/);
});

it('lets an IT-only user read, and not steer', async () => {
  let engineer;
  const { tryAll } = await setUp(async ({ user, world, rowOf }) => {
    world.accountByEmail('it@example.com').sharedZoneIds = [SHARED, PRIVATE, '1-104'].map(
      (key) => rowOf(key).zoneId,
    );
    engineer = user('it');
    await engineer.link();
    await engineer.ok('GET /outages');
  });
  const replies = await tryAll(engineer);
  const others = STEERING.filter((endpoint) => !ON_A_PASS.includes(endpoint));
  expect([
    statusesOf(replies, others),
    statusesOf(replies, ON_A_PASS),
    replies['GET /steps'].body.steps.length,
  ]).toEqual([[403], [404], 2]);
});

it('answers 409 to a plan without a link, and 403 to a volume without its option', async () => {
  const { user, world, rowOf, dated } = await setUp();
  world.accountByEmail('basic@example.com').sharedZoneIds = [rowOf('1-104').zoneId];
  const [staff, event] = [user('basic'), { ...dated('Wed'), players: ['1-104'] }];
  expect((await staff.call('POST /events', event)).status).toBe(409);
  await staff.link();
  expect(await staff.call('POST /events', event)).toMatchObject({
    status: 403,
    body: { field: 'volume' },
  });
});

it.each([
  [{}],
  [[]],
  ['{"password": "Leak-1!'],
  [{ password: ['Leak-1!'], players: 'Leak-1!', items: 7 }],
])('answers 422 with a field to the body %j, on every route that takes one', async (body) => {
  const { send, manager } = await setUp();
  // A replacement needs no field.
  const isBad = (one) => !one.endsWith('/replace') || Object.keys(body).length;
  for (const endpoint of ENDPOINTS.filter((one) => ROUTES.get(one).body && isBad(one))) {
    const reply = await send(manager, endpoint, body);
    expect([endpoint, reply.status, typeof reply.body.field, /Leak/.test(reply.text)]).toEqual([
      endpoint,
      422,
      'string',
      false,
    ]);
  }
});

it('names the field, and the limit or the clash', async () => {
  const { manager, dated, weekly, wall } = await setUp();
  const event = (changes) => ['POST /events', { ...dated('Wed'), ...changes }];
  const many = Array.from({ length: 5001 }, (_, index) => `1-${index}`);
  for (const [request, field, words] of [
    [event({ start: '2027-02-30T10:00' }), 'start', 'such as'],
    [event({ end: wall('Tue 00:00') }), 'end', 'after the start'],
    [event({ start: '2020-01-01T10:00', end: '2020-01-01T11:00' }), 'end', 'has passed'],
    [event({ volume: undefined }), 'mix', 'or volume or muted'],
    [event({ volume: 101 }), 'volume', '1 to 100'],
    [event({ name: 'a\u0000b' }), 'name', 'one line'],
    [event({ volumme: 3 }), 'volumme', 'not a known field'],
    [event({ players: many }), 'players', '5,000'],
    [event(dated('Mon')), 'start', 'Secret party'],
    [['POST /schedules', weekly], 'players', 'Secret week'],
    [
      ['POST /schedules', { ...weekly, blocks: Array(101).fill(weekly.blocks[0]) }],
      'blocks',
      '100 blocks',
    ],
    [['PUT /link', { password: 'x', timeZone: 'EST5' }], 'timeZone', 'IANA'],
    [['GET /steps?page=0'], 'page', 'from 1'],
  ])
    expect(await manager.call(...request)).toMatchObject({
      status: 422,
      body: { field, message: expect.stringContaining(words) },
    });
  expect(await manager.call(...event({ name: 'x'.repeat(1_100_000) }))).toMatchObject({
    status: 413,
    body: { message: expect.stringContaining('1 MB') },
  });
});

it.each([
  ['schedule', 200],
  ['event', 500],
])('refuses a %s past %i', async (kind, limit) => {
  const rig = await setUp();
  const { plan, ...stored } = await rig.storage.plans.byId(rig[kind].id);
  for (let count = 1; count < limit; count++)
    await rig.storage.plans.put({ ...stored, plan: { ...plan, id: `copy-${count}` } });
  expect((await rig.send(rig.manager, `POST /${kind}s`)).body.message).toMatch(`at most ${limit}`);
});

it('lets a user without the volume option delete no plan that sets one', async () => {
  const { user, world, rowOf, event } = await setUp();
  world.accountByEmail('basic@example.com').sharedZoneIds = [SHARED, PRIVATE].map(
    (key) => rowOf(key).zoneId,
  );
  const staff = user('basic');
  await staff.link();
  expect((await staff.call(`DELETE /events/${event.id}`)).status).toBe(403);
});

it('lets a colleague take their own player out of a stopped schedule, and no other', async () => {
  const { manager, colleague, weekly } = await setUp();
  await manager.ok('DELETE /link');
  const partner = colleague([SHARED]);
  await partner.link();
  await partner.ok('POST /schedules', { ...weekly, players: [SHARED] });
  expect(
    (await manager.ok('GET /schedules')).schedules.map(({ players }) => players).sort(),
  ).toEqual([[SHARED], [PRIVATE]]);
});

it('takes one of two edits from the same revision, and one of two equal events', async () => {
  const { send, manager } = await setUp();
  const twice = async (endpoint) =>
    (await Promise.all([1, 2].map(() => send(manager, endpoint))))
      .map(({ status }) => status)
      .sort();
  expect([await twice('PUT /schedules/:id'), await twice('POST /events')]).toEqual([
    [200, 409],
    [201, 422],
  ]);
});

it('passes five wrong passwords a minute to the API, and no more', async () => {
  const { manager, send, world, restartAt } = await setUp();
  world.requests = [];
  const replies = await Promise.all(Array.from({ length: 8 }, () => send(manager, 'PUT /link')));
  expect(replies.map(({ status }) => status).sort()).toEqual([
    ...Array(5).fill(422),
    ...Array(3).fill(429),
  ]);
  expect(world.requests.filter(({ path }) => path === '/login')).toHaveLength(5);
  await restartAt('Mon 00:03');
  expect((await manager.link()).status).toBe('on');
});

it('turns a token away within a minute of its end, and is no 401 while the API is down', async () => {
  const { manager, world, control, runUntil } = await setUp();
  await control('POST', '/faults', { path: '/user', kind: 500 });
  await runUntil('Mon 00:03');
  expect((await manager.call('GET /events')).status).toBe(503);
  await control('DELETE', '/faults');
  await manager.ok('GET /events');
  world.tables.sessions = [];
  await runUntil('Mon 00:04');
  await runUntil('Mon 00:05');
  expect((await manager.call('GET /events')).status).toBe(401);
});

it('has the password and the token in no reply, log, metric or export', async () => {
  const { manager, send, logs, storage, metrics } = await setUp();
  const texts = [JSON.stringify([logs, await manager.link()]), await metrics()];
  for (const endpoint of ENDPOINTS.filter((one) => /^GET/.test(one)))
    texts.push((await send(manager, endpoint)).text);
  await exportTo(storage, (line) => texts.push(line));
  const secrets = [DEMO_PASSWORD, btoa(DEMO_PASSWORD), manager.token];
  expect(secrets.filter((secret) => texts.join().includes(secret))).toEqual([]);
  expect(texts[1]).toMatch('roomtone_steps_sent_total{answer="accepted"} 2');
});
