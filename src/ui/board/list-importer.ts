import type { ComponentType } from 'react';
import type { Player } from '../../domain/players/player';

/** The Import list dialog, which belongs to another feature and loads on demand. */
export abstract class ListImporter {
  abstract View: ComponentType<{ onSelect: (players: Player[]) => void; onClose: () => void }>;
}
