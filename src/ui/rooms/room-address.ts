import type { PlayerRef } from '../../domain/players/player';
import { roomPath } from '../../domain/players/room-paths';

export const addressOf = (player: PlayerRef): string => location.origin + roomPath(player);
