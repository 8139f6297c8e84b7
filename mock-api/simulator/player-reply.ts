import { customListIdOf, rowById } from '../data/rows';
import type { Play, Player, Tables, Vote, Zone } from '../data/tables';
import type { World } from '../world';
import { catchUp } from './player';

const TYPE_NAMES = ['Physical', 'Virtual', 'Mobile', 'WSL'];

const sqlDateTime = (epochS: number) =>
  new Date(epochS * 1000).toISOString().slice(0, 19).replace('T', ' ');

export const zoneVoteReply = (vote: Vote | undefined) => ({
  vote: vote?.vote ?? null,
  voteReasonId: vote?.reasonId ?? null,
  comment: vote?.comment ?? null,
});

function trackReply(tables: Tables, zone: Zone, play: Play) {
  const track = rowById(tables.tracks, play.trackId);
  const vote = tables.votes.find(
    (row) => row.stationCode === zone.stationCode && row.trackCode === track.code,
  );
  return {
    id: track.id,
    code: track.code,
    title: track.title,
    duration: track.duration,
    playingAt: play.startedAt,
    artist: { name: track.artist },
    recordLabel: { name: track.recordLabel },
    album: { name: track.album, cover: track.cover },
    votes: zoneVoteReply(vote),
  };
}

function playlistOf(tables: Tables, { programme, zoneId }: Player) {
  if (programme.kind === 'mix') {
    return {
      currentPlaylistName: rowById(tables.mixes, programme.mixId).name,
      currentCustomListId: customListIdOf(zoneId, programme.mixId),
    };
  }
  const currentPlaylistName = programme.kind === 'daily' ? 'Daily Playlists' : 'NO_LIST';
  return { currentPlaylistName, currentCustomListId: null };
}

/** A player without its last five tracks, brought up to the present. */
export function playerSummary({ tables, clock }: World, player: Player) {
  catchUp(tables, player, clock.now());
  const zone = rowById(tables.zones, player.zoneId);
  const location = rowById(tables.locations, zone.locationId);
  return {
    playerId: player.id,
    esTitle: `${location.details.name} - ${zone.name}`,
    playerTypeId: player.playerTypeId,
    playerType: TYPE_NAMES[player.playerTypeId - 1],
    locationZonePlayerId: player.locationZonePlayerId,
    contactId: player.contactId,
    locationId: location.id,
    locationName: location.details.name,
    locationZoneId: zone.id,
    locationZoneName: zone.name,
    storeNumber: location.storeNumber,
    stationCode: zone.stationCode,
    demoSignupStatusId: zone.demoSignupStatusId,
    lastCheckin: player.lastCheckin,
    updatedAt: sqlDateTime(player.lastCheckin),
    startupDate: sqlDateTime(player.startedUpAt).slice(0, 10),
    isShutdown: player.isShutdown,
    version: player.version,
    networkConfig: { model: player.model },
    volume: player.volume,
    clientDidSetMuted: player.muted,
    canSkip: player.canSkip,
    canVote: player.canVote,
    canShuffle: player.canShuffle,
    ...playlistOf(tables, player),
    currentTrack: player.current && trackReply(tables, zone, player.current),
  };
}

export function playerDetail(world: World, player: Player) {
  const summary = playerSummary(world, player);
  const zone = rowById(world.tables.zones, player.zoneId);
  return {
    ...summary,
    lastFive: player.history.map((play) => trackReply(world.tables, zone, play)),
  };
}
