import { describe, expect, it } from 'vitest';
import { KINDS } from './plan';
import { rangeAt, wantedAt } from './planner';
import { runsInRoom } from './room-runs';
import { inherited } from './store-hours';

const EVERY_DAY = [1, 2, 3, 4, 5, 6, 7];
const hoursOf = (start, end, dates = []) => ({ week: [{ days: EVERY_DAY, start, end }], dates });
const NINE_TO_NINE = hoursOf('09:00', '21:00');
const block = (start, end, sound = { mix: 'Brunch' }) => ({
  days: EVERY_DAY,
  start,
  end,
  ...sound,
});
const schedule = (id, rest) => ({
  kind: 'schedule',
  id,
  name: id,
  players: ['1-1'],
  blocks: [],
  ...rest,
});
const event = (id, rest) => ({
  kind: 'event',
  id,
  name: id,
  players: ['1-1'],
  start: '2027-01-04T10:00',
  end: '2027-01-04T12:00',
  ...rest,
});
/** A time in January 2027, whose 4th is a Monday. */
const at = (time) => Date.parse(time.length > 8 ? `${time}Z` : `2027-01-${time}Z`);
const runsOf = (plans, facts, time) =>
  runsInRoom(plans, { timeZone: 'UTC', ...facts }, at(time), at(time) + 1);
const soundAt = (plans, facts, time) =>
  Object.fromEntries(
    KINDS.flatMap((kind) => {
      const wanted = wantedAt(runsOf(plans, facts, time), kind, at(time));
      return wanted ? [[kind, wanted.value]] : [];
    }),
  );

describe('a chain’s default', () => {
  const plans = [
    schedule('Default', {
      everyone: true,
      blocks: [block('open-30', '11:00')],
      whenClosed: { muted: true },
      rooms: { Patio: { volume: 40 } },
    }),
  ];
  const hours = hoursOf('09:00', '21:00', [{ date: '2026-12-25', yearly: true }]);

  it.each([
    ['04T08:29', 'Bar', { mute: true }],
    ['04T08:30', 'Bar', { mix: 'Brunch' }],
    ['04T11:00', 'Bar', {}],
    ['04T10:00', ' patio', { mix: 'Brunch', volume: 40 }],
    ['04T15:00', 'PATIO', { volume: 40 }],
    ['04T21:00', 'Bar', { mute: true }],
    ['2029-12-25T10:00', 'Bar', { mute: true }],
    ['2029-12-26T10:00', 'Bar', { mix: 'Brunch' }],
  ])('at %s in the %s', (time, room, sound) => {
    expect(soundAt(plans, { hours, room }, time)).toEqual(sound);
  });

  it('never counts a store without hours as closed', () => {
    for (const time of ['04T03:00', '04T10:00']) expect(soundAt(plans, {}, time)).toEqual({});
    expect(soundAt(plans, { hours: { week: [], dates: [] } }, '04T03:00')).toEqual({});
  });

  it('mutes between two openings of a day, and never where it is open all day', () => {
    const week = [hoursOf('11:00', '14:00'), hoursOf('17:00', '02:00')].flatMap(({ week }) => week);
    const isMuted = (hours) => (time) => !!soundAt(plans, { hours }, time).mute;
    const times = ['04T00:00', '04T01:59', '04T02:00', '04T15:00', '04T17:00'];
    expect(times.map(isMuted({ week, dates: [] }))).toEqual([false, false, true, true, false]);
    expect(times.some(isMuted(hoursOf('00:00', '00:00')))).toBe(false);
    expect(isMuted(hoursOf('00:00', '23:59'))('04T23:59')).toBe(false);
  });

  it('gives a long closure the same cause, whenever it is worked out', () => {
    const facts = { timeZone: 'UTC', hours: { week: [{ days: EVERY_DAY }], dates: [] } };
    const causeFrom = (from) =>
      wantedAt(runsInRoom(plans, facts, at(from), at('20T00:00')), 'mute', at('12T10:00')).cause;
    expect(causeFrom('04T00:00')).toBe(causeFrom('12T10:00'));
  });

  it('lets a block at a fixed time win only what it sets while closed', () => {
    const blocks = [block('05:00', '06:00', { muted: false }), block('06:00', '12:00')];
    const early = [{ ...plans[0], blocks }];
    expect(['04T05:30', '04T07:00'].map((time) => soundAt(early, { hours }, time))).toEqual([
      { mute: false },
      { mute: true, mix: 'Brunch' },
    ]);
  });
});

