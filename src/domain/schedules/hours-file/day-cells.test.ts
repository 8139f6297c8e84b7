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
    ['9-5', '9:00 AM to 5:00 PM'],
    ['9:00-5:00', '9:00 AM to 5:00 PM'],
    ['09:00-5:00', '9:00 AM to 5:00 PM'],
    ['8-8', '8:00 AM to 8:00 PM'],
    ['10:00 - 10:00', '10:00 AM to 10:00 PM'],
    ['12-5', '12:00 PM to 5:00 PM'],
    ['9-5pm', '9:00 AM to 5:00 PM'],
    ['9:00 AM – 9:30 PM', '9:00 AM to 9:30 PM'],
    ['9:00\u202fAM\u2009–\u20099:30\u202fPM', '9:00 AM to 9:30 PM'],
    ['9:00\uFFFDAM \uFFFD 9:30 PM', '9:00 AM to 9:30 PM'],
    ['9am to 5pm', '9:00 AM to 5:00 PM'],
    ['9 a.m. until 5 p.m.', '9:00 AM to 5:00 PM'],
    ['9a-5p', '9:00 AM to 5:00 PM'],
    ['0900-1700', '9:00 AM to 5:00 PM'],
    ['9.30-17.30', '9:30 AM to 5:30 PM'],
    ['9h30-18h', '9:30 AM to 6:00 PM'],
    ['０９:００－１７:００', '9:00 AM to 5:00 PM'],
    ['21:00-02:00', '9:00 PM to 2:00 AM'],
    ['10:00-02:00', '10:00 AM to 2:00 AM'],
    ['22-6', '10:00 PM to 6:00 AM'],
    ['06:00-10:00', '6:00 AM to 10:00 AM'],
    ['9:00-24:00', '9:00 AM to 12:00 AM'],
    ['noon-midnight', '12:00 PM to 12:00 AM'],
    ['9am - 12 noon', '9:00 AM to 12:00 PM'],
    ['12am-12pm', '12:00 AM to 12:00 PM'],
    ['CLOSED', 'closed'],
    ['24h', '24 hours'],
    ['Open 24 hours', '24 hours'],
    ['00:00-24:00', '24 hours'],
    ['9-12, 1-5', '9:00 AM to 12:00 PM and 1:00 PM to 5:00 PM'],
    ['11-2 & 5-10', '11:00 AM to 2:00 PM and 5:00 PM to 10:00 PM'],
    ['11:30-14:30\n17:00-23:00', '11:30 AM to 2:30 PM and 5:00 PM to 11:00 PM'],
  ])('reads %j', (cell, hours) => expect(read(cell)).toBe(hours));

  it.each([
    ['7-11', ['7:00 AM to 11:00 AM', '7:00 AM to 11:00 PM', '7:00 PM to 11:00 PM']],
    ['6-10', ['6:00 AM to 10:00 AM', '6:00 AM to 10:00 PM', '6:00 PM to 10:00 PM']],
    ['9-12', ['9:00 AM to 12:00 AM', '9:00 AM to 12:00 PM', '9:00 PM to 12:00 AM']],
    ['11-2', ['11:00 AM to 2:00 AM', '11:00 AM to 2:00 PM', '11:00 PM to 2:00 AM']],
    ['5-10pm', ['5:00 AM to 10:00 PM', '5:00 PM to 10:00 PM']],
    ['10:00-11:00', ['10:00 AM to 11:00 AM', '10:00 AM to 11:00 PM']],
    ['09:00-05:00', ['9:00 AM to 5:00 PM', '9:00 AM to 5:00 AM']],
    ['17:00-11:00', ['5:00 PM to 11:00 PM', '5:00 PM to 11:00 AM']],
    ['00:00-00:00', ['24 hours', 'closed']],
  ])('asks about %j', (cell, choices) => expect(read(cell)).toEqual(choices));

  it.each(['5-Sep', 'Sep-05', '09-May', '2026-09-05', '9/5/2026', '05.09.2026', '46270', 'Sep-17'])(
    'asks what the date %j was',
    (cell) => expect(read(cell)).toContain('9:00 AM to 5:00 PM'),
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
    ['9', '5', '9:00 AM to 5:00 PM'],
    ['900', '1700', '9:00 AM to 5:00 PM'],
    ['9:00:00 AM', '9:30:00 PM', '9:00 AM to 9:30 PM'],
    ['0.375', '0.708333333333333', '9:00 AM to 5:00 PM'],
    ['0,5', '1', '12:00 PM to 12:00 AM'],
    ['0.875', '1.08333333', '9:00 PM to 2:00 AM'],
    ['0', '1', '24 hours'],
    ['9.3', '17.3', '9:30 AM to 5:30 PM'],
    ['18.00', '0.30', '6:00 PM to 12:30 AM'],
    ['9:00', '1/1/1900 0:00', '9:00 AM to 12:00 AM'],
    ['Closed', '', 'closed'],
    ['closed', 'Closed', 'closed'],
    ['24h', '-', '24 hours'],
    ['', '', null],
    ['9', '17.5', ['9:00 AM to 5:30 PM', '9:00 AM to 5:50 PM']],
  ])('reads %j and %j', (open, close, hours) => expect(read(open, close)).toEqual(hours));

  it('says which is missing', () => {
    expect(() => read('9:00', '')).toThrow('“9:00” has no closing time');
    expect(() => read('', '24')).toThrow('“24” has no opening time');
    expect(() => read('9:00', 'Closed')).toThrow('cannot be read');
  });
});
