import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer, text } from 'node:stream/consumers';
import { brotliCompressSync, gunzipSync } from 'node:zlib';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { portalApp } from './app';
import { siteSettings } from './flags';

const SCRIPT = 'export const a = 1;\n'.repeat(200);
const BROTLI = brotliCompressSync(SCRIPT);

async function listening(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const close = () => void server.close().closeAllConnections();
  onTestFinished(close);
  return { server, port: server.address().port, close };
}

const echo = async (asked, reply) =>
  reply.end(JSON.stringify({ url: asked.url, headers: asked.headers, body: await text(asked) }));

async function setUp({ answer = echo, config = null, autopilot = null, ...flags } = {}) {
  const siteDir = mkdtempSync(join(tmpdir(), 'roomtone-site-'));
  onTestFinished(() => rmSync(siteDir, { recursive: true }));
  const put = (name, content) => writeFileSync(join(siteDir, name), content);
  mkdirSync(join(siteDir, 'assets'));
  put('index.html', '<p>page 1');
  put('config.json', '{"from":"the build"}');
  put('assets/a-1.js', SCRIPT);
  put('assets/a-1.js.br', BROTLI);
  if (config) put('own.json', JSON.stringify(config));

  const api = await listening(answer);
  const log = vi.fn();
  const settings = siteSettings({
    api: `http://127.0.0.1:${api.port}/v1`,
    ...(config && { config: join(siteDir, 'own.json') }),
    ...flags,
  });
  const autopilotPort = autopilot && (await listening(autopilot)).port;
  const { port } = await listening(portalApp({ ...settings, siteDir, autopilotPort, log }));
  // Not `fetch`, which tidies a path and decodes a body.
  const open = (path, options = {}) => request({ host: '127.0.0.1', port, path, ...options });
  async function ask(path, headers = {}, method = 'GET', body = undefined) {
    const [reply] = await once(open(path, { headers, method }).end(body), 'response');
    const bytes = await buffer(reply);
    const json = () => JSON.parse(String(bytes));
    return { status: reply.statusCode, headers: reply.headers, bytes, json };
  }
  return { api, port, ask, open, log, put, siteDir };
}

describe('the files', () => {
  it('gives the Brotli copy as it was built, gzip to others, and the file itself to the rest', async () => {
    const { ask } = await setUp();
    const as = (encodings) => ask('/assets/a-1.js', { 'Accept-Encoding': encodings });
    const { bytes, headers } = await as('gzip, deflate, br');
    expect(bytes).toEqual(BROTLI);
    expect(headers).toMatchObject({
      'content-encoding': 'br',
      'content-type': expect.stringContaining('javascript'),
      'cache-control': 'public, max-age=31536000, immutable',
      vary: 'Accept-Encoding',
    });
    expect(String(gunzipSync((await as('gzip, br;q=0')).bytes))).toBe(SCRIPT);
    expect(String((await as('identity')).bytes)).toBe(SCRIPT);
  });

  it('gives a plain 404, which is not kept, for an asset that an upgrade has taken away', async () => {
    const { ask, siteDir } = await setUp();
    rmSync(join(siteDir, 'assets'), { recursive: true });
    const { status, headers } = await ask('/assets/a-1.js', { 'Accept-Encoding': 'br' });
    expect([status, headers['content-encoding']]).toEqual([404, undefined]);
    expect(headers['cache-control']).toBe('no-cache');
  });

  it('gives the new page even if it has the size and the date of the old one', async () => {
    const { ask, put, siteDir } = await setUp();
    const install = (page) => (put('index.html', page), utimesSync(`${siteDir}/index.html`, 9, 9));
    for (const path of ['/', '/index.html', '/players']) {
      install('<p>page 1');
      const { etag = '', 'last-modified': date = '' } = (await ask(path)).headers;
      install('<p>page 2');
      const { bytes } = await ask(path, { 'If-None-Match': etag, 'If-Modified-Since': date });
      expect(String(bytes)).toBe('<p>page 2');
    }
  });

  it.each([
    ['GET', '/metrics', 404],
    ['GET', '/autopilot/health', 404],
    ['GET', '/sw.js', 404],
    ['GET', '/version.txt', 404],
    ['GET', '/assets/', 404],
    ['GET', '/assets/../../etc/passwd', 404],
    ['GET', '/assets/%', 400],
    ['POST', '/players', 405],
  ])('answers %s %s with %i, and not with the page', async (method, path, status) => {
    const reply = await (await setUp()).ask(path, {}, method);
    expect(reply.status).toBe(status);
    expect(String(reply.bytes)).not.toMatch(/page 1|node_modules/);
    expect(reply.headers['content-security-policy']).toMatch(/^default-src 'none'/);
  });

  it('logs nothing of an address, however it is spelt', async () => {
    // Express prints nothing under test.
    vi.stubEnv('NODE_ENV', 'production');
    const { ask, log } = await setUp();
    const printed = vi.spyOn(console, 'error');
    for (const path of [
      '/password/reset/private%',
      '/password/reset/private%00',
      '/assets/private',
    ])
      await ask(path, { Range: 'bytes=900-2' });
    expect([...log.mock.calls, ...printed.mock.calls]).toEqual([]);
  });
});

