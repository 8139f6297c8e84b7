import type { ComponentType } from 'react';
import type { Player } from '../../domain/players/player';

interface TrendProps {
  players: Player[];
  /** The id of the shared group that these players are. */
  sharedGroup?: string;
}

/** Cards about the fleet's past. */
export abstract class TrendSlot {
  abstract View: ComponentType<TrendProps> | null;
  abstract Yesterday: ComponentType<TrendProps> | null;
}
