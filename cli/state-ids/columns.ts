import { ListRefusal } from '../../src/domain/lists/sheet';
import { rowText } from '../../src/domain/lists/table';
import type { State } from '../../src/domain/places/states';
import { printable } from '../check/printable';
import { byCode, byName, keyOf, wholeNumberIn, type Lookup } from './spellings';

const ID_HEADING = /^(states?|provinces?)?id$/;
const COUNTRY_HEADING = /^(id|fk)?country(id|fk|code|name|iso\d?)?$/;

export type Row = string[];
/** `US` or `CA` for a cell that stands for one of them. */
export type CountryOf = (cell: string) => string | undefined;

export const quoted = (row: Row): string => `"${printable(rowText(row))}"`;
export const cellAt = (row: Row, column: number | undefined): string => row[column ?? -1] ?? '';

const isNumber = (cell: string) => wholeNumberIn(cell) !== undefined;
const kindsOf = (values: unknown[]) => new Set(values.filter((it) => it !== undefined)).size;
const headed = (header: Row, heading: RegExp) =>
  [...header.keys()].filter((column) => heading.test(keyOf(cellAt(header, column))));

export const hasIdAndState = (row: Row): boolean =>
  row.some(isNumber) && row.some((cell) => byName(cell) ?? byCode(cell));

/** Titles may stand above it. Empty where there is none. */
function headerOf(rows: Row[]): Row {
  const above = rows
    .slice(0, rows.findIndex(hasIdAndState))
    .filter((row) => row.filter(keyOf).length > 1)
    .filter((row) => !row.some((cell) => isNumber(cell) || byName(cell)));
  return above.find((row) => headed(row, ID_HEADING).length) ?? above.at(-1) ?? [];
}

/** Found by what they hold, since their headings could be anything. */
function stateColumns(rows: Row[], columns: number[]) {
  const fullest = (lookup: Lookup) =>
    columns
      .map((column) => ({ column, count: kindsOf(rows.map((row) => lookup(cellAt(row, column)))) }))
      .reduce((best, next) => (next.count > best.count ? next : best));
  const found = [fullest(byName), fullest(byCode)];
  // A column of countries (CA), zones (MT) or capitals (Washington) holds a few by chance.
  const least = Math.max(...found.map(({ count }) => count)) / 2;
  const [name, code] = found.map(({ column, count }) => (count > least ? column : undefined));
  return { name, code };
}

function idColumn(header: Row, rows: Row[], columns: number[]): number {
  const numbersAt = (column: number) => rows.map((row) => wholeNumberIn(cellAt(row, column)));
  // Most and not all, or one faulty id would hand the choice to another column of numbers.
  const likely = header.length
    ? headed(header, ID_HEADING)
    : columns.filter((column) => kindsOf(numbersAt(column)) > rows.length / 2);
  const [first] = likely;
  if (first === undefined) {
    throw new ListRefusal(
      header.length
        ? `has no column headed "id" or "state_id" in ${quoted(header)}. Give the API's ids that heading.`
        : 'has no header, and no column that looks like ids. Add a header, with "id" above them.',
    );
  }
  if (kindsOf(likely.map((column) => numbersAt(column).join())) === 1) return first;
  throw new ListRefusal(
    `could have the ids in column ${likely.map((column) => column + 1).join(' or ')}. Give it a header with "id" above the right one alone.`,
  );
}

/** Without a heading, it is the column that gives most states of each country that country. */
function unheadedCountryColumn(named: [Row, State][], columns: number[], countryOf: CountryOf) {
  const fits = (column: number, country: string) => {
    const own = named.filter(([, state]) => state.countryCode === country);
    const right = own.filter(([row]) => countryOf(cellAt(row, column)) === country);
    return right.length >= own.length / 2;
  };
  return columns.find((column) => fits(column, 'US') && fits(column, 'CA'));
}

/** Without a heading, those of numbers that have one value for each country. */
function perCountryColumns(named: [Row, State][], columns: number[]): number[] {
  return columns.filter((column) => {
    const [ofUs = [], ofCanada = []] = ['US', 'CA'].map((country) => [
      ...new Set(
        named.flatMap(([row, state]) =>
          state.countryCode === country ? [wholeNumberIn(cellAt(row, column))] : [],
        ),
      ),
    ]);
    return ofUs.length === 1 && ofCanada.length === 1 && kindsOf([...ofUs, ...ofCanada]) === 2;
  });
}

/** The rows under the header, and the place of each column that matters. */
export function layoutOf(all: Row[], countryOf: CountryOf) {
  const header = headerOf(all);
  const rows = all.slice(all.indexOf(header) + 1).filter((row) => row.join() !== header.join());
  const widths = rows.filter(hasIdAndState).map(({ length }) => length);
  const width = header.length || (widths.sort((a, b) => a - b)[widths.length >> 1] ?? 0);
  const long = rows.find((row) => hasIdAndState(row) && row.slice(width).some(Boolean));
  if (long) {
    throw new ListRefusal(
      `has a row with more cells than the table has columns: ${quoted(long)}. Put a cell that holds a comma in quotes.`,
    );
  }

  const columns = [...Array(width).keys()];
  const { name, code } = stateColumns(rows, columns);
  const named = rows.flatMap((row): [Row, State][] => {
    const state = byName(cellAt(row, name)) ?? byCode(cellAt(row, code));
    return state ? [[row, state]] : [];
  });
  const id = idColumn(
    header,
    named.map(([row]) => row),
    columns,
  );
  const others = columns.filter((column) => ![id, name, code].includes(column));
  const countries = header.length
    ? headed(header, COUNTRY_HEADING)
    : [
        unheadedCountryColumn(named, others, countryOf) ?? [],
        perCountryColumns(named, others),
      ].flat();
  return { rows, named, id, name, code, country: countries[0], countries };
}

export type Layout = ReturnType<typeof layoutOf>;
