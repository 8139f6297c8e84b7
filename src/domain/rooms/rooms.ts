import { typeLabel } from '../players/hardware';
import { POLL_MS, TRACK_CHANGE_MS } from '../players/pace';
import { remainingMs, settingsOf, type Player } from '../players/player';
import { roomIn } from '../players/room-name';
import { NO_LOCATION } from '../players/room-paths';
import { groupBy } from '../shared/group-by';
import { compareNaturally } from '../shared/text';

/** A request costs the server and a phone about as much as this many rows of the list. */
const ROWS_PER_REQUEST = 25;
/** Read one by one, a location's rooms share this pace, beside the read at each track's end. */
const MS_PER_ROOM = 5000;

export const locationIdOf = ({ locationId }: Player): string => locationId ?? NO_LOCATION;

export const locationNameOf = ({ locationId, locationName }: Player): string =>
  locationId === null ? 'Players in no store' : locationName || 'Unnamed store';

export interface Room {
  name: string;
  player: Player;
}

const ownName = (player: Player) => player.zoneName || roomIn(player.title);

/** By name. Players that share a zone are told apart by their types, and then by number. */
export function roomsAt(locationId: string, players: Player[]): Room[] {
  const here = players.filter((player) => locationIdOf(player) === locationId);
  return [...groupBy(here, ownName)]
    .flatMap(([name, same]) =>
      same.map((player) => {
        const hasTwin = same.some((other) => other !== player && other.typeId === player.typeId);
        const kind = `${typeLabel(player)}${hasTwin ? ` ${player.foreignId}` : ''}`;
        return { player, name: same.length > 1 ? `${name} (${kind})` : name };
      }),
    )
    .sort((a, b) => compareNaturally(a.name, b.name));
}

/** How often each room is read by itself. Null where one read of the whole list costs less. */
export const roomPaceMs = (roomCount: number, fleetSize: number): number | null =>
  roomCount > 1 && fleetSize <= roomCount * ROWS_PER_REQUEST
    ? null
    : Math.max(POLL_MS, roomCount * MS_PER_ROOM);

/** When the reported track is due to have been followed by the next. */
export const nextTrackAtMs = (player: Player): number =>
  player.receivedAtMs + (remainingMs(player, player.receivedAtMs) || Infinity) + TRACK_CHANGE_MS;

/** The list is slower than a read of one player, and may lack the last five. */
export function latestOf(shown: Player, news: Player): Player {
  const isBehind =
    news.receivedAtMs - shown.receivedAtMs < POLL_MS / 2 &&
    (news.track?.startedAtS ?? Infinity) < (shown.track?.startedAtS ?? 0);
  if (isBehind) return { ...shown, ...settingsOf(news) };
  return news.lastFive.length ? news : { ...news, lastFive: shown.lastFive };
}
