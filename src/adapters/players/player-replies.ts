import * as v from 'valibot';
import { isInstalled, type Player } from '../../domain/players/player';
import { NO_OPINION, type Track } from '../../domain/players/track';
import { rows } from '../http/list-replies';
import { items } from '../http/payload';
import {
  epochS,
  flag,
  id,
  isTruthy,
  maybe,
  number,
  text,
  webAddress,
  wideObject,
} from '../http/schema';
import { opinion } from './opinion-replies';

const named = maybe(v.object({ name: text }));

const track = v.pipe(
  v.object({
    id: maybe(id),
    code: text,
    title: text,
    duration: maybe(number),
    playingAt: maybe(epochS),
    artist: named,
    recordLabel: named,
    album: maybe(v.object({ name: text, cover: maybe(webAddress) })),
    votes: maybe(opinion),
  }),
  v.transform((row): Track => ({
    id: row.id,
    code: row.code,
    title: row.title || 'Untitled track',
    artist: row.artist?.name ?? '',
    album: row.album?.name ?? '',
    label: row.recordLabel?.name ?? '',
    cover: row.album?.cover ?? null,
    durationS: row.duration && row.duration > 0 ? row.duration : null,
    startedAtS: row.playingAt,
    opinion: row.votes ?? NO_OPINION,
  })),
);

export const playerRow = wideObject({
  esTitle: text,
  playerTypeId: number,
  locationZonePlayerId: maybe(id),
  contactId: maybe(id),
  locationId: maybe(id),
  locationName: text,
  locationZoneId: maybe(id),
  locationZoneName: text,
  storeNumber: text,
  networkConfig: maybe(v.object({ model: text })),
  version: text,
  stationCode: text,
  lastCheckin: maybe(epochS),
  volume: maybe(v.pipe(number, v.minValue(0), v.maxValue(100))),
  clientDidSetMuted: v.optional(v.unknown()),
  isShutdown: flag,
  demoSignupStatusId: maybe(number),
  currentCustomListId: text,
  currentPlaylistName: text,
  canShuffle: flag,
  canSkip: flag,
  canVote: flag,
  currentTrack: maybe(track),
});

type Row = v.InferOutput<typeof playerRow> & { lastFive?: Track[] };

const foreignIdOf = (row: Row) =>
  (isInstalled(row.playerTypeId) ? row.locationZonePlayerId : row.contactId) ?? '';

export const playerIn = (shape: v.GenericSchema<unknown, Row>) =>
  v.pipe(
    shape,
    v.check((row) => foreignIdOf(row) !== ''),
    v.transform((row): Omit<Player, 'reportedAtS' | 'receivedAtMs'> => ({
      typeId: row.playerTypeId,
      foreignId: foreignIdOf(row),
      zonePlayerId: row.locationZonePlayerId ?? foreignIdOf(row),
      title: row.esTitle || row.locationName || `Player ${foreignIdOf(row)}`,
      locationId: row.locationId,
      locationName: row.locationName,
      zoneId: row.locationZoneId,
      zoneName: row.locationZoneName,
      storeNumber: row.storeNumber,
      model: row.networkConfig?.model ?? '',
      version: row.version,
      stationCode: row.stationCode,
      lastCheckin: row.lastCheckin || null,
      volume: row.volume,
      muted: isTruthy(row.clientDidSetMuted),
      shutDown: row.isShutdown,
      demoSignupStatusId: row.demoSignupStatusId,
      mixId: ['', '0', 'auto'].includes(row.currentCustomListId) ? null : row.currentCustomListId,
      mixName: row.currentPlaylistName,
      canShuffle: row.canShuffle,
      canSkip: row.canSkip,
      canVote: row.canVote,
      track: row.currentTrack,
      lastFive: row.lastFive?.slice(0, 5) ?? [],
      // Last, since the fields after a spread are set one by one, which is slow in a fleet.
      ...(row.clientDidSetMuted == null && { isMuteUnread: true }),
    })),
  );

export const PLAYERS = { name: 'players', rowMark: 'playerTypeId' };

export const playersReply = rows(
  playerIn(v.object({ ...playerRow.entries, lastFive: items(track) })),
  PLAYERS,
);

/** Without the last five tracks, which are most of a list and which no list of ours shows. */
export const briefPlayersReply = rows(playerIn(playerRow), PLAYERS);
