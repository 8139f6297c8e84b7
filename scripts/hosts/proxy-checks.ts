import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { request } from 'playwright-core';
import { DEMO_PASSWORD, personas } from '../../mock-api/personas';
import { accessTokenOf } from '../browser-sign-in';
import { eventually } from '../eventually';
import { AUTOPILOT_ENV } from './host';
import { startNginx } from './start-nginx';
import type { Trial } from './trial';

/** An API that answers with what it was asked, and with a cookie for its own domain. */
async function startEcho(address: string, port = 0) {
  const server = createServer(({ url, headers }, reply) =>
    reply
      .setHeader('Set-Cookie', 'session=1; Domain=api.test; Path=/')
      .end(JSON.stringify({ address, url, headers })),
  ).listen(port, address);
  await once(server, 'listening');
  return { port: (server.address() as AddressInfo).port, close: () => server.close() };
}

export async function checkProxy(trial: Trial): Promise<void> {
  const { host, start, mockUrl, browser, http, check } = trial;

  await check(
    "The API gets whole paths and the visitor's address, and its cookie is ours",
    async () => {
      const api = await startEcho('127.0.0.1');
      const other = await start(mockUrl, { apiPort: api.port });
      const client = await request.newContext({ baseURL: other.url, ignoreHTTPSErrors: true });
      try {
        const path = '/api/station/vote/a%2Fb%20c?trackCode[]=1';
        const forged = ['For', 'Host', 'Port', 'Prefix', 'Proto'].map(
          (name) => `X-Forwarded-${name}`,
        );
        const sent = Object.fromEntries(
          [...forged, 'Forwarded'].map((name) => [name, '192.0.2.1']),
        );
        const { url, headers } = await (await client.get(path, { headers: sent })).json();
        assert.equal(url, path);
        const { 'x-forwarded-for': addresses, ...others } = headers;
        assert.match(addresses, /(^|, )127\.0\.0\.1$/);
        assert.doesNotMatch(JSON.stringify(others), /192\.0\.2\.1/);
        assert.equal((await (await client.get(path)).json()).headers.cookie, 'session=1');
      } finally {
        await client.dispose();
        await other.stop();
        api.close();
      }
    },
  );

  await check("Autopilot knows the visitor's host, for a mail's brand and links", async () => {
    const partner = host.url.replace('127.0.0.1', 'partner.localhost');
    const page = await browser.newPage();
    await page.goto(`${partner}/autopilot/stop`);
    assert.match(await page.title(), /Larkwave/);
    await page.close();

    // As a script would, with no Origin header.
    const token = await accessTokenOf(mockUrl, personas.manager.email);
    const linked = await http.put('/autopilot/link', {
      headers: { Authorization: `Bearer ${token}` },
      data: { password: DEMO_PASSWORD, timeZone: 'UTC' },
    });
    assert.ok(linked.ok(), await linked.text());
    const command = [
      '--import',
      'tsx',
      'cli/roomtone.ts',
      'autopilot',
      'export',
      '--data',
      host.data,
    ];
    const env = { ...process.env, ...AUTOPILOT_ENV };
    const rows = execFileSync(process.execPath, command, { env, encoding: 'utf8' });
    assert.equal(/"portal":"([^"]*)"/.exec(rows)?.[1], host.url);
  });

  await check("Autopilot's metrics are not published", async () => {
    assert.equal((await http.get('/autopilot/health')).status(), 200);
    for (const path of ['/metrics', '/autopilot/metrics', '/autopilot/..%2Fmetrics'])
      assert.doesNotMatch(await (await http.get(path)).text(), /roomtone_/, path);
  });
}

/** Node asks the system at each new connection, but nginx keeps an address unless it is told not to. */
export async function tryMovedApi(mockUrl: string): Promise<void> {
  const first = await startEcho('127.0.0.1');
  const moved = await startEcho('127.0.0.2', first.port);
  const nginx = await startNginx(mockUrl, { apiPort: first.port });
  const client = await request.newContext({ baseURL: nginx.url, ignoreHTTPSErrors: true });
  const reached = async () => (await (await client.get('/api/user')).json()).address;
  try {
    assert.equal(await reached(), '127.0.0.1');
    nginx.names.address = '127.0.0.2';
    await eventually(async () => assert.equal(await reached(), '127.0.0.2'));
  } finally {
    await client.dispose();
    await nginx.stop();
    for (const api of [first, moved]) api.close();
  }
}
