import { once } from 'node:events';
import { Agent, createServer, get } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { closeServer, listen } from './listen';

it('lets a call in flight finish, and does not then wait for its kept connection', async () => {
  const server = createServer({ keepAliveTimeout: 3_600_000 });
  const port = await listen(server, { port: 0, isShared: false }, 'test');
  const call = get({ host: '127.0.0.1', port, agent: new Agent({ keepAlive: true }) });
  const [, reply] = await once(server, 'request');
  const closed = closeServer(server, 3_600_000);
  reply.end('paid');
  expect(await text((await once(call, 'response'))[0])).toBe('paid');
  await closed;
});

it('cuts off a call that outlasts its patience', async () => {
  const server = createServer();
  const port = await listen(server, { port: 0, isShared: false }, 'test');
  const failed = once(get({ host: '127.0.0.1', port }), 'error');
  await once(server, 'request');
  await closeServer(server, 1);
  expect((await failed)[0].code).toBe('ECONNRESET');
});
