import { describe, expect, it } from 'vitest';
import { exportTo, importFrom } from '../storage/backup';
import { newStorage } from '../testing/database';
import { block, CAFE, DAILY_AT_40, scheduled } from '../testing/scheduled';

const NIGHT = [block('01:00', '02:00', { muted: true, volume: 20 })];
const MUTE = [block('01:00', '02:00', { muted: true })];
const STILL_MUTED = /Café: It is still muted; Week ended at Mon, Jan 4, 2:00 AM/;
const fleetOf = (size) =>
  Array.from({ length: size * 1.25 }, (_, index) => index + 1)
    .filter((store) => store % 5)
    .map((store) => `1-${100_000 + store}`);

const offPlan = async (user) =>
  (await user.ok('GET /off-plan')).rooms.map(({ player, kind, now }) => `${player} ${kind} ${now}`);
const offPlanCount = async ({ metrics }) =>
  Number(/^roomtone_rooms_off_plan (\d+)/m.exec(await metrics())[1]);

function refusePassword({ world, user }) {
  const account = Object.assign(world.accountByEmail('manager@example.com'), {
    password: 'Changed-1!',
  });
  world.tables.sessions = world.tables.sessions.filter(
    ({ id, accountId }) => accountId !== account.id || id === user.token,
  );
}

it.each([
  ['a start', '00:58', '01:03', () => {}, { ...DAILY_AT_40, muted: true, volume: 20 }],
  ['an end', '01:58', '02:03', () => {}, DAILY_AT_40],
  [
    'a delete',
    '01:28',
    '01:33',
    ({ user, plan }) => user.ok(`DELETE /schedules/${plan.id}`),
    DAILY_AT_40,
  ],
  ['a turn-off', '01:28', '01:33', ({ user }) => user.ok('DELETE /link'), DAILY_AT_40],
])('gives its target to a player that was away over %s', async (_, from, to, meanwhile, sound) => {
  const rig = await scheduled(NIGHT);
  await rig.runUntil(`Mon ${from}`);
  await rig.drop(CAFE);
  await meanwhile(rig);
  await rig.runUntil(`Mon ${to}`);
  await rig.change(CAFE, { online: true });
  expect([await rig.soundAt(rig.at(`Mon ${to}`) + 300_000), rig.mails]).toEqual([sound, []]);
});

it.each([
  [{ method: 'PATCH', kind: 404 }],
  [{ method: 'PATCH', kind: 'reply', status: 400, body: { message: 'No.' } }],
  [{ method: 'PATCH', kind: 500 }],
  [{ method: 'PATCH', kind: 'html' }],
  [{ method: 'PATCH', kind: 429, retryAfter: 600 }],
  [{ method: 'PATCH', kind: 429, retryAfter: 3600 }],
  [{ path: '/v3/player', kind: 404 }],
])('names a muted room once through an hour of %j, and unmutes it afterwards', async (fault) => {
  const rig = await scheduled(MUTE);
  await rig.runUntil('Mon 01:58');
  await rig.control('POST', '/faults', fault);
  await rig.runUntil('Mon 02:09');
  expect([await offPlanCount(rig), rig.mails]).toEqual([0, []]);
  await rig.runUntil('Mon 02:11');
  expect(rig.mails.map(({ text }) => text)).toEqual([expect.stringMatching(STILL_MUTED)]);
  await rig.runUntil('Mon 02:58');
  expect([(await rig.user.ok('GET /link')).problem, await offPlanCount(rig)]).toEqual([
    expect.any(String),
    1,
  ]);
  await rig.control('DELETE', '/faults');
  expect([await rig.soundAt('Mon 03:08'), rig.mails.length, await offPlanCount(rig)]).toEqual([
    DAILY_AT_40,
    1,
    0,
  ]);
  expect([
    (await rig.user.ok('GET /link')).problem,
    (await rig.user.ok('GET /steps')).steps[0],
  ]).toMatchObject([null, { value: false, status: 'confirmed', wasOffPlan: true }]);
});

