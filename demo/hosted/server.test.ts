import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { readFlags } from '../../cli/flags';
import { HOSTED_FLAGS, hostedSettings } from '../../cli/hosted-flags';
import { DEMO_PASS_TOKEN, DEMO_PASSWORD } from '../../mock-api/personas';
import { parseConfig } from '../../src/adapters/browser/config-file';
import * as routes from '../../src/contract/autopilot/routes';
import { hostedDemo } from './server';

const KEY = 'the key of a test team';
const PORTAL =
  '<html><head><link rel="preload" href="/config.json" as="fetch"></head><body>The portal</body></html>';
const GYM = { company: 'Iron & Oak', kind: 'gym', color: '#ffd400', locations: 8 };

async function host(limits = {}, secret = KEY) {
  const siteDir = mkdtempSync(join(tmpdir(), 'roomtone-'));
  writeFileSync(join(siteDir, 'index.html'), PORTAL);
  writeFileSync(join(siteDir, 'config.json'), '{"apiBaseUrl": "/api"}');
  let nowMs = 0;
  const demo = hostedDemo({
    siteDir,
    teamKey: KEY,
    secret,
    now: () => nowMs,
    limits: { sandboxes: 9, perAddress: 9, perMinute: 9, idleMinutes: 30, ...limits },
  });
  const server = demo.app.listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(async () => {
    server.close().closeAllConnections();
    await demo.close();
    rmSync(siteDir, { recursive: true });
  });

  /** A browser, behind the proxy. */
  function visitor(address = '192.0.2.1') {
    const headers = {
      Accept: 'application/json',
      'X-Forwarded-For': address,
      'X-Forwarded-Proto': 'https',
    };
    async function send(endpoint, body?) {
      const [method, path] = endpoint.split(' ');
      const isForm = body instanceof URLSearchParams;
      const reply = await fetch(`http://127.0.0.1:${server.address().port}${path}`, {
        method,
        redirect: 'manual',
        headers: { ...headers, ...(body && !isForm && { 'Content-Type': 'application/json' }) },
        body: isForm ? body : JSON.stringify(body),
      });
      headers.Cookie = reply.headers.get('Set-Cookie')?.split(';')[0] ?? headers.Cookie ?? '';
      const text = await reply.text();
      const parsed = /json/.test(reply.headers.get('Content-Type')) && JSON.parse(text);
      if (parsed?.accessToken) headers.Authorization = `Bearer ${parsed.accessToken}`;
      if (parsed?.data?.csrf) headers['X-CSRF-TOKEN'] = parsed.data.csrf;
      return { status: reply.status, text, body: parsed, headers: reply.headers };
    }
    return {
      send,
      headers,
      enter: (path) => send(`POST ${path}`, { timeZone: 'Asia/Tokyo' }),
      players: async () => (await send('GET /api/v3/player')).body.data.players,
    };
  }
  const linkFor = async (dressing = GYM) =>
    new URL((await visitor().send('POST /new', { key: KEY, ...dressing })).body.link).pathname;
  async function entered(address?, dressing?) {
    const one = visitor(address);
    expect((await one.enter(await linkFor(dressing))).status).toBe(200);
    return one;
  }
  return {
    port: server.address().port,
    visitor,
    linkFor,
    entered,
    count: async () => (await visitor().send('GET /health')).body.sandboxes,
    async pass(minutes) {
      nowMs += minutes * 60_000;
      await demo.sweep();
    },
  };
}

