import { expect, it } from 'vitest';
import { newStorage } from '../testing/database';

const DAY = [Date.parse('2027-01-10T00:00Z'), Date.parse('2027-01-11T00:00Z')];

async function setUp(lists) {
  const storage = await newStorage();
  for (const [userId, players] of Object.entries(lists)) {
    await storage.links.put({ userId, email: '', sealedPassword: 'x', timeZone: 'UTC' }, 1);
    await storage.accessPeriods.put(
      userId,
      players.map((player) => ({
        player,
        sinceMs: 0,
        notedAtMs: 0,
        absences: 0,
        missedAtMs: null,
      })),
    );
  }
  let savedAtMs = 0;
  const add = (id, author, players, start?, end?) =>
    storage.plans.put({
      plan: { id, players, ...(start ? { kind: 'event', start, end } : { kind: 'schedule' }) },
      author,
      revision: 1,
      savedAtMs: savedAtMs++,
    });
  const around = async (zones = ['UTC']) =>
    (await storage.plans.runningAround('a', DAY, zones)).map(({ plan }) => plan.id);
  return { storage, add, around };
}

it('gives the events that touch the window in any of the zones, and every schedule', async () => {
  const { add, around } = await setUp({ a: ['1-1'] });
  await add('week', 'a', ['1-1']);
  for (const [id, start, end] of [
    ['past', '01T00:00', '02T00:00'],
    ['west', '09T17:00', '09T18:00'],
    ['ends', '09T23:00', '10T00:00'],
    ['long', '01T00:00', '30T00:00'],
    ['east', '11T08:00', '11T09:00'],
    ['coming', '12T00:00', '13T00:00'],
  ])
    await add(id, 'a', ['1-1'], `2027-01-${start}`, `2027-01-${end}`);
  expect([await around(), await around(['Asia/Tokyo', 'America/Vancouver'])]).toEqual([
    ['week', 'ends', 'long'],
    ['week', 'west', 'ends', 'long', 'east'],
  ]);
});

it('gives a colleague’s running plans over the user’s players, and nobody else’s', async () => {
  const { storage, add, around } = await setUp({
    a: ['1-1'],
    b: ['1-1', '1-2'],
    stopped: ['1-1'],
    stranger: ['1-3'],
  });
  await add('shared', 'b', ['1-2', '1-1']);
  await add('apart', 'b', ['1-2']);
  await add('stopped', 'stopped', ['1-1']);
  await add('foreign', 'stranger', ['1-3']);
  await add('own', 'a', ['1-9']);
  await storage.links.setStatus(await storage.links.of('stopped'), 'refused', 2);
  expect(await around()).toEqual(['shared', 'own']);
});

it.each([0, 50])('narrows plans to the players asked for, with %i others', async (count) => {
  const others = Array.from({ length: count }, (_, index) => `2-${index}`);
  const { storage, add } = await setUp({ a: ['1-1'] });
  await add('first', 'a', ['1-1', '1-2']);
  await add('last', 'a', ['1-2', '1-1']);
  await add('alike', 'a', ['1-11', '11-1', '1-x"1-1', '1-,"1-1']);
  expect((await storage.plans.over(['1-1', ...others])).map(({ plan }) => plan)).toMatchObject([
    { id: 'first', players: ['1-1'] },
    { id: 'last', players: ['1-1'] },
  ]);
});

it('gives a colleague’s event that runs by their own zone, as in a store that has none', async () => {
  const { storage, add, around } = await setUp({ a: ['1-1'], b: ['1-1'] });
  await storage.links.put(
    { userId: 'b', email: '', sealedPassword: 'x', timeZone: 'America/Vancouver' },
    1,
  );
  await add('west', 'b', ['1-1'], '2027-01-09T17:00', '2027-01-09T18:00');
  expect(await around()).toEqual(['west']);
});
