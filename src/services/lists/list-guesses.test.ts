import { describe, expect, it } from 'vitest';
import { runCsv } from '../../domain/board/bulk-report';
import { importerFor } from '../../testing/lists';
import { workbookOf } from '../../testing/workbook';

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, step) => `${from + step}`);
const NAMES = {
  501: 'Fernway Market 501, Madison',
  502: 'Fernway Market 502, Boise',
  7: 'Route 66 Diner',
  8: 'Café Zoë',
  9: 'Airport',
  10: 'Airport',
};
/** Nearly any number is one of its stores, so a wrong reading picks a wrong store. */
const chain = () => importerFor(range(1, 1400), [], NAMES);
const exactly = (numbers) => ({ matched: numbers.split(' '), asked: [], unknown: [] });
const windows1252 = (text) => Buffer.from(text.replaceAll('–', '\x96'), 'latin1');

describe('a store’s name', () => {
  it.each([
    ['Store,Manager,Volume\nFernway Market 501,Al,60', '501'],
    ['Store,Manager,Volume\n501 Madison,Al,60\n12 Aspen,Bo,40', '501 12'],
    ['Name,Volume\n"Fernway Market 501, Madison",60\nroute 66 diner,40', '501 7'],
    ['Fernway Market 501, Madison\nFernway Market 502, Boise', '501 502'],
    ['Fernway Market 501, Madison', '501'],
    ['fernway market 502 and Fernway Market 501, 12', '502 501 12'],
    ['501 Madison', '501'],
    ['Cafe Zoe\n12', '8 12'],
    ['1. Route 66 Diner\n2. Café Zoë', '7 8'],
    ['7,Route 66 Diner\n8,Café Zoë', '7 8'],
  ])('is a match in %j', (text, numbers) =>
    expect(chain().type(text)).toMatchObject(exactly(numbers)),
  );

  it('is asked about where two stores have it', () => {
    const { type, choose } = chain();
    expect(type('Airport')).toMatchObject({ matched: [], asked: ['Which store is “Airport”?'] });
    expect(choose('10: Airport').matched).toEqual(['10']);
  });

  it('finds a store that has no number', () => {
    const { type, list } = importerFor(['', '2'], [], { '': 'Harborside' });
    type('Harborside');
    expect(list.state$.value.match.matched.flatMap(({ players }) => players)).toMatchObject([
      { locationName: 'Harborside' },
    ]);
  });

  it.each([
    'Store,Seats\n501 Madison Ave,40',
    '501 Madison Ave',
    '12 March',
    '3 Locations',
    '60 Percent',
    'Route 66',
    '12 Closed',
  ])('is not guessed from %j', (text) =>
    expect(chain().type(text)).toMatchObject({ matched: [], asked: [expect.anything()] }),
  );
});

describe('the store column', () => {
  it.each([
    'Store number,Seats\n1.201E+03,40',
    'Store number;Seats\n1,201E+03;40',
    '1.201e+3',
    '1,201E+03',
  ])('is read in powers of ten: %j', (text) =>
    expect(chain().type(text)).toMatchObject(exactly('1201')),
  );

  it('is asked about where its number may have been rounded', () => {
    const { type, choose } = chain();
    expect(type('Store number,Seats\n1.20E+03,40')).toMatchObject({
      matched: [],
      asked: ['“1.20E+03” may have been rounded. Is it store 1200?'],
    });
    expect(choose('Yes: 1200').matched).toEqual(['1200']);
  });

  it.each([
    'Store number,Seats\n####,40',
    'Store number,Seats\n,40\n,41',
    'Store,Manager,Volume\nSomewhere,Al,60',
    'Store,Code\nAspen,12',
    'Name,Volume\nSomewhere,60\nElsewhere,40',
    '9001,Al,60\n9002,Bo,40',
    'Elsewhere 77,Al,60\nElsewhere 78,Bo,40',
  ])('is never another column’s numbers, unasked: %j', (text) => {
    const { column, matched = [] } = chain().type(text);
    expect([matched, column ?? 'Store']).toEqual([[], expect.stringMatching(/^Store/)]);
  });

  it('names another that is headed as the store, and says something else', () => {
    expect(chain().type('Store #,Store\n12,13')).toMatchObject({
      matched: ['12'],
      leftOut: ['The column “Store”'],
    });
    expect(chain().type('Store #,Store\n7,Route 66 Diner').leftOut).toEqual([]);
  });

  it('is asked about in a row that has more cells than the header', () => {
    const { type, choose } = chain();
    expect(type('City,Seats,Store\nAspen,30,12\nBoulder, CO,40,13')).toMatchObject({
      matched: ['12'],
      asked: ['“Boulder, CO, 40, 13” has more cells than the header. Which is its store?'],
    });
    expect(choose('13').matched).toEqual(['12', '13']);
  });
});