describe('a link', () => {
  it('needs the team’s key, which cannot be guessed at speed', async () => {
    const { visitor, pass } = await host();
    const statusOf = async (key, address?) =>
      (await visitor(address).send('POST /new', { ...GYM, key })).status;
    const statuses = [];
    for (const key of [undefined, '', 'a', [KEY], 'b', KEY]) statuses.push(await statusOf(key));
    expect([...statuses, await statusOf(KEY, '192.0.2.2')]).toEqual([
      403, 403, 403, 403, 403, 429, 200,
    ]);
    await pass(1);
    expect(
      (await visitor().send('POST /new', { ...GYM, key: KEY, origin: 'https://demo.example.com' }))
        .body,
    ).toEqual({
      link: expect.stringMatching(/^https:\/\/demo\.example\.com\/d\/[\w-]+~[\da-f]+$/),
      code: expect.stringMatching(/^<svg/),
    });
  });

  it('names what is wrong with its form', async () => {
    const { send } = (await host()).visitor();
    for (const [change, words] of [
      [{ locations: 201 }, '1 to 200'],
      [{ locations: 1.5 }, 'whole'],
      [{ company: ' ' }, 'name'],
      [{ company: 'a\nb' }, 'one line'],
      [{ kind: 'zoo' }, 'hotel'],
      [{ color: 'red"' }, 'color'],
      [{ kind: undefined }, 'required'],
    ])
      expect(await send('POST /new', { ...GYM, key: KEY, ...change })).toMatchObject({
        status: 422,
        text: expect.stringContaining(words),
      });
  });

  it('outlives a restart, makes no sandbox by being looked at, and works only as it was signed', async () => {
    const path = await (await host()).linkFor();
    // Links like this one have been sent.
    expect(path).toBe('/d/WyJJcm9uICYgT2FrIiwiZ3ltIiwiI2ZmZDQwMCIsOF0~fa2d041e875909cdec67ffce');
    const [restarted, other] = [await host(), await host({}, 'quite another secret')];
    const forged = path.replace(
      /\/d\/[\w-]+/,
      `/d/${Buffer.from(JSON.stringify(['X', 'gym', '#000000', 200])).toString('base64url')}`,
    );
    const { send, enter } = restarted.visitor();
    expect([
      (await send(`GET ${path}`)).text.includes('A demo for Iron &amp; Oak'),
      await restarted.count(),
    ]).toEqual([true, 0]);
    expect(
      [
        await send(`GET ${forged}`),
        await enter(forged),
        await enter(path.slice(0, -1)),
        await other.visitor().enter(path),
        await enter(path),
      ].map(({ status }) => status),
    ).toEqual([404, 404, 404, 404, 200]);
  });
});

