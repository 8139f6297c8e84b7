import type { TrackSummary } from '../domain/players/track';
import type { Progress } from '../domain/samples/playback';

/** A key that is left out is not offered. */
export interface MediaActions {
  play?: () => void;
  pause?: () => void;
  next?: () => void;
  previous?: () => void;
  seek?: (toS: number) => void;
}

/** The device's media keys and lock screen. */
export abstract class MediaControls {
  abstract show(track: TrackSummary, album: string, isRunning: boolean, keys: MediaActions): void;
  abstract showProgress(progress: Progress): void;
  abstract clear(): void;
}
