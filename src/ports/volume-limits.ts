import type { Observable } from 'rxjs';
import type { LimitsByPlayer, VolumeLimit } from '../domain/playback/volume-limit';

/** Where the volume controls get their ranges, and the words for them. */
export abstract class VolumeLimits {
  /** Follows one player's, by `playerKey`. It never fails: what cannot be read is no limit. */
  abstract watch(player: string): Observable<VolumeLimit | null>;
  /** Reads those of all the user's players, once. */
  abstract read(): Observable<LimitsByPlayer>;
}
