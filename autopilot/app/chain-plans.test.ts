import { expect, it } from 'vitest';
import { allDay, chainRig, EVERY_DAY, FOUR, ONE, openDaily, THREE, TWO } from '../testing/chain';

const at = (volume) => ({ blocks: allDay({ volume }) });
const volumes = (sounds) => sounds.map(({ volume }) => volume);

async function linked() {
  const rig = await chainRig();
  await rig.lead.link();
  const save = (name, rest, user = rig.lead) => user.ok('POST /schedules', { name, ...rest });
  const group = async (name, players) => (await rig.lead.ok('POST /groups', { name, players })).id;
  const read = async (user = rig.lead) => (await user.ok('GET /schedules')).schedules;
  return { ...rig, save, group, read };
}

it('runs a chain by one default, in a store that opens later too', async () => {
  const rig = await chainRig({ pollS: 600 });
  const { lead, soundsAt } = rig;
  rig.takeAway(FOUR);
  await lead.link();
  const dates = [{ date: '2020-01-06', yearly: true }];
  await lead.ok('PUT /hours', { everyone: true, week: openDaily('09:00', '21:00'), dates });
  const airport = await lead.ok('POST /groups', { name: 'Airport', players: [THREE] });
  await lead.ok('PUT /hours', { group: airport.id, week: openDaily('05:00', '23:00') });
  await lead.ok('POST /schedules', {
    name: 'Default',
    everyone: true,
    blocks: [{ days: EVERY_DAY, start: 'open-30', end: '11:00', mix: 'Happy Hour' }],
    whenClosed: { muted: true },
    rooms: { patio: { volume: 40 } },
  });
  const [closed, brunch] = [{ muted: true }, { muted: false, mix: 'Happy Hour' }];
  const three = [ONE, TWO, THREE];
  expect(await soundsAt('Mon 04:40', three)).toMatchObject([closed, closed, brunch]);
  expect(await soundsAt('Mon 08:40', three)).toMatchObject([
    brunch,
    { ...brunch, volume: 40 },
    brunch,
  ]);
  expect(rig.sound(ONE).volume).not.toBe(40);

  await rig.restartAt('Mon 21:55');
  await rig.runUntil('Mon 22:00');
  rig.handOver(FOUR, 'fleet');
  expect(await soundsAt('Mon 22:15')).toMatchObject([closed, closed, { muted: false }, closed]);
  await rig.restartAt('Tue 08:20');
  expect(await soundsAt('Tue 08:40')).toMatchObject(Array(4).fill(brunch));
  await rig.restartAt('Wed 09:50');
  expect(await soundsAt('Wed 10:00')).toMatchObject(Array(4).fill(closed));
  expect(rig.mailsTo('fleet')).toMatchObject([
    {
      subject: expect.stringContaining('1 new store'),
      text: expect.stringMatching(/Store 4.*inherited.*Every day 9:00 AM to 9:00 PM/),
    },
  ]);
});

it('lets a player’s own plan beat its group’s, and that everyone’s, as stores change group', async () => {
  const { save, group, soundsAt, lead } = await linked();
  const east = await group('East', [ONE, TWO]);
  const own = await save('Own', { players: [ONE], ...at(20) });
  await save('East', { group: east, ...at(40) });
  await save('All', { everyone: true, ...at(60) });
  expect(volumes(await soundsAt('Mon 00:05'))).toEqual([20, 40, 60, 60]);
  await lead.ok(`PUT /groups/${east}`, { name: 'East', players: [ONE, THREE], revision: 1 });
  await lead.ok(`PUT /plans/${own.id}/pause`, { isPaused: true, revision: 1 });
  expect(volumes(await soundsAt('Mon 00:10'))).toEqual([40, 60, 40, 60]);
});

