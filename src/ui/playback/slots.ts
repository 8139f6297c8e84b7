import type { ComponentType } from 'react';
import type { Player } from '../../domain/players/player';

/** What another feature has to say about a player, under its controls. */
export abstract class PlayerNoteSlot {
  abstract View: ComponentType<{ player: Player }> | null;
}

export interface OffPlanProps {
  /** The players that the page is about, which come first. */
  near?: Player[];
  /** By `playerKey`: the players that the page is narrowed to. */
  only?: ReadonlySet<string>;
}

/** The rooms that are not as their plans want them. */
export abstract class OffPlanSlot {
  abstract View: ComponentType<OffPlanProps> | null;
}
