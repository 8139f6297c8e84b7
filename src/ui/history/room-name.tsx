import { splitTitle, type Player } from '../../domain/players/player';
import { StoreLink } from '../players/store-link';

/** A room's whole title, whose store leads to its page. */
export function RoomName({ player }: { player: Player | undefined }) {
  if (!player) return <span>A room that is no longer yours</span>;
  const [store, room] = splitTitle(player.title, player.zoneName);
  return (
    <span dir="auto">
      <StoreLink locationId={player.locationId}>{store || room}</StoreLink>
      {store && <span>{room}</span>}
    </span>
  );
}
