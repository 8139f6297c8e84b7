import type { ComponentType } from 'react';
import type { Player } from '../../domain/players/player';

export interface StoreProps {
  locationId: string;
  /** The store's own, of which there is at least one. */
  players: Player[];
}

/** The cards that only Autopilot can fill. */
export abstract class AutopilotCardsSlot {
  abstract View: ComponentType<StoreProps> | null;
}
