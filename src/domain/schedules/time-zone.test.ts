import { describe, expect, it } from 'vitest';
import { linesOf } from '../history/plays';
import { instantOf, isTimeZone } from './time-zone';
import { wallMinuteOf, wallText } from './wall-time';
import { wallTimeIn, zonedLabel } from './wording';
import sample from './zdump-sample.txt?raw';
import { ZONE_DATA_VERSION } from './zone-data';

const [MINUTE_MS, DAY_MINUTES] = [60_000, 1440];
const utcOf = (wall, zone) => wallText(instantOf(wallMinuteOf(wall), zone) / MINUTE_MS);

describe('against zdump', () => {
  const [head, ...groups] = sample.trim().split(/\r?\n\r?\n/);
  const [version, firstYear, endYear] = head.split(/[ ,]/);
  const [first, end] = [firstYear, endYear].map((year) => wallMinuteOf(`${year}-01-01T00:00`));
  const minutesOf = (offset) =>
    Number(`${offset[0]}1`) * (Number(offset.slice(1, 3)) * 60 + Number(offset.slice(3)));
  /** Each stretch of one offset, in minutes of UTC. */
  const zones = groups.flatMap((group) => {
    const [names, ...lines] = group.split(/\r?\n/);
    const stretches = lines
      .map((line) => line.split(' '))
      .map(([day, time, offset]) => ({
        offset: minutesOf(offset),
        from:
          day === '-'
            ? first
            : wallMinuteOf(`${day}T${`${time}:00`.slice(0, 5)}`) - minutesOf(offset),
      }))
      .map((stretch, index, all) => ({ ...stretch, to: all[index + 1]?.from ?? end }));
    return names.split(' ').map((name) => ({ name, stretches }));
  });
  const wrongZones = (isRight) =>
    zones
      .filter(({ name, stretches }) => !stretches.every((...each) => isRight(name, ...each)))
      .map(({ name }) => name);

  it('has a sample of the same version, with every zone and link', () => {
    const names = new Set(zones.map(({ name }) => name));
    expect(version).toBe(ZONE_DATA_VERSION);
    expect([...names].filter((name) => !isTimeZone(name))).toEqual([]);
    expect(names.size).toBeGreaterThan(590);
  });

  it('reads the wall clock on both sides of each change, and in each week between', () =>
    expect(
      wrongZones((name, { offset, from, to }) => {
        const weeks = Array.from(
          { length: Math.ceil((to - from) / (7 * DAY_MINUTES)) },
          (_, week) => from + week * 7 * DAY_MINUTES,
        );
        return [...weeks, to - 1].every(
          (minute) => wallTimeIn(name, minute * MINUTE_MS) === wallText(minute + offset),
        );
      }),
    ).toEqual([]));

  it('finds when the wall first reaches each quarter of an hour around a change', () =>
    expect(
      wrongZones((name, { offset, from }, index, stretches) => {
        const before = stretches[index - 1]?.offset ?? offset;
        return Array.from({ length: 25 }, (_, step) => from + offset + (step - 12) * 15).every(
          (wall) =>
            !index ||
            instantOf(wall, name) / MINUTE_MS ===
              (wall - before < from ? wall - before : Math.max(wall - offset, from)),
        );
      }),
    ).toEqual([]));
});

it('keeps Vancouver on summer time in the winter of 2027', () => {
  const atIso = '2027-01-12T16:00Z';
  const atMs = Date.parse(atIso);
  expect([
    utcOf('2027-01-12T09:00', 'America/Vancouver'),
    zonedLabel(atMs, 'America/Vancouver', atMs, 'UTC'),
    linesOf({ timeZone: 'America/Vancouver', plays: [{ startedAt: atIso }], gaps: [] })[0].time,
  ]).toEqual(['2027-01-12T16:00', '9:00 AM MST', '09:00']);
});

it('knows summer time in the first and the last year that can be typed', () =>
  expect(
    ['2000-03-20', '2000-07-01', '2099-07-01', '2099-12-31'].map((day) =>
      utcOf(`${day}T09:00`, 'America/Chicago').slice(11),
    ),
  ).toEqual(['15:00', '14:00', '14:00', '15:00']));

it.each([
  ['america/VANCOUVER', '16:00'],
  ['Canada/Pacific', '16:00'],
  ['Asia/Calcutta', '03:30'],
  ['utc', '09:00'],
  ['EST', '14:00'],
  ['US/Pacific-New', '17:00'],
  ['Canada/East-Saskatchewan', '15:00'],
  ['SystemV/EST5EDT', '14:00'],
])('still takes %s, which may be stored', (zone, time) =>
  expect([isTimeZone(zone), utcOf('2027-01-12T09:00', zone).slice(11)]).toEqual([true, time]),
);

it('refuses an abbreviation that could mean several zones', () =>
  expect(['IST', 'BST', 'pst', 'constructor'].filter(isTimeZone)).toEqual([]));

it('names a zone by its letters only in the Americas, where they leave no doubt', () => {
  const atMs = Date.parse('2027-01-12T16:00Z');
  expect(
    ['America/Chicago', 'Asia/Shanghai', 'America/St_Johns', 'Europe/London', 'Etc/UTC'].map(
      (zone) => zonedLabel(atMs, zone, atMs, ''),
    ),
  ).toEqual(['10:00 AM CST', '12:00 AM GMT+8', '12:30 PM GMT-3:30', '4:00 PM GMT', '4:00 PM UTC']);
});
