import { once } from 'node:events';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { expect, it, onTestFinished } from 'vitest';
import { parseConfig } from '../../src/adapters/browser/config-file';
import { SystemClock } from '../../src/adapters/browser/system-clock';
import { Metrics } from '../metrics';
import { ApiClient } from './api-client';
import { nodeTransport } from './node-transport';

async function clientOf(answer) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request);
    answer(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const config = parseConfig({ apiBaseUrl: `http://127.0.0.1:${server.address().port}` }, '');
  return {
    requests,
    api: new ApiClient({
      config,
      clock: new SystemClock(),
      transport: nodeTransport,
      metrics: new Metrics(),
      log() {},
    }),
  };
}

it("returns the CSRF token's cookie, and reads a compressed reply with a byte order mark", async () => {
  const { api, requests } = await clientOf((_, response) =>
    response
      .writeHead(200, {
        'Content-Encoding': 'gzip',
        'Set-Cookie': ['session=1; HttpOnly', 'other=2'],
      })
      .end(gzipSync('\uFEFF{"csrf":"c","access_token":"t"}')),
  );
  expect(await api.signIn('a@example.com', 'secret')).toBe(true);
  expect(requests[1].headers).toMatchObject({
    cookie: 'session=1; other=2',
    'x-csrf-token': 'c',
    'content-length': '37',
  });
});

it('takes the password nowhere after a redirect, which is no refusal', async () => {
  const { api, requests } = await clientOf((_, response) =>
    response.writeHead(307, { Location: '/elsewhere' }).end(),
  );
  await expect(api.signIn('a@example.com', 'secret')).rejects.toMatchObject({ kind: 'network' });
  expect(requests.map(({ url }) => url)).not.toContain('/elsewhere');
});
