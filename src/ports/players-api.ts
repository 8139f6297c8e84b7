import type { Observable } from 'rxjs';
import type { Player, PlayerRef } from '../domain/player';

export abstract class PlayersApi {
  abstract first(preferred: PlayerRef | null): Observable<Player | null>;
  abstract one(player: PlayerRef): Observable<Player | null>;
  abstract all(): Observable<Player[]>;
}
