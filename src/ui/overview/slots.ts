import type { ComponentType } from 'react';
import type { Player } from '../../domain/players/player';

/** Cards about the fleet's past. */
export abstract class TrendSlot {
  abstract View: ComponentType<{ players: Player[] }> | null;
}
