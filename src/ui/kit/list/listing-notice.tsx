import type { Listing } from '../../../domain/shared/listing';
import { listingNotes } from '../../../domain/shared/listing-notes';
import { Notice } from '../states/notice';

/** Says so when a list is not all that the server has. */
export const ListingNotice = ({ of, noun }: { of: Listing<unknown>; noun: string }) =>
  listingNotes(of, noun).map((note) => <Notice key={note} tone="warning" title={note} />);
