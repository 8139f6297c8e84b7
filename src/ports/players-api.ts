import type { Observable } from 'rxjs';
import type { Player, PlayerRef } from '../domain/players/player';
import type { Listing } from '../domain/shared/listing';

export abstract class PlayersApi {
  abstract first(preferred: PlayerRef | null): Observable<Player | null>;
  abstract one(player: PlayerRef): Observable<Player | null>;
  abstract all(): Observable<Listing<Player>>;
}
