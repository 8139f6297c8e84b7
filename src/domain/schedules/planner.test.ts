import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { holdsForAll } from '../../testing/properties';
import { clashAmong, clashesOf, clashText } from './clashes';
import { occurrencesOf } from './occurrences';
import { wantedAt } from './planner';
import { runsInRoom } from './room-runs';
import { isTimeZone } from './time-zone';
import { wallMinuteOf } from './wall-time';

const NY = 'America/New_York';
const at = Date.parse;
const weekly = (...blocks) => ({
  kind: 'schedule',
  id: 'w',
  name: 'Week',
  players: ['1-1'],
  blocks,
});
const event = (start, end, sound, id = 'e') => ({
  kind: 'event',
  id,
  name: 'Party',
  players: ['1-1'],
  start,
  end,
  ...sound,
});
const block = (days, start, end, sound = { mix: 'Brunch' }) => ({ days, start, end, ...sound });
const runs = (plan, zone, from, to) =>
  occurrencesOf(plan, { timeZone: zone }, at(from), at(to))
    .reverse()
    .map(({ fromMs, toMs }) =>
      [fromMs, toMs].map((ms) => new Date(ms).toISOString().slice(5, 16)).join(' '),
    );

it.each([
  [
    'Saturday 8:00 PM to 3:00 AM runs past midnight',
    block([6], '20:00', '03:00'),
    '2027-01-10T06:00Z',
    ['01-10T01:00 01-10T08:00'],
  ],
  [
    "Sunday's runs across the week's end",
    block([7], '20:00', '03:00'),
    '2027-01-11T06:00Z',
    ['01-11T01:00 01-11T08:00'],
  ],
  [
    'a skipped 02:30 starts at 03:00',
    block([7], '02:30', '04:00'),
    '2027-03-14T00:00Z',
    ['03-14T07:00 03-14T08:00'],
  ],
  [
    'a block within the skipped hour has no run',
    block([7], '02:10', '02:50'),
    '2027-03-14T00:00Z',
    [],
  ],
  [
    'a repeated 01:30 starts once',
    block([7], '01:30', '02:00'),
    '2027-11-07T00:00Z',
    ['11-07T05:30 11-07T07:00'],
  ],
])('%s', (_, one, from, expected) =>
  expect(runs(weekly(one), NY, from, new Date(at(from) + 86_400_000).toISOString())).toEqual(
    expected,
  ),
);

it('starts at 09:00 in each of five time zones', () => {
  const zones = [NY, 'America/Phoenix', 'America/St_Johns', 'Pacific/Honolulu', 'Asia/Kathmandu'];
  const starts = zones.map((zone) =>
    runs(weekly(block([1], '09:00', '10:00')), zone, '2027-01-10', '2027-01-13')[0].slice(6, 11),
  );
  expect(starts).toEqual(['14:00', '16:00', '12:30', '19:00', '03:15']);
});

it('runs an event from Friday 19:00 to Saturday 01:00 for one night', () =>
  expect(
    runs(
      event('2027-03-05T19:00', '2027-03-06T01:00', { volume: 80 }),
      NY,
      '2027-03-01',
      '2027-04-01',
    ),
  ).toEqual(['03-06T00:00 03-06T06:00']));

it.each(['2027-02-30T10:00', '2027-03-05T24:00', '2027-03-05', '2027-03-05T19:00Z', ''])(
  'knows that “%s” is no time',
  (text) => expect(wallMinuteOf(text)).toBeNaN(),
);

it('takes IANA names alone for time zones', () =>
  expect(
    ['UTC', NY, 'Etc/GMT+5', '+05:00', 'Mars/Base', '', '2027-01-01T00:00[UTC]'].filter(isTimeZone),
  ).toEqual(['UTC', NY, 'Etc/GMT+5']));

