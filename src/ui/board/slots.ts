import type { ComponentType } from 'react';
import type { Player } from '../../domain/players/player';

/** The Import list dialog. */
export abstract class ImportListSlot {
  abstract View: ComponentType<{ onSelect: (players: Player[]) => void; onClose: () => void }>;
}

export interface LaterProps {
  title: string;
  /** A change's players, and what each is to be set to. */
  changes: { player: Player; sound: { mix?: string; volume?: number; muted?: boolean } }[];
}

/** The offer to make a change at another time. */
export abstract class LaterSlot {
  abstract View: ComponentType<LaterProps> | null;
}

/** A player's past, in its row. */
export abstract class UptimeStripSlot {
  abstract View: ComponentType<{ player: Player; className?: string }> | null;
}

/** A player's past, in its details. */
export abstract class UptimeDetailsSlot {
  abstract View: ComponentType<{ player: Player }> | null;
}
