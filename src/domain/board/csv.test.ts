import fc from 'fast-check';
import { expect, it } from 'vitest';
import { aPlayer } from '../../testing/builders';
import { holdsForAll } from '../../testing/properties';
import { playersCsv, toCsv } from './csv';

const cellsOf = (csv) =>
  [...csv.matchAll(/"((?:[^"]|"")*)"(?:,|\r\n)/g)].map(([, cell]) => cell.replaceAll('""', '"'));

it('starts with the mark that tells Excel it is UTF-8, and ends rows as Excel does', () => {
  expect(
    toCsv([
      ['Café "Nord", 2nd floor', 5],
      ['', null],
    ]),
  ).toBe('\uFEFF"Café ""Nord"", 2nd floor",5\r\n"",\r\n');
});

it.each(['=1+1', '+1', '-1', '@SUM(A1)', ' =1', '\t=1', '\r=1', '＝1'])(
  'neutralises %j',
  (text) => {
    expect(cellsOf(toCsv([[text]]))).toEqual([`'${text}`]);
  },
);

it.each(['0042', '05/08', '4.10', '1e5', '12345678901234567'])(
  'keeps %s from turning into a number or date',
  (text) => {
    expect(cellsOf(toCsv([[text]]))).toEqual([`\t${text}`]);
  },
);

it.each(['1201', '0', 'D425', '2nd floor', 'A-1', 'a=b'])('leaves %s alone', (text) => {
  expect(cellsOf(toCsv([[text]]))).toEqual([text]);
});

it('keeps any text whole, in its own cell, and never as a formula', () => {
  const text = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.string({ unit: fc.constantFrom(...'=+-@",\r\n\t 1') }),
  );
  holdsForAll(
    fc.property(fc.array(text, { minLength: 1 }), (row) => {
      const cells = cellsOf(toCsv([row]));
      expect(cells).toHaveLength(row.length);
      cells.forEach((cell, index) => {
        expect([row[index], `'${row[index]}`, `\t${row[index]}`]).toContain(cell);
        expect(cell).not.toMatch(/^\s*[=+\-@]/);
      });
    }),
  );
});

it('lists what the board shows', () => {
  const unknown = aPlayer({
    lastCheckin: null,
    volume: null,
    track: null,
    muted: true,
    storeNumber: '7',
    version: '',
  });
  expect(playersCsv([aPlayer(), unknown]).split('\r\n')).toEqual([
    '\uFEFF"Player","Location","Zone","Store number","Type","Model","State","Last check-in (UTC)","Version","Mix","Volume","Muted","Track","Artist"',
    '"Store 1","Harbour Street","Dining room","\t0042","Physical","","Online","2027-01-15 08:00:00","\t4.2","Daily Playlists",40,"No","Paper Lanterns","The Low Tides"',
    '"Store 1","Harbour Street","Dining room","7","Physical","","Offline",,"","Daily Playlists",,"Yes",,',
    '',
  ]);
});
