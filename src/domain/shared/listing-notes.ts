import { ACCOUNT_LIMIT, type Listing } from './listing';
import { counted, formatNumber } from './text';

function sizeNote({ rows, isCut }: Listing<unknown>, noun: string): string | null {
  const limit = formatNumber(ACCOUNT_LIMIT);
  if (isCut) {
    return `There are more than the ${counted(rows.length, noun)} shown here. The portal could not load the rest, and can show ${limit} at most.`;
  }
  // A list that came in one piece keeps every row: only the promise of speed ends at the limit.
  return rows.length > ACCOUNT_LIMIT
    ? `This account has ${counted(rows.length, noun)}, which is past the supported ${limit}. None is left out, but this page may be slow.`
    : null;
}

/** What the user must know before taking this list for the whole truth. */
export function listingNotes(listing: Listing<unknown>, noun: string): string[] {
  const { unreadable } = listing;
  const dropped = `${counted(unreadable, noun)} could not be read, and ${unreadable === 1 ? 'is' : 'are'} left out here.`;
  return [unreadable ? dropped : null, sizeNote(listing, noun)].filter((note) => note !== null);
}