it('unmutes 36 players on time while four always get 503, and names those in one mail', async () => {
  const players = fleetOf(40);
  const rig = await scheduled(MUTE, { persona: 'fleet', players, fleetSize: 50 });
  await Promise.all(players.map((player) => rig.change(player, { online: true })));
  await rig.runUntil('Mon 01:58');
  for (const player of players.slice(0, 4))
    await rig.control('POST', '/faults', {
      path: `/location_zone_player/${player.slice(2)}`,
      kind: 503,
    });
  await rig.runUntil('Mon 02:01');
  expect(players.filter((player) => rig.sound(player).muted)).toEqual(players.slice(0, 4));
  await rig.runUntil('Mon 03:00');
  expect([rig.mails.map(({ subject }) => subject), await offPlanCount(rig)]).toEqual([
    ['Roomtone: 4 rooms off plan'],
    4,
  ]);
});

it('sends unmutes first under a rate limit, and gives retries a quarter of it', async () => {
  const players = fleetOf(60);
  const blocks = [...MUTE, block('02:00', '04:00', { volume: 8 })];
  const rig = await scheduled(blocks, {
    persona: 'fleet',
    players,
    fleetSize: 75,
    dialect: 'throttled',
  });
  await Promise.all(players.map((player) => rig.change(player, { online: true })));
  await rig.runUntil('Mon 01:58');
  await Promise.all(players.map((player) => rig.change(player, { ignoresCommands: true })));
  await rig.runUntil('Mon 02:30');
  const sent = rig.commands().filter(({ atMs }) => atMs >= rig.at('Mon 02:00'));
  const firstVolume = sent.findIndex(({ volume }) => volume);
  expect(new Set(sent.slice(0, firstVolume).map(({ id }) => id)).size).toBe(60);
  const retries = sent.filter(({ atMs }) => atMs >= rig.at('Mon 02:20'));
  expect(retries.length).toBeGreaterThan(30);
  expect(retries.length).toBeLessThanOrEqual(66);
});

it('names a muted room that the list has lost, and unmutes it when it is back', async () => {
  const rig = await scheduled(MUTE, { players: [CAFE, '1-101'] });
  await rig.runUntil('Mon 01:10');
  const { accountId } = rig.rowOf(CAFE);
  rig.rowOf(CAFE).accountId = 0;
  await rig.runUntil('Mon 02:05');
  expect(rig.mails).toEqual([]);
  await rig.runUntil('Mon 05:00');
  expect([await offPlan(rig.user), rig.mails.map(({ text }) => text)]).toEqual([
    [`${CAFE} mute true`],
    [
      expect.stringMatching(
        /Café: It is still muted; its plan ended at .*2:00 AM UTC\. Missing from your account\./,
      ),
    ],
  ]);
  rig.rowOf(CAFE).accountId = accountId;
  expect([await rig.soundAt('Mon 05:06'), await offPlan(rig.user)]).toEqual([DAILY_AT_40, []]);
});

it('tells once of a player that stays away for days, and shows it to nobody else', async () => {
  const rig = await scheduled([block('01:00', '02:00', { volume: 8 }, [1, 2, 3])], { pollS: 1200 });
  await rig.change(CAFE, { online: false });
  await rig.runUntil('Wed 01:30');
  expect([rig.mails.length, await offPlan(rig.user), await offPlan(rig.signIn('fleet'))]).toEqual([
    1,
    [`${CAFE} volume 40`],
    [],
  ]);
});

it('finishes the ways back of a block that a restored backup knows nothing of', async () => {
  const first = await scheduled(NIGHT);
  await first.runUntil('Mon 00:30');
  const lines = [];
  await exportTo(first.storage, (line) => lines.push(line));
  await first.runUntil('Mon 01:30');
  const storage = await newStorage();
  await importFrom(storage, () => lines);
  await first.restartAt('Mon 03:00', { storage });
  expect(await first.soundAt('Mon 03:02')).toEqual(DAILY_AT_40);
});

