import { expect, it, vi } from 'vitest';
import { allDay, chainRig, EVERY_DAY, FOUR, ONE, openDaily, THREE, TWO } from '../testing/chain';
import { block, CAFE, scheduled } from '../testing/scheduled';

const MOBILE = '3-110';

it('does not wait for a setting that a player cannot take', async () => {
  const blocks = [block('01:00', '03:00', { mix: 'No such mix', volume: 70 })];
  const { user, runUntil } = await scheduled(blocks, { players: [CAFE, MOBILE] });
  await runUntil('Mon 01:15');
  const { players } = await user.ok(`GET /status?players=${CAFE},${MOBILE}`);
  expect(players.map(({ settings }) => settings)).toMatchObject([
    [{ kind: 'volume', isWaiting: false }],
    [],
  ]);
});

async function linked() {
  const rig = await chainRig();
  await rig.lead.link();
  return {
    ...rig,
    save: (name, rest, user = rig.lead) => user.ok('POST /schedules', { name, ...rest }),
    statusOf: async (player, user = rig.lead) =>
      (await user.ok(`GET /status?players=${player}`)).players[0],
  };
}

const NOON = [{ days: EVERY_DAY, start: '12:00', end: '13:00', name: 'Lunch', volume: 40 }];
const upTo = (max, min = 0) => ({ blocks: [], volumeRange: { min, max } });

it('gives each player’s present range, and the plan behind each end', async () => {
  const { save, statusOf, lead, runUntil } = await linked();
  expect(await lead.ok('GET /ranges')).toEqual({ ranges: [] });
  await save('Head office', { players: [ONE, TWO, THREE], ...upTo(70) });
  const volumeRange = { min: 40, max: 90 };
  const [start, end] = ['2027-01-04T00:00', '2027-01-04T01:00'];
  await lead.ok('POST /events', { name: 'Party', players: [TWO], start, end, volumeRange });
  const office = {
    min: 0,
    max: 70,
    minBy: { name: 'Head office' },
    maxBy: { name: 'Head office' },
  };
  const party = { ...office, min: 40, minBy: { name: 'Party', kind: 'event' } };
  expect([(await statusOf(TWO)).range, (await statusOf(FOUR))?.range ?? null]).toMatchObject([
    party,
    null,
  ]);
  expect((await lead.ok('GET /ranges')).ranges).toMatchObject([
    { ...office, players: [ONE, THREE] },
    { ...party, players: [TWO] },
  ]);
  await runUntil('Mon 01:00');
  expect((await statusOf(TWO)).range).toMatchObject(office);
});

it('names the plan and the rank that won, and those that it beats', async () => {
  const { save, statusOf, lead, runUntil, wall } = await linked();
  const group = (await lead.ok('POST /groups', { name: 'Airports', players: [ONE, TWO] })).id;
  const all = await save('All', { everyone: true, blocks: NOON });
  await save('Terminals', { group, blocks: NOON });
  await save('Own', { players: [ONE], blocks: NOON });
  const [own, terminals, everyone] = [
    { name: 'Own', kind: 'schedule', rank: 'players', group: null },
    { name: 'Terminals', rank: 'group', group: 'Airports' },
    { id: all.id, name: 'All', rank: 'everyone' },
  ];
  expect(await Promise.all([ONE, TWO, THREE].map((player) => statusOf(player)))).toMatchObject([
    { settings: [], schedule: { plan: own, beats: [terminals, everyone] } },
    { schedule: { plan: terminals, beats: [everyone] } },
    { schedule: { plan: everyone, beats: [] } },
  ]);

  const [start, end] = [wall('Mon 12:00'), wall('Mon 12:30')];
  await lead.ok('POST /events', { name: 'Sale', everyone: true, start, end, volume: 60 });
  await runUntil('Mon 12:10');
  expect((await statusOf(ONE)).settings).toMatchObject([
    { value: 60, plan: { name: 'Sale', kind: 'event', rank: 'everyone' }, beats: [own] },
  ]);
});

