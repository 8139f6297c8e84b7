import Papa from 'papaparse';
import { TITLE_ROWS } from '../../domain/lists/header';
import { isFilled, MOST_ROWS, tooLong } from '../../domain/lists/sheet';

interface Split {
  rows: string[][];
  /** Of each row, as a spreadsheet counts them: the empty ones too. */
  numbers: number[];
  /** The rows whose quotes make no sense, and were taken for text. */
  strays: { number: number; text: string; width: number; runsOn: boolean }[];
}

const hasOddQuotes = (line: string) => line.split('"').length % 2 === 0;
const isNumber = (cell = '') => /^"?\s*#?\d+\s*"?$/.test(cell);

/** Null where a quote is out of place. */
function parsed(text: string, delimiter: string): string[][] | null {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  return errors.length ? null : data;
}

/** Two stray quotes make one cell of the rows between them, and no parser can tell. */
function holdsAnotherRow(lines: string[], delimiter: string, width: number): boolean {
  const [first = [], ...later] = lines.map((line) => line.split(delimiter));
  const isLikeFirst = (row: string[]) =>
    row.length >= width && row.some((cell, index) => isNumber(cell) && isNumber(first[index]));
  return first.length >= width && later.some(isLikeFirst);
}

/** Row by row, so that a stray quote spoils only its own. */
function splitSingly(text: string, delimiter: string): Split {
  const lines = text.split('\n');
  const { rows, numbers, strays }: Split = { rows: [], numbers: [], strays: [] };
  function add(row: string[], number: number) {
    rows.push(row);
    numbers.push(number);
  }
  for (let at = 0, number = 1; at < lines.length; at++, number++) {
    if (rows.length > MOST_ROWS + TITLE_ROWS) throw tooLong('rows');
    const line = lines[at] ?? '';
    if (!line.trim()) continue;
    const alone = parsed(line, delimiter);
    if (alone) {
      alone.filter(isFilled).forEach((row) => add(row, number));
      continue;
    }
    const isOpen = hasOddQuotes(line);
    let end = at + 1;
    while (isOpen && end < lines.length && !hasOddQuotes(lines[end] ?? '')) end++;
    const span = lines.slice(at, end + 1);
    const [row, another] = (isOpen && parsed(span.join('\n'), delimiter)?.filter(isFilled)) || [];
    const runsOn = row !== undefined && holdsAnotherRow(span, delimiter, row.length);
    if (row && !another && !runsOn) {
      add(row, number);
      at = end;
      continue;
    }
    const cells = line.replaceAll('"', '').split(delimiter);
    add(cells, number);
    strays.push({ number, text: line, width: cells.length, runsOn });
  }
  return { rows, numbers, strays };
}

export function splitRows(text: string, delimiter: string): Split {
  const rows = parsed(text, delimiter);
  const isPlain = rows && !rows.some((row) => row.some((cell) => cell.includes('\n')));
  if (!isPlain) return splitSingly(text, delimiter);
  const numbers = rows.flatMap((row, index) => (isFilled(row) ? index + 1 : []));
  return { rows: rows.filter(isFilled), numbers, strays: [] };
}
