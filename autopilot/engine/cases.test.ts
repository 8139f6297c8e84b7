import { describe, expect, it, vi } from 'vitest';
import { block, CAFE, DAILY_AT_40, scheduled } from '../testing/scheduled';

it('sets all three at the start, on time, and puts them back at the end', async () => {
  const { soundAt, log, commands, at } = await scheduled([
    block('09:00', '10:00', { mix: 'happy hour', volume: 61, muted: true }),
  ]);
  expect(await soundAt('Mon 08:59')).toEqual(DAILY_AT_40);
  expect(await soundAt('Mon 09:01')).toEqual({ mix: 'Happy Hour', volume: 60, muted: true });
  expect(commands().find(({ loop }) => loop)).toMatchObject({
    loop: '0',
    playback_duration: expect.stringMatching(/^(3600|359\d)$/),
  });
  expect(commands().every(({ atMs }) => atMs >= at('Mon 09:00') - 1)).toBe(true);
  expect(await soundAt('Mon 10:01')).toEqual(DAILY_AT_40);
  expect((await log()).filter((line) => !/confirmed$|Daily.*needless/.test(line))).toEqual([]);
});

it("runs Sunday 20:00 to 03:00 across the week's end", async () => {
  const { soundAt, sent } = await scheduled([block('20:00', '03:00', { volume: 80 }, [7])]);
  expect([
    (await soundAt('Mon 02:59')).volume,
    (await soundAt('Mon 03:01')).volume,
    sent('volume'),
  ]).toEqual([80, 40, ['80', '40']]);
});

it("goes by each store's own time zone", async () => {
  const { user, soundAt, sound } = await scheduled([block('09:00', '10:00', { muted: true })], {
    players: [CAFE, '1-101'],
  });
  await user.ok('PUT /time-zones', { players: ['1-102'], timeZone: 'America/Phoenix' });
  expect([(await soundAt('Mon 09:01')).muted, sound('1-101').muted]).toEqual([true, false]);
  expect([(await soundAt('Mon 16:01')).muted, sound('1-101').muted]).toEqual([false, true]);
});

it('lets an event win, gives the block back after it, and ends at the first volume', async () => {
  const { user, wall, soundAt, sent } = await scheduled([block('01:00', '05:00', { volume: 60 })]);
  await user.ok('POST /events', {
    name: 'Party',
    players: [CAFE],
    start: wall('Mon 02:00'),
    end: wall('Mon 03:00'),
    volume: 80,
  });
  await soundAt('Mon 06:00');
  expect(sent('volume')).toEqual(['60', '80', '60', '40']);
});

it('makes a change that is to be kept once, and never puts it back', async () => {
  const { user, wall, soundAt, commands } = await scheduled([]);
  await user.ok('POST /events', {
    name: 'Later',
    players: [CAFE],
    start: wall('Mon 01:00'),
    end: wall('Mon 01:10'),
    volume: 80,
    mix: 'Happy Hour',
    keeps: true,
  });
  expect([await soundAt('Mon 01:30'), commands().length]).toEqual([
    { ...DAILY_AT_40, volume: 80, mix: 'Happy Hour' },
    2,
  ]);
});

it('does not restart the music between two blocks that touch', async () => {
  const mix = { mix: 'Happy Hour' };
  const { soundAt, sent } = await scheduled([
    block('01:00', '01:30', mix),
    block('01:30', '02:00', mix),
  ]);
  expect([(await soundAt('Mon 01:59')).mix, sent('custom_playlist_id').length]).toEqual([
    'Happy Hour',
    1,
  ]);
});

it('starts a mix again when its block outlasts it, on one line of the log', async () => {
  const { soundAt, sent, log, world } = await scheduled([
    block('01:00', '13:00', { mix: 'Happy Hour' }),
  ]);
  const { duration } = world.tables.mixes.find(({ name }) => name === 'Happy Hour');
  expect((await soundAt('Mon 12:59')).mix).toBe('Happy Hour');
  expect(sent('playback_duration')).toHaveLength(Math.ceil((12 * 3600) / duration));
  expect(await log()).toEqual(['mix Happy Hour confirmed']);
});

