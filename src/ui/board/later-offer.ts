import type { ComponentType } from 'react';
import type { Player } from '../../domain/players/player';

export interface LaterProps {
  title: string;
  /** A change's players, and what each is to be set to. */
  changes: { player: Player; sound: { mix?: string; volume?: number; muted?: boolean } }[];
}

/** Another feature's offer to make a change at another time. */
export abstract class LaterOffer {
  abstract View: ComponentType<LaterProps> | null;
}
