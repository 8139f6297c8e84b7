import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { apiCalls } from '../../mock-api/calls';
import { personas } from '../../mock-api/personas';
import { useMock } from '../../mock-api/testing/harness';
import { checkAgainst, STATE_IDS } from '../testing/check-against';

const mock = useMock();
const { run, folder } = checkAgainst(mock);

/** Makes the mock answer a read with a changed copy of its own reply. */
async function drift(path: string, change) {
  const { body } = await (await mock.signIn()).send(`GET ${path}`);
  change(body.data ?? body);
  await mock.control('POST /faults', { kind: 'reply', method: 'GET', path, body, times: 1 });
}

function changeHeaders(change: (headers: Headers) => void) {
  const realFetch = fetch;
  vi.stubGlobal('fetch', async (...request) => {
    const reply = await realFetch(...request);
    const headers = new Headers(reply.headers);
    change(headers);
    return new Response(reply.body, { status: reply.status, headers });
  });
}

describe('against a healthy API', () => {
  it('passes, writes nothing but its sign-ins, and prints no secret', async () => {
    const { passed, report } = await run();
    expect(report).not.toMatch(/differs|absent|failed|not tried|blocked/);
    expect(passed).toBe(true);
    const { body: requests } = await mock.control('GET /requests');
    expect(requests.filter(({ method }) => method !== 'GET').map(({ path }) => path)).toEqual([
      '/login',
      '/login/player',
      '/login',
    ]);
    expect(report).not.toMatch(/Demo-pass|access-|csrf-/);
  });

  it('makes every read that the API has', async () => {
    const { report } = await run();
    const checked = report.match(/^GET \/\S+/gm).map((call) => call.replace(/\{(\w+)\}/g, ':$1'));
    const reads = apiCalls.map(({ endpoint }) => endpoint).filter((call) => call.startsWith('GET'));
    expect(checked.sort()).toEqual(reads.sort());
  });

  it('sends no token to the host of a playlist', async () => {
    const calls = vi.spyOn(globalThis, 'fetch');
    await run();
    const [, request] = calls.mock.calls.find(([url]) => String(url).includes('/playlists/'));
    expect(Object.keys(request.headers)).toEqual(['Accept', 'Origin']);
  });

  it('does not ask for what the user may not see', async () => {
    const env = {
      ROOMTONE_EMAIL: personas.basic.email,
      ROOMTONE_STORE_EMAIL: '',
      ROOMTONE_STORE_NUMBER: '',
    };
    const { passed, report } = await run({ env });
    expect(report).not.toContain('failed');
    expect(report).toContain('Calls not tried, and so not proven: 10.');
    expect(passed).toBe(true);
  });

  it('fails while any state id is provisional, and names it', async () => {
    const { passed, report } = await run({
      config: { stateIds: Object.fromEntries(STATE_IDS.slice(1)) },
    });
    expect(report).toContain('FAIL  The state ids are provisional for 1 of 64 states (US-AL)');
    expect(report).toContain('roomtone state-ids states.csv --config config.json');
    expect(passed).toBe(false);
    expect((await run({ flags: { config: undefined } })).report).toContain('for 64 of 64 states');
  });

  it('says which calls an empty account cannot prove', async () => {
    const { passed, about } = await run({ env: { ROOMTONE_EMAIL: personas.noPlayers.email } });
    expect(about('GET /custom_lists/location_zone/{zoneId}')).toMatch(/not tried\s+needs a player/);
    expect(passed).toBe(true);
  });
});

describe('against an API that has drifted', () => {
  const FIRST = '/v3/player/first';
  it.each([
    ['/user', (user) => (user.first_name = {}), 'first_name: expected'],
    ['/user', (user) => delete user.isJimmyJohns, 'isJimmyJohns: missing'],
    [
      '/location_zone',
      (all) => (all.location_zones[3].location_id = null),
      'a row, at location_id',
    ],
    [FIRST, ({ players }) => delete players.canSkip, 'players.canSkip: missing'],
    [FIRST, ({ players }) => (players.lastCheckin *= 1000), 'lastCheckin: expected seconds'],
    [FIRST, ({ players }) => (players.currentTrack.playingAt = 'noon'), 'playingAt: unreadable'],
    [FIRST, ({ players }) => (players.currentTrack.artist = 'A'), 'artist: expected Object'],
    ['/sample_playlists', (all) => all.forEach((row) => delete row.name), 'name: missing'],
    ['/vote/reasons', (all) => delete all.negative, 'negative: missing'],
  ])('names the field of %s (%#)', async (path, change, problem) => {
    await drift(path, change);
    const { passed, about } = await run();
    expect(about(`GET ${path}`)).toContain('differs');
    expect(about(`GET ${path}`)).toContain(problem);
    expect(passed).toBe(false);
  });

  it.each([
    [404, /absent.*\n\s+HTTP 404/],
    [500, /failed.*\n\s+HTTP 500: Server Error/],
    ['html', /differs.*\n\s+the reply: expected JSON/],
    ['drop', /failed\n\s+no answer/],
  ])('reports a %s', async (kind, line) => {
    await mock.control('POST /faults', { kind, path: '/vote/reasons' });
    const { passed, about } = await run();
    expect(about('GET /vote/reasons')).toMatch(line);
    expect(passed).toBe(false);
  });

  it('passes without the assumed calls, and says that they are absent', async () => {
    await mock.control('POST /faults', { tag: 'assumed', kind: 404 });
    const { passed, about, report } = await run();
    expect(about('GET /document')).toMatch(/assumed +absent/);
    expect(report).toContain('Note  Assumed calls that do not match: 5.');
    expect(passed).toBe(true);
  });

  it('reads nothing after a refused sign-in', async () => {
    const { passed, about } = await run({ env: { ROOMTONE_PASSWORD: 'wrong' } });
    expect(about('POST /login')).toContain('HTTP 401: Invalid credentials.');
    expect([passed, about('GET /user')]).toEqual([false, undefined]);
  });
});

