import { describe, expect, it } from 'vitest';
import { isoOf } from '../../src/domain/schedules/autopilot';
import { allDay, chainRig, FOUR, ONE, openDaily, THREE, TWO } from '../testing/chain';
import { webhookInbox } from '../testing/receivers';

const NINE_TO_FIVE = openDaily('09:00', '17:00');

/** A linked lead whose stores are all online, two of them in the group East. */
async function setUp() {
  const rig = await chainRig();
  const { lead } = rig;
  for (const row of rig.world.tables.players) Object.assign(row, { online: true });
  await lead.link();
  const east = await lead.ok('POST /groups', { name: 'East', players: [ONE, TWO] });
  const save = async (changes, user = lead) =>
    user.call('PUT /alerts', { ...(await user.ok('GET /alerts')), ...changes });
  const mails = (to = 'fleet') => rig.mailsTo(to);
  return {
    ...rig,
    east,
    save,
    mails,
    async alert(alert) {
      expect((await save({ alerts: [{ name: 'Mine', ...alert }] })).status).toBe(200);
    },
    async subjectsAt(time) {
      await rig.runUntil(time);
      return mails().map(({ subject }) => subject.replace('Roomtone: ', ''));
    },
    mute: (player, muted = true) => void (rig.rowOf(player).muted = muted),
  };
}

const storesIn = ({ text }) => [...new Set(text.match(/Store \d/g))];

describe('a group', () => {
  it('narrows an alert as its stores join and leave, and is named in the body alone', async () => {
    const { lead, east, alert, drop, subjectsAt, mails } = await setUp();
    await alert({ group: east.id });
    await Promise.all([ONE, THREE].map(drop));
    expect(await subjectsAt('Mon 00:30')).toEqual(['1 player offline']);
    await lead.ok(`PUT /groups/${east.id}`, { ...east, name: 'Coast', players: [ONE, THREE] });
    await drop(TWO);
    await subjectsAt('Mon 01:00');
    expect(mails().map(storesIn)).toEqual([['Store 1'], ['Store 3']]);
    expect(mails()[1].text).toContain('“Coast”');
    expect(mails()[1].text).toContain(`/players?sharedGroup=${east.id}`);
    expect(mails()[1].html).toContain(`/history?player=${THREE}&amp;sharedGroup=${east.id}`);
    expect((await lead.ok('GET /alerts')).groupNames).toEqual({ [east.id]: 'Coast' });
  });

  it('gives a regional manager a report of their own players in it', async () => {
    const { east, save, linkedColleague, restartAt, runUntil, mails } = await setUp();
    const manager = await linkedColleague([ONE, THREE, FOUR]);
    expect((await save({ report: { group: east.id } }, manager)).status).toBe(200);
    await restartAt('Mon 06:55');
    await runUntil('Mon 07:10');
    const [{ subject, text }] = mails('empty');
    expect(subject).not.toContain('East');
    expect(text).toMatch(/“East”[^]*1 player\. All hours\./);
    expect(text).toContain(`&sharedGroup=${east.id}`);
    expect(await manager.ok(`GET /report?group=${east.id}`)).toMatchObject({
      playerCount: 1,
      group: { id: east.id, name: 'East' },
    });
    expect((await manager.ok(`GET /uptime?group=${east.id}`)).players).toMatchObject([
      { player: ONE },
    ]);
  });

  it('counts only its own planned changes in a report', async () => {
    const { lead, east, runUntil } = await setUp();
    await lead.ok('POST /schedules', { name: 'A', everyone: true, blocks: allDay({ volume: 8 }) });
    await runUntil('Mon 00:20');
    const planned = async (query) =>
      (await lead.ok(`GET /report?week=2027-01-04${query}`)).steps.planned;
    expect([await planned(''), await planned(`&group=${east.id}`)]).toEqual([4, 2]);
  });

  it('is refused to a stranger, and beside players', async () => {
    const { east, save, linkedColleague } = await setUp();
    const stranger = await linkedColleague([FOUR]);
    const replies = [
      await save({ alerts: [{ name: 'A', group: east.id }] }, stranger),
      await save({ report: { group: east.id } }, stranger),
      await save({ alerts: [{ name: 'A', group: east.id, players: [ONE] }] }),
      await stranger.call(`GET /uptime?group=${east.id}`),
      await stranger.call(`GET /report?group=${east.id}`),
    ];
    expect(replies.map(({ status, body }) => [status, body.field])).toEqual([
      [422, 'alerts.0.group'],
      [422, 'report.group'],
      [422, 'alerts.0.players'],
      [404, undefined],
      [404, undefined],
    ]);
  });

  it('gives way to all stores once it is deleted, says so, and blocks no save', async () => {
    const { lead, east, save, drop, restartAt, runUntil, mails } = await setUp();
    await save({ alerts: [{ name: 'Mine', group: east.id }], report: { group: east.id } });
    await lead.ok(`DELETE /groups/${east.id}`);
    expect(await save({ linkMail: false })).toMatchObject({
      status: 200,
      body: { groupNames: {} },
    });
    await drop(FOUR);
    await runUntil('Mon 00:30');
    await restartAt('Mon 06:55');
    await runUntil('Mon 07:10');
    const [digest, report] = mails().map(({ text }) => text);
    expect(digest).toMatch(/“Mine” has been deleted.*all your stores/);
    expect(report).toMatch(/has been deleted.*all your stores[^]*4 players/);
    expect(digest + report).not.toContain('sharedGroup=');
  });

  it('shows no later name to a user whose stores have all left it', async () => {
    const { lead, east, save, linkedColleague, drop, runUntil, mails } = await setUp();
    const manager = await linkedColleague([ONE]);
    await save({ alerts: [{ name: 'Mine', group: east.id }] }, manager);
    await lead.ok(`PUT /groups/${east.id}`, { ...east, name: 'For sale', players: [TWO] });
    await drop(ONE);
    await runUntil('Mon 00:30');
    expect(mails('empty')[0].text).toContain('all your stores');
    expect(mails('empty')[0].text + (await manager.call('GET /alerts')).text).not.toContain('sale');
  });

  it('narrows the rooms that are off plan, which wait for opening time unless they are loud', async () => {
    const { lead, east, save, linkedColleague, control, runUntil, mails, rowOf } = await setUp();
    const manager = await linkedColleague([ONE, TWO, THREE]);
    await save({ alerts: [{ name: 'Mine', group: east.id }] }, manager);
    await lead.ok('PUT /hours', { everyone: true, week: openDaily('02:00', '17:00') });
    for (const player of [ONE, TWO, THREE]) rowOf(player).volume = player === TWO ? 20 : 80;
    await control('POST', '/faults', { path: '/location_zone_player', kind: 500 });
    await lead.ok('POST /schedules', { name: 'A', everyone: true, blocks: allDay({ volume: 40 }) });
    await runUntil('Mon 01:55');
    expect(mails('empty').map(storesIn)).toEqual([['Store 1']]);
    await runUntil('Mon 02:10');
    expect(mails('empty').map(storesIn)).toEqual([['Store 1'], ['Store 2']]);
    expect(mails('empty')[1].text).toContain('“East”');
  });
});