describe('what is left out, and said so', () => {
  it.each([
    ['Name,Store\nA,12\nB,13\nTotal,3', 'Total, 3'],
    ['Store,Name\n12,A\n13,B\n2,Total', '2, Total'],
    ['A,12\nEast total,1\nB,13', 'East total, 1'],
    ['12\n13\nTotal,3', 'Total,3'],
    ['Store\n12\n13\nGrand Total: 2 stores', 'Grand Total: 2 stores'],
    ['Name,Store\nA,12\nB,13\nCount,2', 'Count, 2'],
    ['5,Aspen\nStore #,City\n12,A\n13,B', '5, Aspen'],
    ['Store,Seats\n12,1\n,40\n13,2', '40'],
    ['Boston\n12\n13', 'Boston'],
  ])('%j', (text, row) =>
    expect(chain().type(text)).toMatchObject({ ...exactly('12 13'), leftOut: [row] }),
  );

  it('is not a store whose name starts with Total', () =>
    expect(chain().type('Name,Store\nTotal Wine,12')).toMatchObject({
      matched: ['12'],
      leftOut: [],
    }));
});

describe('a workbook', () => {
  it.each([
    ['another heading', [['Store'], [13]]],
    ['no heading', [[13]]],
  ])('offers every sheet, where the second has %s', async (_, West) => {
    const { open, list, outcome } = chain();
    const East = [
      ['Seats', 'Store #'],
      [40, 12],
    ];
    expect((await open(workbookOf({ East, West }))).matched).toBeUndefined();
    const choose = (text) => {
      list.chooseColumn(list.state$.value.columns.find(({ label }) => label.startsWith(text)).id);
      return outcome();
    };
    expect(choose('Every sheet')).toMatchObject({ ...exactly('12 13'), leftOut: [] });
    expect(choose('West')).toMatchObject({ matched: ['13'], leftOut: ['The sheet “East”'] });
  });

  it('is read in spite of a chart sheet', async () =>
    expect(
      await chain().open(workbookOf({ Chart1: 'chart', Stores: [['Store'], [12]] })),
    ).toMatchObject(exactly('12')));
});

describe('a typed line', () => {
  it.each([
    ['Yes: the 18 stores 43 to 60', range(41, 60)],
    ['No: only store 43', range(41, 43)],
  ])('asks whether “to 60” ends a range: %s', (answer, matched) => {
    const { type, choose } = chain();
    expect(type('Stores 41, 42 and 43 to 60')).toMatchObject({
      matched: ['41', '42'],
      asked: ['Is “43 to 60” a range of stores?'],
    });
    expect(choose(answer).matched).toEqual(matched);
  });

  it.each([
    'All except 12, 13',
    '12: 60',
    '41 to 60%',
    'Store 43 to 60',
    'Store 43 to 20',
    '4. 1301\n5. 1302',
    '3 stores 1301 1302',
  ])('asks about %j', (text) =>
    expect(chain().type(text)).toMatchObject({ matched: [], asked: [expect.anything()] }),
  );

  it.each([
    ['12, 101 to 103', '12 101 102 103'],
    ['12 to 14', '12 13 14'],
    ['3 stores: 1301, 1302, 1305', '1301 1302 1305'],
    ['These 2 stores:\n1301\n1302', '1301 1302'],
    ['1301, 1302 (2 stores)', '1301 1302'],
    ['1) 1301 2) 1302', '1301 1302'],
    ['1. 1301, 2. 1302', '1301 1302'],
    ['1)1301\n2)1302', '1301 1302'],
    ['No.1201', '1201'],
    ['Store 1201 - 5th Avenue', '1201'],
    ['1\u00a0201\n1.202', '1201 1202'],
    ['1,201 and 1,202', '1201 1202'],
    ['1,201,1,202', '1201 1202'],
  ])('reads %j', (text, numbers) => expect(chain().type(text)).toMatchObject(exactly(numbers)));
});

