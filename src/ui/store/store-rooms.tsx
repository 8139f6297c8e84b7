import { Speaker } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { Zone } from '../../domain/locations/location';
import { playerKey } from '../../domain/players/player';
import { roomsAt } from '../../domain/rooms/rooms';
import { counted, namesText } from '../../domain/shared/text';
import { Fleet } from '../../services/players/fleet';
import { FleetNotices } from '../board/with-fleet';
import { Button } from '../kit/controls/button';
import { Card, Muted, Row } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { EmptyState, LoadFailure, Loading } from '../kit/states/states';
import { OffPlanSlot } from '../playback/slots';
import { RoomGrid } from '../rooms/room-grid';
import type { StoreProps } from './slots';

/** More would push the rest of the page out of sight. */
const ROOMS_AT_FIRST = 4;

export function StoreRooms({ locationId, players, zones }: StoreProps & { zones: Zone[] }) {
  const fleet = useService(Fleet);
  const { players: all, failure } = useStream(fleet.state$);
  const OffPlan = useService(OffPlanSlot).View;
  const [showsAll, setShowsAll] = useState(false);
  const rooms = useMemo(() => roomsAt(locationId, players), [locationId, players]);
  const only = useMemo(() => new Set(players.map(playerKey)), [players]);

  if (!all && !failure) return <Loading>Loading its rooms…</Loading>;
  if (!rooms.length)
    return (
      <Card>
        {failure ? (
          <LoadFailure
            title="Its rooms could not be loaded"
            failure={failure}
            onRetry={() => fleet.reload()}
          />
        ) : (
          <EmptyState icon={Speaker} title="This store has no player yet">
            <p>Its rooms show here once a player has been added.</p>
          </EmptyState>
        )}
      </Card>
    );

  const shown = showsAll ? rooms : rooms.slice(0, ROOMS_AT_FIRST);
  const vacant = zones.filter(({ id }) => !players.some(({ zoneId }) => zoneId === id));
  return (
    <>
      <FleetNotices />
      {OffPlan && <OffPlan only={only} />}
      <RoomGrid locationId={locationId} rooms={shown} />
      {shown.length < rooms.length && (
        <Row>
          <Button
            onClick={() => setShowsAll(true)}
          >{`Show all ${counted(rooms.length, 'room')}`}</Button>
        </Row>
      )}
      {vacant.length > 0 && (
        <Muted dir="auto">{`No player in ${namesText(vacant.map(({ name }) => name))}.`}</Muted>
      )}
    </>
  );
}