it('says whether the store is closed, where its schedule goes by that', async () => {
  const { save, statusOf, lead } = await linked();
  await lead.ok('PUT /hours', { players: [ONE, FOUR], week: openDaily('09:00', '21:00') });
  await lead.ok('PUT /hours', { players: [TWO], week: openDaily('21:00', '02:00') });
  await save('All', { everyone: true, blocks: [], whenClosed: { muted: true } });
  await save('Own', { players: [FOUR], blocks: NOON });
  const { players } = await lead.ok('GET /status');
  const stateOf = (key) => players.find(({ player }) => player === key).store;
  expect([ONE, TWO, THREE, FOUR].map(stateOf)).toEqual(['closed', 'open', 'no-hours', null]);
  expect((await statusOf(ONE)).settings).toMatchObject([{ name: 'Closed', isOpenEnded: false }]);
});

it('tells what holds at all hours from what has an end, however far off', async () => {
  const { save, statusOf, lead } = await linked();
  await save('Patios', { players: [TWO], blocks: [], rooms: { Patio: { volume: 40 } } });
  await save('Always', { players: [ONE], blocks: allDay({ volume: 40 }) });
  const [start, end] = ['2027-01-04T00:00', '2027-02-01T00:00'];
  await lead.ok('POST /events', { name: 'January', players: [THREE], start, end, volume: 60 });
  const held = async (player) => (await statusOf(player)).settings[0];
  expect([await held(ONE), await held(TWO), await held(THREE)]).toMatchObject([
    { isOpenEnded: true },
    { isOpenEnded: true },
    { isOpenEnded: false, until: '2027-02-01T00:00:00.000Z' },
  ]);
});

it('tells a colleague of their own rooms alone, by plans and groups that they can list', async () => {
  const { save, statusOf, lead, colleague } = await linked();
  const group = (await lead.ok('POST /groups', { name: 'Airports', players: [ONE, TWO] })).id;
  await save('Terminals', { group, ...upTo(70) });
  await save('Elsewhere', { players: [TWO], ...upTo(50) });
  const manager = colleague([ONE]);
  const told = [await statusOf(ONE, manager), await manager.ok('GET /ranges')];
  expect(told).toMatchObject([
    { schedule: { plan: { name: 'Terminals', group: 'Airports' }, beats: [] } },
    { ranges: [{ max: 70, players: [ONE] }] },
  ]);
  expect((await manager.ok('GET /groups')).groups).toMatchObject([{ name: 'Airports' }]);
  expect(JSON.stringify(told)).not.toMatch(new RegExp(`Elsewhere|${TWO}`));
});

it('names no plan or group that the caller may not see', async () => {
  const { statusOf, lead, colleague, storage } = await linked();
  const group = (await lead.ok('POST /groups', { name: 'Secret', players: [ONE] })).id;
  const [start, end] = ['2027-01-04T00:00', '2027-01-04T01:00'];
  const sound = { volume: 40, volumeRange: { min: 0, max: 70 } };
  const { id } = await lead.ok('POST /events', { name: 'Secret', group, start, end, ...sound });
  const buyer = colleague([ONE]);
  await buyer.ok('GET /status');
  // As when their list's record has yet to be written.
  vi.spyOn(storage.accessPeriods, 'of').mockResolvedValue([]);
  expect((await buyer.ok('GET /events')).events).toEqual([]);
  const told = [await statusOf(ONE, buyer), await buyer.ok('GET /ranges')];
  expect(told).toMatchObject([
    { settings: [{ value: 40, plan: { id: null } }], range: { max: 70, maxBy: { name: null } } },
    { ranges: [{ max: 70 }] },
  ]);
  expect(JSON.stringify(told)).not.toMatch(new RegExp(`Secret|${id}`));
});
