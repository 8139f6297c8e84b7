import { describe, expect, it } from 'vitest';
import { aPlayer, aTrack, START_S } from '../../src/testing/builders';
import { apiOutageAfter } from './api-outage';
import { observe } from './history-cursor';
import { presenceOf } from './presence';

const POLL_MS = 300_000;
const T0 = START_S * 1000;
const at = (minutes, changes = {}, checkedIn = minutes) =>
  aPlayer({
    reportedAtS: START_S + minutes * 60,
    receivedAtMs: T0 + minutes * 60_000,
    lastCheckin: START_S + checkedIn * 60,
    track: null,
    ...changes,
  });
const minutesOf = (ms) => (ms - T0) / 60_000;

function cursor(reports, apiOutage?) {
  const seen = [];
  for (const report of reports)
    seen.push(
      observe(seen.at(-1)?.cursor, report, POLL_MS, apiOutage) ?? {
        ...seen.at(-1),
        ranges: [],
        plays: [],
        changed: [],
      },
    );
  const last = seen.at(-1).cursor;
  return {
    last,
    ranges: seen.flatMap(({ ranges }) =>
      ranges.map(({ kind, span }) => [kind, ...span.map(minutesOf)]),
    ),
    downSince: last.downSinceMs && minutesOf(last.downSinceMs),
    plays: seen.flatMap(({ plays }) =>
      plays.map(({ title, startedAtMs }) => `${title} ${(startedAtMs - T0) / 1000}`),
    ),
    changed: seen.flatMap(({ changed }) => changed),
  };
}

describe('outages', () => {
  it('start past 900 s, from the last check-in', () => {
    expect([15, 15.1].map((minutes) => cursor([at(minutes, {}, 0)]).downSince)).toEqual([
      undefined,
      0,
    ]);
  });

  it('end when the player is seen online', () => {
    const { ranges, downSince, last } = cursor([at(16, {}, 0), at(21, {}, 0), at(26, {}, 24)]);
    expect([ranges, downSince, last.known.map(minutesOf)]).toEqual([
      [['outage', 0, 26]],
      undefined,
      [16, 26],
    ]);
  });

  it('never overlap, even where a check-in goes back in time', () => {
    expect(cursor([at(16, {}, 0), at(21), at(26), at(31, {}, 10)]).downSince).toBe(21);
  });

  it('are two where the player came and went between two lists', () => {
    const { ranges, downSince } = cursor([at(16, {}, 0), at(90, {}, 40)]);
    expect([ranges, downSince]).toEqual([
      [
        ['outage', 0, 40],
        ['unknown', 16, 90],
      ],
      40,
    ]);
    expect(cursor([at(17, {}, 0), at(22, {}, 1)])).toMatchObject({ ranges: [], downSince: 0 });
  });

  it.each([{ shutDown: true }, { demoSignupStatusId: 4 }])(
    'end at %j, and start again no earlier',
    (retired) => {
      expect(cursor([at(16, {}, 0), at(21, retired, 0)])).toMatchObject({
        ranges: [['outage', 0, 21]],
        downSince: undefined,
        last: { isRetired: true },
      });
      const { downSince, last } = cursor([at(21, retired, 0), at(26, {}, 0)]);
      expect([downSince, last.isRetired]).toEqual([21, undefined]);
    },
  );

  it('neither start nor end on a list without a check-in', () => {
    const unread = at(21, { lastCheckin: null });
    expect(cursor([unread]).last).toMatchObject({ known: undefined, downSinceMs: undefined });
    expect(cursor([at(16, {}, 0), unread])).toMatchObject({
      ranges: [],
      downSince: 0,
      last: { known: [T0 + 960_000, T0 + 960_000] },
    });
  });

  it('leave out the silence of a time when the API was down', () => {
    const apiOutage = { fromMs: T0 + 5 * 60_000, toMs: T0 + 60 * 60_000 };
    expect([70, 71].map((minutes) => cursor([at(minutes, {}, 0)], apiOutage).downSince)).toEqual([
      undefined,
      0,
    ]);
    expect(presenceOf(at(70, {}, 0), { fromMs: T0 + 60_000 })).toMatchObject({
      state: 'unclear',
      silentMs: 60_000,
    });
  });
});

it('knows nothing between two lists that are far apart, and ignores an older list', () => {
  expect(
    cursor([at(0), at(8.5), at(17.25), at(17.25), at(13, {}, -30), at(40, { lastCheckin: null })]),
  ).toMatchObject({ ranges: [['unknown', 8.5, 17.25]], downSince: undefined });
  expect(observe(cursor([at(5)]).last, at(5), POLL_MS)).not.toBeNull();
});

