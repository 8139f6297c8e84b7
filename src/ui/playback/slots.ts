import type { ComponentType } from 'react';
import type { Player } from '../../domain/players/player';

/** What another feature has to say about a player, under its controls. */
export abstract class PlayerNoteSlot {
  abstract View: ComponentType<{ player: Player }> | null;
}
