import type { ComponentType } from 'react';
import { BehaviorSubject } from 'rxjs';
import type { Player } from '../../domain/players/player';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';

interface UptimeViews {
  /** For a row. */
  Strip: ComponentType<{ player: Player; className?: string }>;
  Details: ComponentType<{ player: Player }>;
  /** Cards for the overview. */
  Trend: ComponentType<{ players: Player[] }>;
}

/** Another feature's views of the players' past, once its code has arrived. */
export class UptimeSlot {
  readonly views$ = new BehaviorSubject<UptimeViews | null>(null);
}

export const useUptimeViews = (): UptimeViews | null => useStream(useService(UptimeSlot).views$);
