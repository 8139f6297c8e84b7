// Stores that open, move or are sold, and users who leave, under a chain's rules.
import { describe, expect, it } from 'vitest';
import { rowById } from '../../mock-api/data/rows';
import { DAY_MS } from '../../src/domain/shared/time-units';
import { allDay, chainRig, FOUR, ONE, openDaily, THREE, TWO } from '../testing/chain';
import { dropMissingPlayers } from './drop-players';

const [USUAL, LONG] = [openDaily('09:00', '21:00'), openDaily('05:00', '23:00')];
const HOLIDAY = { date: '2027-03-01' };
const at = (volume) => ({ blocks: allDay({ volume }) });

const hoursOf = async (user, player) =>
  (await user.ok('GET /hours')).stores.find(({ players }) => players.includes(player));
const zoneOf = (rig, player) => rowById(rig.world.tables.zones, rig.rowOf(player).zoneId);

/** Turns a player into a mobile one, and gives its new key. */
function asMobile(rig, player) {
  const row = rig.rowOf(player);
  Object.assign(row, { playerTypeId: 3, contactId: row.locationZonePlayerId });
  return player.replace(/^1/, '3');
}

describe('a store that is new to the account', () => {
  async function withDefault(before) {
    const rig = await chainRig();
    rig.takeAway(FOUR);
    await before?.(rig);
    await rig.lead.link();
    await rig.lead.ok('PUT /hours', { everyone: true, timeZone: 'UTC', week: USUAL });
    await rig.runUntil('Mon 00:02');
    return rig;
  }

  it('inherits the default when its player has come from another store', async () => {
    const rig = await withDefault();
    rig.rowOf(THREE).zoneId = rig.rowOf(FOUR).zoneId;
    await rig.runUntil('Mon 00:20');
    expect((await hoursOf(rig.lead, THREE)).week).toEqual(USUAL);
  });

  it('inherits the default when a mobile player was there before its first room', async () => {
    const rig = await withDefault((rig) => {
      zoneOf(rig, THREE).locationId = zoneOf(rig, FOUR).locationId;
      asMobile(rig, THREE);
    });
    rig.handOver(FOUR, 'fleet');
    await rig.runUntil('Mon 00:20');
    expect((await hoursOf(rig.lead, FOUR)).week).toEqual(USUAL);
  });

  it('keeps the time zone that a colleague’s plan runs by', async () => {
    const rig = await withDefault(async (rig) => {
      const manager = rig.colleague([FOUR]);
      await manager.link('Asia/Tokyo');
      await manager.ok('POST /schedules', { name: 'Own', players: [FOUR], ...at(40) });
    });
    rig.handOver(FOUR, 'fleet');
    await rig.runUntil('Mon 00:20');
    expect(await hoursOf(rig.lead, FOUR)).toMatchObject({ timeZone: 'Asia/Tokyo', week: USUAL });
  });

  it('inherits nothing from a user who has only one of its rooms', async () => {
    let owner;
    const rig = await withDefault(async (rig) => {
      rig.takeAway(THREE);
      zoneOf(rig, THREE).locationId = zoneOf(rig, FOUR).locationId;
      owner = await rig.linkedColleague([THREE, FOUR]);
    });
    rig.handOver(FOUR, 'fleet');
    await rig.runUntil('Mon 00:20');
    expect((await hoursOf(owner, THREE)).week).toEqual([]);
  });
});

describe('when a group’s author loses a store that a colleague keeps', () => {
  async function afterLoss() {
    const rig = await chainRig();
    await rig.lead.link();
    await rig.lead.ok('PUT /hours', { everyone: true, timeZone: 'UTC', week: USUAL });
    const regional = await rig.linkedColleague([ONE, TWO]);
    const { id } = await regional.ok('POST /groups', { name: 'Airport', players: [ONE, TWO] });
    const hours = { timeZone: 'Asia/Tokyo', week: LONG, dates: [HOLIDAY] };
    await regional.ok('PUT /hours', { group: id, ...hours });
    await rig.runUntil('Mon 00:02');
    rig.colleague([ONE]);
    await rig.runUntil('Mon 00:20');
    return { rig, regional, id, hours };
  }

  it.each<[string, (given) => Promise<unknown>]>([
    [
      'the group is saved',
      ({ regional, id }) =>
        regional.ok(`PUT /groups/${id}`, { name: 'Air', players: [ONE], revision: 1 }),
    ],
    ['its hours change', ({ regional, id }) => regional.ok('PUT /hours', { group: id, week: [] })],
    ['it is deleted', ({ regional, id }) => regional.ok(`DELETE /groups/${id}`)],
    [
      '30 days pass',
      async ({ rig }) => {
        await rig.restartAt(rig.now() + 31 * DAY_MS);
        await rig.runUntil(rig.now() + 60_000);
        await dropMissingPlayers(rig.context(), 0);
      },
    ],
  ])('the store keeps its hours as %s', async (_, act) => {
    const given = await afterLoss();
    await act(given);
    expect((await hoursOf(given.rig.lead, TWO)).own).toEqual(given.hours);
  });
});

