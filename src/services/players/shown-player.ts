import type { Observable } from 'rxjs';
import type { Player, PlayerRef } from '../../domain/players/player';
import type { Stream } from '../shared/stream';

/** The player that a set of controls is for: the selected one, or a room's. */
export abstract class ShownPlayer {
  abstract readonly state$: Stream<{ player: Player | null; isSwitching: boolean }>;
  /** The player is read regularly while this has a subscriber. */
  abstract readonly watched$: Observable<never>;
  abstract refresh(): void;
  /** Reads it faster for a while, so that a command's effect shows promptly. */
  abstract expectChangeOf(player: PlayerRef): void;
}
