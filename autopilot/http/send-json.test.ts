import express from 'express';
import { once } from 'node:events';
import { expect, it, onTestFinished } from 'vitest';
import { sendJson } from './send-json';

async function serving(reply) {
  const sent = [];
  const app = express().get('/', (_, response) => sent.push(sendJson(response, reply)));
  const server = app.listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { response: await fetch(`http://127.0.0.1:${server.address().port}`), sent };
}

const replyOf = (count) => ({
  skipped: undefined,
  rows: Array.from({ length: count }, (_, index) => ({ index, name: 'Zoë’s "party" 🎉' })),
  none: [],
  nextPage: null,
});

it.each([
  [2, null],
  [30_000, 'chunked'],
])('sends %i rows as their JSON', async (count, encoding) => {
  const { response } = await serving(replyOf(count));
  expect([
    response.headers.get('Content-Type'),
    response.headers.get('Transfer-Encoding'),
    await response.text(),
  ]).toEqual(['application/json; charset=utf-8', encoding, JSON.stringify(replyOf(count))]);
});

it('ends quietly when the caller hangs up', async () => {
  const { response, sent } = await serving(replyOf(300_000));
  await response.body.cancel();
  await expect(sent[0]).resolves.toBeUndefined();
});
