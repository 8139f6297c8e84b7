import type { ComponentType } from 'react';
import type { HoursTable } from '../../contract/autopilot/hours';
import type { Player } from '../../domain/players/player';

export interface HoursFileProps {
  players: Player[];
  table: HoursTable;
  /** Hours have been saved, so the table is out of date. */
  onImported: (warnings: string[]) => void;
}

export interface HoursImportProps extends HoursFileProps {
  onClose: () => void;
}

/** The Import hours dialog. */
export abstract class HoursImportSlot {
  abstract View: ComponentType<HoursImportProps>;
}
