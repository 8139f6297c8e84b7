import { expect, it } from 'vitest';
import { isOnline } from '../../src/domain/players/player';
import { aPlayer, START_S } from '../../src/testing/builders';
import { ApiTime } from './api-time';

const MONTH = 30 * 1440;

/**
 * Lists five minutes apart, with every time in minutes. `date` and `own` are how far `Date` and the
 * machine are ahead, and `checkins` are each player's, by default one that has just checked in.
 */
function read(...lists: { date?: number; own?: number; checkins?: number[] }[]) {
  const now = { minute: 0, own: 0, date: 0 };
  const secondsOf = (minute) => START_S + minute * 60;
  const apiTime = new ApiTime({
    clock: { now: () => secondsOf(now.minute + now.own) * 1000 },
    monotonicNow: () => now.minute * 60_000,
    clockWatch: {
      fault: () => (now.own === now.date ? undefined : {}),
      steadyNow: () => secondsOf(now.minute + now.own) * 1000,
    },
  });
  return lists.map(({ date = 0, own = 0, checkins }, index) => {
    const minute = index * 5;
    Object.assign(now, { minute, own, date });
    const { rows, isSure } = apiTime.stamp({
      rows: (checkins ?? [minute]).map((checkin, id) =>
        aPlayer({
          foreignId: String(id),
          lastCheckin: secondsOf(checkin),
          reportedAtS: secondsOf(minute + date),
          receivedAtMs: secondsOf(minute + own) * 1000,
        }),
      ),
    });
    const states = rows.map((player) => (isOnline(player) ? 'up' : 'down'));
    return [(rows[0].reportedAtS - START_S) / 60, ...states, ...(isSure ? [] : ['?'])].join(' ');
  });
}

it.each([20, -20, 10, MONTH])('overrules a Date that turns %i minutes off', (date) =>
  expect(read({}, { date }, { date }, {})).toEqual(['0 up', '5 up', '10 up', '15 up']),
);

it('overrules a Date that is wrong from the start', () =>
  expect(read({ date: 20 }, { date: 20 })).toEqual(['0 up', '5 up']));

it('overrules a Date that creeps away', () => {
  const lists = Array.from({ length: 30 }, (_, date) => ({ date }));
  expect(read(...lists).slice(-2)).toEqual(['140 up', '145 up']);
});

it('goes by Date where the machine is wrong, from the second list if it was so at the start', () => {
  expect(read({}, { own: MONTH }, { own: -MONTH })).toEqual(['0 up', '5 up', '10 up']);
  expect(read({ own: 180 }, { own: 180 })).toEqual(['0 up ?', '5 up']);
});

it('keeps its time when both go wrong alike', () =>
  expect(read({}, { date: 20, own: 20 })).toEqual(['0 up', '5 up']));

it('keeps its time while no player checks in', () => {
  const checkins = [0];
  expect(read({}, { date: MONTH, checkins }, { date: -20, checkins })).toEqual([
    '0 up',
    '5 up',
    '10 up',
  ]);
});

it('believes a leap of the API’s whole clock only from the second list', () => {
  const leapt = (minute) => ({ date: 600, checkins: [600 + minute] });
  expect(read({}, leapt(5), {})).toEqual(['0 up', '605 up ?', '10 up']);
  expect(read({}, leapt(5), leapt(10))).toEqual(['0 up', '605 up ?', '610 up']);
});

it('makes no outage of a cache that repeats one reply', () => {
  const repeats = [5, 10, 15, 20].map((minute) => ({ date: -minute, checkins: [0] }));
  expect(read({}, ...repeats, {}).slice(-2)).toEqual(['0 up', '25 up']);
});

it('takes a player whose check-ins keep moving for online, however old they seem, until they stop', () => {
  const late = [0, 5, 10, 15, 15, 15, 15].map((minute, index) => ({
    checkins: [index * 5, minute - 60],
  }));
  expect(read(...late).map((line) => line.split(' ')[2])).toEqual([
    ...['down', 'down'],
    ...['up', 'up', 'up', 'up'],
    'down',
  ]);
});

it('does not take a check-in that goes back and forth for one that moves', () => {
  const lists = [-90, -60, -90, -60].map((minute, index) => ({ checkins: [index * 5, minute] }));
  expect(read(...lists).filter((line) => !line.endsWith('up down'))).toEqual([]);
});
