import { useMemo, type ReactNode } from 'react';
import type { ZoneOverview } from '../../domain/locations/overview';
import { valueOf } from '../../domain/remote';
import { Loading } from '../kit/states';
import { SetupState } from '../locations/setup-state';
import { useOverview } from '../locations/use-overview';
import { whole, withRows, type Listing } from '../../domain/listing';

export interface PlacedZone extends ZoneOverview {
  locationName: string;
}

export const zonePath = ({ id }: PlacedZone): string => `/creative/${encodeURIComponent(id)}`;

export const zoneEmail = (subject: string, { id, name, locationName }: PlacedZone) => ({
  subject: `${subject} for ${locationName}, ${name}`,
  lines: [`Zone: ${locationName}, ${name} (id ${id})`],
});

/** The account's zones, or why there are none to show. */
export function Zones({ children }: { children: (zones: Listing<PlacedZone>) => ReactNode }) {
  const overview = useOverview();
  const zones = useMemo(
    () =>
      withRows(valueOf(overview) ?? whole([]), (locations) =>
        locations.flatMap((location) =>
          location.zones.map((zone) => ({ ...zone, locationName: location.name })),
        ),
      ),
    [overview],
  );
  if (overview.status === 'loading') return <Loading />;
  if (zones.rows.length) return children(zones);
  return <SetupState failure={overview.status === 'failed' ? overview.failure : null} />;
}
