import type { Player } from '../../domain/players/player';
import { StoreLinks } from './store-links';

/** Which players a plan for a group or for every store does not reach, and how to reach them. */
export const PassedOver = ({ players }: { players: Player[] }) => (
  <>
    <span>Mobile and web players are left out: </span>
    <StoreLinks players={players} namesRooms />
    <span>. To set their mix, make a plan for “Chosen rooms”.</span>
  </>
);
