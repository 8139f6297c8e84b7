import type { Player } from '../players/player';
import type { TrackSummary } from '../players/track';

/** A track, and where it was heard: on a store's player, or in a sample playlist. */
export interface VoteSubject {
  track: TrackSummary;
  stationCode: string;
  player: Player | null;
}

export const heardOn = (player: Player, track: TrackSummary): VoteSubject => ({
  track,
  stationCode: player.stationCode,
  player,
});

export const mayVoteOn = (player: Player, track: TrackSummary): boolean =>
  player.canVote && track.code !== '';

export const subjectKey = ({ player, stationCode, track }: VoteSubject): string =>
  JSON.stringify([player?.zoneId, stationCode, track.code]);
