import { Printer } from 'lucide-react';
import { memo } from 'react';
import { Link } from 'react-router-dom';
import { encode } from 'uqr';
import { playerKey, type Player } from '../../domain/players/player';
import { roomPath } from '../../domain/players/room-paths';
import { locationNameOf } from '../../domain/rooms/rooms';
import { Config } from '../../domain/shared/config';
import { WithFleet } from '../board/with-fleet';
import { Button } from '../kit/controls/button';
import { Muted, Row, Stack } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useSubtitle } from '../kit/hooks/use-title';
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
  const { rooms, linkedKey } = usePlace(players);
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
      <ul className={styles.cards}>
        {shown.map(({ name, player }) => (
          <li key={playerKey(player)}>
            <h2 dir="auto">{name}</h2>
            <p dir="auto">{locationNameOf(player)}</p>
            <Code text={addressOf(player)} label={`QR code for ${name}`} />
            <p>{`Scan to steer the music here. Sign in with your ${brand} account.`}</p>
            <Link to={roomPath(player)}>{addressOf(player)}</Link>
          </li>
        ))}
      </ul>
    </Stack>
  );
}

const Code = memo(function Code({ text, label }: { text: string; label: string }) {
  const { data, size } = encode(text, { ecc: 'M', border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`} shapeRendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join('')} fill="#000" />
    </svg>
  );
});
