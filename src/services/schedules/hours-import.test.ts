import fc from 'fast-check';
import { NEVER, of } from 'rxjs';
import { describe, expect, it } from 'vitest';
import { overlapIn } from '../../domain/schedules/hours-checks';
import { clockText } from '../../domain/schedules/hours-file/clock-times';
import { hoursCsv } from '../../domain/schedules/hours-file/export';
import { hoursImporterFor, hoursTableOf, playersAt } from '../../testing/hours-import';
import { workbookOf } from '../../testing/workbook';

const PLAYERS = playersAt([
  ['12', 'Aspen'],
  ['0042', 'Boise'],
  ['77', 'Café Nord'],
]);
const [ASPEN, BOISE] = ['12: Aspen', '0042: Boise'];
const ALL_WEEK = [1, 2, 3, 4, 5, 6, 7];
const TEN_TO_SIX = [{ days: ALL_WEEK, start: '10:00', end: '18:00' }];
const CHRISTMAS = { date: '2020-12-25', yearly: true };
const EVE = { date: '2027-12-24', start: '09:00', end: '14:00' };
const USUAL = 'Mon to Fri 9:00 AM to 5:00 PM; Sat, Sun closed';

const importer = (table = hoursTableOf()) => hoursImporterFor(PLAYERS, table);
const inheriting = () =>
  importer(
    hoursTableOf({
      players: ['1-1', '1-2'],
      timeZone: 'America/Denver',
      week: TEN_TO_SIX,
      dates: [EVE, CHRISTMAS],
      own: { dates: [EVE] },
    }),
  );

describe('layouts', () => {
  it.each([
    ['Store,Mon,Tue,Wed,Thu,Fri,Sat,Sun', '12,9-5,9-5,9-5,9-5,9-5,closed,closed'],
    ['Opening hours, 2027', '', 'WEEKENDS;NAME;MON-FRI', '', 'Closed;aspen;9-5'],
    ['Store #\tMon to Fri open\tMon to Fri close\tSat & Sun', '#12\t9\t5\tclosed'],
    ['Store,Weekdays,,Weekend,', ',Open,Close,Open,Close', '12,9am,5pm,Closed,'],
    ['Day|Open|Close|Store', 'Mon-Fri|9|5|12', 'Saturday|closed||12', 'Su|closed||12'],
    ['store_id,day_of_week,open_time,close_time,closed', '12,M-F,9,5,no', '12,Sa/Su,9,5,yes'],
    ['```', '| Store | Mon-Fri | Sat-Sun |', '|:--|--|--|', '| 12 | 9-5 | closed |', '```'],
    ['Store,Hours', '12,"Mon-Fri: 9-5, Sat-Sun: closed"'],
    ['Store    Mon-Fri    Sat-Sun', '12       9 to 5     Closed'],
    ['Store, Mon-Fri, Sat-Sun', '12, 9-5, closed', 'Store, Mon-Fri, Sat-Sun'],
  ])('reads %j', (...lines) => {
    expect(importer().type(...lines)).toMatchObject({
      to: { [ASPEN]: USUAL },
      asked: [],
      problems: [],
      unknown: [],
    });
  });

  it('takes a second row of a day for a second opening', () => {
    const { edits } = importer().type('Store,Day,Open,Close', '12,Daily,11am,2pm', '12,Fri,17,23');
    expect(edits[0]?.week).toEqual([
      { days: [1, 2, 3, 4, 6, 7], start: '11:00', end: '14:00' },
      { days: [5], start: '11:00', end: '14:00' },
      { days: [5], start: '17:00', end: '23:00' },
    ]);
  });

  it('asks whose the rows under a merged cell are', () => {
    const { type, choose } = importer();
    type('Store,Day,Hours', '12,Mon-Fri,9-5', ',Sat-Sun,closed');
    expect(choose('The store above it').to).toEqual({ [ASPEN]: USUAL });
  });

  it('reads Excel’s time cells, and asks about what it made a date of', async () => {
    const time = (hour: number) => ({ days: hour / 24, as: 'time' }) as const;
    const { open, choose } = importer();
    const { to, asked, problems } = await open(
      workbookOf({
        Hours: [
          [],
          ['Store', 'Mon-Fri open', 'Mon-Fri close', 'Sat-Sun'],
          [12, time(9), { days: 0.708333333333333, as: 'time' }, 'Closed'],
          [42, time(0), { days: 1, as: 'duration' }, '24h'],
          [],
          [77, 0.375, time(2), { days: 46270, as: 'date' }],
        ],
      }),
    );
    expect([to, problems]).toEqual([{ [ASPEN]: USUAL, [BOISE]: 'Every day 24 hours' }, []]);
    expect(asked).toEqual([
      '“2026-09-05” looks like hours that a spreadsheet turned into a date. Which hours did you mean? (Row 6)',
    ]);
    expect(choose('9:00 AM to 5:00 PM').to['77: Café Nord']).toBe(
      'Mon to Fri 9:00 AM to 2:00 AM; Sat, Sun 9:00 AM to 5:00 PM',
    );
  });

  it('asks which sheet, and says what it does not read', async () => {
    const sheet = (hours: string) => [['Hours'], ['Store', 'Daily', 'Phone'], [12, hours, 5]];
    const { open, choose } = importer();
    const { asked } = await open(workbookOf({ Summer: sheet('8-8'), Winter: sheet('9-5') }));
    expect(asked).toEqual(['Which sheet has the hours?']);
    expect(choose('Winter')).toMatchObject({
      to: { [ASPEN]: 'Every day 9:00 AM to 5:00 PM' },
      leftOut: ['The sheet “Summer”', 'Hours', 'The column “Phone”'],
    });
  });

  it.each([
    ['12,9-5\n13,9-5', 'has no headings for hours'],
    ['Mon,Tue\n9-5,9-5', 'has no column of stores'],
    ['Store,Mon\n', 'has no rows under its headings'],
    ['Store,Mon close\n12,5', 'has the column “Mon close”, but none for its opening time'],
    ['Store,Sat,Sun\n12,9-5,closed\nStore,Sun,Sat\n77,closed,9-5', 'has other headings in row 3'],
    [`Store,Mon\n${'12,9-5\n'.repeat(20_001)}`, 'has more than 20,000 rows'],
    [`Store,Mon\n${'1-200,9-5\n'.repeat(101)}`, 'has more than 20,000 store numbers'],
    [`Store,Mon${',x'.repeat(1000)}\n12,9-5`, 'has more than 1,000 columns'],
    ['x'.repeat(6_000_000), 'is larger than 5 MB'],
  ])('refuses table %#', (text, why) => expect(importer().type(text).refusal).toContain(why));
});

