import { expect, it } from 'vitest';
import { aPlayer, START_S } from '../../testing/builders';
import { filterPlayers, viewFrom, viewParams } from './board-view';
import { facetContext, facetOptions, filterText, passing } from './facets';

const down = (seconds) => ({ lastCheckin: START_S - seconds });
const players = [
  { version: '5.4.0', model: '05/08', volume: 20, storeNumber: '120' },
  { version: '5.4.2', model: '05/08', volume: 60, mixId: '7', mixName: 'Happy Hour' },
  { version: '5.4.2', model: '05/08', volume: 90, storeNumber: '0012' },
  { version: '5.10.0', model: '05/08', muted: true, volume: 0 },
  { version: '5.4.0', typeId: 2, mixName: 'NO_LIST', track: null },
  { version: '', typeId: 2, track: null },
  { version: '5.4.0', model: 'D425', ...down(901), muted: true },
  { version: '5.3.9', model: 'D425', ...down(7 * 86_400) },
  { version: '5.3.9', model: '05/08', lastCheckin: null },
].map((fields, index) => aPlayer({ foreignId: String(index + 1), storeNumber: '', ...fields }));
const groups = [{ kind: 'group', name: 'North', players: ['1-2', '1-7', '1-404'] }];
const context = facetContext(players, groups);
const found = (params) =>
  passing(filterPlayers(players, viewFrom(params), new Map()), viewFrom(params).filters, context)
    .map(({ foreignId }) => foreignId)
    .join('');

it.each([
  [{ version: '5.4.0' }, '157'],
  [{ version: 'none' }, '6'],
  [{ mix: 'Happy Hour' }, '2'],
  [{ mix: 'No playlist' }, '5'],
  [{ type: '2' }, '56'],
  [{ model: 'D425', version: '5.3.9' }, '8'],
  [{ volume: '20-60' }, '125689'],
  [{ outside: '30-60' }, '13'],
  [{ offline: 'hour' }, '7'],
  [{ offline: 'longer' }, '8'],
  [{ offline: 'never' }, '9'],
  [{ issue: 'muted' }, '4'],
  [{ issue: 'silent' }, '6'],
  [{ issue: 'no-playlist' }, '5'],
  [{ issue: 'outdated' }, '19'],
  [{ group: 'North' }, '27'],
  [{ group: 'north', state: 'online' }, '2'],
  [{ group: 'Somebody else’s' }, ''],
  [{ volume: '90-20' }, ''],
  [{ state: 'Offline' }, '789'],
  [{ STATE: 'offline' }, '789'],
  [{ state: 'ALL' }, '123456789'],
  [{ state: 'ofline' }, ''],
  [{ state: ' ' }, ''],
  [{ Mix: 'happy HOUR' }, '2'],
  [{ model: 'd425' }, '78'],
  [{ version: 'None' }, '6'],
  [{ offline: 'Never' }, '9'],
  [{ issue: 'MUTED' }, '4'],
  ...['version', 'mix', 'type', 'model', 'offline', 'issue', 'volume', 'outside', 'q'].flatMap(
    (name) => ['nonsense', '???'].map((value) => [{ [name]: value }, '']),
  ),
])('filters by %j', (params, ids) => expect(found(params)).toBe(ids));

it.each([
  ['5.4.0', '157'],
  ['5.4', '12357'],
  ['happy hour', '2'],
  ['store 3', '3'],
  ['12', '31'],
  ['#12', '3'],
  ['Store 12', '31'],
])('finds “%s”, with the store of that very number first', (q, ids) =>
  expect(found({ q })).toBe(ids),
);

it('counts each choice under every other filter, and keeps the chosen one on offer', () => {
  const counts = (filters, name) =>
    facetOptions(players, filters, context)[name].map(({ text, count }) => `${text}: ${count}`);
  expect(counts({ model: 'D425', version: '5.4.0' }, 'version')).toEqual(['5.3.9: 1', '5.4.0: 1']);
  expect(counts({ version: '5.4.0' }, 'type')).toEqual(['Computer: 1', 'Music box: 2']);
  expect(counts({ version: '9' }, 'version')).toContain('9: 0');
  expect(counts({}, 'offline')).toEqual(['Under an hour: 1', 'Over a week: 1', 'Never seen: 1']);
});

it('finds a player at volume 0 by its volume, and never as outside a range', () => {
  const count = (filters) => passing([aPlayer({ volume: 0 })], filters, context).length;
  expect([{ volume: '0-20' }, { outside: '40-80' }].map(count)).toEqual([1, 0]);
});

it('shows a value in another letter case as the choice that it is', () => {
  expect(facetOptions(players, { issue: 'MUTED' }, context).issue).toContainEqual({
    value: 'MUTED',
    text: 'Muted',
    count: 1,
  });
  expect(filterText('offline', 'NEVER')).toBe('Time offline: Never seen');
  const twins = ['Brunch', 'BRUNCH'].map((mixName) => aPlayer({ mixId: '1', mixName }));
  expect(facetOptions(twins, {}, context).mix).toEqual([
    { value: 'Brunch', text: 'Brunch', count: 2 },
  ]);
});

it('keeps the filters in the address', () => {
  const params = { version: '5.4.0', mix: 'A&B', volume: '10-20', group: 'North' };
  expect(viewParams(viewFrom({ ...params, colour: 'red' }))).toEqual(params);
});

it('takes no text of an address for a label of ours', () => {
  expect(filterText('offline', 'constructor')).toBe('Time offline: constructor');
  expect(filterText('outside', '30-60')).toBe('Volume outside 30–60%');
});
