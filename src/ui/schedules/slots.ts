import type { ComponentType } from 'react';
import type { Player } from '../../domain/players/player';

/** History's timeline, at `?tab=log`: mails that have been sent lead there. */
export abstract class TimelineSlot {
  abstract readonly View: ComponentType<{ players: Player[] }>;
}
