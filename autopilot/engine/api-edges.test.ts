import { expect, it } from 'vitest';
import { DEMO_PASSWORD } from '../../mock-api/personas';
import { startRig } from '../testing/rig';
import { block, CAFE, scheduled } from '../testing/scheduled';

const MUTE = [block('01:00', '02:00', { muted: true })];
const reply = (path, status, body) => ({ path, kind: 'reply', status, body });
const PAGE = '<html><body>Access denied</body></html>';
const ALREADY_IN = reply('/login', 200, {
  code: 200,
  success: 1,
  message: 'User is already logged in',
});

it.each([
  reply('/login', 403, PAGE),
  reply('/login', 401, PAGE),
  reply('/login', 403, { message: 'Forbidden' }),
  reply('/login', 422, {
    errors: { email: ['Too many login attempts. Please try again in 60 seconds.'] },
  }),
  reply('/user', 200, { email: 'manager@example.com' }),
  reply('/user', 200, { id: 999, email: 'manager@example.com' }),
  reply('/user', 200, {}),
  ALREADY_IN,
])('keeps the password through %j, and says that something is wrong', async (fault) => {
  const { control, soundAt, storage } = await scheduled(MUTE);
  await control('POST', '/faults', fault);
  await soundAt('Mon 00:05');
  expect(await storage.links.all()).toMatchObject([
    { status: 'on', health: { problem: expect.anything() } },
  ]);
  await control('DELETE', '/faults');
  expect((await soundAt('Mon 01:01')).muted).toBe(true);
});

it('tries a sign-in that was turned away once for each poll, so that nobody is locked out', async () => {
  const { control, soundAt, world } = await scheduled(MUTE);
  await control('POST', '/faults', reply('/login', 403, { message: 'Account disabled' }));
  world.requests = [];
  await soundAt('Mon 00:29');
  expect(world.requests.filter(({ path }) => path === '/login')).toHaveLength(6);
});

it('steers on time while /user fails', async () => {
  const { control, soundAt } = await scheduled(MUTE);
  await soundAt('Mon 00:05');
  await control('POST', '/faults', { path: '/user', kind: 500 });
  expect((await soundAt('Mon 01:01')).muted).toBe(true);
});

it.each([
  [{ ...ALREADY_IN, times: 1 }, 200, /"on"/],
  [ALREADY_IN, 503, /signed in already/],
  [reply('/login', 403, PAGE), 503, /could not ask/],
])('turning on under %j gives %i', async (fault, status, text) => {
  const rig = await startRig();
  await rig.control('POST', '/faults', fault);
  const answer = await rig.user().call('PUT /link', { password: DEMO_PASSWORD, timeZone: 'UTC' });
  expect(answer).toMatchObject({ status, text: expect.stringMatching(text) });
});

it('does not sign a caller out for a firewall’s page', async () => {
  const rig = await startRig();
  await rig.control('POST', '/faults', reply('/user', 403, PAGE));
  expect((await rig.user().call('GET /link')).status).toBe(503);
});

it('is not slowed by the sign-in’s own rate limit', async () => {
  const { context, soundAt, user } = await scheduled(MUTE);
  const { transport } = context();
  context().transport = {
    async fetch(url, init) {
      const response = await transport.fetch(url, init);
      if (url.endsWith('/login')) response.headers.set('X-RateLimit-Limit', '5');
      return response;
    },
  };
  expect([(await soundAt('Mon 01:01')).muted, (await user.ok('GET /link')).rateLimit]).toEqual([
    true,
    null,
  ]);
});

it('reads an empty list of mixes again within the block', async () => {
  const { control, soundAt } = await scheduled([block('01:00', '02:00', { mix: 'Happy Hour' })]);
  await control('POST', '/faults', reply('/custom_lists', 200, []));
  expect((await soundAt('Mon 01:10', CAFE)).mix).toBe('Daily Playlists');
  await control('DELETE', '/faults');
  expect((await soundAt('Mon 01:16')).mix).toBe('Happy Hour');
});

it('shows a list that was cut short as a problem', async () => {
  const { soundAt, user, apiUrl, control } = await scheduled([]);
  const url = `${apiUrl}/v3/player`;
  const list = await (
    await fetch(url, { headers: { Authorization: `Bearer ${user.token}` } })
  ).json();
  await control(
    'POST',
    '/faults',
    reply('/v3/player', 200, { ...list, next_page_url: `${url}?page=2` }),
  );
  await soundAt('Mon 00:01');
  expect((await user.ok('GET /link')).problem).toMatch(/left out some of your rooms/);
});
