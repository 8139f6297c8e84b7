import { expect, it } from 'vitest';
import { CHAIN } from '../../testing/groups-app';
import { aPass } from '../../testing/passes-app';
import { playerKey } from '../players/player';
import { passAddress } from './pass-address';
import { passChangesCsv } from './pass-csv';
import { actionText, endLabel, roomsText, troubleText } from './pass-wording';

const BY_KEY = new Map(CHAIN.map((player) => [playerKey(player), player]));

it.each([
  [undefined, 'https://portal.example/pass#rtp_a-b'],
  ['/pass?sandbox=acme', 'https://portal.example/pass?sandbox=acme#rtp_a-b'],
  ['http://laptop.example:5173/pass', 'http://laptop.example:5173/pass#rtp_a-b'],
])('puts the token in the fragment of %s', (passPageUrl, address) =>
  expect(passAddress('rtp_a-b', { passPageUrl }, 'https://portal.example')).toBe(address),
);

it.each([
  [{}, 'Albany: Bar · Patio'],
  [{ name: 'Staff, Albany' }, 'Bar · Patio'],
  [{ players: ['1-3', '1-1', '1-2'] }, '3 rooms: Albany · Boston'],
  [{ players: ['1-1', '9-9'] }, '2 rooms: Albany'],
  [{ players: ['9-9'] }, '1 room'],
  [{ players: [] }, 'No rooms left'],
])('names the rooms of %j', (changes, words) =>
  expect(roomsText(aPass(changes), BY_KEY)).toBe(words),
);

it.each([
  ['volume', {}, 'Volume'],
  ['volume', { volumeRange: { min: 0, max: 70 } }, 'Volume up to 70%'],
  ['volume', { volumeRange: { min: 20, max: 70 } }, 'Volume 20–70%'],
  ['mix', { mixes: ['Jazz', 'Soul'] }, 'Mixes: Jazz, Soul'],
  ['mix', { mixes: [...'abcde'] }, '5 mixes'],
])('words %s with %j', (action, changes, words) =>
  expect(actionText(action, aPass(changes))).toBe(words),
);

it('gives the time of an end only where that is not the end of its day', () => {
  expect(endLabel(new Date('2027-03-01T23:59:59').toISOString())).toBe('Mar 1, 2027');
  expect(endLabel(new Date('2027-03-01T18:00').toISOString())).toMatch(/Mar 1, 2027, 6:00\sPM/);
});

it.each([
  [{ status: 'stopped' }, 'when you turn Autopilot on'],
  [{ status: 'stopped', madeBy: { name: 'Ann', isCaller: false } }, 'Ann has Autopilot off'],
  [{ missing: ['1-3'] }, 'lost 1 room'],
  [{ missing: ['1-3'], players: [] }, 'does nothing'],
])('says what is wrong with %j', (changes, words) =>
  expect(troubleText(aPass(changes))).toContain(words),
);

it('exports a name as text, and never as a formula', () => {
  const change = { player: '1-2', kind: 'skip', value: 'Amber', source: 'pass', by: '=1+1' };
  expect(passChangesCsv([{ ...change, at: '2027-01-10T12:00:00Z' }], BY_KEY).split('\r\n')[1]).toBe(
    `"2027-01-10 12:00:00","'=1+1","Albany","Patio","Skipped “Amber”","Yes"`,
  );
});
