import { MapPinOff, Pencil, Speaker } from 'lucide-react';
import { useMemo } from 'react';
import { Link, useParams } from 'react-router-dom';
import type { Location } from '../../domain/locations/location';
import { signupRouteAt } from '../../domain/locations/signup';
import { playerState, type Player } from '../../domain/players/player';
import { roomsPath } from '../../domain/players/room-paths';
import { pathTo } from '../../domain/shared/paths';
import { valueOf } from '../../domain/shared/remote';
import { counted } from '../../domain/shared/text';
import { Locations } from '../../services/locations/locations';
import { Signups } from '../../services/locations/signups';
import { Fleet } from '../../services/players/fleet';
import { useMayOpen } from '../account/use-may-open';
import { buttonClass } from '../kit/controls/button';
import { Card, Muted, Row, Stack } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { useSubtitle } from '../kit/hooks/use-title';
import { dotted } from '../kit/list/tiles';
import { Loaded } from '../kit/states/loaded';
import { Notice } from '../kit/states/notice';
import { EmptyState, Loading } from '../kit/states/states';
import { DetailsCard } from './details-card';
import { AutopilotCardsSlot } from './slots';
import { StoreRooms } from './store-rooms';
import styles from './store.module.css';

/** Either the stores or the players can name it, so neither's failure takes the page away. */
export function StorePage() {
  const { id = '' } = useParams();
  const locations = useService(Locations);
  const all = useStream(locations.all$);
  const { players: fleet, failure } = useStream(useService(Fleet).state$);
  const players = useMemo(
    () => fleet?.filter(({ locationId }) => locationId === id) ?? [],
    [fleet, id],
  );
  const store = valueOf(all)?.rows.find((row) => row.id === id);
  const isKnown = Boolean(store) || players.length > 0;
  useSubtitle(store?.name || players[0]?.locationName || 'Store');

  if (isKnown) return <Store key={id} id={id} zones={store?.zones ?? []} players={players} />;
  if (!fleet && !failure) return <Loading />;
  return (
    <Loaded remote={all} what="This store" onRetry={() => locations.reload()}>
      {() => <UnknownStore />}
    </Loaded>
  );
}

function Store({ id, zones, players }: Pick<Location, 'id' | 'zones'> & { players: Player[] }) {
  const AutopilotCards = useService(AutopilotCardsSlot).View;
  const signupStatus = useStream(useService(Signups).unfinished$, (signups) => signups.get(id));
  const mayOpen = useMayOpen();
  const number = players.find(({ storeNumber }) => storeNumber)?.storeNumber;
  const offline = players.filter((player) => playerState(player) === 'offline').length;

  return (
    <Stack>
      <Row className={styles.head}>
        <Muted>
          {dotted(
            number ? `Store number ${number.replace(/^store(?![a-z])\s*/i, '')}` : '',
            counted(zones.length || players.length, 'room'),
            offline ? `${counted(offline, 'player')} offline` : '',
          )}
        </Muted>
        {mayOpen('rooms') && players.length > 0 && (
          <Link to={roomsPath(id)} className={buttonClass()}>
            <Speaker />
            <span>Open in Rooms</span>
          </Link>
        )}
        <Link to={pathTo('location', id)} className={buttonClass()}>
          <Pencil />
          <span>Edit details</span>
        </Link>
      </Row>
      {signupStatus && (
        <Notice title="This store’s sign-up is not finished">
          <Link to={pathTo(signupRouteAt(signupStatus), id)}>Finish the sign-up</Link>
        </Notice>
      )}
      <StoreRooms locationId={id} zones={zones} players={players} />
      {AutopilotCards && players.length > 0 && <AutopilotCards locationId={id} players={players} />}
      <DetailsCard id={id} />
    </Stack>
  );
}

const UnknownStore = () => (
  <Card>
    <EmptyState icon={MapPinOff} title="This store is not on your account">
      <p>The address may be mistyped or old.</p>
      <Link to={pathTo('locations')} className={buttonClass('primary')}>
        All stores
      </Link>
    </EmptyState>
  </Card>
);
