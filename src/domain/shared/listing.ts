export const ACCOUNT_LIMIT = 5000;

export interface Rows<T> {
  rows: T[];
  /** How many more the server sent, without saying which they are. */
  unreadable: number;
}

/** A list from the server, and what it lacks. */
export interface Listing<T> extends Rows<T> {
  /** The server has further pages, which were not read. */
  isCut: boolean;
}

export const whole = <T>(rows: T[]): Listing<T> => ({ rows, unreadable: 0, isCut: false });

export const withRows = <T, Changed>(
  listing: Listing<T>,
  change: (rows: T[]) => Changed[],
): Listing<Changed> => ({ ...listing, rows: change(listing.rows) });
