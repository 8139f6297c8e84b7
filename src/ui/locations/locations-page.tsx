import { ListTodo, MapPin, Speaker } from 'lucide-react';
import { Link } from 'react-router-dom';
import { locationsCsv } from '../../domain/locations/locations-csv';
import type { LocationOverview, ZoneOverview } from '../../domain/locations/overview';
import { signupRouteAt } from '../../domain/locations/signup';
import { playerKey, playerState } from '../../domain/players/player';
import { roomsPath } from '../../domain/players/room-paths';
import { causeOf } from '../../domain/shared/failure';
import type { Listing } from '../../domain/shared/listing';
import { pathTo } from '../../domain/shared/paths';
import { storeLabel } from '../../domain/shared/store-label';
import { counted } from '../../domain/shared/text';
import { Signups } from '../../services/locations/signups';
import { Fleet } from '../../services/players/fleet';
import { useMayOpen } from '../account/use-may-open';
import { Button, buttonClass } from '../kit/controls/button';
import { ExportButton } from '../kit/controls/export-button';
import { classNames, Stack } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { ListingNotice } from '../kit/list/listing-notice';
import { SearchableList } from '../kit/list/searchable-list';
import { dotted, Tile, Tiles } from '../kit/list/tiles';
import { Loaded } from '../kit/states/loaded';
import { Badge, Notice } from '../kit/states/notice';
import { StateBadge } from '../players/state-badge';
import styles from './locations.module.css';
import { noPlayerText } from './no-player-text';
import { SetupState } from './setup-state';
import { useOverview } from './use-overview';

const ZONES_SHOWN = 8;

const textsOf = ({ name, storeNumber, zones }: LocationOverview) => [
  name,
  storeNumber,
  ...zones.map((zone) => zone.name),
];

export function LocationsPage() {
  return (
    <Loaded remote={useOverview()} failed={(failure) => <SetupState failure={failure} />}>
      {(listing) =>
        listing.rows.length ? <LocationList listing={listing} /> : <SetupState failure={null} />
      }
    </Loaded>
  );
}

function LocationList({ listing }: { listing: Listing<LocationOverview> }) {
  const fleet = useService(Fleet);
  const state = useStream(fleet.state$);
  const [{ failure }, noPlayer] = [state, noPlayerText(state)];
  return (
    <Stack>
      <ListingNotice of={listing} noun="store" />
      {failure && (
        <Notice tone="warning" title="The players’ states may be missing or out of date">
          <p>{causeOf(failure)}</p>
          <Button onClick={() => fleet.reload()}>Try again</Button>
        </Notice>
      )}
      <SearchableList items={listing.rows} noun="store" textsOf={textsOf}>
        {(shown, found) => (
          <>
            <ExportButton
              name="stores"
              className={styles.export}
              write={() => locationsCsv(found, noPlayer)}
            />
            <Tiles label="Locations">
              {shown.map((location) => (
                <LocationTile key={location.id} location={location} noPlayer={noPlayer} />
              ))}
            </Tiles>
          </>
        )}
      </SearchableList>
    </Stack>
  );
}

function LocationTile({ location, noPlayer }: { location: LocationOverview; noPlayer: string }) {
  const { id, name, storeNumber, zones } = location;

  const hasRooms = useMayOpen()('rooms');
  const signupStatus = useStream(useService(Signups).unfinished$, (signups) => signups.get(id));
  return (
    <Tile
      to={pathTo(signupStatus ? signupRouteAt(signupStatus) : 'store', id)}
      icon={MapPin}
      title={name || 'Unnamed store'}
      note={dotted(counted(zones.length, 'room'), storeNumber && storeLabel(storeNumber))}
    >
      {signupStatus && (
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
              <small>{`${counted(zones.length - ZONES_SHOWN, 'more room')}, on the store’s page`}</small>
            </li>
          )}
        </ul>
      )}
      {hasRooms && zones.some(({ players }) => players.length) && (
        <Link to={roomsPath(id)} className={classNames(buttonClass(), styles.rooms)}>
          <Speaker />
          Steer its rooms
        </Link>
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