describe('store hours', () => {
  it.each([
    [null, [['Store 2'], ['Store 1']]],
    ['all', [['Store 1', 'Store 2']]],
    [openDaily('01:00', '02:00')[0], [['Store 1', 'Store 2']]],
  ])('hold an alert back unless it has its own: %j', async (hours, told) => {
    const { lead, alert, drop, runUntil, mails } = await setUp();
    await lead.ok('PUT /hours', { players: [ONE], week: openDaily('02:00', '17:00') });
    await alert({ hours });
    await Promise.all([ONE, TWO].map(drop));
    await runUntil('Mon 02:10');
    expect(mails().map(storesIn)).toEqual(told);
  });

  it('hold back the news that Autopilot cannot see, also after a restart', async () => {
    const { lead, alert, control, runUntil, restartAt, subjectsAt } = await setUp();
    await lead.ok('PUT /hours', { everyone: true, week: openDaily('01:00', '17:00') });
    await alert({});
    await runUntil('Mon 00:06');
    await control('POST', '/faults', { path: '/v3/player', kind: 500 });
    await restartAt('Mon 00:10');
    expect(await subjectsAt('Mon 00:58')).toEqual([]);
    expect(await subjectsAt('Mon 01:05')).toEqual(['Autopilot cannot see your stores']);
  });

  it('count for uptime, beside the calendars by time zone', async () => {
    const { lead, east, drop, runUntil } = await setUp();
    const twice = [...openDaily('01:00', '02:00'), ...openDaily('03:00', '03:30')];
    await lead.ok('PUT /hours', { group: east.id, week: twice });
    await lead.ok('PUT /hours', {
      players: [THREE],
      dates: [{ date: '2020-01-04', yearly: true }],
    });
    await runUntil('Mon 00:10');
    await Promise.all([ONE, THREE].map(drop));
    await runUntil('Mon 04:00');
    const table = await lead.ok('GET /uptime?days=1');
    const rowOf = (player, { players } = table) => players.find((row) => row.player === player);
    expect(table.calendars).toEqual({ UTC: [{ day: '2027-01-04', lengthS: 4 * 3600 }] });
    expect([ONE, TWO, THREE, FOUR].map((one) => table.openS[rowOf(one).openIndex])).toEqual([
      [5400],
      [5400],
      [0],
      undefined,
    ]);
    expect(table.openS).toHaveLength(2);
    expect([ONE, THREE].map((one) => rowOf(one))).toMatchObject([
      { knownS: [5400], downS: [5400], outages: 1, longestS: 5400 },
      { knownS: [0], downS: [0], outages: 0 },
    ]);
    const always = await lead.ok('GET /uptime?days=1&hours=all');
    expect([always.openS, rowOf(THREE, always).downS[0] > 3 * 3600]).toEqual([undefined, true]);
    expect(await lead.ok('GET /report?week=2027-01-04')).toMatchObject({
      hours: null,
      hasStoreHours: true,
      total: { downS: 5400 },
    });
  });
});

