import type { Alert, AlertSettings } from '../../src/domain/history/alerts';
import { isInstalled } from '../../src/domain/players/player';

/** A shared group that an alert or a report still follows. */
export interface FollowedGroup {
  id: string;
  name: string;
  /** By `placeKeyOf`. */
  places: ReadonlySet<string>;
}

export interface Placed {
  player: string;
  place: string;
}

/** An alert with its players worked out. One whose group has gone has them all. */
export interface LiveAlert extends Alert {
  followed?: FollowedGroup;
  covers: (room: Placed) => boolean;
}

export const groupIdsIn = ({
  alerts,
  report,
}: Pick<AlertSettings, 'alerts' | 'report'>): string[] => [
  ...new Set([...alerts, report].flatMap((one) => one?.group ?? [])),
];

export const isInGroup = ({ places }: FollowedGroup, { player, place }: Placed): boolean =>
  places.has(place) && isInstalled(parseInt(player));

export function liveAlertOf(alert: Alert, groups: ReadonlyMap<string, FollowedGroup>): LiveAlert {
  const [followed, players] = [
    groups.get(alert.group ?? ''),
    alert.players && new Set(alert.players),
  ];
  return {
    ...alert,
    followed,
    covers: (room) => (followed ? isInGroup(followed, room) : (players?.has(room.player) ?? true)),
  };
}
