import { useMemo, type ReactNode } from 'react';
import type { ZoneOverview } from '../../domain/locations/overview';
import { whole, withRows, type Listing } from '../../domain/shared/listing';
import { valueOf } from '../../domain/shared/remote';
import { Loaded } from '../kit/states/loaded';
import { SetupState } from '../locations/setup-state';
import { useOverview } from '../locations/use-overview';

export interface PlacedZone extends ZoneOverview {
  locationId: string;
  locationName: string;
}

export const zoneEmail = (subject: string, { id, name, locationName }: PlacedZone) => ({
  subject: `${subject} for ${locationName}, ${name}`,
  lines: [`Room: ${locationName}, ${name} (reference ${id})`],
});

/** The account's zones, or why there are none to show. */
export function Zones({ children }: { children: (zones: Listing<PlacedZone>) => ReactNode }) {
  const overview = useOverview();
  const zones = useMemo(
    () =>
      withRows(valueOf(overview) ?? whole([]), (locations) =>
        locations.flatMap((location) =>
          location.zones.map((zone) => ({
            ...zone,
            locationId: location.id,
            locationName: location.name,
          })),
        ),
      ),
    [overview],
  );
  return (
    <Loaded remote={overview} failed={(failure) => <SetupState failure={failure} />}>
      {() => (zones.rows.length ? children(zones) : <SetupState failure={null} />)}
    </Loaded>
  );
}