describe('a room that keeps leaving its range', () => {
  const returnsOf =
    (rig) =>
    (player, count, more = {}) =>
      rig.storage.changes.add(
        Array.from({ length: count }, () => ({
          player,
          kind: 'volume',
          value: 68,
          source: 'autopilot',
          by: 'Default',
          isIntoRange: true,
          at: isoOf(rig.now()),
          ...more,
        })),
      );

  it('is told once, at its third time in a day, and again after a day without one', async () => {
    const rig = await setUp();
    const { alert, subjectsAt, restartAt, mails } = rig;
    const bringBack = returnsOf(rig);
    await alert({ tellsOfRange: true });
    await subjectsAt('Mon 00:06');
    await bringBack(TWO, 2);
    await bringBack(TWO, 3, { isIntoRange: undefined });
    await bringBack('1-101', 3);
    expect(await subjectsAt('Mon 00:20')).toEqual([]);
    await bringBack(TWO, 1);
    expect(await subjectsAt('Mon 00:30')).toEqual(['1 room keeps leaving its volume range']);
    expect(mails()[0].text).toMatch(/Store 2.*Patio: .*3 times/);
    await restartAt('Mon 23:00');
    await bringBack(TWO, 3);
    await restartAt('Tue 22:00');
    expect(await subjectsAt('Tue 23:10')).toHaveLength(1);
    await bringBack(TWO, 3);
    expect(await subjectsAt('Tue 23:20')).toHaveLength(2);
  });

  it('is no news, like a mute, to an alert that has not asked', async () => {
    const rig = await setUp();
    await rig.lead.ok('PUT /hours', { everyone: true, week: openDaily('00:00', '17:00') });
    await rig.alert({});
    await rig.runUntil('Mon 00:06');
    await returnsOf(rig)(TWO, 3);
    rig.mute(ONE);
    expect(await rig.subjectsAt('Mon 01:30')).toEqual([]);
  });
});

describe('a room that is muted by hand', () => {
  it('is told once after an hour of open time, over a night and a restart', async () => {
    const { lead, alert, mute, subjectsAt, restartAt, mails } = await setUp();
    const hook = await webhookInbox();
    await restartAt('Mon 16:25', { webhookHosts: [hook.host] });
    await lead.ok('PUT /hours', { players: [TWO], week: NINE_TO_FIVE });
    await alert({ tellsOfMutes: true, webhookUrl: hook.url });
    // Store 1 has no hours.
    for (const player of [ONE, TWO]) mute(player);
    expect(await subjectsAt('Mon 18:00')).toEqual([]);
    await restartAt('Tue 08:50');
    expect(await subjectsAt('Tue 09:20')).toEqual([]);
    expect(await subjectsAt('Tue 09:40')).toEqual(['1 room muted while open']);
    expect(mails()[0].text).toMatch(/Store 2.*Patio: /);
    expect(hook.calls).toMatchObject([
      { body: { type: 'digest', events: [{ kind: 'muted', player: TWO }] } },
    ]);
    await restartAt('Tue 10:00');
    expect(await subjectsAt('Tue 11:30')).toHaveLength(1);
    mute(TWO, false);
    await subjectsAt('Tue 11:40');
    mute(TWO);
    expect(await subjectsAt('Tue 12:35')).toHaveLength(1);
    expect(await subjectsAt('Tue 12:50')).toHaveLength(2);
  });

  it('goes by the alert’s own hours, and is never one that a plan has muted', async () => {
    const { lead, alert, mute, runUntil, mails, wall } = await setUp();
    await alert({ tellsOfMutes: true, hours: openDaily('00:00', '17:00')[0] });
    await lead.ok('POST /schedules', {
      name: 'A',
      players: [ONE],
      blocks: allDay({ muted: true }),
    });
    await lead.ok('POST /schedules', {
      name: 'B',
      players: [TWO],
      blocks: allDay({ muted: false }),
    });
    await lead.ok('POST /events', {
      name: 'C',
      players: [THREE],
      start: wall('Mon 00:05'),
      end: wall('Mon 00:15'),
      keeps: true,
      muted: true,
    });
    await runUntil('Mon 00:20');
    mute(TWO);
    await runUntil('Mon 01:40');
    expect(mails().map(storesIn)).toEqual([['Store 2']]);
    mute(THREE, false);
    await runUntil('Mon 02:20');
    mute(THREE);
    await runUntil('Mon 03:40');
    expect(mails().map(storesIn)).toEqual([['Store 2'], ['Store 3']]);
  });
});
