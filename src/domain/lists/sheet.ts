import { formatNumber } from '../shared/text';

export const MOST_BYTES = 5 * 1024 * 1024;
export const MOST_ROWS = 20_000;
/** Each column costs a pass over the rows. */
export const MOST_COLUMNS = 1000;

export interface Sheet {
  /** Empty outside a workbook. */
  name: string;
  rows: string[][];
  /** Each row's number in the file, where empty rows have been dropped. */
  rowNumbers?: number[];
  /** It is no table: each row is a line as somebody typed it. */
  isTyped: boolean;
}

/** How surely a cell is a heading of the table that is wanted. Zero for none. */
export type HeadingRank = (cell: string) => number;

/** Why a list cannot be read, as the end of a sentence that starts with its name. */
export class ListRefusal extends Error {}

export const tooLarge = (): ListRefusal =>
  new ListRefusal(`is larger than ${MOST_BYTES / 1024 / 1024} MB, which is the most for a list.`);

export const tooLong = (what: string, most = MOST_ROWS): ListRefusal =>
  new ListRefusal(`has more than ${formatNumber(most)} ${what}, which is the most for a list.`);

export const isFilled = (row: string[]): boolean => row.some((cell) => cell.trim());