it('gives a block to a player that is back in the middle, and logs one that it missed whole', async () => {
  const { soundAt, change, log } = await scheduled([
    block('01:00', '02:00', { volume: 80 }),
    block('03:00', '05:00', { volume: 60 }),
  ]);
  await change(CAFE, { online: false });
  await soundAt('Mon 04:00');
  expect(await log()).toEqual(['volume 80 missed Offline', 'volume 60 due Offline']);
  await change(CAFE, { online: true });
  expect((await soundAt('Mon 04:06')).volume).toBe(60);
});

it('unmutes a player that was offline when its block ended', async () => {
  const { soundAt, change } = await scheduled([block('01:00', '02:00', { muted: true })]);
  await soundAt('Mon 01:30');
  await change(CAFE, { online: false });
  await soundAt('Mon 05:00');
  await change(CAFE, { online: true });
  expect(await soundAt('Mon 05:06')).toEqual(DAILY_AT_40);
});

it('after being down for three blocks, applies the current one and puts back the first', async () => {
  const { soundAt, restartAt, sent, log } = await scheduled([
    block('01:00', '02:00', { muted: true, volume: 20 }),
    block('03:00', '04:00', { volume: 80 }),
    block('05:00', '06:00', { mix: 'Happy Hour' }),
  ]);
  await soundAt('Mon 01:30');
  await restartAt('Mon 05:30');
  expect([await soundAt('Mon 05:31'), sent('volume')]).toEqual([
    { ...DAILY_AT_40, mix: 'Happy Hour' },
    ['20', '40'],
  ]);
  expect(await log()).toContain(
    'volume 80 missed Autopilot was down, or could not reach the music service',
  );
});

describe('a change by hand', () => {
  async function overridden(blocks = []) {
    const rig = await scheduled([block('01:00', '03:00', { volume: 60 }), ...blocks]);
    await rig.soundAt('Mon 01:10');
    await rig.change(CAFE, { volume: 92 });
    await rig.soundAt('Mon 01:20');
    return rig;
  }

  it('is shown, outlives a restart, and is not put back', async () => {
    const { user, restartAt, soundAt } = await overridden();
    expect((await user.ok(`GET /status?players=${CAFE},9-9`)).players).toMatchObject([
      { settings: [{ kind: 'volume', value: 60, then: null, isByHand: true }] },
    ]);
    await restartAt('Mon 02:00');
    expect([(await soundAt('Mon 02:30')).volume, (await soundAt('Mon 03:30')).volume]).toEqual([
      92, 92,
    ]);
  });

  it('lasts until the next block', async () => {
    const { soundAt } = await overridden([block('03:00', '04:00', { volume: 60 })]);
    expect([(await soundAt('Mon 03:01')).volume, (await soundAt('Mon 04:01')).volume]).toEqual([
      60, 92,
    ]);
  });

  it('ends at "Back to schedule"', async () => {
    const { user, soundAt } = await overridden();
    await user.ok('POST /resume', { players: [CAFE] });
    expect([(await soundAt('Mon 01:21')).volume, (await soundAt('Mon 03:01')).volume]).toEqual([
      60, 40,
    ]);
  });
});

it('follows the edit and the deletion of a running block', async () => {
  const { user, plan, soundAt } = await scheduled([block('01:00', '05:00', { volume: 60 })]);
  await soundAt('Mon 02:00');
  await user.ok(`PUT /schedules/${plan.id}`, {
    ...plan,
    blocks: [block('01:00', '05:00', { volume: 80, muted: true })],
  });
  expect(await soundAt('Mon 02:01')).toMatchObject({ volume: 80, muted: true });
  await user.ok(`DELETE /schedules/${plan.id}`);
  expect(await soundAt('Mon 02:02')).toEqual(DAILY_AT_40);
});

