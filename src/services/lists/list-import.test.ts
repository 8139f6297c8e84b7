import { describe, expect, it, vi } from 'vitest';
import { playersCsv } from '../../domain/board/csv';
import { importerFor } from '../../testing/lists';
import { workbookOf } from '../../testing/workbook';

const STORES = ['5', '12', '13', '14', '0042', '1201', '1202', 'A-7', 'NYC001'];
const account = () => importerFor(STORES, ['13']);

describe('typed text', () => {
  it.each([
    ['12, 13; 14', '12 13 14'],
    ['12\r\n\r\n13\r14', '12 13 14'],
    ['12|13/14\t5 0042', '12 13 14 5 0042'],
    ['12,13,14', '12 13 14'],
    ['5, 12\n13, 14', '5 12 13 14'],
    ['#12 and Store 13', '12 13'],
    ['Stores: 12–14, 5', '12 13 14 5'],
    ['Stores 12 to 14', '12 13 14'],
    ['42', '0042'],
    ['012', '12'],
    ['42.0\n12.00', '0042 12'],
    ['1,201\n1,202\n12', '1201 1202 12'],
    ['a-7, nyc001', 'A-7 NYC001'],
    ['１２', '12'],
    ['["12", "13"]', '12 13'],
    ['Midwest region\n12\n13', '12 13'],
    ['12\nStores\n13', '12 13'],
    ['- Store 12 (Aspen)\n- 13 - Boulder', '12 13'],
    ['1. Store 12\n2. Store 13\n3. #14\n4) 1201\n5) 1202', '12 13 14 1201 1202'],
    ['12\n12\n0012', '12'],
  ])('reads %j', (text, numbers) =>
    expect(account().type(text)).toMatchObject({
      matched: numbers.split(' '),
      unknown: [],
      asked: [],
    }),
  );

  it('names the unknown and the offline', () =>
    expect(account().type('12, 13, 999, abc, 14-12')).toMatchObject({
      matched: ['12', '13'],
      unknown: ['999', 'abc', '14-12'],
      offline: ['13'],
    }));

  it('follows the list of players', () => {
    const { type, outcome, fleet$ } = account();
    type('12');
    fleet$.next({
      players: fleet$.value.players.map((player) => ({ ...player, lastCheckin: null })),
    });
    expect(outcome().offline).toEqual(['12']);
  });
});

describe('what is ambiguous', () => {
  it('asks which of 42 and 0042, unless the list has kept its zeros', () => {
    const { type, list, outcome } = importerFor(['42', '0042', '7', '0009']);
    expect(type('42, 7')).toMatchObject({ matched: ['7'], asked: ['Which store is “42”?'] });
    list.answer('which 42', '0042');
    expect(outcome().matched).toEqual(['0042', '7']);
    expect(type('7, 42').matched).toEqual(['7']);
    expect(type('0042')).toMatchObject({ matched: ['0042'], asked: [] });
    expect(type('42, 0009')).toMatchObject({ matched: ['42', '0009'], asked: [] });
  });

  it.each([
    ['one', ['1201', '7']],
    ['two', ['1', '201', '7']],
  ])('asks whether a typed 1,201 is %s', (answer, matched) => {
    const { type, list, outcome } = importerFor(['1', '7', '201', '1201']);
    expect(type('1,201\n7')).toMatchObject({
      matched: ['7'],
      asked: ['Is “1,201” one store or two?'],
    });
    list.answer('comma', answer);
    expect(outcome().matched).toEqual(matched);
  });

  it('takes no number from among other words unasked', () => {
    const { type, list, outcome } = account();
    expect(type('Week 5\nplease mute 12 and 14!\n13\n12/13/2026')).toMatchObject({
      matched: ['13'],
      unknown: [],
    });
    list.answer('words Week 5', 'no');
    list.answer('words please mute 12 and 14!', 'yes');
    expect(outcome()).toMatchObject({ matched: ['12', '14', '13'], leftOut: ['Week 5'] });
  });

  it('asks once about a whole column of names', () => {
    const { type, list, outcome } = account();
    const names = [5, 12, 13, 14, 42, 1201].map((number) => `Fernway Market ${number}`);
    expect(type(names.join('\n')).asked).toHaveLength(1);
    list.answer('words', 'yes');
    expect(outcome().matched).toHaveLength(6);
  });

  it.each([
    ['two columns of stores', '12,5\n13,14\n'],
    ['two headings', 'Old store number,New store number\n12,5\n13,14\n'],
  ])('asks which of %s', async (_, csv) => {
    const { open, list, outcome } = account();
    expect(await open(csv)).toMatchObject({ column: undefined, matched: undefined });
    list.chooseColumn('0.1');
    expect(outcome().matched).toEqual(['5', '14']);
    list.chooseColumn('0.all');
    expect(outcome().matched).toEqual(['12', '5', '13', '14']);
  });
});

