import { expect, it } from 'vitest';
import { mergedPage, positionIn, positionText } from './merged-page';

const linesAt = (name, times) =>
  times.map((ms, index) => ({ at: new Date(ms).toISOString(), name: `${name}${index}` }));

/** It gives up after `reachMs` of its span. */
const readerOf =
  (all, reachMs = Infinity) =>
  async ([fromMs, toMs], skip, most) => {
    const startMs = Math.max(fromMs, toMs - reachMs);
    const lines = all
      .filter(({ at }) => startMs <= Date.parse(at) && Date.parse(at) < toMs)
      .slice(skip, skip + most);
    return { lines, ...(lines.length < most && startMs > fromMs && { searchedToMs: startMs }) };
  };

async function namesIn(logs, size, afterEach = () => {}) {
  const names = [];
  let start;
  do {
    const { lines, next } = await mergedPage(logs, [0, 1000], size, start);
    expect(lines.length).toBeLessThanOrEqual(size);
    names.push(...lines.map(({ name }) => name));
    start = next && positionIn(positionText(next));
    afterEach();
  } while (start);
  return names.join(' ');
}

const LOGS = [
  linesAt('a', [900, 500, 500, 3]),
  linesAt('b', [500, 500, 500, 500, 500, 499]),
  linesAt('c', [950, 500, 500, 0]),
];
const ALL = 'c0 a0 a1 a2 b0 b1 b2 b3 b4 c1 c2 b5 a3 c3';

it.each([1, 2, 3, 5, 14, 100])('gives each line once, in pages of %i', async (size) => {
  for (const reach of [[], [40], [Infinity, 7], [300, 100, 1]])
    expect(
      await namesIn(
        LOGS.map((log, at) => readerOf(log, reach[at])),
        size,
      ),
    ).toBe(ALL);
});

it('is not moved by lines that are added meanwhile', async () => {
  const logs = LOGS.map((log) => [...log]);
  const add = () => void logs[1].unshift(...linesAt('new', [990]));
  expect(
    await namesIn(
      logs.map((log) => readerOf(log)),
      2,
      add,
    ),
  ).toBe(ALL);
});

it('holds a line back until every log has been searched as far', async () => {
  const page = await mergedPage([readerOf(LOGS[0]), readerOf([], 200)], [0, 1000], 9);
  expect([page.lines.map(({ name }) => name), page.searchedToMs]).toEqual([['a0'], 800]);
});