it('logs a zone that lacks the mix, and a player that cannot take volume', async () => {
  const { soundAt, log } = await scheduled(
    [block('01:00', '02:00', { mix: 'Happy Hour', volume: 60 })],
    { players: ['1-107', '3-110'] },
  );
  await soundAt('Mon 01:05');
  expect((await log()).filter((line) => /missed/.test(line)).sort()).toEqual([
    'mix Happy Hour missed Does not have this mix',
    'volume 60 missed Not possible on this player',
  ]);
});

it('follows a mute that was never confirmed by its unmute', async () => {
  const { soundAt, change, sent, log } = await scheduled([
    block('01:00', '02:00', { muted: true }),
  ]);
  await change(CAFE, { ignoresCommands: true });
  await soundAt('Mon 02:30');
  expect([sent('mute').join(''), ...(await log())]).toEqual([
    '11111111110',
    'mute true missed The player has not made the change',
    'mute false accepted',
  ]);
});

it('gives its volume back to a player that mutes by going to zero', async () => {
  const { soundAt, change } = await scheduled([block('01:00', '02:00', { muted: true })]);
  await soundAt('Mon 01:10');
  await change(CAFE, { volume: 0 });
  expect(await soundAt('Mon 02:05')).toEqual(DAILY_AT_40);
});

it.each([
  ['was carried out', { afterApplying: true, times: 1 }, 1, 'volume 60 confirmed'],
  ['was not', { times: 1 }, 2, 'volume 60 confirmed'],
  ['is lost again', {}, 6, 'volume 60 unknown The server could not be reached.'],
])('after a lost answer to a step that %s', async (_, fault, tries, line) => {
  const { soundAt, control, world, log } = await scheduled([
    block('01:00', '02:00', { volume: 60 }),
  ]);
  await control('POST', '/faults', { method: 'PATCH', kind: 'drop', ...fault });
  await soundAt('Mon 01:30');
  const times = world.requests.filter(({ method }) => method === 'PATCH').map(({ at }) => at);
  expect([times.length, await log()]).toEqual([tries, [line]]);
  expect(times.every((time, index) => !index || time - times[0] >= 60)).toBe(true);
});

it('waits as a 429 tells it, and goes on once the API is back', async () => {
  const { soundAt, control, world, user } = await scheduled([
    block('01:00', '03:00', { volume: 60 }),
  ]);
  await control('POST', '/faults', { method: 'PATCH', kind: 429, retryAfter: 300, times: 1 });
  await soundAt('Mon 01:01');
  const count = world.requests.length;
  await soundAt('Mon 01:04');
  expect(world.requests).toHaveLength(count);

  await control('POST', '/faults', { path: '/v3', kind: 503 });
  await soundAt('Mon 02:00');
  expect((await user.ok('GET /link')).problem).toBe('The server had a problem (error 503).');
  await control('DELETE', '/faults');
  expect((await soundAt('Mon 02:01')).volume).toBe(60);
});

it('uses half of a rate limit, reads mixes ahead, and drops what no longer fits', async () => {
  const players = Array.from({ length: 120 }, (_, index) => index + 1)
    .filter((store) => store % 5)
    .map((store) => `1-${100_000 + store}`);
  const { soundAt, world, at, user } = await scheduled(
    [block('03:00', '03:02', { mix: 'Happy Hour' })],
    { persona: 'fleet', players, fleetSize: 120, dialect: 'throttled' },
  );
  await soundAt('Mon 02:00');
  await soundAt('Mon 03:20');
  const calls = world.requests.filter((request) => request.at * 1000 > at('Mon 00:05'));
  const busiest = Math.max(
    ...calls.map(
      ({ at: from }) => calls.filter((call) => call.at >= from && call.at < from + 59.9).length,
    ),
  );
  expect(busiest).toBeGreaterThan(20);
  expect(busiest).toBeLessThanOrEqual(30);
  expect(
    calls.filter(
      ({ path, at: time }) => /custom_lists/.test(path) && time * 1000 >= at('Mon 03:00'),
    ),
  ).toEqual([]);
  expect(
    calls.filter(
      ({ fields, at: time }) =>
        Number(fields.custom_playlist_id) && time * 1000 > at('Mon 03:02') + 1000,
    ),
  ).toEqual([]);
  expect((await user.ok('GET /steps?page=2')).steps.map(({ reason }) => reason)).toContain(
    'Its time was over before it could be sent',
  );
});

