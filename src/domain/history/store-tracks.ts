import type { Play } from '../../contract/autopilot/history';
import type { Player } from '../players/player';
import { heardOn, mayVoteOn, subjectKey } from '../votes/vote-subject';

/** A track's latest play in a room. */
export interface RoomTrack {
  player: Player;
  play: Play;
}

/** Each track that can have a vote, once for each room, the latest first. */
export function latestTracks(rooms: { player: Player; plays: Play[] }[]): RoomTrack[] {
  const seen = new Set<string>();
  return rooms
    .flatMap(({ player, plays }) => plays.map((play) => ({ player, play })))
    .sort((a, b) => Date.parse(b.play.startedAt) - Date.parse(a.play.startedAt))
    .filter(({ player, play }) => {
      const key = subjectKey(heardOn(player, play));
      return mayVoteOn(player, play) && !seen.has(key) && seen.add(key);
    });
}
