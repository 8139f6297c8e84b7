import type { Observable } from 'rxjs';
import type { PassReading } from '../domain/pass-page/pass-room';
import type { Command } from '../domain/playback/command';
import type { PlayerRef } from '../domain/players/player';

/** The fragment of the address that the page was opened at, with its `#`. */
export abstract class PassAddress {
  abstract fragment: string;
}

/** All that the holder of one pass can ask for. A write emits when Autopilot accepts it. */
export abstract class PassPageApi {
  abstract read(): Observable<PassReading>;
  abstract send(player: PlayerRef, command: Command): Observable<void>;
  abstract skip(player: PlayerRef, trackId: string): Observable<void>;
  abstract endMix(player: PlayerRef): Observable<void>;
}