it('takes exactly one of players, group and everyone, and a plan back as it was read', async () => {
  const { lead, save, read } = await linked();
  for (const [rest, field] of [
    [{}, 'players'],
    [{ players: [ONE], everyone: true }, 'players'],
    [{ group: 'none' }, 'group'],
    [{ everyone: false }, 'everyone'],
    [
      { everyone: true, blocks: [{ days: [1], start: 'open-721', end: 'close', volume: 9 }] },
      'blocks.0.start',
    ],
    [{ everyone: true, rooms: { Patio: { volume: 9 }, patio: { volume: 8 } } }, 'rooms'],
  ])
    expect(await lead.call('POST /schedules', { name: 'Bad', ...rest })).toMatchObject({
      status: 422,
      body: { field },
    });
  await save('All', { everyone: true, ...at(60) });
  const [plan] = await read();
  expect(await lead.ok(`PUT /schedules/${plan.id}`, plan)).toMatchObject({
    everyone: true,
    covered: [ONE, TWO, THREE, FOUR],
    revision: 2,
  });
});

it('names the stores of a backward range, a short day and no hours', async () => {
  const { lead, save, read } = await linked();
  const rooms = { Patio: { volumeRange: { min: 80, max: 70 } } };
  expect(
    await lead.call('POST /schedules', { name: 'Bad', players: [ONE, TWO], rooms }),
  ).toMatchObject({
    status: 422,
    body: {
      field: 'rooms.Patio.volumeRange',
      message: expect.stringMatching(/80%.*Store 1 · Store 2/),
    },
  });
  expect(await read()).toEqual([]);
  await lead.ok('PUT /hours', { players: [ONE], week: openDaily('12:00', '18:00') });
  const blocks = [{ name: 'Brunch', days: [7], start: 'open-30', end: '11:00', volume: 30 }];
  expect((await save('Week', { players: [ONE, TWO], blocks })).warnings).toEqual([
    expect.stringMatching(/^“Brunch” would end before it starts.*Sunday.* in Store 1\.$/),
    expect.stringMatching(/^No opening hours are set for Store 2\./),
  ]);
  expect(
    await lead.ok('PUT /hours', { players: [TWO], week: openDaily('13:00', '18:00') }),
  ).toEqual({
    warnings: [expect.stringMatching(/“Brunch”.* in Store 2\.$/)],
  });
});

it('refuses a clash of equal rank by its stores’ names, and moves them when asked', async () => {
  const { lead, save, group, read, soundsAt } = await linked();
  await save('Old', { group: await group('East', [ONE, TWO, THREE]), ...at(40) });
  const body = { name: 'New', group: await group('Airport', [TWO, THREE, FOUR]), ...at(60) };
  expect(await lead.call('POST /schedules', body)).toMatchObject({
    status: 422,
    body: {
      message: '“Old” is already the schedule of Store 2 · Store 3.',
      reason: 'clash',
      canMove: true,
    },
  });
  await lead.ok('POST /schedules', { ...body, move: true });
  expect(volumes(await soundsAt('Mon 00:05'))).toEqual([40, 60, 60, 60]);
  await save('Named', { players: [ONE, TWO], ...at(20) });
  await save('First', { players: [ONE], move: true, ...at(24) });
  await save('Second', { players: [TWO], move: true, ...at(28) });
  expect((await read()).find(({ name }) => name === 'Named')).toMatchObject({
    players: [TWO],
    isPaused: true,
  });
});

it('moves no store out of a plan that the caller may not change', async () => {
  const { save, linkedColleague, read } = await linked();
  await save('Head office', { everyone: true, volumeRange: { min: 0, max: 70 } });
  const manager = await linkedColleague([ONE]);
  expect(
    await manager.call('POST /schedules', { name: 'Mine', everyone: true, move: true, ...at(90) }),
  ).toMatchObject({ status: 422, body: { reason: 'clash', canMove: false } });
  expect(await read()).toMatchObject([{ revision: 1 }]);
});

