import { Link } from 'react-router-dom';
import type { DayTally, Tally, WeeklyReport } from '../../contract/autopilot/history';
import { historyPath } from '../../domain/history/history-paths';
import {
  coverageOf,
  coveragePercent,
  coverageText,
  MOSTLY_KNOWN,
  outagesText,
  RANKINGS,
  uptimeText,
  type Ranking,
} from '../../domain/history/uptime';
import { playerState, type Player } from '../../domain/players/player';
import { roomNameOf } from '../../domain/players/room-name';
import { namesOf } from '../../domain/shared/form';
import { useMayOpen } from '../account/use-may-open';
import { SelectField } from '../kit/controls/field';
import styles from './history.module.css';
import { RoomName } from './room-name';
import { DatedStrip } from './uptime-charts';

/** An outage that still lasts must not read as if it were over. */
export const outagesNow = (room: Parameters<typeof outagesText>[0], player?: Player): string =>
  room.outages && player && playerState(player) === 'offline'
    ? `Offline now. ${outagesText(room)} so far`
    : outagesText(room);

function noteOn(room: WeeklyReport['worst'][number], player?: Player): string {
  const { total, isRetired } = room;
  if (!total.lengthS && !isRetired) return 'Closed throughout';
  if (!total.knownS) return isRetired ? 'Pending or shut down' : 'Nothing recorded';
  return coverageOf(total) < MOSTLY_KNOWN
    ? `${outagesNow(room, player)}, ${coverageText(total)}`
    : outagesNow(room, player);
}

export const UptimeHeadline = ({ total, of }: { total: Tally; of: string }) => (
  <p className={styles.headline}>
    <strong>{uptimeText(total)}</strong> <span>{`uptime ${of}`}</span>
    {total.knownS > 0 && coveragePercent(total) < 100 && (
      <small>{` Records cover ${coveragePercent(total)}% of that time.`}</small>
    )}
  </p>
);

interface Props<Room> {
  rooms: Room[];
  players: ReadonlyMap<string, Player>;
  /** What their links keep of the address. */
  kept?: { hours?: string; sharedGroup?: string };
  /** A room's days, for a strip. */
  daysOf?: (room: Room) => DayTally[];
  /** The store's name is above the list, so its rooms go by their own. */
  isOneStore?: boolean;
  /** The figures are a past week's, on which a player's present state has no bearing. */
  isPast?: boolean;
}

/** Each one's store leads to its page, and its outages to their list. */
export function RoomRows<Room extends WeeklyReport['worst'][number]>({
  rooms,
  players,
  kept: { hours = '', sharedGroup = '' } = {},
  daysOf,
  isOneStore,
  isPast,
}: Props<Room>) {
  const hasPage = useMayOpen()('history');
  return (
    <ul className={styles.stores}>
      {rooms.map((room) => {
        const player = players.get(room.player);
        const note = noteOn(room, isPast ? undefined : player);
        return (
          <li key={room.player}>
            {isOneStore && player ? <bdi>{roomNameOf(player)}</bdi> : <RoomName player={player} />}
            <strong>{uptimeText(room.total)}</strong>
            <small>
              {hasPage && player ? (
                <Link
                  to={historyPath({ player: room.player, hours, sharedGroup })}
                  aria-label={`${note}: ${player.title}`}
                >
                  {note}
                </Link>
              ) : (
                note
              )}
            </small>
            {daysOf && <DatedStrip days={daysOf(room)} className={styles.days} />}
          </li>
        );
      })}
    </ul>
  );
}

export const RankingSelect = ({
  value,
  onChange,
}: {
  value: Ranking;
  onChange: (ranking: Ranking) => void;
}) => (
  <SelectField
    label="Rank by"
    value={value}
    onChange={({ target }) => onChange(target.value as Ranking)}
  >
    {namesOf(RANKINGS).map((ranking) => (
      <option key={ranking} value={ranking}>
        {RANKINGS[ranking].label}
      </option>
    ))}
  </SelectField>
);