describe('a sandbox', () => {
  it('is dressed from its link, signed in, and has Autopilot with a past', async () => {
    const { send, players } = await (await host()).entered();
    const all = await players();
    expect([all[0].esTitle, new Set(all.map(({ locationId }) => locationId)).size]).toEqual([
      'Iron & Oak Harborside - Weights Floor',
      8,
    ]);
    const config = parseConfig((await send('GET /config.json')).body, 'demo.example.com');
    expect([
      config.brand.name,
      config.autopilotUrl,
      (await send(`GET ${config.brand.logoUrl}`)).text,
    ]).toEqual(['Iron & Oak', '/autopilot', expect.stringContaining('>IO<')]);
    expect((await send('GET /autopilot/link')).body).toMatchObject({
      status: 'on',
      isProved: true,
      timeZone: 'Asia/Tokyo',
    });
    expect((await send('GET /autopilot/schedules')).text).toContain('Power Hour');
    expect((await send('GET /autopilot/outages')).body.outages.length).toBeGreaterThan(10);
    expect((await send('GET /rooms')).text).toMatch(/The portal.*This is a demo/s);
  });

  it('makes up no day on which a track follows itself', async () => {
    const { send } = await (await host()).entered();
    const codes = [];
    for (const daysAgo of [2, 3, 4]) {
      const day = new Date(Date.now() - daysAgo * 86_400_000).toISOString().slice(0, 10);
      const { body } = await send(`GET /autopilot/plays?player=1-102&day=${day}`);
      codes.push(...body.plays.map(({ code }) => code));
    }
    expect(codes.length).toBeGreaterThan(500);
    expect(codes.filter((code, index) => code === codes[index - 1])).toEqual([]);
  });

  it('shows nothing of another, whose controls and token do not reach it', async () => {
    const { entered, visitor } = await host();
    const [one, two] = [await entered(), await entered()];
    await one.send('PATCH /__mock/players/1/101', { zoneName: 'Secret room' });
    await one.send('DELETE /autopilot/schedules/demo-old-town');
    await one.send('POST /autopilot/alerts/test', { to: 'mail' });
    const seen = async ({ send }) => [
      /Secret room/.test((await send('GET /__mock/stage')).text),
      /Old Town week/.test((await send('GET /autopilot/schedules')).text),
      /A test of/.test((await send('GET /__mock/inbox')).text),
    ];
    expect([await seen(one), await seen(two)]).toEqual([
      [true, false, true],
      [false, true, false],
    ]);

    await one.send('POST /__mock/reset', { locations: 4000, sandbox: false });
    expect([
      (await one.send('GET /__mock/stage')).body,
      (await two.players()).length,
    ]).toMatchObject([{ locations: 8, sandbox: true }, 15]);
    one.headers.Authorization = two.headers.Authorization;
    const stranger = visitor();
    expect(
      [
        await one.send('GET /api/user'),
        await one.send('GET /autopilot/link'),
        await stranger.send('GET /__mock/stage'),
        await stranger.send('POST /__mock/reset', {}),
      ].map(({ status }) => status),
    ).toEqual([401, 401, 410, 410]);
  });

  it('keeps no typed password, and calls no webhook', async () => {
    const written = ['log', 'error', 'warn'].map((name) => vi.spyOn(console, name));
    const { send } = await (await host()).entered();
    await send('GET /api/generate/csrf');
    expect(
      (
        await send(
          'POST /api/login',
          new URLSearchParams({ email: 'me@example.com', password: 'My-real-one-1!' }),
        )
      ).status,
    ).toBe(401);
    expect([
      (await send('GET /__mock/requests')).body,
      (await send('GET /__mock/db')).status,
      (await send('GET /__mock/DB/accounts')).text.includes(DEMO_PASSWORD),
    ]).toEqual([[], 404, false]);
    expect(
      (await send('POST /autopilot/alerts/test', { to: 'http://127.0.0.1:9/' })).body.message,
    ).toMatch('no host is allowed');
    const [password, names] = ['My-real-one-1!', { first_name: 'A', last_name: 'B' }];
    expect(
      await send(
        `PUT /api/user/${(await send('GET /api/user')).body.id}`,
        new URLSearchParams({
          ...names,
          email: 'manager@example.com',
          password,
          password_confirmation: password,
        }),
      ),
    ).toMatchObject({ status: 422, text: expect.stringContaining('keeps no password') });
    expect(written.flatMap(({ mock }) => mock.calls)).toEqual([]);
  });

  it('takes only the test numbers', async () => {
    const { send } = await (await host()).entered();
    const window = {};
    const fetch = vi.fn(async () => ({ ok: true }));
    runInNewContext((await send('GET /__mock/tokenizer.js')).text, { window, fetch, crypto });
    const outcomeOf = (data) =>
      new Promise((done) =>
        window.forte
          .createToken({ api_login_id: 'a', ...data })
          .success(done)
          .error(done),
      ).then(({ event, response_description: why }) => why ?? event);
    const card = (number) =>
      outcomeOf({ card_number: number, expire_year: '2030', expire_month: '01', cvv: '123' });
    const refusal = expect.stringContaining('only its test numbers');
    expect([
      await card('4111111111111111'),
      await card('5555555555554444'),
      await outcomeOf({
        account_number: '12345678',
        routing_number: '021000021',
        account_type: 'c',
      }),
    ]).toEqual(['success', refusal, refusal]);
    expect(fetch).toHaveBeenCalledTimes(1);
  });

  it('keeps the prospect’s name as text', async () => {
    const { visitor, linkFor } = await host();
    const path = await linkFor({ ...GYM, company: '</title><script>$&"' });
    const { send, enter } = visitor();
    await enter(path);
    for (const address of [path, '/', '/__mock/brands/prospect.svg'])
      expect((await send(`GET ${address}`)).text).not.toMatch(/<script>|\$&"/);
  });

  it('ends when its visitor has been idle, however its tab polls, and leads them to a new one', async () => {
    const { entered, pass, count, linkFor } = await host();
    const [idle, busy] = [await entered(), await entered()];
    await pass(29);
    await idle.players();
    await busy.send('POST /__mock/visit');
    await pass(1);
    expect([
      await count(),
      (await idle.send('GET /api/user')).status,
      (await idle.send('GET /rooms')).headers.get('Location'),
    ]).toEqual([1, 410, await linkFor()]);
    for (let minutes = 30; minutes < 480; minutes += 25)
      await busy.send('POST /__mock/visit').then(() => pass(25));
    expect(await count()).toBe(0);
  });

  it('is kept by a second click on its link, and ended by another link', async () => {
    const { visitor, linkFor, count } = await host({ sandboxes: 1 });
    const { enter } = visitor();
    const replies = [
      await enter(await linkFor()),
      await enter(await linkFor()),
      await enter(await linkFor({ ...GYM, kind: 'shop' })),
    ];
    expect([new Set(replies.map(({ body }) => body.sandbox)).size, await count()]).toEqual([2, 1]);
    expect(replies[0].headers.get('Set-Cookie')).toMatch(/HttpOnly; Secure; SameSite=Lax/);
  });

  it('outlives a reset whose body arrives after its end', async () => {
    const { entered, pass, port, count } = await host();
    const { headers } = await entered();
    const reset = request({
      port,
      host: '127.0.0.1',
      method: 'POST',
      path: '/__mock/reset',
      headers: { ...headers, 'Content-Type': 'application/json', 'Content-Length': 2 },
    });
    await new Promise((sent) => reset.write('{', sent));
    await count();
    await pass(30);
    const [reply] = await once(reset.end('}'), 'response');
    await entered();
    expect([reply.statusCode, await count()]).toEqual([200, 1]);
  });

  it('serves the portal only under its bar, however the address is spelt', async () => {
    const { send } = await (await host()).entered();
    const replies = await Promise.all(
      ['/index.html', '//index.html', '/%69ndex.html', '/autopilot//plays'].map((path) =>
        send(`GET ${path}`),
      ),
    );
    expect(replies.map(({ status }) => status)).toEqual([302, 404, 302, 404]);
  });

  it('takes only so many costly requests in a minute', async () => {
    const { entered, pass } = await host();
    const { send } = await entered();
    const statusOf = async (path) => (await send(`GET ${path}`)).status;
    for (let count = 0; count < 90; count++) await statusOf('/autopilot/repeats');
    expect([await statusOf('/__mock/audio/none.wav'), await statusOf('/api/user')]).toEqual([
      429, 200,
    ]);
    await pass(1);
    expect(await statusOf('/__mock/audio/none.wav')).toBe(404);
  });

  it('can grow only so far, and its link then gives a fresh one', async () => {
    const { entered, linkFor } = await host();
    const { send, enter } = await entered();
    const write = async (length) =>
      (await send('POST /__mock/version', { version: 'x'.repeat(length) })).status;
    const statuses = [await write(200_000)];
    for (let count = 0; count < 31; count++) statuses.push(await write(99_000));
    await enter(await linkFor());
    expect([...new Set(statuses), await write(1)]).toEqual([413, 200, 422, 200]);
  });
});

describe('a pass’s address', () => {
  /** Scans the code that this visitor shows, and reads the page as a browser would. */
  async function scan(owner, phone) {
    const { body } = await owner.send('POST /__mock/pass', { origin: 'https://demo.example.com' });
    const { pathname, search, hash, searchParams } = new URL(body.link);
    const page = await phone.send(`GET ${pathname}${search}`);
    const configPath = /href="([^"]+)" as="fetch"/.exec(page.text)[1];
    const config = parseConfig((await phone.send(`GET ${configPath}`)).body, 'demo.example.com');
    phone.headers.Authorization = `Bearer ${hash.slice(1)}`;
    const call = (endpoint, sent?) =>
      phone.send(endpoint.replace(' ', ` ${config.autopilotUrl}`), sent);
    const turn = async (volume) => (await call('PUT /rooms/1-101/volume', { volume })).status;
    const [path, name] = [pathname + search, searchParams.get('sandbox')];
    return { shown: body, path, name, page, configPath, config, call, turn };
  }
  async function volumeOf({ send, players }) {
    await send('POST /__mock/time', { advanceSeconds: 2 });
    return (await players())[0].volume;
  }

  it('lets a phone with no cookie see its rooms and turn one down, and gives it none', async () => {
    const { entered, visitor, count } = await host();
    const [owner, phone] = [await entered(), visitor('192.0.2.9')];
    const { shown, path, page, config, call, turn } = await scan(owner, phone);
    expect(shown).toEqual({
      link: expect.stringMatching(/^https:\/\/demo\.example\.com\/pass\?sandbox=\w+#rtp_/),
      code: expect.stringMatching(/^<svg/),
    });
    expect((await owner.send('GET /config.json')).body.passPageUrl).toBe(path);
    expect(page.text).toMatch(/The portal.*This is a demo/s);

    const [room] = (await call('GET /rooms')).body.rooms.filter(({ player }) => player === '1-101');
    expect([
      config.brand.name,
      (await phone.send(`GET ${config.brand.logoUrl}`)).text,
      (await phone.send(`GET ${room.track.cover}`)).text,
    ]).toEqual(['Iron & Oak', expect.stringContaining('>IO<'), expect.stringContaining('<svg')]);
    expect([await turn(40), await volumeOf(owner)]).toEqual([204, 40]);
    expect([phone.headers.Cookie, await count()]).toEqual(['', 1]);
  });

  it('gives no way to the cookie, the link or the password', async () => {
    const { entered, visitor } = await host();
    const [owner, phone] = [await entered(), visitor()];
    const { shown, name, page, config, call } = await scan(owner, phone);
    const [id, code] = owner.headers.Cookie.split(/[=.]/).slice(1);
    const seen = JSON.stringify([shown.link, page.text, config, (await call('GET /rooms')).text]);
    for (const secret of [id, code, DEMO_PASSWORD]) expect(seen).not.toContain(secret);
    phone.headers.Cookie = `roomtone-demo=${name}.${code}`;
    expect([
      (await phone.send('GET /__mock/stage')).status,
      (await phone.send(`GET /pass?sandbox=${id}`)).status,
    ]).toEqual([410, 410]);
  });

  it('opens only the routes that need a pass, even to its visitor’s own token', async () => {
    const { entered, visitor } = await host();
    const [owner, phone] = [await entered(), visitor()];
    const { name, call } = await scan(owner, phone);
    const others = [
      ...Object.values(routes)
        .filter(({ access }) => access !== 'pass')
        .map(({ method, path }) => [method, `/autopilot${path.replace(':id', '1-101')}`]),
      ...['/api/user', '/__mock/stage', '/__mock/pass', '/version.txt'].map((path) => [
        'GET',
        path,
      ]),
      ['POST', '/__mock/reset'],
      ['POST', '/autopilot/rooms'],
    ];
    for (const token of [phone.headers.Authorization, owner.headers.Authorization]) {
      phone.headers.Authorization = token;
      for (const [method, path] of others)
        expect([
          path,
          (await phone.send(`${method} /pass/${name}${path}`)).body.message,
          (await phone.send(`${method} ${path}?sandbox=${name}`)).status,
        ]).toEqual([path, 'The demo has no such address.', 410]);
    }
    expect(await call('GET /rooms')).toMatchObject({
      status: 401,
      body: { reason: 'pass-unknown' },
    });
  });

  it('reaches its own sandbox from a phone that has another, which it leaves alone', async () => {
    const { entered } = await host();
    const [owner, other] = [await entered(), await entered('192.0.2.9', { ...GYM, company: 'B' })];
    const [{ Cookie, Authorization }, before] = [other.headers, await volumeOf(other)];
    const { config, turn } = await scan(owner, other);
    expect([config.brand.name, await turn(40)]).toEqual(['Iron & Oak', 204]);
    other.headers.Authorization = Authorization;
    expect([await volumeOf(owner), await volumeOf(other), other.headers.Cookie]).toEqual([
      40,
      before,
      Cookie,
    ]);
  });

  it('takes neither another sandbox’s pass, nor the laptop’s fixed one', async () => {
    const { entered, visitor } = await host();
    const [phone, other] = [visitor(), visitor()];
    const { call } = await scan(await entered(), phone);
    await scan(await entered(), other);
    for (const token of [other.headers.Authorization, `Bearer ${DEMO_PASS_TOKEN}`]) {
      phone.headers.Authorization = token;
      expect((await call('GET /rooms')).body.reason).toBe('pass-unknown');
    }
  });

  it('keeps its sandbox only by a command that is accepted, says when it has gone, and makes no other', async () => {
    const { entered, visitor, pass, count } = await host();
    const phone = visitor();
    const { path, configPath, call, turn } = await scan(await entered(), phone);
    await pass(29);
    await turn(40);
    await pass(29);
    await phone.send(`GET ${path}`);
    expect([(await call('GET /rooms')).status, await turn(100)]).toEqual([200, 403]);
    await pass(1);
    const ended = expect.stringContaining('This demo has ended');
    expect([
      await phone.send(`GET ${path}`),
      await phone.send('GET /pass?sandbox[]=1'),
      await phone.send(`GET ${configPath}`),
      await call('GET /rooms'),
      await count(),
    ]).toMatchObject([
      { status: 410, text: ended },
      { status: 410, text: ended },
      { status: 410, text: ended },
      { status: 403, body: { reason: 'pass-ended', message: ended } },
      0,
    ]);
  });

  it('has a share of its sandbox’s limits, and cannot use up the rest', async () => {
    const { entered, visitor, pass } = await host();
    const [owner, phone] = [await entered(), visitor()];
    const { config, call, turn } = await scan(owner, phone);
    expect((await call('POST /rooms/1-101/skip', { trackId: 'x'.repeat(1000) })).status).toBe(413);
    for (let count = 2; count < 600; count++) await phone.send(`GET ${config.brand.logoUrl}`);
    expect([await turn(40), (await owner.send('GET /api/user')).status]).toEqual([429, 200]);
    await pass(1);
    expect(await turn(40)).toBe(204);
    for (let count = 0; count < 31; count++)
      await owner.send('POST /__mock/version', { version: 'x'.repeat(99_000) });
    expect(await turn(45)).toBe(422);
  });
});

