import { expect, it } from 'vitest';
import { ONE, TWO } from '../testing/chain';
import { passRig } from '../testing/passes';

const lineOf = ({ type, kind, value, status, source }) =>
  [type, kind, value, status ?? source].filter((part) => part !== undefined).join(' ');

async function setUp() {
  const rig = await passRig();
  const read = async (query = '', user = rig.lead) =>
    (await user.ok(`GET /timeline?${query}`)).entries;
  const periods = await rig.storage.db.selectFrom('tenures').selectAll().execute();
  return {
    ...rig,
    read,
    lines: async (query = '') => (await read(query)).map(lineOf),
    storeOf: (key) => periods.find(({ player }) => player === key).place,
  };
}

/** A plan, an outage, a person, a pass and a change from elsewhere, in that order. */
async function busyMorning() {
  const rig = await setUp();
  await rig.drop(TWO);
  await rig.runUntil('Mon 00:30');
  const [start, end] = ['Mon 00:40', 'Mon 00:50'].map(rig.wall);
  await rig.lead.ok('POST /events', {
    name: 'Drill',
    players: [ONE, TWO],
    start,
    end,
    muted: true,
  });
  await rig.runUntil('Mon 01:00');
  await rig.change(TWO, { online: true });
  await rig.runUntil('Mon 01:20');
  await rig.lead.ok('POST /changes', { changes: [{ player: ONE, kind: 'volume', value: 24 }] });
  await rig.runUntil('Mon 01:30');
  const staff = await rig.holder({ may: ['mute'] });
  await staff.ok(`PUT /rooms/${ONE}/mute`, { muted: true, minutes: 60 });
  await rig.runUntil('Mon 01:40');
  await rig.change(TWO, { volume: 12 });
  await rig.runUntil('Mon 02:00');
  return rig;
}

it('has each change once, with its outcome, and both ends of an outage', async () => {
  const { lines, read, storeOf } = await busyMorning();
  expect(await lines(`player=${ONE}`)).toEqual([
    'planned mute true confirmed',
    'change volume 24 portal',
    'planned mute false confirmed',
    'planned mute true confirmed',
  ]);
  expect(await lines(`location=${storeOf(TWO)}&kind=problems`)).toEqual([
    'online',
    'planned mute true missed',
    'offline',
  ]);
  expect(await read('kind=passes')).toMatchObject([{ name: 'Evening shift', isByPass: true }]);
  expect((await read('kind=plans')).every(({ name }) => name === 'Drill')).toBe(true);
  expect(await lines('kind=people')).toEqual(['change volume 24 portal']);
  expect(await read('kind=elsewhere')).toMatchObject([{ player: TWO, kind: 'volume' }]);
  const [back, gone] = await read(`player=${TWO}&kind=offline`);
  expect([back.at, back.since]).toEqual([gone.until, gone.at]);
});

it('counts a mute by hand among the problems, but not its end', async () => {
  const rig = await setUp();
  for (const value of [true, false])
    await rig.lead.ok('POST /changes', { changes: [{ player: ONE, kind: 'mute', value }] });
  await rig.change(TWO, { muted: true });
  await rig.runUntil('Mon 00:20');
  expect(await rig.lines('kind=problems')).toEqual([
    'change mute true elsewhere',
    'change mute true portal',
  ]);
});

it('gives the same entries in pages of any size', async () => {
  const { lead, read } = await busyMorning();
  const paged = [];
  for (let from = ''; from !== null;) {
    const { entries, next } = await lead.ok(`GET /timeline?size=1${from && `&from=${from}`}`);
    paged.push(...entries);
    from = next;
  }
  expect(paged).toHaveLength(8);
  expect(paged).toEqual(await read());
});

it('ends a store’s day with the outage and the mute that reach into it', async () => {
  const rig = await setUp();
  await rig.lead.ok('POST /changes', { changes: [{ player: ONE, kind: 'mute', value: true }] });
  await rig.drop(TWO);
  await rig.runUntil('Mon 00:30');
  await rig.restartAt('Wed 01:00');
  const tuesday = (player) => rig.read(`location=${rig.storeOf(player)}&day=2027-01-05`);
  expect(await tuesday(ONE)).toMatchObject([{ kind: 'mute', value: true, isEarlier: true }]);
  expect(await tuesday(TWO)).toMatchObject([{ type: 'offline', until: null, isEarlier: true }]);
  expect(await rig.read('kind=problems&day=2027-01-05')).toContainEqual(
    expect.objectContaining({ player: TWO, type: 'offline', isEarlier: true }),
  );
  await rig.change(TWO, { online: true });
  await rig.runUntil('Wed 01:20');
  expect(await tuesday(TWO)).toMatchObject([{ until: expect.any(String), isEarlier: true }]);
  expect(await rig.read(`player=${TWO}&day=2027-01-07`)).toEqual([]);
});

it('goes by the store’s day where one is named, and otherwise by the reader’s', async () => {
  const { lead, read } = await setUp();
  await lead.ok('PUT /time-zones', { players: [ONE], timeZone: 'America/Chicago' });
  const counts = [
    `player=${ONE}&day=2027-01-03`,
    `player=${ONE}&day=2027-01-04`,
    'day=2027-01-04',
    'day=2027-01-04&timeZone=America/Denver',
  ].map(
    async (query) =>
      (await read(`kind=people&${query}`)).filter(({ player }) => player === ONE).length,
  );
  expect(await Promise.all(counts)).toEqual([1, 0, 1, 0]);
});

it('shows nobody another account’s rooms, and a read pass no user’s name', async () => {
  const rig = await busyMorning();
  const [stranger, script] = [rig.user(), await rig.holder({ may: ['read'] })];
  await stranger.link();
  expect(JSON.stringify(await rig.read('', stranger))).not.toMatch(new RegExp(`${ONE}|${TWO}`));
  for (const user of [stranger, script])
    for (const query of [
      `timeline?player=${TWO}`,
      `timeline?location=${rig.storeOf(TWO)}`,
      `uptime?location=${rig.storeOf(TWO)}`,
    ])
      expect((await user.call(`GET /${query}`)).status).toBe(403);

  await rig.lead.ok('POST /changes', { changes: [{ player: ONE, kind: 'mute', value: true }] });
  await rig.restartAt('Tue 00:10');
  await rig.runFor(60);
  for (const query of ['kind=people', `player=${ONE}&day=2027-01-05`]) {
    const byPeople = (await rig.read(query, script)).filter(({ source }) => source === 'portal');
    expect(new Set(byPeople.map(({ player, by }) => `${player} ${by}`))).toEqual(
      new Set([`${ONE} undefined`]),
    );
  }
});

it('narrows the uptime to a store', async () => {
  const { lead, storeOf } = await setUp();
  const { players } = await lead.ok(`GET /uptime?location=${storeOf(TWO)}`);
  expect(players.map(({ player }) => storeOf(player))).toEqual([storeOf(TWO)]);
});

it('refuses what it cannot read', async () => {
  const { lead } = await setUp();
  for (const query of ['kind=all', 'day=2027-02-30', 'from=2', 'size=5001', 'timeZone=Mars'])
    expect([query, (await lead.call(`GET /timeline?${query}`)).status]).toEqual([query, 422]);
});