describe('when the author’s password is refused during a mute', () => {
  it('the notice, the link and the metric name the room, until somebody unmutes it', async () => {
    const rig = await scheduled(MUTE);
    await rig.runUntil('Mon 01:10');
    refusePassword(rig);
    await rig.runUntil('Mon 01:40');
    expect(rig.mails.map(({ text }) => text)).toEqual([
      expect.stringMatching(/refused.*Café: It is still muted/s),
    ]);
    expect([(await rig.user.ok('GET /link')).leftRooms, await offPlanCount(rig)]).toMatchObject([
      [{ player: CAFE, wanted: false }],
      1,
    ]);
    await rig.user.ok('POST /changes', { changes: [{ player: CAFE, kind: 'mute', value: false }] });
    expect([await offPlan(rig.user), await offPlanCount(rig)]).toEqual([[], 0]);
  });

  it('a colleague’s link finishes the way back, and the log says so', async () => {
    const rig = await scheduled(NIGHT);
    await rig.colleague([CAFE]).link();
    await rig.runUntil('Mon 01:10');
    refusePassword(rig);
    expect(await rig.soundAt('Mon 01:22')).toEqual(DAILY_AT_40);
    expect(await rig.log()).toContain('mute false confirmed A colleague’s Autopilot took it over');
  });
});

it('has a buyer’s link put back what the seller’s plan left, and does not name that plan', async () => {
  const rig = await scheduled([block('01:00', '05:00', { muted: true })], {
    players: [CAFE, '1-101'],
  });
  const buyer = rig.signIn('fleet');
  await buyer.link();
  await rig.runUntil('Mon 01:10');
  rig.handOver(CAFE, 'fleet');
  expect(await rig.soundAt('Mon 01:45')).toEqual(DAILY_AT_40);
  for (const log of ['steps', 'changes'])
    expect((await buyer.call(`GET /${log}`)).text).not.toContain('Week');
});

describe('turning off while a muted player is offline', () => {
  async function closing() {
    const rig = await scheduled(MUTE, { pollS: 1200 });
    await rig.runUntil('Mon 01:10');
    await rig.change(CAFE, { online: false });
    expect(await rig.user.ok('DELETE /link')).toMatchObject({
      status: 'closing',
      leftRooms: [{ player: CAFE }],
    });
    return { ...rig, status: async () => (await rig.user.ok('GET /link')).status };
  }
  const LEFT = /had to leave 1 room.*Café: It is still muted/s;

  it('waits a day, and then names the room in a mail', async () => {
    const { runUntil, status, mails } = await closing();
    await runUntil('Tue 01:00');
    expect(await status()).toBe('closing');
    await runUntil('Tue 01:40');
    expect([await status(), mails.at(-1).text]).toEqual(['off', expect.stringMatching(LEFT)]);
  });

  it('stops at once when asked to', async () => {
    const rig = await closing();
    expect((await rig.user.ok('DELETE /link?now=true')).status).toBe('off');
    await rig.runUntil('Mon 01:11');
    expect(rig.mails.map(({ text }) => text)).toEqual([expect.stringMatching(LEFT)]);
  });
});

it('does not say that a block runs while no report has shown it', async () => {
  const { user, change, runUntil } = await scheduled([block('01:00', '02:00', { volume: 40 })]);
  await change(CAFE, { volume: 44, ignoresCommands: true });
  await runUntil('Mon 01:30');
  expect([
    (await user.ok('GET /steps')).steps,
    (await user.ok(`GET /status?players=${CAFE}`)).players,
  ]).toMatchObject([[{ status: 'unconfirmed' }], [{ settings: [{ isWaiting: true }] }]]);
});

it('lets a block that ends at 23:59 touch one that starts at 00:00', async () => {
  const { soundAt, sent } = await scheduled(
    [block('23:00', '23:59', { muted: true }), block('00:00', '01:00', { muted: true }, [2])],
    { pollS: 1200 },
  );
  await soundAt('Tue 01:05');
  expect(sent('mute')).toEqual(['1', '0']);
});