it('names no plan of a store’s seller to its buyer', async () => {
  const rig = await chainRig();
  await rig.lead.link();
  await rig.lead.ok('POST /schedules', { name: 'Secret', everyone: true, ...at(40) });
  await rig.runUntil('Mon 00:02');
  const buyer = await rig.linkedColleague([]);
  await buyer.ok('POST /schedules', { name: 'Mine', everyone: true, ...at(60) });
  await rig.runUntil('Mon 00:06');
  rig.takeAway(TWO);
  rig.colleague([TWO]);
  expect(await rig.soundsAt('Mon 00:30', [TWO])).toMatchObject([{ volume: 60 }]);
  expect(rig.mailsTo('').filter(({ text }) => text.includes('Secret'))).toEqual([]);
});

it('takes no store from a running plan for one that has stopped', async () => {
  const rig = await chainRig();
  const { lead } = rig;
  await lead.link();
  const first = await rig.linkedColleague([ONE, TWO, THREE, FOUR]);
  const old = await first.ok('POST /schedules', { name: 'Old', everyone: true, ...at(40) });
  await rig.runUntil('Mon 00:06');
  await first.ok('DELETE /link?now=true');
  await lead.ok('POST /schedules', { name: 'New', everyone: true, ...at(60) });
  await lead.ok(`PUT /schedules/${old.id}`, { ...old, name: 'Older', move: true });
  expect(await rig.soundsAt('Mon 00:20', [ONE])).toMatchObject([{ volume: 60 }]);
});

it('lets no store outnumber head office’s range with mobile players', async () => {
  const rig = await chainRig();
  const phones = [THREE, FOUR].map((player) => asMobile(rig, player));
  await rig.lead.link();
  const range = (min, max) => ({ volumeRange: { min, max } });
  await rig.lead.ok('POST /schedules', { name: 'All', everyone: true, ...range(0, 72) });
  const players = [ONE, ...phones];
  const manager = await rig.linkedColleague(players);
  await manager.ok('POST /schedules', { name: 'Loud', players, ...at(92), ...range(80, 100) });
  expect(await rig.soundsAt('Mon 00:10', [ONE])).toMatchObject([{ volume: 72 }]);
});

it('tells of a colleague’s older plan in a store that a user has gained', async () => {
  const rig = await chainRig();
  await rig.lead.link();
  await rig.lead.ok('POST /schedules', { name: 'Older', everyone: true, ...at(40) });
  await rig.runUntil('Mon 00:02');
  const colleague = await rig.linkedColleague([]);
  await colleague.ok('POST /schedules', { name: 'Mine', everyone: true, ...at(60) });
  await rig.runUntil('Mon 00:06');
  rig.colleague([TWO]);
  await rig.runUntil('Mon 00:30');
  expect(rig.mailsTo('').filter(({ text }) => text.includes('“Older” is older'))).toHaveLength(1);
});

it('lets a seller change no hours of a store that its buyer has listed first', async () => {
  const rig = await chainRig();
  const { lead } = rig;
  await lead.link();
  const { id } = await lead.ok('POST /groups', { name: 'East', players: [ONE, TWO] });
  await rig.runUntil('Mon 00:02');
  rig.handOver(TWO, 'manager');
  const buyer = rig.user();
  await buyer.link();
  await buyer.ok('GET /hours');
  await rig.restartAt(rig.now() + 1000);
  await lead.ok('PUT /hours', { group: id, week: LONG });
  await lead.ok('PUT /hours', { everyone: true, dates: [HOLIDAY] });
  expect(await hoursOf(buyer, TWO)).toMatchObject({ week: [], dates: [] });
});