describe('the configuration', () => {
  const served = async (options) => (await (await setUp(options)).ask('/config.json')).json();

  it('is its own two routes and nothing else, with no file', async () =>
    expect(await served({})).toEqual({ apiBaseUrl: '/api', autopilotUrl: '/autopilot' }));

  it("keeps the file's keys, and needs no address in it", async () =>
    expect(await served({ config: { assumedWrites: true } })).toEqual({
      apiBaseUrl: '/api',
      autopilotUrl: '/autopilot',
      assumedWrites: true,
    }));

  it.each([
    ['/autopilot', undefined],
    ['https://auto.example.com/autopilot', 'https://auto.example.com/autopilot'],
  ])('with --no-autopilot, reads %s as %s', async (autopilotUrl, kept) =>
    expect((await served({ 'no-autopilot': '', config: { autopilotUrl } })).autopilotUrl).toBe(
      kept,
    ),
  );

  it('lets the page reach the hosts that the file and --allow-hosts name', async () => {
    const { ask } = await setUp({
      'allow-hosts': 'https://lists.example.com/, *.cdn.example.com',
      config: {
        payment: { scriptUrl: 'https://pay.example.com/v1.js' },
        sampleAnalyticsUrl: 'https://stats.example.com/plays',
      },
    });
    const policy = (await ask('/')).headers['content-security-policy'];
    expect(policy).toMatch(/script-src [^;]+forte.net https:\/\/pay.example.com;/);
    expect(policy).toMatch(
      /connect-src [^;]+ https:\/\/stats.example.com https:\/\/lists.example.com https:\/\/\*.cdn.example.com;/,
    );
  });

  it.each([
    [{ api: undefined }, 'needs the address of the API'],
    [{ 'allow-hosts': "a.example.com;script-src 'unsafe-inline'" }, '--allow-hosts takes'],
    [{ 'trust-proxy': 'caddy' }, '--trust-proxy takes'],
    [{ 'trust-proxy': '10.0.0.0/33' }, '--trust-proxy takes'],
    [{ 'trust-proxy': '1' }, '--trust-proxy takes'],
  ])('refuses %j', (flags, message) =>
    expect(() => siteSettings({ api: 'https://api.example.com', ...flags })).toThrow(message),
  );
});