it('reads the list once for each poll while idle, and nothing else', async () => {
  const { soundAt, world } = await scheduled([block('20:00', '21:00', { mix: 'Happy Hour' })]);
  await soundAt('Mon 00:02');
  world.requests = [];
  await soundAt('Mon 01:02');
  expect(world.requests.map(({ path }) => path)).toEqual(Array(12).fill('/v3/player'));
});

describe('no store is left silent', () => {
  const night = [block('01:00', '02:00', { muted: true, volume: 20 })];

  it('when its schedule changes author', async () => {
    const { soundAt, colleague, plan, user } = await scheduled(night);
    await soundAt('Mon 01:30');
    const partner = colleague([CAFE]);
    await partner.link();
    await partner.ok(`PUT /schedules/${plan.id}`, { ...plan, name: 'Ours' });
    await soundAt('Mon 01:40');
    await user.ok('DELETE /link');
    expect(await soundAt('Mon 02:05')).toEqual(DAILY_AT_40);
  });

  it('by half an hour of errors at the end of its block', async () => {
    const { soundAt, control } = await scheduled(night);
    await soundAt('Mon 01:58');
    await control('POST', '/faults', { method: 'PATCH', kind: 500 });
    await soundAt('Mon 02:30');
    await control('DELETE', '/faults');
    expect(await soundAt('Mon 03:15')).toEqual(DAILY_AT_40);
  });

  it('by a turning off while it is offline', async () => {
    const { soundAt, change, user, storage } = await scheduled(night);
    await soundAt('Mon 01:10');
    await change(CAFE, { online: false });
    await user.ok('DELETE /link');
    await soundAt('Mon 01:30');
    await change(CAFE, { online: true });
    expect([await soundAt('Mon 01:40'), await storage.links.all()]).toEqual([DAILY_AT_40, []]);
  });

  it('by mixes that cannot be read', async () => {
    const { soundAt, control } = await scheduled([
      ...night,
      block('02:00', '04:00', { mix: 'Happy Hour' }),
    ]);
    await control('POST', '/faults', { path: '/custom_lists', kind: 503 });
    expect(await soundAt('Mon 02:05')).toEqual(DAILY_AT_40);
  });

  it('by a change to be kept that never reached it', async () => {
    const { soundAt, change, user, wall } = await scheduled(night);
    await user.ok('POST /events', {
      name: 'Later',
      players: [CAFE],
      start: wall('Mon 02:00'),
      end: wall('Mon 02:10'),
      muted: false,
      keeps: true,
    });
    await soundAt('Mon 01:10');
    await change(CAFE, { online: false });
    await soundAt('Mon 02:30');
    await change(CAFE, { online: true });
    expect(await soundAt('Mon 02:40')).toEqual(DAILY_AT_40);
  });
});

it('remembers the volume from before a mute that goes to zero', async () => {
  const { soundAt, change } = await scheduled([
    block('01:00', '03:00', { muted: true }),
    block('02:00', '04:00', { volume: 80 }),
  ]);
  await soundAt('Mon 01:10');
  await change(CAFE, { volume: 0 });
  expect(await soundAt('Mon 04:05')).toEqual(DAILY_AT_40);
});

it.each([
  [{}, 60, 2],
  [{ volume: 92 }, 60, 2],
])(
  'for a player that drops out before it shows a step, and returns with %j',
  async (changes, volume, sends) => {
    const { soundAt, change, sent, at } = await scheduled([
      block('01:00', '03:00', { volume: 60 }),
    ]);
    await soundAt(at('Mon 01:00') + 100);
    await change(CAFE, { online: false });
    await soundAt('Mon 01:30');
    await change(CAFE, { online: true, ...changes });
    expect([(await soundAt('Mon 01:40')).volume, sent('volume').length]).toEqual([volume, sends]);
  },
);

