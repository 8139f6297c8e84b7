import { describe, expect, it } from 'vitest';
import { inChunks } from '../chunks';
import { newStorage } from '../testing/database';

const NOW_MS = 1_000_000;
const playersOf = (type, count) =>
  Array.from({ length: count }, (_, index) => `${type}-${1000 + index}`);

async function setUp(players, period = {}) {
  const storage = await newStorage();
  await storage.accessPeriods.put(
    'a',
    players.map((player) => ({
      ...{ player, sinceMs: 0, notedAtMs: 0, absences: 0, missedAtMs: null },
      ...period,
    })),
  );
  let seq = 0;
  const addSteps = (lines) =>
    inChunks(lines, (some) =>
      storage.db
        .insertInto('steps')
        .values(
          some.map(([player, due_at, body = {}]) => ({
            ...{ player, due_at, kind: 'mute', seq: seq++ },
            body: JSON.stringify({ dueAt: due_at, ...body }),
          })),
        )
        .execute(),
    );
  return { storage, addSteps, reader: { userId: 'a', players } };
}

// Few players are read one by one, and many by time. Either way a deep page takes several slices.
it.each([
  [1, 2500],
  [600, 5],
])('pages the lines of %i players, past a stranger’s newer ones', async (count, each) => {
  const players = playersOf(1, count);
  const { storage, addSteps, reader } = await setUp(players);
  const own = Array.from({ length: each }, (_, index) =>
    players.map((player) => [player, 5000 - index]),
  ).flat();
  await addSteps([...own, ...playersOf(2, 3000).map((player, index) => [player, 4000 + index])]);
  for (const skip of [0, 950, 2450, own.length - 1, own.length]) {
    const page = await storage.steps.seenBy(reader, NOW_MS, skip, 101);
    expect(page.map(({ player, dueAt }) => [player, dueAt])).toEqual(own.slice(skip, skip + 101));
  }
});

it('shows no line from before the player came, from a hidden time, or from the future', async () => {
  const { storage, addSteps, reader } = await setUp(['1-1', '1-2'], { notedAtMs: 10 });
  await storage.hiddenRanges.add('a', [{ player: '1-1', span: [20, 30], newcomer: null }]);
  await addSteps([...[9, 10, 25, NOW_MS, NOW_MS + 1].map((ms) => ['1-1', ms]), ['1-2', 50]]);
  const page = await storage.steps.seenBy({ ...reader, players: ['1-1'] }, NOW_MS, 0, 9);
  expect(page.map(({ dueAt }) => dueAt)).toEqual([NOW_MS, 10]);
});

it('counts a week’s steps by status, and the times that each room was off plan', async () => {
  const { storage, addSteps, reader } = await setUp(['1-1', '1-2', '1-3']);
  const off = (status) => ({ status, wasOffPlan: true });
  await addSteps([
    ['1-1', 99, off('confirmed')],
    ['1-1', 100, off('confirmed')],
    ['1-1', 100, off('missed')],
    ['1-1', 150, off('sent')],
    ['1-2', 150, off('unconfirmed')],
    ['1-3', 150, { status: 'accepted', name: '"wasOffPlan":true', wasOffPlan: false }],
    ['1-3', 160, { status: 'needless' }],
    ['1-3', 200, off('confirmed')],
    ['2-1', 150, off('confirmed')],
  ]);
  expect(await storage.steps.counts(reader, [100, 200])).toEqual({
    steps: { planned: 5, confirmed: 1, accepted: 1, missed: 1, unconfirmed: 1 },
    timesOffPlan: new Map([
      ['1-1', 2],
      ['1-2', 1],
    ]),
  });
});

it('prunes the old steps a part at a time, and no other', async () => {
  const players = playersOf(1, 300);
  const { storage, addSteps, reader } = await setUp(players);
  await addSteps([5, 10, 20, 30].flatMap((ms) => players.map((player) => [player, ms])));
  let parts = 0;
  while (await storage.steps.pruneSome(30)) parts++;
  const left = await storage.steps.seenBy(reader, NOW_MS, 0, 999);
  expect([parts, left.map(({ dueAt }) => dueAt)]).toEqual([2, Array(300).fill(30)]);
});

describe('outages', () => {
  async function recorded(period?) {
    const { storage, reader } = await setUp(['1-1', '1-2', '1-3'], period);
    const outages = (...starts) => starts.map((ms) => ({ kind: 'outage', span: [ms, ms + 5] }));
    const seen = (player, downSinceMs, ranges) => ({
      player,
      cursor: { seenAtMs: NOW_MS, downSinceMs },
      ranges,
    });
    await storage.cursors.save(
      [
        seen('1-1', 90, [...outages(10, 30, 50), { kind: 'unknown', span: [60, 70] }]),
        seen('1-2', 35, outages(20)),
        seen('1-3', NOW_MS + 9, outages(40, 60, NOW_MS + 1)),
        seen('2-1', 45, outages(25)),
      ],
      NOW_MS,
    );
    const starts = async (skip, most, keptFromMs = 0) =>
      (await storage.outages.seenBy(reader, [keptFromMs, NOW_MS], skip, most)).map(
        ({ span }) => span[0],
      );
    return { storage, starts };
  }

  it('are in one order on every page, whether they last or have ended', async () => {
    const { starts } = await recorded();
    const all = [90, 60, 50, 40, 35, 30, 20, 10];
    for (let skip = 0; skip < 12; skip++)
      expect(await starts(skip, 3)).toEqual(all.slice(skip, skip + 3));
  });

  it('are those that last, or ended while the reader had the player and are kept', async () => {
    const { storage, starts } = await recorded({ sinceMs: 33 });
    await storage.hiddenRanges.add('a', [{ player: '1-3', span: [62, 70], newcomer: null }]);
    expect([await starts(0, 9), await starts(0, 9, 50)]).toEqual([
      [90, 50, 40, 35, 30],
      [90, 50, 35],
    ]);
  });
});

it('gives up the search for a rare line, and says how far it came', async () => {
  const players = playersOf(1, 200);
  const { storage, addSteps, reader } = await setUp(players);
  // One busy player among many makes short slices.
  const busy = Array.from({ length: 2000 }, (_, index) => [players[0], 10 + index]);
  await addSteps([...busy, [players[1], 5, { status: 'missed' }]]);
  const search = (toMs) => storage.steps.search(reader, 'problems', [0, toMs], 0, 101);
  let found = await search(NOW_MS);
  expect(found).toEqual({ lines: [], searchedToMs: expect.any(Number) });
  while (found.searchedToMs) found = await search(found.searchedToMs);
  expect(found.lines).toMatchObject([{ player: players[1] }]);
});

it('hides both ends of an outage that ended before the player came, or in a hidden time', async () => {
  const { storage, reader } = await setUp(['1-1'], { sinceMs: 10 });
  await storage.hiddenRanges.add('a', [{ player: '1-1', span: [20, 30], newcomer: null }]);
  const rows = ['1-1', '2-1'].flatMap((player) =>
    [5, 25, 45].map((to_at) => ({ player, kind: 'outage', from_at: to_at - 3, to_at })),
  );
  await storage.db.insertInto('spells').values(rows).execute();
  const [ever, asked] = [[0, NOW_MS], { ...reader, players: ['1-1', '2-1'] }];
  for (const end of ['begun', 'ended'])
    expect((await storage.outages[end](asked, ever, ever, 0, 9)).lines).toEqual([
      { player: '1-1', span: [42, 45] },
    ]);
  expect(await storage.outages.lastingAt(asked, ever, 24)).toEqual([]);
});
