import { describe, expect, it } from 'vitest';
import { asking, type Ask } from '../../lists/ask';
import { dayText, hoursBetween, hoursIn } from './day-cells';
import type { Opening } from './reading';

/** The hours, or the choices of the question that it asks. */
function outcomeOf(read: (ask: Ask) => Opening[] | null) {
  const { openings, questions } = asking({}, (ask) => ({ openings: read(ask) }));
  return questions[0]?.choices.map(([, label]) => label) ?? (openings && dayText(openings));
}

describe('a day in one cell', () => {
  const read = (cell: string) => outcomeOf((ask) => hoursIn(cell, ask));

  it.each([
    ['9-5', '09:00 to 17:00'],
    ['9:00-5:00', '09:00 to 17:00'],
    ['09:00-5:00', '09:00 to 17:00'],
    ['8-8', '08:00 to 20:00'],
    ['10:00 - 10:00', '10:00 to 22:00'],
    ['12-5', '12:00 to 17:00'],
    ['9-5pm', '09:00 to 17:00'],
    ['9:00 AM – 9:30 PM', '09:00 to 21:30'],
    ['9:00\u202fAM\u2009–\u20099:30\u202fPM', '09:00 to 21:30'],
    ['9:00\uFFFDAM \uFFFD 9:30 PM', '09:00 to 21:30'],
    ['9am to 5pm', '09:00 to 17:00'],
    ['9 a.m. until 5 p.m.', '09:00 to 17:00'],
    ['9a-5p', '09:00 to 17:00'],
    ['0900-1700', '09:00 to 17:00'],
    ['9.30-17.30', '09:30 to 17:30'],
    ['9h30-18h', '09:30 to 18:00'],
    ['０９:００－１７:００', '09:00 to 17:00'],
    ['21:00-02:00', '21:00 to 02:00'],
    ['10:00-02:00', '10:00 to 02:00'],
    ['22-6', '22:00 to 06:00'],
    ['06:00-10:00', '06:00 to 10:00'],
    ['9:00-24:00', '09:00 to 00:00'],
    ['noon-midnight', '12:00 to 00:00'],
    ['9am - 12 noon', '09:00 to 12:00'],
    ['12am-12pm', '00:00 to 12:00'],
    ['CLOSED', 'closed'],
    ['24h', '24 hours'],
    ['Open 24 hours', '24 hours'],
    ['00:00-24:00', '24 hours'],
    ['9-12, 1-5', '09:00 to 12:00 and 13:00 to 17:00'],
    ['11-2 & 5-10', '11:00 to 14:00 and 17:00 to 22:00'],
    ['11:30-14:30\n17:00-23:00', '11:30 to 14:30 and 17:00 to 23:00'],
  ])('reads %j', (cell, hours) => expect(read(cell)).toBe(hours));

  it.each([
    ['7-11', ['07:00 to 11:00', '07:00 to 23:00', '19:00 to 23:00']],
    ['6-10', ['06:00 to 10:00', '06:00 to 22:00', '18:00 to 22:00']],
    ['9-12', ['09:00 to 00:00', '09:00 to 12:00', '21:00 to 00:00']],
    ['11-2', ['11:00 to 02:00', '11:00 to 14:00', '23:00 to 02:00']],
    ['5-10pm', ['05:00 to 22:00', '17:00 to 22:00']],
    ['10:00-11:00', ['10:00 to 11:00', '10:00 to 23:00']],
    ['09:00-05:00', ['09:00 to 17:00', '09:00 to 05:00']],
    ['17:00-11:00', ['17:00 to 23:00', '17:00 to 11:00']],
    ['00:00-00:00', ['24 hours', 'closed']],
  ])('asks about %j', (cell, choices) => expect(read(cell)).toEqual(choices));

  it.each(['5-Sep', 'Sep-05', '09-May', '2026-09-05', '9/5/2026', '05.09.2026', '46270', 'Sep-17'])(
    'asks what the date %j was',
    (cell) => expect(read(cell)).toContain('09:00 to 17:00'),
  );

  it.each([
    '9',
    '9-',
    '10-late',
    '9-25',
    '2026-09',
    '9:75-17',
    '13am-5pm',
    '9-5 (closed 12-1)',
    '9-5?',
    'open',
  ])('cannot read %j', (cell) =>
    expect(() => read(cell)).toThrow(`“${cell}” cannot be read as hours`),
  );
});

describe('a day in an Open and a Close cell', () => {
  const read = (open: string, close: string) => outcomeOf((ask) => hoursBetween(open, close, ask));

  it.each([
    ['9', '5', '09:00 to 17:00'],
    ['900', '1700', '09:00 to 17:00'],
    ['9:00:00 AM', '9:30:00 PM', '09:00 to 21:30'],
    ['0.375', '0.708333333333333', '09:00 to 17:00'],
    ['0,5', '1', '12:00 to 00:00'],
    ['0.875', '1.08333333', '21:00 to 02:00'],
    ['0', '1', '24 hours'],
    ['9.3', '17.3', '09:30 to 17:30'],
    ['18.00', '0.30', '18:00 to 00:30'],
    ['9:00', '1/1/1900 0:00', '09:00 to 00:00'],
    ['Closed', '', 'closed'],
    ['closed', 'Closed', 'closed'],
    ['24h', '-', '24 hours'],
    ['', '', null],
    ['9', '17.5', ['09:00 to 17:30', '09:00 to 17:50']],
  ])('reads %j and %j', (open, close, hours) => expect(read(open, close)).toEqual(hours));

  it('says which is missing', () => {
    expect(() => read('9:00', '')).toThrow('“9:00” has no closing time');
    expect(() => read('', '24')).toThrow('“24” has no opening time');
    expect(() => read('9:00', 'Closed')).toThrow('cannot be read');
  });
});
