import type { SamplePlaylist, SampleTrack } from '../domain/samples/sample';

export abstract class SampleAnalytics {
  /** Fire and forget. */
  abstract played(playlist: SamplePlaylist, track: SampleTrack): void;
}
