import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, it, vi } from 'vitest';
import { importerFor } from '../../testing/lists';
import { holdsForAll } from '../../testing/properties';
import { workbookOf } from '../../testing/workbook';

const STORES = Array.from({ length: 400 }, (_, index) => String(index * 7 + 3).padStart(4, '0'));
const someStores = fc.uniqueArray(fc.constantFrom(...STORES), { minLength: 1, maxLength: 30 });

const AS_TYPED = [(n) => n, (n) => `${+n}`, (n) => `#${+n}`, (n) => `Store ${n}`, (n) => `${+n}.0`];
const IN_A_CELL = [...AS_TYPED, (n) => Number(n).toLocaleString('en-US'), (n) => ` ${n} `];
const stylesFrom = (styles) => fc.array(fc.constantFrom(...styles), { minLength: 1 });
const styled = (stores, styles) =>
  stores.map((store, index) => styles[index % styles.length](store));

const wide = (text) => Buffer.from(text, 'utf16le');
const ENCODINGS = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\uFEFF${text}`),
  (text) => Buffer.from(text, 'latin1'),
  (text) => wide(`\uFEFF${text}`),
  (text) => wide(`\uFEFF${text}`).swap16(),
];

const tables = fc
  .record({
    stores: someStores,
    styles: stylesFrom(IN_A_CELL),
    title: fc.constantFrom(
      [],
      [['Stores']],
      [['Région Nord, week 10'], [], ['Sent', '12/25/2026']],
    ),
    heading: fc.constantFrom(
      'Store number',
      'Store #',
      'STORE NO.',
      'store_id',
      'Store',
      'StoreNumber',
    ),
    others: fc.shuffledSubarray([
      ['Name', 'Café "Zoë", 17; Main|St'],
      ['Volume', 10],
      ['#', 3],
      ['Notes', 'two\nlines'],
      ['Location', 'Store 24'],
    ]),
    place: fc.nat(5),
    gapEvery: fc.integer({ min: 1, max: 40 }),
  })
  .map(({ stores, styles, title, heading, others, place, gapEvery }) => {
    const row = (cell, part) => {
      const cells = others.map((other) => other[part]);
      return [...cells.slice(0, place), cell, ...cells.slice(place)];
    };
    const body = styled(stores, styles).flatMap((cell, index) => [
      row(cell, 1),
      ...(index % gapEvery ? [] : [[]]),
    ]);
    return { stores, rows: [...title, row(heading, 0), ...body] };
  });

const exactly = (stores) => ({ refusal: null, matched: stores, unknown: [], asked: [] });

it('reads any typed line of stores', () => {
  const { type } = importerFor(STORES);
  const separators = fc.constantFrom(
    ', ',
    '; ',
    ';',
    ' ',
    '\n',
    '\r\n',
    '\n\n',
    ' | ',
    '\t',
    ' and ',
  );
  holdsForAll(
    fc.property(someStores, stylesFrom(AS_TYPED), separators, (stores, styles, separator) => {
      expect(type(styled(stores, styles).join(separator))).toMatchObject(exactly(stores));
    }),
  );
});

it('reads any table, however it is delimited and encoded', async () => {
  const { open } = importerFor(STORES);
  const dialects = fc.record({
    delimiter: fc.constantFrom(',', ';', '\t', '|'),
    newline: fc.constantFrom('\n', '\r\n', '\r'),
    quotes: fc.boolean(),
  });
  await holdsForAll(
    fc.asyncProperty(
      tables,
      dialects,
      fc.constantFrom(...ENCODINGS),
      async ({ stores, rows }, dialect, encode) => {
        expect(await open(encode(Papa.unparse(rows, dialect)))).toMatchObject(exactly(stores));
      },
    ),
    600,
  );
});

it('reads any table in a workbook', async () => {
  const { open } = importerFor(STORES);
  await holdsForAll(
    fc.asyncProperty(tables, async ({ stores, rows }) => {
      expect(await open(workbookOf({ Stores: rows }))).toMatchObject(exactly(stores));
    }),
  );
});

it('meets any bytes with an answer, a question or a refusal of its own', async () => {
  const { open, list } = importerFor(STORES);
  const logged = vi.spyOn(console, 'error');
  const noise = fc.oneof(
    fc.uint8Array(),
    fc.string({ unit: fc.constantFrom(...'0123,;"\n\t .-#aS') }),
  );
  await holdsForAll(
    fc.asyncProperty(noise, async (content) => {
      const { refusal, matched } = await open(content);
      expect(Boolean(refusal ?? matched) || list.state$.value.columns.length > 1).toBe(true);
      expect(logged).not.toHaveBeenCalled();
    }),
    1000,
  );
});
