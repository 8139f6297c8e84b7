import { expect, it } from 'vitest';
import { DAY_MS } from '../../src/domain/shared/time-units';
import { exportTo, importFrom } from '../storage/backup';
import { allDay, chainRig, FOUR, ONE, openDaily, THREE, TWO } from '../testing/chain';
import { newStorage } from '../testing/database';
import { dropMissingPlayers } from './drop-players';

const [USUAL, LONG] = [openDaily('09:00', '21:00'), openDaily('05:00', '23:00')];
const CHRISTMAS = { date: '2026-12-25', yearly: true };

async function linked() {
  const rig = await chainRig();
  await rig.lead.link();
  const hoursOf = async (player, user = rig.lead) =>
    (await user.ok('GET /hours')).stores.find(({ players }) => players.includes(player));
  const east = await rig.lead.ok('POST /groups', { name: 'East', players: [ONE, TWO] });
  return { ...rig, hoursOf, east };
}

it('inherits each part from the store, its smallest group, and the default', async () => {
  const { lead, east, hoursOf } = await linked();
  const airport = await lead.ok('POST /groups', { name: 'Airport', players: [TWO] });
  await lead.ok('PUT /hours', { everyone: true, timeZone: 'UTC', week: USUAL, dates: [CHRISTMAS] });
  await lead.ok('PUT /hours', { group: airport.id, week: LONG });
  await lead.ok('PUT /hours', { group: east.id, timeZone: 'Asia/Tokyo', week: USUAL });
  await lead.ok('PUT /hours', { players: [TWO], addDates: [{ date: '2027-03-01' }] });
  expect(await hoursOf(TWO)).toEqual({
    players: [TWO],
    timeZone: 'Asia/Tokyo',
    week: LONG,
    dates: [{ date: '2027-03-01' }, CHRISTMAS],
    own: { dates: [{ date: '2027-03-01' }] },
    timeZoneFrom: { level: 'group', group: east.id },
    weekFrom: { level: 'group', group: airport.id },
  });
  expect((await lead.ok('GET /time-zones')).timeZones).toMatchObject({
    [ONE]: 'Asia/Tokyo',
    [FOUR]: 'UTC',
  });
  expect((await lead.ok(`GET /changes?player=${TWO}`)).changes.map(({ value }) => value)).toContain(
    'Every day 5:00 AM to 11:00 PM; 2 special days',
  );
});

it('leaves a part that is not given, and inherits one that is emptied', async () => {
  const { lead, hoursOf } = await linked();
  await lead.ok('PUT /hours', { everyone: true, week: USUAL });
  await lead.ok('PUT /hours', {
    players: [ONE],
    timeZone: 'Asia/Tokyo',
    week: LONG,
    dates: [CHRISTMAS],
  });
  await lead.ok('PUT /hours', { players: [ONE], week: [] });
  expect(await hoursOf(ONE)).toMatchObject({
    timeZone: 'Asia/Tokyo',
    week: USUAL,
    dates: [CHRISTMAS],
  });
  await lead.ok('PUT /hours', { players: [ONE], timeZone: null, removeDates: [CHRISTMAS] });
  expect(await hoursOf(ONE)).toMatchObject({ players: [ONE, TWO, THREE, FOUR], timeZone: null });
});

it('lets a group’s zone reach a store that had a plan first', async () => {
  const { lead, east, hoursOf } = await linked();
  await lead.ok('POST /schedules', { name: 'Own', players: [ONE], blocks: allDay({ volume: 9 }) });
  await lead.ok('PUT /hours', { group: east.id, timeZone: 'Asia/Tokyo' });
  expect((await hoursOf(ONE)).timeZone).toBe('Asia/Tokyo');
});

it('saves none of an import that has overlapping hours, and names the store', async () => {
  const { lead, hoursOf } = await linked();
  const stores = [
    { players: [ONE], week: USUAL },
    { players: [TWO], week: [...USUAL, { days: [2], start: '20:00', end: '22:00' }] },
  ];
  expect(await lead.call('POST /hours/import', { stores })).toMatchObject({
    status: 422,
    body: {
      field: 'stores.1.week',
      message: expect.stringMatching(/^Tuesday.*overlap.*Store 2\.$/),
    },
  });
  expect((await hoursOf(ONE)).week).toEqual([]);
});