describe('questions', () => {
  it('asks once for the cells that are alike, and changes nothing until then', () => {
    const { type, choose } = importer();
    expect(type('Store,Daily', '12,7-11', '42,7 to 11')).toMatchObject({
      edits: [],
      asked: ['Which hours are “7-11”? (Row 2 and 1 other)'],
      undecided: [`Row 2 (${ASPEN})`, `Row 3 (${BOISE})`],
    });
    expect(Object.values(choose('7:00 AM to 11:00 PM').to)).toEqual(
      Array(2).fill('Every day 7:00 AM to 11:00 PM'),
    );
  });

  it('leaves out the rows that it is told to', () => {
    const { type, choose } = importer();
    type('Store,Daily', '12,7-11');
    expect(choose('Leave this row out')).toMatchObject({ edits: [], asked: [] });
  });

  it.each([
    ['Store,Mon-Fri,Sat-Sun', '12,9-5,'],
    ['Store,Mon-Fri,Sat-Sun', '12,9-5,-'],
    ['Store,Mon-Fri', '12,9-5'],
  ])('never takes a day without hours for closed: %j %j', (...lines) => {
    const answered = (label: string, { type, choose } = inheriting()) => {
      expect(type(...lines).edits).toEqual([]);
      return choose(label);
    };
    const keep = 'The hours that the store has now';
    expect(answered('Closed').to[ASPEN]).toBe(USUAL);
    expect(answered(keep).edits[0]?.week).toContainEqual({ ...TEN_TO_SIX[0], days: [6, 7] });
    expect(answered(keep, importer()).problems).toEqual([
      `Row 2 (${ASPEN}): Saturday has no hours, and the store has none to keep.`,
    ]);
  });

  it('asks about a zone that two places have, and about a column that may be a sales zone', () => {
    const { type, choose } = importer();
    expect(type('Store,Zone', '12,Portland', '42,Eastern').edits).toEqual([]);
    expect(choose('Yes').asked).toEqual(['Which time zone is “Portland”? (Row 2)']);
    expect(choose('Los Angeles (Pacific, GMT-8)').edits).toEqual([
      { timeZone: 'America/Los_Angeles' },
      { timeZone: 'America/New_York' },
    ]);
  });

  it('asks about the order of a date, a missing year and missing hours', () => {
    const { type, choose } = importer();
    type(
      'Store,Holidays',
      '12,"03/04/2027 9-5, Dec 24, 2027: 9am-2pm, 29 Feb closed; 4 July yearly"',
    );
    ['3 April', 'Only the next time'].forEach(choose);
    expect(choose('Closed').edits[0]?.addDates).toEqual([
      { date: '2027-04-03', start: '09:00', end: '17:00' },
      EVE,
      { date: '2028-02-29' },
      { date: '2027-07-04', yearly: true },
    ]);
  });

  it('asks where a number and a name are of two stores', () => {
    const { type, choose } = importer();
    expect(type('Store number,Name,Daily', '12,Boise,9-5').asked).toEqual([
      'Which store is “12, Boise”? (Row 2)',
    ]);
    expect(Object.keys(choose(BOISE).to)).toEqual([BOISE]);
  });
});