it('leaves a change by hand that came before the confirmation', async () => {
  const { soundAt, change, restartAt, at } = await scheduled([
    block('01:00', '03:00', { volume: 60 }),
  ]);
  await soundAt(at('Mon 01:00') + 100);
  await restartAt('Mon 01:10');
  await change(CAFE, { volume: 92 });
  expect((await soundAt('Mon 03:05')).volume).toBe(92);
});

describe('the link', () => {
  const quiet = [block('01:00', '05:00', { muted: true, volume: 20 })];

  it('puts back what it changed when it is turned off, and then forgets the password', async () => {
    const { user, soundAt, storage } = await scheduled(quiet);
    await soundAt('Mon 02:00');
    expect((await user.ok('DELETE /link')).status).toBe('closing');
    expect([await soundAt('Mon 02:02'), await storage.links.all()]).toEqual([DAILY_AT_40, []]);
    expect((await user.ok('GET /schedules')).schedules).toMatchObject([{ isRunning: false }]);
  });

  it('signs in again after an expiry, and tries a refused password once only', async () => {
    const rig = await scheduled(quiet);
    await rig.soundAt('Mon 00:30');
    rig.world.tables.sessions = [];
    expect((await rig.soundAt('Mon 01:01')).muted).toBe(true);
    rig.world.tables.sessions = [];
    rig.world.requests = [];
    rig.world.accountByEmail('manager@example.com').password = 'Changed-1!';
    await rig.soundAt('Mon 06:00');
    await rig.restartAt('Mon 07:00');
    await rig.soundAt('Mon 08:00');
    expect(rig.world.requests.filter(({ path }) => path === '/login')).toHaveLength(1);
    expect(await rig.storage.links.all()).toMatchObject([
      { status: 'refused', sealedPassword: '' },
    ]);
    await rig.signIn().ok('PUT /link', { password: 'Changed-1!', timeZone: 'UTC' });
    expect(await rig.soundAt('Mon 08:01')).toEqual(DAILY_AT_40);
  });

  it('goes on with a password that was given while the old one was being refused', async () => {
    const rig = await scheduled(quiet);
    await rig.soundAt('Mon 00:30');
    rig.world.tables.sessions = [];
    rig.world.requests = [];
    rig.world.accountByEmail('manager@example.com').password = 'Changed-1!';
    await rig.control('POST', '/faults', {
      path: '/login',
      kind: 'delay',
      delayMs: 1000,
      times: 1,
    });
    const refusing = rig.runUntil('Mon 00:40');
    await vi.waitUntil(() => rig.world.requests.some(({ path }) => path === '/login'), 10_000);
    await rig.signIn().ok('PUT /link', { password: 'Changed-1!', timeZone: 'UTC' });
    await Promise.all([refusing, rig.runUntil('Mon 00:40')]);
    expect((await rig.soundAt('Mon 01:01')).muted).toBe(true);
  });

  it.each([419, 429, 500])('keeps the password through a %i at sign-in', async (kind) => {
    const { soundAt, control } = await scheduled(quiet);
    await control('POST', '/faults', { path: '/login', kind, times: 9 });
    expect((await soundAt('Mon 01:01')).muted).toBe(true);
  });

  it('steers a player of two links once', async () => {
    const rig = await scheduled([block('01:00', '04:00', { volume: 60 })]);
    const colleague = rig.colleague([CAFE]);
    await colleague.link();
    await colleague.ok('POST /events', {
      name: 'Party',
      players: [CAFE],
      start: rig.wall('Mon 02:00'),
      end: rig.wall('Mon 03:00'),
      volume: 80,
    });
    await rig.soundAt('Mon 05:00');
    expect(rig.sent('volume')).toEqual(['60', '80', '60', '40']);
  });
});
