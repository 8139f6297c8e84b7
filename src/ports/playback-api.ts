import type { Observable } from 'rxjs';
import type { Command } from '../domain/playback/command';
import type { Mix } from '../domain/playback/mix';
import type { Player } from '../domain/players/player';
import type { Listing } from '../domain/shared/listing';

export interface SendOptions {
  /** The caller waits out a 429 itself, so it must hear of it at once. */
  pacedByCaller?: boolean;
}

/** A write emits when the server accepts it; the player acts on it later. */
export abstract class PlaybackApi {
  abstract send(player: Player, command: Command, options?: SendOptions): Observable<void>;
  abstract skip(player: Player, trackId: string, options?: SendOptions): Observable<void>;
  abstract mixes(zoneId: string, options?: SendOptions): Observable<Listing<Mix>>;
}