it('gives a clash that arises later to the older plan, and tells the other’s author once', async () => {
  const { lead, save, group, soundsAt, mailsTo, runUntil } = await linked();
  const [east, west] = [await group('East', [ONE]), await group('West', [TWO])];
  const older = await save('Older', { group: east, ...at(40) });
  await runUntil('Mon 00:01');
  await save('Newer', { group: west, ...at(60) });
  await runUntil('Mon 00:02');
  await lead.ok(`PUT /schedules/${older.id}`, older);
  await lead.ok(`PUT /groups/${west}`, { name: 'West', players: [ONE, TWO], revision: 1 });
  expect(volumes(await soundsAt('Mon 01:00', [ONE, TWO]))).toEqual([40, 60]);
  expect(mailsTo('fleet').map(({ text }) => text)).toEqual([
    expect.stringMatching(/Newer.*“Older” is older, and wins in Store 1\./),
  ]);
});

it('keeps who runs a plan through a colleague’s edit and pause, until they take it over', async () => {
  const rig = await chainRig();
  const first = await rig.linkedColleague([ONE, TWO]);
  const { id } = await first.ok('POST /schedules', { name: 'All', everyone: true, ...at(40) });
  const { lead } = rig;
  await lead.link();
  const read = async () => (await lead.ok('GET /schedules')).schedules[0];
  await lead.ok(`PUT /schedules/${id}`, { ...(await read()), ...at(60) });
  await lead.ok(`PUT /plans/${id}/pause`, { isPaused: true, revision: 2 });
  await lead.ok(`PUT /plans/${id}/pause`, { isPaused: false, revision: 3 });
  expect(await read()).toMatchObject({
    covered: [ONE, TWO],
    runBy: { name: expect.any(String), isCaller: false },
  });

  await rig.runUntil('Mon 00:05');
  await first.ok('DELETE /link');
  rig.takeAway(TWO);
  rig.colleague([ONE]);
  await rig.runUntil('Mon 00:30');
  expect(rig.mailsTo('fleet')[0].subject).toMatch('1 plan for your stores has stopped');
  expect((await lead.ok(`GET /plans/${id}/takeover`)).adds).toEqual([THREE, FOUR]);
  expect((await lead.call(`POST /plans/${id}/takeover`, { revision: 1 })).status).toBe(409);
  await lead.ok(`POST /plans/${id}/takeover`, { revision: 4 });
  expect(volumes(await rig.soundsAt('Mon 00:35', [ONE, THREE, FOUR]))).toEqual([60, 60, 60]);
});

it('names the closed store that a stopped plan would drop', async () => {
  const rig = await linked();
  const first = await rig.linkedColleague([ONE, TWO]);
  const { id } = await rig.save('All', { everyone: true, ...at(40) }, first);
  await rig.runUntil('Mon 00:05');
  await first.ok('DELETE /link?now=true');
  rig.takeAway(TWO);
  await rig.runUntil('Mon 00:30');
  expect((await rig.lead.ok(`GET /plans/${id}/takeover`)).drops).toEqual([
    expect.stringContaining('Store 2'),
  ]);
});

it('tells a colleague, and no buyer, when a schedule’s author loses a store', async () => {
  const rig = await linked();
  const first = await rig.linkedColleague([ONE, TWO, THREE]);
  const buyer = rig.user('basic');
  await buyer.link();
  await rig.save('Secret', { everyone: true, ...at(40) }, first);
  await rig.runUntil('Mon 00:07');
  rig.colleague([THREE]);
  rig.handOver(TWO, 'basic');
  await rig.runUntil('Mon 01:00');
  const told = (to) => rig.mailsTo(to).filter(({ subject }) => /has stopped/.test(subject));
  expect([told('fleet').map(({ text }) => text), told('basic')]).toEqual([
    [expect.stringContaining('no longer has Store 1')],
    [],
  ]);
});

it('pauses a plan whose author is past a limit', async () => {
  const { lead, storage } = await chainRig();
  await lead.link();
  const { id } = await lead.ok('POST /schedules', { name: 'Week', everyone: true });
  const { plan, ...stored } = await storage.plans.byId(id);
  for (let count = 0; count < 200; count++)
    await storage.plans.put({ ...stored, plan: { ...plan, id: `copy-${count}`, isPaused: true } });
  await lead.ok(`PUT /plans/${id}/pause`, { isPaused: true, revision: 1 });
  expect(await storage.plans.byId(id)).toMatchObject({ revision: 2, plan: { isPaused: true } });
});