it.each([
  [{ sandboxes: 2 }, ['192.0.2.1', '192.0.2.2', '192.0.2.3'], 503, 30],
  [{ perAddress: 2 }, ['2001:db8::1', '2001:db8:0:0:5::', '2001:db8::9'], 429, 30],
  [{ perMinute: 2 }, ['192.0.2.1', '192.0.2.2', '192.0.2.3'], 429, 1],
])(
  'refuses politely past %j, until there is room',
  async (limits, [first, second, third], status, minutes) => {
    const { entered, visitor, linkFor, pass } = await host(limits);
    await entered(first);
    await entered(second);
    expect(await visitor(third).enter(await linkFor())).toMatchObject({
      status,
      body: { message: expect.stringContaining('Please try again') },
    });
    await pass(minutes);
    await entered(third);
  },
);

it.each([
  ['--shared', {}, {}, 'Set ROOMTONE_DEMO_KEY'],
  ['--shared', {}, { ROOMTONE_DEMO_KEY: KEY, ROOMTONE_SECRET: 'short' }, 'ROOMTONE_SECRET must'],
  ['--shared', { company: 'A' }, {}, 'leave out --company'],
  ['--shared --sandboxes 0', {}, { ROOMTONE_DEMO_KEY: KEY }, '--sandboxes must be'],
  ['--idle-minutes 5', {}, {}, 'goes with --shared'],
])('refuses to start with %s %j %j', (line, dressing, env, message) => {
  expect(() => hostedSettings(readFlags(line.split(' '), HOSTED_FLAGS), dressing, env)).toThrow(
    message,
  );
});
