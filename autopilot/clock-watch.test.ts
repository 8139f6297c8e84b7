import { expect, it } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../src/domain/shared/time-units';
import { ClockWatch } from './clock-watch';

const START_MS = Date.parse('2027-01-04T00:00Z');

function setUp(aheadMs = 0) {
  const time = { passedMs: 0, aheadMs };
  const now = () => START_MS + time.passedMs + time.aheadMs;
  const watch = new ClockWatch({ now }, () => time.passedMs);
  const reply = (offMs = 0, status = 200) => {
    const headers = { Date: new Date(START_MS + time.passedMs + offMs).toUTCString() };
    return watch.listeningTo({ fetch: async () => new Response('', { status, headers }) }).fetch();
  };
  return { time, watch, reply };
}

it('confirms the clock only by a recent reply of the API’s own', async () => {
  const { time, watch, reply } = setUp();
  const confirmed = [watch.isConfirmed()];
  for (const [offMs, status] of [
    [0, 502],
    [MINUTE_MS, 200],
    [DAY_MS, 502],
    [3 * MINUTE_MS, 200],
    [0, 200],
  ]) {
    await reply(offMs, status);
    confirmed.push(watch.isConfirmed());
  }
  time.passedMs += 2 * HOUR_MS;
  expect([...confirmed, watch.isConfirmed()]).toEqual([
    false,
    false,
    true,
    true,
    false,
    true,
    false,
  ]);
});

it('sees a leap before any reply does, and leaves it out of the steady time', async () => {
  const { time, watch, reply } = setUp();
  await reply();
  time.aheadMs = 10 * MINUTE_MS;
  expect([watch.fault(), watch.isConfirmed()]).toEqual([
    { kind: 'leapt', aheadMs: 600_000 },
    false,
  ]);
  await reply();
  expect([watch.fault(), watch.steadyNow()]).toEqual([
    { kind: 'differs', aheadMs: 600_000 },
    START_MS,
  ]);
  time.aheadMs = 0;
  expect([watch.fault(), watch.isConfirmed()]).toEqual([undefined, true]);
});

it('takes a leap for a correction where it leads towards the API’s time', async () => {
  const { time, watch, reply } = setUp(-900 * DAY_MS);
  time.aheadMs = 0;
  await reply(20 * MINUTE_MS);
  expect([watch.fault().kind, watch.steadyNow()]).toEqual(['differs', START_MS]);
});

it('counts a step back that a long pause hides', () => {
  const { time, watch } = setUp();
  const counts = [
    [1000, -2000],
    [HOUR_MS, -MINUTE_MS],
    [HOUR_MS, DAY_MS],
  ].map(([passedMs, aheadMs]) => {
    Object.assign(time, { passedMs, aheadMs });
    return watch.countStepsBack();
  });
  expect(counts).toEqual([0, 1, 1]);
});
