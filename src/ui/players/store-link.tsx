import { Link } from 'react-router-dom';
import { pathTo } from '../../domain/shared/paths';
import { useMayOpen } from '../account/use-may-open';

interface Props {
  /** Null for a player that is in no store. */
  locationId: string | null;
  children: string;
}

/** A mention of a store, which leads to its page for those who may open it. */
export function StoreLink({ locationId, children }: Props) {
  const mayOpen = useMayOpen();
  return locationId !== null && mayOpen('locations') ? (
    <Link dir="auto" to={pathTo('store', locationId)}>
      {children}
    </Link>
  ) : (
    <bdi>{children}</bdi>
  );
}
