import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, it, onTestFinished, vi } from 'vitest';
import { startServing } from '../../scripts/running-command';

const SERVE = [
  '--import',
  './scripts/tsx-in-threads.js',
  'cli/roomtone.ts',
  'serve',
  '--no-autopilot',
];

it('outlasts a reply that Node cannot pass on, refuses a port in use, and stops cleanly', async () => {
  const api = createServer((socket) =>
    socket
      .on('error', () => {})
      .once('data', () => socket.end('HTTP/1.1 099 Odd\r\nContent-Length: 2\r\n\r\n{}')),
  );
  await once(api.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void api.close());
  const args = [...SERVE, '--api', `http://127.0.0.1:${api.address().port}`, '--port'];
  const { url, stop, output } = await startServing(process.execPath, [...args, '0'], '.');
  onTestFinished(stop);

  const leaving = new AbortController();
  fetch(`${url}/api/user`, { signal: leaving.signal }).catch(() => {});
  await vi.waitUntil(() => /ERR_HTTP_INVALID_STATUS_CODE/.test(output()), { timeout: 60_000 });
  leaving.abort();
  expect((await fetch(`${url}/health`)).status).toBe(200);

  const second = spawnSync(process.execPath, [...args, new URL(url).port], { encoding: 'utf8' });
  expect([second.status, second.stderr]).toEqual([2, expect.stringMatching(/^Port \d+ is in use/)]);
  await stop();
  expect(output()).toMatch(/"event":"stopped"/);
});
