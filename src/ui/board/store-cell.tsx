import { memo } from 'react';
import { useMayOpen } from '../account/use-may-open';
import { StoreLink } from '../players/store-link';

interface Props {
  locationId: string | null;
  number: string;
}

/** A row's way to its store's page, which a store without a number has too. */
export const StoreCell = memo(function StoreCell({ locationId, number }: Props) {
  const hasPage = useMayOpen()('locations') && locationId !== null;
  const text = number || (hasPage && 'Page');
  return text && <StoreLink locationId={locationId}>{text}</StoreLink>;
});