describe('the proxy', () => {
  const FORGED = {
    'X-Forwarded-For': '198.51.100.7, 203.0.113.9',
    'X-Forwarded-Host': 'other.example.com',
    'X-Forwarded-Prefix': '/other',
    'X-Real-IP': '198.51.100.7',
    Forwarded: 'for=198.51.100.7',
  };
  const forwarding = ({ headers }) =>
    Object.entries(headers).filter(([name]) => /forwarded|real-ip/.test(name));

  it("passes a call on whole, under the API's own path and host", async () => {
    const { ask, api } = await setUp();
    const path = '/station/vote/a%2Fb%20c?code[]=1&next=/../x';
    const reply = await ask(`/api${path}`, { Authorization: 'Bearer t' }, 'POST', 'a=1');
    expect(reply.json()).toMatchObject({
      url: `/v1${path}`,
      body: 'a=1',
      headers: { host: `127.0.0.1:${api.port}`, authorization: 'Bearer t' },
    });
  });

  it.each([[undefined], ['192.0.2.1, 2001:db8::/32']])(
    "gives the caller's own address when it trusts %s, and says once what is missing",
    async (trusted) => {
      const { ask, log } = await setUp({ 'trust-proxy': trusted });
      await ask('/api/user', FORGED);
      expect(forwarding((await ask('/api/user', FORGED)).json())).toEqual([
        ['x-forwarded-for', '127.0.0.1'],
      ]);
      expect(log.mock.calls).toEqual([
        ['warn', 'proxy-not-trusted', expect.objectContaining({ address: '127.0.0.1' })],
      ]);
    },
  );

  it('gives the address that a trusted proxy saw, and none that the visitor claimed', async () => {
    const { ask, log } = await setUp({ 'trust-proxy': 'loopback' });
    expect(forwarding((await ask('/api/user', FORGED)).json())).toEqual([
      ['x-forwarded-for', '203.0.113.9'],
    ]);
    expect(log).not.toHaveBeenCalled();
  });

  it('reaches no other host, by an address, a header or a redirect', async () => {
    const reached = vi.fn(echo);
    const other = `127.0.0.1:${(await listening(reached)).port}`;
    const { ask } = await setUp({
      answer: (_, reply) => reply.writeHead(307, { Location: `http://${other}/` }).end(),
    });
    for (const path of [`/api//${other}/`, `/api/@${other}/`, `http://${other}/api/user`])
      expect((await ask(path, { Host: other })).status).toBe(307);
    expect(reached).not.toHaveBeenCalled();
  });

  it.each(['/api/../admin', '/api/%2e%2E/admin', '/api/..%2fadmin', '/api/a\\..\\..\\admin'])(
    "keeps %s from leaving the API's path",
    async (path) => expect((await (await setUp()).ask(path)).status).toBe(400),
  );

  it('streams both ways, and hangs up on the API when the visitor does', async () => {
    let isClosed = false;
    const { open } = await setUp({
      answer: (asked, reply) => asked.pipe(reply.on('close', () => (isClosed = true))),
    });
    const call = open('/api/file', { method: 'POST' }).on('error', () => {});
    call.write('first part');
    const [reply] = await once(call, 'response');
    expect(String((await once(reply, 'data'))[0])).toBe('first part');
    call.destroy();
    await vi.waitUntil(() => isClosed, { timeout: 60_000 });
  });

  it("keeps the API's caching and cookie, and the portal's own policy", async () => {
    const sent = {
      'Content-Type': 'application/json',
      'Set-Cookie': 'session=1; Domain=api.test; Path=/v1',
      'Content-Security-Policy': 'default-src *',
      'Strict-Transport-Security': 'max-age=1; includeSubDomains',
    };
    const body = JSON.stringify(Array(2000).fill('player'));
    const { ask } = await setUp({ answer: (_, reply) => reply.writeHead(200, sent).end(body) });
    const { headers, bytes } = await ask('/api/v3/player', { 'Accept-Encoding': 'gzip' });
    expect(String(gunzipSync(bytes))).toBe(body);
    expect(headers['cache-control']).toBeUndefined();
    expect(headers).toMatchObject({
      'set-cookie': ['session=1; Path=/api'],
      'content-security-policy': expect.stringMatching(/^default-src 'none'/),
      'strict-transport-security': 'max-age=31536000',
    });
  });

  it('answers 502 while the API is down, and logs the outage once, with no path', async () => {
    const { ask, api, log } = await setUp();
    api.close();
    await ask('/api/password/reset/private');
    const reply = await ask('/api/password/reset/private', {}, 'POST', 'password=private');
    expect([reply.status, reply.json().message]).toEqual([502, 'The API did not answer.']);
    await once(api.server.listen(api.port, '127.0.0.1'), 'listening');
    await ask('/api/user');
    await ask('/api/user');
    expect(log.mock.calls).toEqual([
      ['warn', 'proxy-failing', { to: 'The API', cause: 'ECONNREFUSED' }],
      ['info', 'proxy-working', { to: 'The API' }],
    ]);
  });

  it('breaks off a reply that the API breaks off, so that half of it is not taken for all', async () => {
    const { ask } = await setUp({
      answer: (_, reply) => reply.write('[1,', () => reply.destroy()),
    });
    await expect(ask('/api/v3/player')).rejects.toThrow(/aborted|hang up/);
  });

  it('passes on a call and a reply that announce trailers', async () => {
    const answer = ({ socket }) =>
      socket.end('HTTP/1.1 200 OK\r\nTrailer: X\r\nContent-Length: 2\r\n\r\n{}');
    const { port } = await setUp({ answer });
    const socket = connect(port, '127.0.0.1');
    socket.write('GET /api/user HTTP/1.1\r\nHost: a\r\nTrailer: X\r\nConnection: close\r\n\r\n');
    expect(String((await once(socket, 'data'))[0])).toMatch(/^HTTP.1.1 200 [^]+connection: close/i);
    socket.destroy();
  });

  it('sends a write once, even if the API hangs up on it', async () => {
    const answer = vi.fn((asked) => asked.socket.destroy());
    const { ask } = await setUp({ answer });
    expect((await ask('/api/payment', {}, 'POST', 'a=1')).status).toBe(502);
    expect(answer).toHaveBeenCalledOnce();
  });
});

describe('Autopilot', () => {
  const SENT = {
    Host: 'a.example.com',
    'X-Forwarded-Proto': 'https',
    'X-Forwarded-Host': 'b.test',
  };

  it.each([
    ['loopback', 'https'],
    [undefined, 'http'],
  ])(
    "gets the visitor's Host, and with --trust-proxy %s the scheme %s",
    async (trusted, scheme) => {
      const { ask } = await setUp({ autopilot: echo, 'trust-proxy': trusted });
      const { url, headers } = (await ask('/autopilot/stop?user=1', SENT)).json();
      expect(url).toBe('/autopilot/stop?user=1');
      expect(headers).toMatchObject({ host: 'a.example.com', 'x-forwarded-proto': scheme });
      expect(headers).not.toHaveProperty('x-forwarded-host');
    },
  );

  it('cannot be asked for its metrics', async () => {
    const autopilot = vi.fn(echo);
    const { ask } = await setUp({ autopilot });
    for (const path of ['/metrics', '/autopilot/../metrics', '/autopilot/%2e%2e/metrics'])
      await ask(path);
    expect(autopilot).not.toHaveBeenCalled();
  });
});

describe('/health', () => {
  it('is well without Autopilot', async () =>
    expect((await (await setUp()).ask('/health')).json()).toEqual({ status: 'ok' }));

  it("is Autopilot's, where that runs", async () => {
    const autopilot = ({ url }, reply) =>
      reply.writeHead(url === '/autopilot/health' ? 503 : 404).end();
    const { ask } = await setUp({ autopilot });
    for (const path of ['/health', '/autopilot/health']) expect((await ask(path)).status).toBe(503);
  });
});
