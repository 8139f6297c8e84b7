import { expect, it } from 'vitest';
import { aPlayer } from '../../testing/builders';
import { aPass } from '../../testing/passes-app';
import { passesCsv } from './passes-csv';

it('exports each pass as text, and never its token', () => {
  const byKey = new Map([['1-1', aPlayer({ title: 'Quay - Bar', locationName: 'Quay' })]]);
  const pass = { ...aPass({ name: '=1+1', expiresAt: '2027-03-01T18:00:00Z' }), token: 'rtp_a' };
  expect(
    passesCsv([pass], byKey)
      .replace(/["\uFEFF]/g, '')
      .split('\r\n'),
  ).toEqual([
    'Pass,Status,Stores,Rooms,May,Made by,Made (UTC),Last used (UTC),Ends (UTC)',
    "'=1+1,Active,Quay,Quay - Bar; 1 not named,Volume; Skip,Demo Manager,2027-01-15 08:00:00,,2027-03-01 18:00:00",
    '',
  ]);
});