it('takes each play once, though its start wavers, and none without a usable start', () => {
  const track = (title, startS, more = {}) =>
    aTrack({ title, code: title, startedAtS: startS === null ? null : START_S + startS, ...more });
  const { plays } = cursor([
    at(0, {
      track: track('B', -10),
      lastFive: [track('B', -10), track('A', -200), track('Untimed', null)],
    }),
    at(5, {
      track: track('B', 200),
      lastFive: [
        track('B', 10),
        track('A', -201.2),
        track('C', -200),
        track('Far', 601),
        track('Near', 600),
      ],
    }),
    at(10, {
      lastFive: [500, 510, 514].map((startS) =>
        track('Jingle', startS, { durationS: 10, code: '' }),
      ),
    }),
  ]);
  expect(plays).toEqual([
    'B -10',
    'A -200',
    'B 200',
    'C -200',
    'Near 600',
    'Jingle 500',
    'Jingle 510',
  ]);
});

it.each([
  ['a song', 200],
  ['a jingle', 20],
  ['a track of no known length', null],
])('takes %s once whose start is 30 s later among the last five', (_, durationS) => {
  const from = (startS) => aTrack({ title: 'A', startedAtS: START_S + startS, durationS });
  expect(cursor([at(0, { track: from(0) }), at(5, { lastFive: [from(30)] })]).plays).toEqual([
    'A 0',
  ]);
});

it('takes each play of a short track that repeats', () => {
  const from = (startS) => aTrack({ title: 'A', startedAtS: START_S + startS, durationS: 20 });
  const { plays } = cursor([
    at(0, { track: from(0) }),
    at(1, { track: from(40), lastFive: [from(20), from(1)] }),
    at(2, { lastFive: [from(41), from(21), from(0)] }),
  ]);
  expect(plays).toEqual(['A 0', 'A 40', 'A 20']);
});

it('forgets plays from a time that has not come, which would crowd out the true ones', () => {
  const tracks = (minute) => ({
    lastFive: [1, 2, 3, 4, 5].map((back) =>
      aTrack({ code: `${minute - back}`, startedAtS: START_S + (minute - back) * 60 }),
    ),
  });
  const { last } = cursor([900, 905, 910, 10].map((minute) => at(minute, tracks(minute))));
  expect(last.recent.map(([, ms]) => minutesOf(ms))).toEqual([9, 8, 7, 6, 5]);
});

it('dates a lasting API outage anew when the clock has gone back past its start', () =>
  expect(apiOutageAfter({ fromMs: 900 }, false, 100)).toEqual({ fromMs: 100 }));

it('remembers only the latest plays', () => {
  const { last } = cursor(
    Array.from({ length: 20 }, (_, minute) =>
      at(minute, { track: aTrack({ code: `${minute}`, startedAtS: START_S + minute * 60 }) }),
    ),
  );
  expect(last.recent.map(([, ms]) => minutesOf(ms))).toEqual([
    19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8,
  ]);
});

it('sees a change only between two values that it could read', () => {
  const { changed } = cursor([
    at(0, { volume: null }),
    at(1),
    at(2, { volume: null, muted: false, isMuteUnread: true }),
    at(3, { volume: 41, muted: true }),
  ]);
  expect(changed).toEqual([
    { kind: 'mute', value: true, was: false },
    { kind: 'volume', value: 41, was: 40 },
  ]);
});

it('remembers the longest blindnesses of the last day through a relapse', () => {
  const after = (...reads) =>
    reads.reduce(
      (before, [hasSeen, minute]) => apiOutageAfter(before, hasSeen, T0 + minute * 60_000),
      undefined,
    );
  const silentMinutes = (minute, ...reads) =>
    presenceOf(at(minute, {}, 0), after(...reads)).silentMs / 60_000;
  const long = [
    [false, 1],
    [false, 2],
    [true, 60],
    [true, 61],
  ];
  const blips = [70, 72, 74, 76, 78, 80, 82].flatMap((minute) => [
    [false, minute],
    [true, minute + 1],
  ]);
  expect([
    silentMinutes(90, [true, 0]),
    silentMinutes(90, ...long),
    silentMinutes(90, ...long, [false, 85]),
    silentMinutes(90, ...long, ...blips),
    silentMinutes(1500, ...long, [false, 1500]),
  ]).toEqual([90, 31, 26, 26, 1500]);
});

it('goes on recording after the API’s clock has been set back', () => {
  const { last, ranges, downSince } = cursor([at(0), at(180, {}, 5), at(10), at(30, {}, 12)]);
  expect([
    minutesOf(last.seenAtMs),
    ranges.filter(([kind]) => kind === 'outage'),
    downSince,
  ]).toEqual([30, [['outage', 5, 10]], 12]);
  expect(cursor([at(180, {}, 160), at(10), at(30, {}, 12)])).toMatchObject({
    ranges: [['unknown', 10, 30]],
    downSince: 12,
  });
});
