import { expect, it } from 'vitest';
import { aPlayer, aTrack, START_S } from '../../testing/builders';
import {
  ago,
  countByState,
  DEFAULT_VIEW,
  filterPlayers,
  sortPlayers,
  viewFrom,
  viewParams,
} from './board-view';

const players = [
  aPlayer({
    foreignId: '1',
    title: 'Store 10',
    storeNumber: '10',
    volume: 9,
    typeId: 2,
    version: '4.10',
    mixName: 'B',
    lastCheckin: START_S - 5,
  }),
  aPlayer({
    foreignId: '2',
    title: 'store 2',
    storeNumber: '2',
    volume: null,
    lastCheckin: null,
    version: '4.9',
    track: null,
    mixName: 'C',
  }),
  aPlayer({
    foreignId: '3',
    title: 'Store 1',
    storeNumber: '30',
    volume: 80,
    zoneName: 'Café',
    model: 'D425',
    mixName: 'A',
    track: aTrack({ title: 'Amber' }),
  }),
];
const ids = (found) => found.map(({ foreignId }) => foreignId).join('');

it.each([
  ['player', '321'],
  ['store', '213'],
  ['type', '123'],
  ['state', '231'],
  ['checkin', '312'],
  ['version', '321'],
  ['mix', '312'],
  ['volume', '213'],
  ['track', '231'],
])('sorts naturally by %s', (sort, order) => {
  expect(ids(sortPlayers(players, sort, false))).toBe(order);
});

it('sorts downwards, with ties still in title order', () => {
  expect(ids(sortPlayers(players, 'state', true))).toBe('312');
  expect(ids(players)).toBe('123');
});

it('filters by state, change and words, ignoring case and accents', () => {
  const filtered = (view) =>
    ids(filterPlayers(players, { ...DEFAULT_VIEW, ...view }, new Map([['2-1', 'came-back']])));
  expect(filtered({})).toBe('123');
  expect(filtered({ filter: 'offline' })).toBe('2');
  expect(filtered({ filter: 'changed' })).toBe('1');
  expect(filtered({ query: 'CAFE d425' })).toBe('3');
  expect(filtered({ query: 'cafe', filter: 'offline' })).toBe('');
});

it('counts by state', () => {
  expect(countByState(players)).toEqual({ online: 2, offline: 1, pending: 0, 'shut-down': 0 });
});

it('lives in the address, which is empty by default and may hold nonsense', () => {
  const view = { query: 'a&b', filter: 'shut-down', filters: {}, sort: 'volume', descending: true };
  expect(viewParams(view)).toEqual({ q: 'a&b', state: 'shut-down', sort: 'volume', order: 'desc' });
  expect(viewFrom(viewParams(view))).toEqual(view);
  expect(viewParams(DEFAULT_VIEW)).toEqual({});
  expect(viewFrom({ state: 'x', sort: 'constructor' })).toEqual({
    query: '',
    filter: 'x',
    filters: {},
    sort: 'player',
    descending: false,
  });
  expect(viewFrom({ Q: 'a&b', state: 'Shut-Down', sort: 'Volume', order: 'DESC' })).toEqual(view);
});

it.each([
  [-5, 'just now'],
  [59, 'just now'],
  [60, '1 min ago'],
  [3599, '59 min ago'],
  [3600, '1 h ago'],
  [86_399, '23 h ago'],
  [86_400, '1 day ago'],
  [172_800, '2 days ago'],
])('writes %s s as %s', (seconds, text) => expect(ago(seconds)).toBe(text));