it('asks about a number after a word, in what may be one row of a table', () =>
  expect(chain().type('Fernway Market 501,Al,60')).toMatchObject({
    matched: ['501'],
    asked: ['Does “60” name a store?'],
  }));

it('takes a spreadsheet’s error for no store', () =>
  expect(chain().type('Store,Seats\n12,30\n#DIV/0!,40')).toMatchObject({
    unknown: ['#DIV/0!'],
    asked: [],
  }));

describe('quotes', () => {
  it.each([
    'Name,Seats,Store\n"Aspen,30,12\n"Boulder, CO",40,13',
    'Name,Seats,Store\n"Boulder, CO",40,12\n"Big" Al,30,13',
    'Store,Note\n12,"two\nlines, here"\n13,"open',
  ])('that are stray shift no column: %j', (text) =>
    expect(chain().type(text)).toMatchObject(exactly('12 13')),
  );

  it('that leave a row’s cells unclear are refused by row', () =>
    expect(chain().type('Name,Seats,Store\nAspen,30,12\n\n"Boulder, CO,40,13').refusal).toBe(
      'This list has a quote that is not closed in row 4: “"Boulder, CO,40,13”. Close it or remove it.',
    ));

  it('that may have swallowed a row are refused by row', () =>
    expect(chain().type('Store,Note\n12,"open\n13,the 6"').refusal).toContain('in row 2'));

  it('of the portal’s own change report are read', async () => {
    const { open, fleet$ } = chain();
    const items = fleet$.value.players.slice(500, 502).map((player) => ({
      player,
      before: player,
      command: { kind: 'volume', percent: 60 },
      status: 'confirmed',
      sentAtMs: 1_800_000_000_000,
    }));
    expect(await open(runCsv({ items }))).toMatchObject(exactly('501 502'));
  });
});

describe('a file in Windows-1252', () => {
  it.each([
    ['Région;Store N°\nCafé;12\u00a0\nZoë;Store\u00a013', '12 13'],
    ['Store\nCafé Zoë\n12 – Aspen', '8 12'],
  ])('selects the same stores: %j', async (text, numbers) => {
    expect(await chain().open(text)).toMatchObject(exactly(numbers));
    expect(await chain().open(windows1252(text))).toMatchObject(exactly(numbers));
  });

  it.each([
    ['12–15', 'A range: 12 to 15', '5 12 13 14 15'],
    ['12 – 15', 'Two stores: 12 and 15', '5 12 15'],
    ['1\u00a0201', 'One store: 1201', '5 1201'],
  ])('neither joins nor splits %j unasked', async (cell, answer, numbers) => {
    const { open, choose } = chain();
    expect(await open(windows1252(`Store,City\n5,A\n${cell},B`))).toMatchObject({
      matched: ['5'],
      asked: [expect.stringContaining('has a character that could not be read')],
    });
    expect(choose(answer).matched).toEqual(numbers.split(' '));
  });
});

it('says how to save UTF-16 that has no byte order mark', async () =>
  expect((await chain().open(Buffer.from('Store\n12\n13', 'utf16le'))).refusal).toContain(
    'save it as UTF-8',
  ));

it.each(['Except:\n12\n13', 'All but these\nStore,Seats\n12,40\n13,60'])(
  'asks about the stores under a title that may rule them out, in %j',
  (text) => {
    const { type, choose } = chain();
    expect(type(text)).toMatchObject({ matched: [], asked: [expect.stringContaining('above')] });
    expect(choose('Yes').matched).toEqual(['12', '13']);
  },
);