describe('among the stores 1 to 2,000', () => {
  const chain = () => importerFor(Array.from({ length: 2000 }, (_, index) => String(index + 1)));

  it.each([
    ['12\tAspen\tMall\n77\tOuray\tOutlet\n78\tX\tMall', '12 77 78'],
    ['12,Aspen,Restaurant\n40,Vail,Kiosk', '12 40'],
    ['1 - Store 12\n2 - Store 40', '12 40'],
    ['1 Store 12\n2 Store 40', '12 40'],
    ['(1) 1201\n(2) 1305', '1201 1305'],
    ['1: 1201\n2: 1305', '1201 1305'],
    ['1. 1201\n2. 1305\n4. 1400', '1201 1305 1400'],
    ['1 - Aspen\n2 - Boulder', '1 2'],
    ['Store,City\n1 201,A\n1 305,B', '1201 1305'],
    ['Store #,2025,2026\n12,5,6\n40,7,8', '12 40'],
    ['Fernway #12\n```', '12'],
  ])('reads %j', (text, numbers) =>
    expect(chain().type(text)).toMatchObject({
      matched: numbers.split(' '),
      asked: [],
      unknown: [],
    }),
  );

  it.each([
    '#,Name\n1,Fernway 1201\n2,Fernway 1305',
    'Row,Nr\n1,A-1201\n2,A-1202',
    'Store,Nearest Store #\n12,1201\n40,1305',
    '1 1201\n2 1305',
    '1 - 12\n2 - 40',
    'All except #12',
    'Please do not include store 12',
    'Not Store 12',
    '3 stores',
    '12/25',
    'Store #,City\n1,201,Aspen\n2,305,Vail',
  ])('asks about %j, and selects nothing meanwhile', (text) => {
    const { column, matched = [], asked } = chain().type(text);
    expect([matched, !column || asked.length > 0]).toEqual([[], true]);
  });
});

describe('a file', () => {
  it.each([
    'Name,Store #,Volume\nAspen,12,5\n"Boulder, CO","1,201",14\n,,\nCafé,42.0,13\n',
    'Stores to change, week 5\n\n#;Store;Zip\n5;12;13\n13;1.201;14\n14;42,0;5\n',
    'Stores\nLocation ID\tSTORE_NO\n5\t12\n13\t1 201\nLocation ID\tSTORE_NO\n14\t#42\n'.replace(
      '1 2',
      '1\u00a02',
    ),
    'sep=|\nName|Store code\nAspen|12\nBoulder|1201\nCody|0042',
    'Aspen,12,80301\nBoulder,1201,80302\nCody,42,82414',
    '"12"\n"1,201"\n"42"\n',
    'Store number\n12\n1,201\n42\n\u001a',
    'Name,Store number\n"Aspen,12\nThe 6" sub,1201\nCody,42',
  ])('reads %j', async (text) =>
    expect(await account().open(text)).toMatchObject({
      matched: ['12', '1201', '0042'],
      unknown: [],
      asked: [],
    }),
  );

  it('reads our own export', async () => {
    const { open, fleet$ } = importerFor([...STORES, '42', '=1']);
    const { matched, asked } = await open(playersCsv(fleet$.value.players.slice(0, -1)));
    expect([matched, asked]).toEqual([[...STORES, '42'], []]);
  });

  it('finds the sheet and the column of a workbook', async () => {
    const workbook = workbookOf({
      Notes: [
        ['Time', 'Volume'],
        ['Noon', 5],
      ],
      North: [['Spring list'], [], ['City', 'Store No.'], ['Aspen', 42], [], ['Cody', '12-13']],
    });
    expect(await account().open(workbook, 'wrong-name.csv')).toMatchObject({
      column: 'North: Store No. (42…)',
      matched: ['0042', '12', '13'],
      leftOut: ['The sheet “Notes”', 'Spring list'],
    });
  });

  const rows = (count) => `Store\n${'12\n'.repeat(count)}`;

  it('takes 20,000 rows', async () =>
    expect((await account().open(rows(20_000))).matched).toEqual(['12']));

  it.each([
    [rows(20_001), 'has more than 20,000 rows'],
    [
      Array.from({ length: 200 }, (_, index) => `${index}000-${index}199`).join('\n'),
      'has more than 20,000 store numbers',
    ],
    [' \n', 'is empty'],
    [new Uint8Array([0xd0, 0xcf, 0x11, 0xe0, 1]), 'is an old Excel file'],
    [new Uint8Array([0x89, 0x50, 0x4e, 0x47, 13, 10, 0x1a, 10, 0, 0, 0, 13, 0x49]), 'is not a CSV'],
    ['%PDF-1.7\n12 0 obj', 'is not a CSV'],
    [workbookOf({ A: [[12]] }).slice(0, 300), 'is damaged'],
  ])('refuses by name: %#', async (content, why) => {
    const { refusal, matched } = await account().open(content, 'north.csv');
    expect([refusal, matched]).toEqual([expect.stringContaining(`“north.csv” ${why}`), undefined]);
  });

  it('refuses over 5 MB without reading it', () => {
    const { list, outcome } = account();
    const arrayBuffer = vi.fn();
    list.open({ name: 'all.xlsx', size: 5 * 1024 * 1024 + 1, arrayBuffer });
    expect(outcome().refusal).toBe('“all.xlsx” is larger than 5 MB, which is the most for a list.');
    expect(arrayBuffer).not.toHaveBeenCalled();
  });

  it('never replaces what was typed after it was chosen', async () => {
    const { list, type, outcome } = account();
    const bytes = Promise.resolve(new TextEncoder().encode('12').buffer);
    list.open({ name: 'slow.csv', size: 2, arrayBuffer: () => bytes });
    type('14');
    await new Promise((resolve) => setTimeout(resolve));
    expect(outcome().matched).toEqual(['14']);
  });
});