describe('rows that cannot be used', () => {
  it('names each by its number in the file, its store and the cause', () => {
    const { problems, unknown, to } = importer().type(
      'Hours',
      '',
      'Store,Mon-Fri,Sat,Sun',
      '12,"9-12\n1-5",soon,closed',
      '',
      '42,9-5,21:00-03:00,2am-5pm',
      '99,9-5,9-5,9-5',
      ',9-5,9-5,9-5',
      '77,9-12, 1-5,9-5,9-5',
    );
    expect([to, unknown]).toEqual([{}, ['Row 7: 99']]);
    expect(problems).toEqual([
      'Row 8: “9-5, 9-5, 9-5” names no store.',
      expect.stringContaining(`Row 4 (${ASPEN}): “soon” cannot be read as hours.`),
      `Row 6 (${BOISE}): Saturday 9:00 PM to 3:00 AM and Sunday 2:00 AM to 5:00 PM overlap.`,
      expect.stringContaining('Row 9 (77: Café Nord): It has more cells than the header.'),
    ]);
  });

  it('names a repeated store, and takes it only if its rows agree', () => {
    expect(
      importer().type('Store,Daily', '12,9-5', '42,9-5', 'Aspen,8-8', '42,9am-5pm'),
    ).toMatchObject({
      edits: [{ week: [{ start: '09:00' }] }],
      problems: [`Rows 2, 4 (${ASPEN}): The store appears more than once, with different hours.`],
      leftOut: [`Rows 3, 5 (${BOISE}) say the same, and count once`],
    });
  });

  it('takes no range of dates for one day and its hours', () => {
    const { problems } = importer().type(
      'Store,Special days',
      '12,24 Dec 2027 - 26 Dec 2027 closed',
    );
    expect(problems).toEqual([expect.stringContaining('has several dates')]);
  });

  it('leaves the whole store as it is for one bad day', () => {
    const { edits, problems } = inheriting().type(
      'Store,Day,Hours',
      '12,Daily,9-5',
      '12,Funday,9-5',
    );
    expect([edits, problems]).toEqual([
      [],
      [`Row 3 (${ASPEN}): “Funday” is not a day of the week.`],
    ]);
  });
});

describe('what changes', () => {
  it('sets only the parts that differ, so that the rest are still inherited', () => {
    const { edits, unchanged } = inheriting().type(
      'Store,Time zone,Daily,Special days',
      '12,Mountain,10-6,25 Dec every year: closed; 1 Jan 2028 closed',
      '42,,,',
    );
    expect([edits, unchanged]).toEqual([
      [{ addDates: [{ date: '2028-01-01' }], removeDates: [EVE] }],
      1,
    ]);
  });

  it('says that an inherited special day stays', () => {
    expect(inheriting().type('Store,Special days', '12,none')).toMatchObject({
      edits: [{ removeDates: [EVE] }],
      keepingInherited: [ASPEN],
    });
  });

  it('closes a store all week without making it inherit', () => {
    expect(inheriting().type('Store,Daily', '12,closed').edits).toEqual([
      { week: [{ days: ALL_WEEK }] },
    ]);
  });
});

