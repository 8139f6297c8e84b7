import { expect, it } from 'vitest';
import { liveAlertOf } from './alert-coverage';
import { isApiOutageNews, review, TOLD_NOTHING } from './incidents';

const T0 = Date.parse('2027-03-01T00:00Z');
const ms = (minute) => T0 + minute * 60_000;
const ALERT = { players: null, delayMinutes: 15, hours: null };
const live = (alert) => liveAlertOf({ ...ALERT, ...alert }, new Map());
const FROM_NINE = { days: [1], start: '09:00', end: '17:00' };

/** Each list is its minute, and each store's last check-in with any more that is known of it. */
function news(alerts, lists) {
  let told = TOLD_NOTHING;
  return lists.flatMap(([minute, stores]) => {
    const watched = Object.entries(stores).map(([player, given]) => {
      const [checkin, more] = [given].flat();
      const presence = {
        state: minute - checkin > 15 ? 'down' : 'up',
        atMs: ms(minute),
        checkinMs: ms(checkin),
        silentMs: ms(minute) - ms(checkin),
        ...more,
      };
      return { player, timeZone: 'UTC', presence };
    });
    const result = review(told, alerts.map(live), watched);
    told = result.told;
    const said = result.news.map(({ kind, store, fromMs, toMs }) =>
      [store.player, kind, ...[fromMs, toMs].filter(Boolean).map((at) => (at - T0) / 60_000)].join(
        ' ',
      ),
    );
    return said.length ? `${minute}: ${said.join(', ')}` : [];
  });
}

it('tells once, at the shortest delay of the alerts that cover a store', () => {
  const alerts = [
    { players: ['a', 'b'], delayMinutes: 60 },
    { players: ['a'], delayMinutes: 30 },
  ];
  expect(
    news(
      alerts,
      [29, 30, 59, 60, 90].map((minute) => [minute, { a: 0, b: 0, c: 0 }]),
    ),
  ).toEqual(['30: a down 0', '60: b down 0']);
});

it('waits a few minutes for stores that are about to follow, and no longer', () => {
  expect(
    news(
      [{}],
      [16, 20].map((minute) => [minute, { a: 0, b: 4 }]),
    ),
  ).toEqual(['20: a down 0, b down 4']);
  expect(
    news(
      [{}],
      [16, 20, 21].map((minute) => [minute, { a: 0, b: minute - 9 }]),
    ),
  ).toEqual(['21: a down 0']);
  expect(news([{}], [[16, { a: 0, b: 8 }]])).toEqual(['16: a down 0']);
  expect(
    news(
      [{}],
      [
        [15, { a: 0 }],
        [16, { a: [0, { state: 'unclear' }] }],
      ],
    ),
  ).toEqual([]);
});

it('closes an incident after 30 minutes of check-ins, and can then open another', () => {
  const lists = [
    [16, 0],
    [20, 20],
    [55, 45],
    [61, 45],
    [65, 65],
    [80, [65, { state: 'unclear' }]],
    [94, 94],
    [95, 95],
    [96, 96],
    [120, 100],
  ];
  expect(
    news(
      [{}],
      lists.map(([minute, a]) => [minute, { a }]),
    ),
  ).toEqual(['16: a down 0', '95: a back 0 65', '120: a down 100']);
});

it('holds news until the store opens', () => {
  const lists = [
    [60, { a: 0, b: 0 }],
    [539, { a: 0, b: 539 }],
    [540, { a: 0, b: 540 }],
    [1020, { a: 1020 }],
    [1100, { a: 1100 }],
  ];
  expect(news([{ hours: FROM_NINE }], lists)).toEqual(['540: a down 0']);
});

it('forgets a store that is no longer covered', () => {
  const store = { player: 'a', presence: { state: 'up', atMs: ms(9) } };
  const before = { incidents: { a: { fromMs: T0 }, unlisted: { fromMs: T0 } } };
  expect(review(before, [live({ players: [] })], [store])).toEqual({
    news: [],
    told: { incidents: { unlisted: { fromMs: T0 } } },
  });
});

it('says once that it cannot see, after the delay, when any store is open', () => {
  const isNews = (minute, alert = {}, zones = ['UTC']) =>
    isApiOutageNews(
      [{ delayMinutes: 1440 }, alert].map(live),
      { fromMs: T0 },
      zones.map((timeZone) => ({ player: 'a', timeZone })),
      'UTC',
      ms(minute),
    );
  expect([
    isNews(14),
    isNews(15),
    isNews(15, { hours: FROM_NINE, players: ['b'] }, ['Asia/Tokyo']),
    isNews(15, { hours: FROM_NINE }),
    isNews(15, { hours: FROM_NINE }, ['UTC', 'Asia/Tokyo']),
  ]).toEqual([false, true, false, false, true]);
});

it('tells at opening of a store that healed after closing and has dropped again', () => {
  const lists = [
    [600, 500],
    [1030, 1030],
    [1060, 1060],
    [1100, 1070],
    [540 + 7 * 1440, 1070],
  ];
  expect(
    news(
      [{ hours: FROM_NINE }],
      lists.map(([minute, a]) => [minute, { a }]),
    ),
  ).toEqual(['600: a down 500', '10620: a down 1070']);
});
