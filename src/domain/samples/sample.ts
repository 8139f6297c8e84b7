import type { Opinion, TrackSummary } from '../players/track';
import type { VoteSubject } from '../votes/vote-subject';

export interface SamplePlaylist {
  id: string;
  code: string;
  name: string;
  description: string;
  cover: string | null;
  tracksAddress: string | null;
  /** Its listener may skip and vote. */
  isInteractive: boolean;
  playsClips: boolean;
}

export interface SampleTrack extends TrackSummary {
  /** Its place in the playlist, from 0. A code can be empty, or come twice. */
  place: number;
  file: string;
  durationS: number | null;
  opinion: Opinion;
}

export const heardIn = (playlist: SamplePlaylist, track: SampleTrack): VoteSubject => ({
  track,
  stationCode: playlist.code,
  player: null,
});

export const mayVoteIn = (playlist: SamplePlaylist, track: SampleTrack): boolean =>
  playlist.isInteractive && track.code !== '';

export const titleAndArtist = ({ title, artist }: TrackSummary): string =>
  artist ? `${title} - ${artist}` : title;

/** Null unless every track says how long it is. */
export function totalMinutes(tracks: SampleTrack[]): number | null {
  const seconds = tracks.reduce((sum, { durationS }) => sum + (durationS ?? NaN), 0);
  return seconds > 0 ? Math.max(1, Math.round(seconds / 60)) : null;
}