describe('an export', () => {
  it('has a row for each store, which no spreadsheet takes for a formula or a date', () => {
    const players = playersAt([['0042', '=1+1']]);
    const table = hoursTableOf({
      players: ['1-1'],
      week: [{ days: [1], start: '09:00', end: '17:00' }],
      dates: [CHRISTMAS],
    });
    expect(
      hoursCsv([...players, ...players], table)
        .split('\r\n')
        .slice(1),
    ).toEqual([
      `"\t0042","'=1+1","","09:00 to 17:00",${'"closed",'.repeat(6)}"25 Dec every year: closed"`,
      '',
    ]);
  });

  const time = fc
    .oneof(
      fc.nat(47).map((half) => half * 30),
      fc.nat(1439),
    )
    .map(clockText);
  const times = fc.record({ start: time, end: time });
  const anyHours = fc
    .record({
      timeZone: fc.constantFrom(null, 'UTC', 'America/Detroit', 'Asia/Calcutta', 'Etc/GMT+5'),
      week: fc.array(
        fc
          .tuple(fc.integer({ min: 1, max: 7 }), times)
          .map(([day, some]) => ({ days: [day], ...some })),
        { maxLength: 5 },
      ),
      dates: fc.array(
        fc
          .tuple(
            fc.constantFrom('2028-02-29', '2027-03-04'),
            fc.boolean(),
            fc.oneof(times, fc.constant({})),
          )
          .map(([date, yearly, some]) => ({ date, yearly, ...some })),
        { maxLength: 3 },
      ),
    })
    .filter((hours) => !overlapIn(hours));

  it('changes nothing and asks nothing when it is imported again', () => {
    const players = playersAt([
      ['42', 'Aspen'],
      ['0042', 'Aspen'],
      ['7', 'Boise'],
      ['7', '=Nord, "2nd"; floor'],
      ['', '-Dover'],
      ['A-1', 'Store 7'],
    ]);
    const keys = players.map((_, index) => `1-${index + 1}`);
    fc.assert(
      fc.property(anyHours, (hours) => {
        const table = hoursTableOf({ players: keys, ...hours });
        expect(hoursImporterFor(players, table).type(hoursCsv(players, table))).toMatchObject({
          unchanged: 6,
          asked: [],
          leftOut: [],
          keepingInherited: [],
        });
      }),
      { numRuns: 100 },
    );
  });
});

describe('saving', () => {
  it('sends equal changes once, and starts afresh', async () => {
    const { type, save, server, hours } = importer();
    server.reply = () => of(['A short day']);
    type('Store,Daily', '12,10-6', '42,10am-6pm');
    expect(await save()).toMatchObject({ saved: [ASPEN, BOISE], warnings: ['A short day'] });
    expect(server.sent).toEqual([[{ players: ['1-1', '1-2'], week: TEN_TO_SIX }]]);
    expect(hours.state$.value.text).toBe('');
  });

  it('saves nothing that a colleague’s change has made other than it was shown', async () => {
    const { type, save, server, hours } = importer();
    type('Store,Daily', '12,9-5');
    const ofPage = server.table;
    server.table = hoursTableOf({ players: ['1-1'], week: TEN_TO_SIX });
    expect([await save(), server.sent]).toEqual([null, []]);
    hours.compareWith([...PLAYERS], ofPage);
    expect(hours.state$.value.preview?.changes[0]?.lines[0]?.from).toBe('10:00 AM to 6:00 PM');
    expect((await save())?.saved).toEqual([ASPEN]);
  });

  it('sends once for two presses', () => {
    const { type, server, hours } = importer();
    server.reply = () => NEVER;
    type('Store,Daily', '12,9-5');
    [1, 2].forEach(() => hours.save().subscribe());
    expect(server.sent).toHaveLength(1);
  });
});