it.each([
  ['open', 'close', '21:00', '02:00', '04T21:00 05T02:00'],
  ['open', '01:00', '21:00', '02:00', '04T21:00 05T01:00'],
  ['open', '02:00', '12:00', '21:00', '04T12:00 05T02:00'],
  ['00:30', 'close', '21:00', '02:00', '05T00:30 05T02:00'],
  ['close+15', '06:00', '09:00', '21:00', '04T21:15 05T06:00'],
  ['close', 'open-30', '09:00', '21:00', '04T21:00 05T08:30'],
  ['22:00', 'open', '09:00', '21:00', '04T22:00 05T09:00'],
  ['open-30', '11:00', '00:00', '00:00', '03T23:30 04T11:00'],
  ['open-30', '11:00', '12:00', '18:00', ''],
  ['20:00', 'close', '09:00', '18:00', ''],
  ['06:00', 'open', '05:00', '18:00', ''],
  ['close', '22:00', '09:00', '23:00', ''],
])('a Monday block from %s to %s, where hours are %s to %s', (start, end, open, close, span) => {
  const plan = schedule('Week', { blocks: [{ ...block(start, end), days: [1] }] });
  const facts = { timeZone: 'UTC', hours: hoursOf(open, close) };
  const text = runsInRoom([plan], facts, at('03T00:00'), at('08T00:00'))
    .flatMap(({ fromMs, toMs }) => [fromMs, toMs])
    .map((ms) => new Date(ms).toISOString().slice(8, 16));
  expect(text.join(' ')).toBe(span);
});

it('runs a block until opening on the night before a closed day too', () => {
  const plans = [schedule('Week', { blocks: [block('close', 'open', { muted: true })] })];
  const hours = hoursOf('09:00', '21:00', [{ date: '2027-01-05' }]);
  expect(
    ['04T22:00', '05T08:59', '05T09:00'].map((time) => soundAt(plans, { hours }, time)),
  ).toEqual([{ mute: true }, { mute: true }, {}]);
});

it('takes a late bar’s 00:30 for after midnight on the nights when it closes earlier too', () => {
  const week = [
    { days: [1], start: '17:00', end: '23:00' },
    { days: [5], start: '17:00', end: '02:00' },
  ];
  const plans = [schedule('W', { blocks: [block('00:30', 'close')], whenClosed: { muted: true } })];
  expect(
    ['04T10:00', '09T01:00'].map((time) => soundAt(plans, { hours: { week, dates: [] } }, time)),
  ).toEqual([{ mute: true }, { mix: 'Brunch' }]);
});

it('gives two tied blocks that come to overlap to the one that started later', () => {
  const blocks = [block('open', 'close', { volume: 50 }), block('20:00', 'close', { volume: 30 })];
  expect(soundAt([schedule('Week', { blocks })], { hours: NINE_TO_NINE }, '04T20:30')).toEqual({
    volume: 30,
  });
});

