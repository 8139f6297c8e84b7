import { Printer } from 'lucide-react';
import { Link } from 'react-router-dom';
import { playerKey, type Player } from '../../domain/players/player';
import { newPassPath, roomPath } from '../../domain/players/room-paths';
import { locationNameOf } from '../../domain/rooms/rooms';
import { Config } from '../../domain/shared/config';
import { useMayOpen } from '../account/use-may-open';
import { WithFleet } from '../board/with-fleet';
import { Button } from '../kit/controls/button';
import { Muted, Row, Stack } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useSubtitle } from '../kit/hooks/use-title';
import { Notice } from '../kit/states/notice';
import { CardCode } from './card-code';
import { NoRooms } from './no-rooms';
import { addressOf } from './room-address';
import styles from './room-cards.module.css';
import { usePlace } from './use-place';

export function RoomCardsPage() {
  useSubtitle('QR cards');
  return <WithFleet>{(players) => <Cards players={players} />}</WithFleet>;
}

function Cards({ players }: { players: Player[] }) {
  const { name: brand } = useService(Config).brand;
  const { locationId, rooms, linkedKey } = usePlace(players);
  const hasPasses = useMayOpen()('passes');
  const shown = rooms.filter(({ player }) => !linkedKey || playerKey(player) === linkedKey);
  if (!shown.length) return <NoRooms isRoom={Boolean(linkedKey)} />;

  return (
    <Stack>
      <Row className={styles.screenOnly}>
        <Button variant="primary" icon={Printer} onClick={() => print()}>
          Print
        </Button>
        <Muted>A card holds an address and no password, so only your own users can use it.</Muted>
      </Row>
      {hasPasses && locationId && (
        <Notice className={styles.screenOnly} title="For staff who have no account, make a pass">
          <p>
            <span>Its card needs no sign-in, and does only what you allow. </span>
            <Link to={newPassPath(locationId)}>New pass</Link>
          </p>
        </Notice>
      )}
      <ul className={styles.cards}>
        {shown.map(({ name, player }) => (
          <li key={playerKey(player)}>
            <h2 dir="auto">{name}</h2>
            <p dir="auto">{locationNameOf(player)}</p>
            <CardCode text={addressOf(player)} label={`QR code for ${name}`} />
            <p>{`Scan to steer the music here. Sign in with your ${brand} account.`}</p>
            <Link to={roomPath(player)}>{addressOf(player)}</Link>
          </li>
        ))}
      </ul>
    </Stack>
  );
}