describe('a clash', () => {
  it.each([
    [
      [block([7], '22:00', '02:00'), block([1], '01:00', '05:00')],
      'Sunday 10:00 PM to 2:00 AM and Monday 1:00 AM to 5:00 AM overlap, and both set the mix.',
    ],
    [[block([1], '09:00', '12:00'), block([1], '12:00', '14:00')], undefined],
    [[block([1], '09:00', '12:00'), block([1], '09:00', '12:00', { volume: 40 })], undefined],
    [[block([1, 2, 3, 4, 5, 6, 7], '06:00', '06:00')], undefined],
  ])('between blocks: %#', (blocks, message) =>
    expect(clashAmong(blocks) ?? undefined).toBe(message),
  );

  it('between plans names the other, and is none with itself or across ranks', () => {
    const party = event('2027-03-05T19:00', '2027-03-05T22:00', { muted: true });
    const later = (start) => event(start, '2027-03-05T23:00', { muted: false }, 'f');
    const texts = (plan, ...others) =>
      clashesOf(plan, others).map((clash) => clashText(clash, (player) => `Store ${player}`));
    const other = { ...weekly(), id: 'x' };
    expect([...texts(later('2027-03-05T21:59'), party), ...texts(other, weekly())]).toEqual([
      '“Party” already sets the same thing from Fri, Mar 5, 7:00 PM to Fri, Mar 5, 10:00 PM in Store 1-1.',
      '“Week” is already the schedule of Store 1-1.',
    ]);
    expect([
      ...texts(later('2027-03-05T22:00'), party, weekly()),
      ...texts(
        weekly(),
        weekly(),
        party,
        { ...other, everyone: true },
        { ...other, isPaused: true },
      ),
      ...texts(weekly(), { ...other, players: ['1-2'] }),
    ]).toEqual([]);
  });
});

describe('against an oracle that reads the wall clock each minute', () => {
  // Each zone's two changes of 2027, to the day. Lord Howe moves by half an hour, and Santiago at midnight.
  const CHANGES = {
    [NY]: ['03-14', '11-07'],
    'Europe/London': ['03-28', '10-31'],
    'Australia/Lord_Howe': ['04-03', '10-02'],
    'America/Santiago': ['04-04', '09-05'],
    'America/St_Johns': ['03-14', '11-07'],
    'Pacific/Kiritimati': ['03-14', '11-07'],
  };
  const MINUTES = 3 * 1440;

  /** For each minute, the latest time that the wall has shown so far. */
  function walls(zone, fromMs) {
    const format = new Intl.DateTimeFormat('sv-SE', {
      timeZone: zone,
      dateStyle: 'short',
      timeStyle: 'short',
    });
    let latest = '';
    return Array.from({ length: MINUTES }, (_, minute) => {
      const text = format.format(fromMs + minute * 60_000).replace(' ', 'T');
      latest = text > latest ? text : latest;
      return { text: latest, time: latest.slice(11), day: new Date(`${latest}Z`).getUTCDay() || 7 };
    });
  }

  const isOn = ({ days, start, end }, { time, day }) =>
    start < end
      ? days.includes(day) && start <= time && time < end
      : (days.includes(day) && time >= start) || (days.includes(day - 1 || 7) && time < end);

  const WINDOWS = Object.entries(CHANGES).flatMap(([zone, days]) =>
    days.map((day) => {
      const fromMs = at(`2027-${day}T00:00Z`) - 86_400_000;
      return { zone, fromMs, wall: walls(zone, fromMs) };
    }),
  );
  const time = fc
    .tuple(fc.oneof(fc.constantFrom(23, 0, 1, 2, 3), fc.nat(23)), fc.constantFrom(0, 15, 30, 59))
    .map((parts) => parts.map((part) => String(part).padStart(2, '0')).join(':'));
  const volume = fc.constantFrom(40, 60, 80);
  const blocks = fc.array(
    fc.record({
      days: fc.subarray([1, 5, 6, 7], { minLength: 1 }),
      start: time,
      end: time,
      volume,
    }),
    { maxLength: 5 },
  );
  const dated = fc.tuple(fc.nat(MINUTES - 1), fc.nat(MINUTES - 1), volume);

  it('agrees on the value and on its end', () =>
    holdsForAll(
      fc.property(fc.nat(WINDOWS.length - 1), blocks, dated, (index, some, [a, b, loud]) => {
        const { zone, fromMs, wall } = WINDOWS[index];
        const kept = some.reduce(
          (all, next) => (clashAmong([...all, next]) ? all : [...all, next]),
          [],
        );
        const party = event(...[wall[a].text, wall[b].text].sort(), { volume: loud });
        const expected = wall.map((now) =>
          party.start <= now.text && now.text < party.end
            ? loud
            : kept.find((one) => isOn(one, now))?.volume,
        );
        const all = runsInRoom(
          [weekly(...kept), party],
          { timeZone: zone },
          fromMs,
          fromMs + MINUTES * 60_000,
        );
        const wrong = expected.findIndex((value, minute) => {
          const wanted = wantedAt(all, 'volume', fromMs + minute * 60_000);
          const end = wanted ? (wanted.untilMs - fromMs) / 60_000 : Infinity;
          return (
            wanted?.value !== value ||
            (end < MINUTES && (expected[end] === value || expected[end - 1] !== value))
          );
        });
        expect(wall[wrong]).toBeUndefined();
      }),
      150,
    ));
});
