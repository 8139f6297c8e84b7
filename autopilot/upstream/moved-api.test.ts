import { expect, it } from 'vitest';
import { startRig } from '../testing/rig';
import { nodeTransport } from './node-transport';

it('names the API’s new address to a linked user, to a new sign-in, in an alert and in the log', async () => {
  let isMoved = false;
  const mails = [];
  const fetch = async (url, init) =>
    isMoved
      ? Response.redirect(url.replace(/^http:\/\/[^/]+/, 'https://new.example.com'), 308)
      : nodeTransport.fetch(url, init);
  const { user, runUntil, logs, as } = await startRig({
    fleetSize: 3,
    given: { transport: { fetch }, mailer: async ({ text }) => String(mails.push(text)) },
  });
  const manager = user('manager');
  await manager.link();
  await manager.ok('PUT /alerts', { revision: 0, alerts: [{ name: 'Mine' }] });
  await runUntil('Mon 00:01');
  isMoved = true;
  await runUntil('Mon 00:30');
  const moved = expect.stringContaining('The API has moved to https://new.example.com/api,');
  expect(logs.filter(({ event }) => event === 'api-redirected')).toMatchObject([{ cause: moved }]);
  expect(mails.at(-1)).toEqual(moved);
  expect(await as('another').call('GET /link')).toMatchObject({
    status: 503,
    body: { message: moved },
  });

  isMoved = false;
  expect(await manager.ok('GET /link')).toMatchObject({ status: 'on', problem: moved });
  await runUntil('Mon 00:32');
  expect((await manager.ok('GET /link')).problem).toBeNull();
});