it('refuses the 101st date and the 501st group', async () => {
  const { lead, storage, east } = await linked();
  const dates = Array.from({ length: 100 }, (_, index) => ({ date: `${2100 + index}-01-01` }));
  await lead.ok('PUT /hours', { players: [ONE], dates });
  const stored = await storage.groups.byId(east.id);
  for (let count = 1; count < 500; count++)
    await storage.groups.put({ ...stored, id: `g${count}` });
  expect([
    (await lead.call('PUT /hours', { players: [ONE], addDates: [CHRISTMAS] })).body.message,
    (await lead.call('POST /groups', { name: 'More', players: [ONE] })).body.message,
  ]).toEqual([
    expect.stringMatching(/at most 100 special days.*Store 1/),
    expect.stringMatching(/at most 500 shared/),
  ]);
});

it('keeps a group that a plan uses, and refuses a taken name and an old revision', async () => {
  const { lead, east } = await linked();
  const plan = await lead.ok('POST /schedules', { name: 'Week', group: east.id });
  expect([
    await lead.call(`DELETE /groups/${east.id}`),
    await lead.call('POST /groups', { name: 'east', players: [FOUR] }),
    await lead.call(`PUT /groups/${east.id}`, { ...east, revision: 0 }),
  ]).toMatchObject([
    { status: 409, body: { message: expect.stringMatching(/“Week”.*Store 1 · Store 2/) } },
    { status: 422, body: { field: 'name' } },
    { status: 409, body: { reason: 'changed' } },
  ]);
  await lead.ok(`DELETE /schedules/${plan.id}`);
  await lead.ok(`DELETE /groups/${east.id}`);
  expect(await lead.ok('GET /groups')).toEqual({ groups: [] });
});

it('shows a buyer no group, and lets its seller change no hours of the store', async () => {
  const { lead, east, handOver, user, runUntil, hoursOf } = await linked();
  await lead.ok('PUT /hours', { group: east.id, week: USUAL });
  await runUntil('Mon 00:02');
  handOver(TWO, 'manager');
  const buyer = user();
  await buyer.link();
  await runUntil('Mon 00:20');
  expect([await buyer.ok('GET /groups'), (await hoursOf(TWO, buyer)).weekFrom]).toEqual([
    { groups: [] },
    { level: 'everyone' },
  ]);
  await lead.ok('PUT /hours', { group: east.id, week: LONG });
  await lead.ok('PUT /hours', { everyone: true, week: LONG });
  expect((await hoursOf(TWO, buyer)).week).toEqual(USUAL);
});

it('keeps a missing store through an edit of its group, and for 30 days', async () => {
  const rig = await linked();
  const { lead, east, storage } = rig;
  rig.takeAway(TWO);
  await rig.runUntil('Mon 00:20');
  await lead.ok(`PUT /groups/${east.id}`, { ...east, players: [ONE, THREE] });
  const size = async () => (await storage.groups.byId(east.id)).stores.length;
  expect(await size()).toBe(3);
  await rig.restartAt(rig.now() + 31 * DAY_MS);
  await rig.runUntil(rig.now() + 60_000);
  await dropMissingPlayers(rig.context(), 0);
  expect(await size()).toBe(2);
});

it('gives a new store no default of a user who has set none', async () => {
  const rig = await chainRig();
  rig.takeAway(FOUR);
  await rig.lead.link();
  await rig.lead.ok('PUT /hours', { everyone: true, week: USUAL });
  const partner = await rig.linkedColleague([ONE]);
  await rig.runUntil('Mon 00:02');
  rig.colleague([ONE, FOUR]);
  await rig.runUntil('Mon 00:20');
  const { stores } = await partner.ok('GET /hours');
  expect(stores.map(({ players, week }) => [players, week])).toEqual([
    [[ONE], USUAL],
    [[FOUR], []],
  ]);
});

it('exports and imports groups and hours', async () => {
  const { lead, east, storage } = await linked();
  await lead.ok('PUT /hours', { group: east.id, week: LONG });
  await lead.ok('PUT /hours', { everyone: true, dates: [CHRISTMAS] });
  const [lines, copy] = [[], await newStorage()];
  await exportTo(storage, (line) => lines.push(line));
  await importFrom(copy, () => lines);
  const { stores, author } = await copy.groups.byId(east.id);
  expect([
    (await copy.hours.of(stores)).get(stores[0]).hours,
    await copy.newStores.isFollowed(author),
  ]).toEqual([{ week: LONG, dates: [CHRISTMAS] }, true]);
});

it.each([0, 1, 2, 3])('gives a store the hours of the older of two equal groups (%i)', async () => {
  const { lead, east, hoursOf } = await linked();
  const north = await lead.ok('POST /groups', { name: 'North', players: [ONE, THREE] });
  await lead.ok('PUT /hours', { group: north.id, week: LONG });
  await lead.ok('PUT /hours', { group: east.id, week: USUAL });
  await lead.ok(`PUT /groups/${east.id}`, { ...east, name: 'West' });
  expect((await hoursOf(ONE)).week).toEqual(USUAL);
});