describe('precedence', () => {
  const allDay = (sound) => ({ blocks: [block('00:00', '00:00', sound)] });
  const everyone = schedule('All', { everyone: true, ...allDay({ mix: 'All', volume: 50 }) });
  const group = schedule('Region', { group: 'g', ...allDay({ mix: 'Region' }) });
  const own = schedule('Own', allDay({ mix: 'Own' }));
  const sound = (...plans) => soundAt(plans, {}, '04T11:00');

  it('gives the whole room to one schedule: its own, its group’s, everyone’s', () => {
    expect([sound(everyone, group, own), sound(everyone, group)]).toEqual([
      { mix: 'Own' },
      { mix: 'Region' },
    ]);
  });

  it('gives equal ranks to the older, and a paused plan no rank', () => {
    expect(sound(group, { ...own, group: 'h' })).toEqual({ mix: 'Region' });
    expect(sound(everyone, { ...own, isPaused: true })).toEqual({ mix: 'All', volume: 50 });
  });

  it('ranks events likewise, above schedules, and setting by setting', () => {
    const wide = event('Wide', { everyone: true, mix: 'Wide', volume: 60 });
    expect(sound(own, wide, event('Party', { volume: 80 }))).toEqual({ mix: 'Wide', volume: 80 });
  });

  it('lets a block’s word on a room beat the schedule’s, and that beat the block’s on all rooms', () => {
    const rooms = { Patio: { volume: 40 }, Bar: { volume: 45 } };
    const plan = schedule('W', {
      rooms,
      ...allDay({ volume: 60, rooms: { bar: { volume: 70 } } }),
    });
    const volumeIn = (room) => soundAt([plan], { room }, '04T11:00').volume;
    expect(['Patio', 'Bar', 'constructor'].map(volumeIn)).toEqual([40, 70, 60]);
  });
});

describe('ranges', () => {
  const ranged = (id, min, max, rest) => schedule(id, { volumeRange: { min, max }, ...rest });
  const office = ranged('Office', 0, 70, { group: 'g', players: ['1-1', '1-2'] });
  const range = (plans, time = '04T11:00') => rangeAt(runsOf(plans, {}, time), at(time));

  it('applies those of all plans, winner or not, and names the plan behind each end', () => {
    expect(range([office, ranged('Store', 30, 90)])).toMatchObject({
      min: 30,
      max: 70,
      minBy: { name: 'Store' },
      maxBy: { name: 'Office' },
    });
    expect(range([{ ...office, isPaused: true }])).toBeNull();
  });

  it('settles a conflict for the plan that reaches the most players, whatever its rank', () => {
    expect(range([ranged('Store', 80, 90, { everyone: true }), office])).toMatchObject({
      min: 0,
      max: 70,
    });
  });

  it('holds a planned volume inside, for as long as a block’s range lasts', () => {
    const quiet = block('10:00', '11:30', { volumeRange: { min: 10, max: 30 } });
    const plans = [{ ...office, blocks: [quiet] }, event('Party', { volume: 90 })];
    const runs = runsInRoom(plans, { timeZone: 'UTC' }, at('04T00:00'), at('05T00:00'));
    expect(
      ['04T11:00', '04T11:45'].map((time) => wantedAt(runs, 'volume', at(time))),
    ).toMatchObject([
      { value: 30, untilMs: at('04T11:30') },
      { value: 70, untilMs: at('04T12:00') },
    ]);
  });
});

it('inherits the zone and the week apart, and the dates of every level', () => {
  const [christmas, open] = [
    { date: '2026-12-25', yearly: true },
    { date: '2027-12-25', start: '10:00', end: '14:00' },
  ];
  const stocktake = { date: '2027-03-01' };
  expect(
    inherited([
      { dates: [open, { ...stocktake, start: '12:00', end: '18:00' }] },
      { week: hoursOf('05:00', '23:00').week },
      { timeZone: 'Asia/Tokyo', ...NINE_TO_NINE, dates: [christmas, stocktake] },
    ]),
  ).toEqual({
    timeZone: 'Asia/Tokyo',
    week: hoursOf('05:00', '23:00').week,
    dates: [open, { ...stocktake, start: '12:00', end: '18:00' }, christmas],
  });
  const plans = [schedule('W', { whenClosed: { muted: true } })];
  const hours = hoursOf('09:00', '21:00', [christmas, open]);
  expect(
    ['2027-12-25T11:00', '2028-12-25T11:00'].map((time) => soundAt(plans, { hours }, time)),
  ).toEqual([{}, { mute: true }]);
});
