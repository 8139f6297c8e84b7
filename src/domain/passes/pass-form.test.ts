import { expect, it } from 'vitest';
import { CHAIN } from '../../testing/groups-app';
import { aPass } from '../../testing/passes-app';
import { storeIndexOf, storesIn } from '../schedules/group-stores';
import { cleaned, problemsIn } from '../shared/form';
import { PASS_ACTIONS } from './pass';
import { newExpiry, newPassFields, offeredEnd, passForEach, passIn, passRules } from './pass-form';

const ALL = [...PASS_ACTIONS];
const at = (local: string) => new Date(local).toISOString();
const NOW = Date.parse(at('2027-01-10T12:00'));
const fields = (changes = {}) => ({ ...newPassFields(['1-1'], ALL, NOW), name: 'Bar', ...changes });
const problems = (changes, open = ALL) =>
  problemsIn(passRules(fields(changes), open, NOW), fields(changes));

it('starts with volume and skip, to the end of the 90th day', () =>
  expect(passIn(fields(), ALL, ['1-1'])).toEqual({
    name: 'Bar',
    players: ['1-1'],
    may: ['volume', 'skip'],
    expiresAt: at('2027-04-10T23:59:59'),
  }));

it.each([
  [['skip', 'mix', 'read'], 'skip'],
  [['read'], 'read'],
])('starts one who may give %j with %s', (open, may) =>
  expect(newPassFields([], open, NOW).may).toBe(may),
);

it('sends a range and mixes only with their actions, and no action that is not open', () => {
  const given = { min: '', max: '70', mixes: 'Jazz\nSoul', hasEnd: false };
  expect(passIn(fields({ ...given, may: 'mix\nvolume' }), ALL, [])).toMatchObject({
    may: ['volume', 'mix'],
    volumeRange: { min: 0, max: 70 },
    mixes: ['Jazz', 'Soul'],
    expiresAt: null,
  });
  expect(passIn(fields(given), ['skip'], [])).toEqual({
    name: 'Bar',
    players: [],
    may: ['skip'],
    expiresAt: null,
  });
});

it.each([
  [{ name: ' ' }, 'name', 'Name is required'],
  [{ name: 'x'.repeat(256) }, 'name', 'at most 255'],
  [{ may: '' }, 'may', 'Tick at least one'],
  [{ may: 'mix' }, 'mixes', 'Tick at least one mix'],
  [{ may: 'mix', mixes: [...Array(51).keys()].join('\n') }, 'mixes', 'at most 50 mixes'],
  [{ min: '80', max: '70' }, 'min', 'above the highest'],
  [{ max: '0' }, 'max', 'from 1 to 100'],
  [{ lastDay: '' }, 'lastDay', 'required'],
  [{ lastDay: '2027-01-09' }, 'lastDay', 'has passed'],
  [{ lastDay: '0027-01-09' }, 'lastDay', 'four-digit year'],
])('refuses %j', (changes, field, words) =>
  expect(problems(changes)).toEqual({ [field]: expect.stringContaining(words) }),
);

it.each([{ lastDay: '2027-01-10' }, { hasEnd: false, lastDay: '' }, { may: 'skip', max: 'x' }])(
  'takes %j',
  (changes) => expect(problems(changes)).toEqual({}),
);

it('makes one line of a pasted name', () => {
  const typed = fields({ name: 'Late\tshift ' });
  expect(cleaned(typed, passRules(typed, ALL, NOW)).name).toBe('Late shift');
});

it('names each store’s pass after it, where that fits', () => {
  const stores = storesIn(['1-3', '1-1'], storeIndexOf(CHAIN));
  const made = (name) =>
    passForEach(fields({ name }), ALL, stores).map((one) => [one.name, one.players]);
  expect(made('Staff')).toEqual([
    ['Staff, Albany', ['1-1', '1-2']],
    ['Staff, Boston', ['1-3']],
  ]);
  expect(made('x'.repeat(250))[0][0]).toBe('x'.repeat(250));
});

it.each([
  ['2026-12-01T10:00', '2027-03-01T18:00', '2027-03-01'],
  ['2026-01-01T10:00', '2027-01-12T23:59', '2027-04-10'],
  ['2026-12-01T10:00', '2026-12-31T23:59', '2027-02-09'],
  ['2027-01-10T10:00', '2027-01-10T23:59', '2027-01-10'],
])('offers a pass from %s to %s the end %s', (from, to, lastDay) =>
  expect(offeredEnd(aPass({ createdAt: at(from), expiresAt: at(to) }), NOW)).toEqual({
    hasEnd: true,
    lastDay,
  }),
);

it('keeps the minute of an end whose day is kept, unless it has passed', () => {
  const expiry = (end, lastDay, hasEnd = true) =>
    newExpiry(aPass({ expiresAt: at(end) }), { hasEnd, lastDay }, NOW);
  expect(expiry('2027-03-01T18:00', '2027-03-01')).toBeUndefined();
  expect(expiry('2027-03-01T18:00', '2027-03-01', false)).toBeNull();
  expect(expiry('2027-01-10T09:00', '2027-01-10')).toBe(at('2027-01-10T23:59:59'));
  expect(offeredEnd(aPass(), NOW).hasEnd).toBe(false);
});
