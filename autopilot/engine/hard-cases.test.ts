import { expect, it } from 'vitest';
import { block, CAFE, scheduled } from '../testing/scheduled';

const MUTE = block('01:00', '02:00', { muted: true });
const fleetOf = (size) =>
  Array.from({ length: size * 1.25 }, (_, index) => index + 1)
    .filter((store) => store % 5)
    .map((store) => `1-${100_000 + store}`);

it('steers under a rate limit that its list alone would use up', async () => {
  const { context, soundAt } = await scheduled([MUTE]);
  const { transport } = context();
  context().transport = {
    async fetch(url, init) {
      const response = await transport.fetch(url, init);
      response.headers.set('X-RateLimit-Limit', '10');
      return response;
    },
  };
  expect([(await soundAt('Mon 01:02')).muted, (await soundAt('Mon 02:02')).muted]).toEqual([
    true,
    false,
  ]);
});

it('sends volumes while a whole batch of unmutes is refused, and retries those ever less often', async () => {
  const players = fleetOf(104);
  const [failing, others] = [players.slice(0, 100), players.slice(100)];
  const rig = await scheduled([MUTE], { persona: 'fleet', players: failing, fleetSize: 130 });
  const blocks = [block('02:00', '04:00', { volume: 8 })];
  await rig.user.ok('POST /schedules', { name: 'Quiet', players: others, blocks });
  await Promise.all(players.map((player) => rig.change(player, { online: true })));
  let refusals = 0;
  const { transport } = rig.context();
  rig.context().transport = {
    async fetch(url, init) {
      if (!String(init.body).includes('mute=0')) return transport.fetch(url, init);
      refusals++;
      return Response.json({ message: 'No.' }, { status: 400 });
    },
  };
  await rig.runUntil('Mon 02:10');
  expect(others.map((player) => rig.sound(player).volume <= 10)).toEqual([true, true, true, true]);
  expect(refusals).toBeLessThanOrEqual(400);
});

it('plans in a store’s present time zone while the list cannot be read', async () => {
  const rig = await scheduled([MUTE, block('09:00', '12:00', { volume: 8 })]);
  await rig.runUntil('Mon 03:00');
  await rig.user.ok('PUT /time-zones', { players: [CAFE], timeZone: 'Europe/Moscow' });
  expect((await rig.soundAt('Mon 06:10')).volume).toBe(8);
  await rig.change(CAFE, { volume: 70 });
  await rig.runUntil('Mon 06:20');
  await rig.control('POST', '/faults', { path: '/v3/player', kind: 404 });
  await rig.runUntil('Mon 06:30');
  await rig.control('DELETE', '/faults');
  expect((await rig.soundAt('Mon 06:40')).volume).toBe(70);
});

it('calls a room by its latest title while the list cannot be read', async () => {
  const rig = await scheduled([MUTE, block('09:00', '12:00', { volume: 8 })]);
  await rig.runUntil('Mon 03:00');
  const { transport } = rig.context();
  async function fetch(url, init) {
    const response = await transport.fetch(url, init);
    return new Response((await response.text()).replaceAll('Café', 'Bistro'), response);
  }
  await rig.restartAt('Mon 03:01', { transport: { fetch } });
  await rig.runUntil('Mon 08:50');
  await rig.control('POST', '/faults', { path: '/v3/player', kind: 404 });
  await rig.runUntil('Mon 09:15');
  expect(rig.mails.map(({ text }) => text)).toEqual([expect.stringContaining('Bistro')]);
});

it.each([
  ['its block ends', () => {}],
  ['its author deletes it', ({ seller, plan }) => seller.ok(`DELETE /schedules/${plan.id}`)],
  ['its author turns off', ({ seller }) => seller.ok('DELETE /link?now=true')],
])('does not name a plan to the buyer of its author’s only store, when %s', async (_, end) => {
  const rig = await scheduled([], { fleetSize: 5 });
  await rig.user.ok(`DELETE /schedules/${rig.plan.id}`);
  const [seller, buyer] = [rig.colleague([CAFE]), rig.signIn('fleet')];
  await Promise.all([seller.link(), buyer.link()]);
  const body = { name: 'Secret', players: [CAFE], blocks: [MUTE] };
  const plan = await seller.ok('POST /schedules', body);
  await rig.runUntil('Mon 01:50');
  rig.colleague([]);
  rig.handOver(CAFE, 'fleet');
  await rig.runUntil('Mon 01:57');
  await end({ seller, plan });
  expect((await rig.soundAt('Mon 02:30')).muted).toBe(false);
  expect((await buyer.call('GET /steps')).text).not.toContain('Secret');
});

it('does not blame an offline room on another player’s refusal', async () => {
  const rig = await scheduled([MUTE], { players: [CAFE, '1-101'] });
  await rig.runUntil('Mon 01:10');
  await rig.change(CAFE, { online: false });
  await rig.control('POST', '/faults', { path: '/location_zone_player/101', kind: 503 });
  await rig.runUntil('Mon 02:15');
  const { rooms } = await rig.user.ok('GET /off-plan');
  expect(Object.fromEntries(rooms.map(({ player, reason }) => [player, reason]))).toEqual({
    [CAFE]: expect.stringMatching(/offline/i),
    '1-101': expect.stringContaining('503'),
  });
});
