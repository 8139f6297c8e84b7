import { describe, expect, it } from 'vitest';
import { rowById } from '../../mock-api/data/rows';
import { chainRig, EVERY_DAY, ONE, openDaily, TWO } from '../testing/chain';
import { block } from '../testing/scheduled';

const AS_IT_WAS = { volume: 40, muted: false };
const LOUD_AND_MUTED = { volume: 92, muted: true };
const until = (end, sound) => ({ blocks: [block('00:05', end, sound)] });

/** Head office and a manager, each with a link, and two rooms at 40%. */
async function twoLinks() {
  const rig = await chainRig();
  for (const player of [ONE, TWO]) rig.rowOf(player).volume = 40;
  await rig.lead.link();
  return {
    ...rig,
    manager: await rig.linkedColleague([ONE, TWO]),
    save: (user, name, rest) => user.ok('POST /schedules', { name, ...rest }),
    soundAt: async (time) => (await rig.soundsAt(time, [ONE]))[0],
    async expectAtRest(time) {
      expect(await rig.soundsAt(time, [ONE, TWO])).toMatchObject([AS_IT_WAS, AS_IT_WAS]);
      const settings = await rig.storage.settingStates.of([ONE, TWO]);
      expect(settings.filter(({ link }) => link)).toEqual([]);
    },
  };
}

describe.each([
  ['sets a volume', { volume: 20 }, { volume: 20, muted: false }],
  ['sets the same', LOUD_AND_MUTED, LOUD_AND_MUTED],
  ['sets only a mix', { mix: 'Happy Hour' }, AS_IT_WAS],
])('a room goes back to how it was, when a colleague’s plan that %s', (_, sound, shown) => {
  it('appears in the middle of a block', async () => {
    const { save, lead, manager, soundAt, expectAtRest } = await twoLinks();
    await save(lead, 'All', { everyone: true, ...until('00:20', LOUD_AND_MUTED) });
    expect(await soundAt('Mon 00:10')).toMatchObject(LOUD_AND_MUTED);
    await save(manager, 'Own', { players: [ONE], ...until('00:25', sound) });
    expect([await soundAt('Mon 00:11'), await soundAt('Mon 00:24')]).toMatchObject([shown, shown]);
    await expectAtRest('Mon 00:31');
  });

  it('wins because the other is paused', async () => {
    const { save, lead, manager, soundAt, expectAtRest } = await twoLinks();
    await save(lead, 'All', { everyone: true, ...until('00:20', sound) });
    const own = await save(manager, 'Own', { players: [ONE], ...until('01:00', LOUD_AND_MUTED) });
    expect(await soundAt('Mon 00:10')).toMatchObject(LOUD_AND_MUTED);
    await lead.ok(`PUT /plans/${own.id}/pause`, { isPaused: true, revision: 1 });
    expect(await soundAt('Mon 00:11')).toMatchObject(shown);
    await expectAtRest('Mon 00:26');
  });

  it('gains its store from a group', async () => {
    const { save, lead, manager, soundAt, expectAtRest } = await twoLinks();
    const { id } = await lead.ok('POST /groups', { name: 'East', players: [ONE] });
    await save(lead, 'All', { everyone: true, ...until('00:20', sound) });
    await save(manager, 'East', { group: id, ...until('00:25', LOUD_AND_MUTED) });
    expect(await soundAt('Mon 00:10')).toMatchObject(LOUD_AND_MUTED);
    await lead.ok(`PUT /groups/${id}`, { name: 'East', players: [TWO], revision: 1 });
    expect(await soundAt('Mon 00:11')).toMatchObject(shown);
    await expectAtRest('Mon 00:31');
  });
});

it.each([
  ['goes on', () => {}],
  ['stops at once', (manager) => manager.ok('DELETE /link?now=true')],
])('takes a running block over without a command, when the old link %s', async (_, then) => {
  const { save, lead, manager, soundAt, expectAtRest, commands } = await twoLinks();
  const own = await save(manager, 'Own', { players: [ONE], ...until('00:20', LOUD_AND_MUTED) });
  await soundAt('Mon 00:10');
  await lead.ok(`POST /plans/${own.id}/takeover`, { revision: 1 });
  await then(manager);
  expect([await soundAt('Mon 00:19'), commands().length]).toMatchObject([LOUD_AND_MUTED, 2]);
  await expectAtRest('Mon 00:26');
});

it('follows hours that change in the middle of a block, between two links', async () => {
  const { save, lead, manager, soundAt, expectAtRest, wall } = await twoLinks();
  const opensAt = (time) =>
    manager.ok('PUT /hours', { players: [ONE], week: openDaily(time, '22:00') });
  await opensAt('09:00');
  await save(lead, 'All', {
    everyone: true,
    whenClosed: LOUD_AND_MUTED,
    blocks: [{ days: EVERY_DAY, start: 'open', end: 'open+15', volume: 20 }],
  });
  const [start, end] = [wall('Mon 00:05'), wall('Mon 00:15')];
  await manager.ok('POST /events', { name: 'Party', players: [ONE], start, end, volume: 60 });
  expect(await soundAt('Mon 00:10')).toMatchObject({ volume: 60, muted: true });
  await opensAt('00:08');
  expect(await soundAt('Mon 00:11')).toMatchObject({ volume: 60, muted: false });
  expect(await soundAt('Mon 00:16')).toMatchObject({ volume: 20, muted: false });
  await opensAt('00:20');
  expect(await soundAt('Mon 00:17')).toMatchObject(LOUD_AND_MUTED);
  await expectAtRest('Mon 00:41');
});

it('follows a room that is renamed to Patio and back, between two links', async () => {
  const { save, lead, manager, soundAt, expectAtRest, wall, world, rowOf } = await twoLinks();
  const rename = (name) => (rowById(world.tables.zones, rowOf(ONE).zoneId).name = name);
  await save(lead, 'All', { everyone: true, ...until('00:30', { volume: 20 }) });
  const [start, end, rooms] = [wall('Mon 00:05'), wall('Mon 01:00'), { Patio: LOUD_AND_MUTED }];
  await manager.ok('POST /events', { name: 'Party', players: [ONE], start, end, rooms });
  expect(await soundAt('Mon 00:07')).toMatchObject({ volume: 20, muted: false });
  rename('Patio');
  expect(await soundAt('Mon 00:15')).toMatchObject(LOUD_AND_MUTED);
  rename('Terrace');
  expect(await soundAt('Mon 00:25')).toMatchObject({ volume: 20, muted: false });
  await expectAtRest('Mon 00:36');
});

it('times each plan by its own link’s zone, in a store that has none', async () => {
  const { save, lead, manager, soundAt, wall } = await twoLinks();
  await manager.link('Atlantic/Cape_Verde');
  const { id } = await lead.ok('POST /groups', { name: 'East', players: [TWO] });
  await save(lead, 'East', { group: id, ...until('00:20', { muted: true }) });
  const [start, end] = [wall('Mon 00:15'), wall('Mon 02:00')];
  await manager.ok('POST /events', { name: 'Party', group: id, start, end, muted: true });
  await lead.ok(`PUT /groups/${id}`, { name: 'East', players: [ONE], revision: 1 });
  expect([(await soundAt('Mon 00:19')).muted, (await soundAt('Mon 00:21')).muted]).toEqual([
    true,
    false,
  ]);
});
