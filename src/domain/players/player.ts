import { searchable } from '../shared/search';
import { compareNaturally } from '../shared/text';
import type { Track } from './track';

export const ONLINE_WITHIN_S = 900;
const PENDING_STATUSES: (number | null)[] = [4, 16];

export const PlayerType = { physical: 1, virtual: 2, mobile: 3, wsl: 4 } as const;
/** Ids collide across types, so it takes both to name a player. */
export interface PlayerRef {
  typeId: number;
  foreignId: string;
}

export interface Player extends PlayerRef {
  /** The id that commands are addressed to. */
  zonePlayerId: string;
  title: string;
  locationId: string | null;
  locationName: string;
  zoneId: string | null;
  zoneName: string;
  storeNumber: string;
  model: string;
  version: string;
  stationCode: string;
  lastCheckin: number | null;
  /** When this report arrived, on the server's clock and on ours, which may be hours off. */
  reportedAtS: number;
  receivedAtMs: number;
  volume: number | null;
  muted: boolean;
  /** The reply did not say, so `muted` is a default. */
  isMuteUnread?: boolean;
  shutDown: boolean;
  demoSignupStatusId: number | null;
  /** Null on the daily playlist. */
  mixId: string | null;
  mixName: string;
  canShuffle: boolean;
  canSkip: boolean;
  canVote: boolean;
  track: Track | null;
  lastFive: Track[];
}

export type PlayerState = 'online' | 'offline' | 'pending' | 'shut-down';

export const STATE_LABELS: Record<PlayerState, string> = {
  online: 'Online',
  offline: 'Offline',
  pending: 'Pending',
  'shut-down': 'Shut down',
};

export const playerKey = ({ typeId, foreignId }: PlayerRef): string => `${typeId}-${foreignId}`;

export const isSamePlayer = (a: PlayerRef | null, b: PlayerRef): boolean =>
  a?.typeId === b.typeId && a.foreignId === b.foreignId;

/** Physical and virtual players belong to a zone; the others belong to a person. */
export const isInstalled = (typeId: number): boolean =>
  typeId === PlayerType.physical || typeId === PlayerType.virtual;

export const isOnline = ({ lastCheckin, reportedAtS }: Player): boolean =>
  lastCheckin !== null && reportedAtS - lastCheckin <= ONLINE_WITHIN_S;

export const isPending = (player: Player): boolean =>
  player.typeId === PlayerType.physical && PENDING_STATUSES.includes(player.demoSignupStatusId);

/** A pending player that checks in takes commands like any other. */
export const isSteerable = (player: Player): boolean => isOnline(player) && !player.shutDown;

/** A player that cannot be reached still reports the last track that it had. */
export const audibleTrack = (player: Player): Track | null =>
  isSteerable(player) ? player.track : null;

export function playerState(player: Player): PlayerState {
  if (player.shutDown) return 'shut-down';
  if (isPending(player)) return 'pending';
  return isOnline(player) ? 'online' : 'offline';
}

export function pickerOrder(players: Player[]): Player[] {
  const [first, ...others] = players.filter(isOnline);
  return first ? [first, ...others.sort((a, b) => compareNaturally(a.title, b.title))] : [];
}

// Folding 5,000 names again for each key press is what would make a search slow.
const searchTexts = new WeakMap<Player, string>();

export function searchTextOf(player: Player): string {
  const { title, locationName, zoneName, storeNumber, model } = player;
  const text =
    searchTexts.get(player) ?? searchable(title, locationName, zoneName, storeNumber, model);
  searchTexts.set(player, text);
  return text;
}

export const serverTimeS = (player: Player, nowMs: number): number =>
  player.reportedAtS + (nowMs - player.receivedAtMs) / 1000;

export function elapsedS(player: Player, nowMs: number): number | null {
  const { track } = player;
  if (!track?.durationS || track.startedAtS === null) return null;
  return Math.min(Math.max(serverTimeS(player, nowMs) - track.startedAtS, 0), track.durationS);
}

/** Zero once the track is due to have ended. Null where its length or start is not known. */
export function remainingMs(player: Player, nowMs: number): number | null {
  const elapsed = elapsedS(player, nowMs);
  return elapsed === null ? null : ((player.track?.durationS ?? 0) - elapsed) * 1000;
}

/** The part of a player that commands change. */
export type Settings = Pick<Player, 'volume' | 'muted' | 'mixId' | 'mixName'>;

export const settingsOf = ({ volume, muted, mixId, mixName }: Settings): Settings => ({
  volume,
  muted,
  mixId,
  mixName,
});

/** A title's location, and the room at its end with the dash before it. */
export function splitTitle(title: string, zoneName = ''): [place: string, room: string] {
  const head = zoneName && title.endsWith(zoneName) ? title.slice(0, -zoneName.length) : title;
  const roomAt = head === title ? title.search(/ [-–—] (?!.* [-–—] )/) : head.search(/[\s,:–—-]*$/);
  return roomAt > 0 ? [title.slice(0, roomAt), title.slice(roomAt)] : ['', title];
}
