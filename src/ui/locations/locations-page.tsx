import { ListTodo, MapPin } from 'lucide-react';
import { causeOf } from '../../domain/failure';
import type { LocationOverview, ZoneOverview } from '../../domain/locations/overview';
import { playerKey, playerState } from '../../domain/player';
import { counted } from '../../domain/text';
import { Fleet } from '../../services/fleet';
import { Signups } from '../../services/signups';
import { SearchableList } from '../browse/searchable-list';
import { dotted, Tile, Tiles } from '../browse/tiles';
import { Button } from '../kit/button';
import { Stack } from '../kit/layout';
import { Badge, Notice } from '../kit/notice';
import { useService } from '../kit/services';
import { Loading } from '../kit/states';
import { useStream } from '../kit/use-stream';
import { ListingNotice } from '../kit/listing-notice';
import { StateBadge } from '../players/state-badge';
import { locationPath } from './location-page';
import styles from './locations.module.css';
import { SetupState } from './setup-state';
import { useOverview } from './use-overview';

const ZONES_SHOWN = 8;

const textsOf = ({ name, storeNumber, zones }: LocationOverview) => [
  name,
  storeNumber,
  ...zones.map((zone) => zone.name),
];

export function LocationsPage() {
  const overview = useOverview();
  const fleet = useService(Fleet);
  const { players, failure } = useStream(fleet.state$);
  if (overview.status === 'loading') return <Loading />;
  if (overview.status === 'failed') return <SetupState failure={overview.failure} />;
  if (!overview.value.rows.length) return <SetupState failure={null} />;

  const noPlayer = players ? 'No player' : failure ? 'Not known' : 'Checking…';
  return (
    <Stack>
      <ListingNotice of={overview.value} noun="location" />
      {failure && (
        <Notice tone="warning" title="The players’ states may be missing or out of date">
          <p>{causeOf(failure)}</p>
          <Button onClick={() => fleet.reload()}>Try again</Button>
        </Notice>
      )}
      <SearchableList items={overview.value.rows} noun="location" textsOf={textsOf}>
        {(shown) => (
          <Tiles label="Locations">
            {shown.map((location) => (
              <LocationTile key={location.id} location={location} noPlayer={noPlayer} />
            ))}
          </Tiles>
        )}
      </SearchableList>
    </Stack>
  );
}

function LocationTile({ location, noPlayer }: { location: LocationOverview; noPlayer: string }) {
  const { id, name, storeNumber, zones } = location;
  const isSigningUp = useStream(useService(Signups).unfinished$, (ids) => ids.includes(id));
  return (
    <Tile
      to={locationPath(id)}
      icon={MapPin}
      title={name || `Location ${id}`}
      note={dotted(counted(zones.length, 'zone'), storeNumber && `Store ${storeNumber}`)}
    >
      {isSigningUp && (
        <p>
          <Badge tone="info" icon={ListTodo}>
            Sign-up not finished
          </Badge>
        </p>
      )}
      {zones.length > 0 && (
        <ul className={styles.zones}>
          {zones.slice(0, ZONES_SHOWN).map((zone) => (
            <ZoneLine key={zone.id} zone={zone} noPlayer={noPlayer} />
          ))}
          {zones.length > ZONES_SHOWN && (
            <li>
              <small>
                {counted(zones.length - ZONES_SHOWN, 'more zone')}. Connectivity lists every player.
              </small>
            </li>
          )}
        </ul>
      )}
    </Tile>
  );
}

const ZoneLine = ({ zone, noPlayer }: { zone: ZoneOverview; noPlayer: string }) => (
  <li>
    <bdi>{zone.name}</bdi>
    {zone.players.map((player) => (
      <StateBadge key={playerKey(player)} state={playerState(player)} />
    ))}
    {!zone.players.length && <small>{noPlayer}</small>}
  </li>
);
