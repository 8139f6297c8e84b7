import { expect, it } from 'vitest';
import { FOUR, ONE, THREE, TWO } from '../testing/chain';
import { fleetOf, passRig } from '../testing/passes';

const readsIn = ({ world }) =>
  world.requests.filter(({ method, path }) => method === 'GET' && /player/.test(path));

it('reads a room once in 10 seconds, however many phones and passes ask', async () => {
  const rig = await passRig();
  const phones = [await rig.holder(), await rig.holder()];
  rig.world.requests = [];
  for (let second = 0; second < 60; second += 2) {
    await Promise.all([...phones, ...phones, ...phones].map((one) => one.ok('GET /rooms')));
    await rig.runFor(2);
  }
  expect(readsIn(rig).length).toBeGreaterThanOrEqual(5);
  expect(readsIn(rig).length).toBeLessThanOrEqual(6);
});

it('shares one read of the list when the budget is short', async () => {
  const rig = await passRig({ fleetSize: 40, dialect: 'throttled' });
  const passes = fleetOf(40).map((player) => ({ name: player, players: [player], may: ['skip'] }));
  const made = (await rig.lead.ok('POST /passes/batch', { passes })).passes;
  await rig.runFor(60);
  rig.world.requests = [];
  let replies;
  for (let second = 0; second < 60; second += 5) {
    replies = await Promise.all(made.map(({ token }) => rig.as(token).ok('GET /rooms')));
    await rig.runFor(5);
  }
  const ages = replies.map(({ now, rooms }) => Date.parse(now) - Date.parse(rooms[0].readAt));
  expect(Math.max(...ages)).toBeLessThanOrEqual(20_000);
  expect(readsIn(rig).length).toBeLessThanOrEqual(12);
});

/** How long after its start a block has reached 60 rooms, at 60 calls a minute. */
async function rollOut(isPressed) {
  const rig = await passRig({ fleetSize: 80, dialect: 'throttled' });
  const players = fleetOf(80).slice(4);
  for (const player of players) await rig.change(player, { online: true, model: null });
  const blocks = [{ days: [1], start: '00:10', end: '05:00', volume: 88 }];
  await rig.lead.ok('POST /schedules', { name: 'Week', players, blocks });
  const rooms = [ONE, TWO, THREE, FOUR];
  const staff = await rig.holder({ players: rooms, may: ['volume', 'skip', 'mute'] });
  await rig.runUntil('Mon 00:07');
  const statuses = new Set();
  for (let turn = 0; rig.now() < rig.at('Mon 00:14'); turn++) {
    const room = rooms[turn % 4];
    const presses = [
      ['GET /rooms'],
      [`PUT /rooms/${room}/volume`, { volume: 20 + (turn % 5) * 4 }],
      [`POST /rooms/${room}/skip`],
      [`PUT /rooms/${FOUR}/mute`, { muted: turn % 2 === 0 }],
    ];
    for (const press of isPressed ? presses : []) statuses.add((await staff.call(...press)).status);
    await rig.runFor(2);
  }
  const sent = rig.commands().filter(({ volume }) => volume === '88');
  return {
    rooms: new Set(sent.map(({ id }) => id)).size,
    tookS: (sent.at(-1).atMs - rig.at('Mon 00:10')) / 1000,
    throttled: rig.world.requests.filter(({ status }) => status === 429).length,
    statuses,
  };
}

it('cannot use up the link’s rate limit, so that plans stay on time', async () => {
  const [calm, pressed] = [await rollOut(false), await rollOut(true)];
  expect(pressed).toMatchObject({ rooms: 60, throttled: 0 });
  expect([...pressed.statuses]).toEqual(expect.arrayContaining([204, 429]));
  expect(pressed.tookS).toBeLessThanOrEqual(calm.tookS + 30);
});