describe('against other dialects', () => {
  it('passes a terse API, and names its paged lists', async () => {
    await mock.control('POST /reset', { dialect: 'terse' });
    const { passed, about } = await run();
    expect(about('GET /v3/player')).toMatch(/matches.*\n\s+paged, by last_page/);
    expect(about('GET /location_zone')).toContain('paged, by links.next');
    expect(passed).toBe(true);
  });

  it('reports a rate limit, also as JSON and nothing else', async () => {
    await mock.control('POST /reset', { dialect: 'throttled' });
    expect((await run()).report).toContain('x-ratelimit-limit: 60');
    expect(JSON.parse((await run({ flags: { json: '' } })).report)).toMatchObject({
      passed: true,
      rateLimit: { 'x-ratelimit-limit': '60' },
      reads: expect.arrayContaining([
        expect.objectContaining({ call: 'GET /user', verdict: 'matches' }),
      ]),
    });
  });
});

describe('CORS', () => {
  const origin = 'https://music.example.com';

  it.each([
    ['Access-Control-Allow-Origin', 'https://other.example.com', `does not name ${origin}`],
    ['Access-Control-Allow-Headers', '*', 'lacks authorization'],
    ['Access-Control-Allow-Methods', 'GET, POST, PUT, DELETE', 'lacks PATCH'],
  ])('fails a named origin when %s is %s', async (header, value, reason) => {
    changeHeaders((headers) => headers.set(header, value));
    const { passed, report } = await run({ flags: { origin } });
    expect(report).toContain(`FAIL  CORS keeps a browser out: ${header} ${reason}`);
    expect(passed).toBe(false);
  });

  it('only reports a block when no origin is named, and has none on the same origin', async () => {
    changeHeaders((headers) => headers.delete('Access-Control-Allow-Origin'));
    const unnamed = await run();
    expect([unnamed.passed, unnamed.about('GET /user')]).toEqual([
      true,
      expect.stringMatching(/blocked/),
    ]);
    expect((await run({ flags: { origin: mock.url() } })).report).not.toContain('blocked');
  });
});

it.each([
  [{ flags: { api: undefined } }, 'roomtone check --api URL'],
  [{ env: { ROOMTONE_PASSWORD: '' } }, 'Set ROOMTONE_EMAIL and ROOMTONE_PASSWORD'],
  [{ env: { ROOMTONE_STORE_NUMBER: '' } }, 'or neither'],
  [{ flags: { writes: '' } }, '--writes --player 1-101'],
  [{ flags: { writes: '', player: '101' } }, '--writes --player 1-101'],
  [{ flags: { player: '1-101' } }, '--player goes with --writes'],
  [{ config: { stateId: {} } }, 'config.json is wrong at "stateId"'],
  [{ flags: { config: join(folder, 'none.json') } }, 'none.json cannot be used'],
])('refuses a mistake before it makes any call (%#)', async (mistake, message) => {
  await expect(run(mistake)).rejects.toThrow(message);
  expect((await mock.control('GET /requests')).body).toEqual([]);
});

describe('for Autopilot', () => {
  it('finds the list full, and that two sign-ins can live together', async () => {
    const { report } = await run();
    expect(report).toMatch('the list has check-ins, current tracks and the last five');
    expect(report).toMatch('a second sign-in leaves the first working');
  });

  it.each([
    ['no lastFive', (player) => delete player.lastFive],
    [
      'no playingAt in lastFive',
      (player) => player.lastFive.forEach((track) => delete track.playingAt),
    ],
  ])('says that the list has %s', async (lack, change) => {
    const { body } = await (await mock.signIn()).send('GET /v3/player');
    body.data.players.forEach(change);
    const realFetch = fetch;
    vi.stubGlobal('fetch', async (url, init) => {
      const reply = await realFetch(url, init);
      return /player$/.test(url) && init.method === 'GET' ? Response.json(body, reply) : reply;
    });
    expect((await run()).report).toMatch(`For Autopilot: the list has ${lack},`);
  });

  it('says so when a second sign-in ends the first', async () => {
    const realFetch = fetch;
    vi.stubGlobal('fetch', async (url, init) => {
      const reply = await realFetch(url, init);
      if (/login$/.test(url) && init.method === 'POST' && ++signIns === 2)
        await mock.control('POST /sessions/expire');
      return reply;
    });
    let signIns = 0;
    expect((await run()).report).toMatch('a second sign-in ends the first, so it and its user');
  });
});

it('names the address that the API redirects to, and sends nothing there', async () => {
  const old = createServer(({ url }, response) =>
    response.writeHead(308, { Location: mock.url(`/api${url}?token=secret`) }).end(),
  ).listen(0, '127.0.0.1');
  await once(old, 'listening');
  onTestFinished(() => void old.close().closeAllConnections());
  const api = `http://127.0.0.1:${old.address().port}`;
  const { passed, about, report } = await run({ flags: { api } });
  expect(about('POST /login')).toContain(`The API has moved to ${mock.url('/api')},`);
  const { body: requests } = await mock.control('GET /requests');
  expect([passed, report.includes('secret'), requests]).toEqual([false, false, []]);
});
