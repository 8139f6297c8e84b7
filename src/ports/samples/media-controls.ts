import type { Progress } from '../../domain/samples/playback';
import type { TrackSummary } from '../../domain/track';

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
