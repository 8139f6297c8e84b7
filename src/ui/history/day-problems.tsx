import { CircleCheck, History } from 'lucide-react';
import { useCallback, useState } from 'react';
import { Link } from 'react-router-dom';
import type { TimelinePage } from '../../contract/autopilot/timeline';
import { problemsByRoom } from '../../domain/history/day-problems';
import { dayAfter, dayIn } from '../../domain/history/days';
import { historyPath } from '../../domain/history/history-paths';
import { coverageOf, MOSTLY_KNOWN, trendOf } from '../../domain/history/uptime';
import type { Player } from '../../domain/players/player';
import { viewersZone } from '../../domain/schedules/wording';
import { counted } from '../../domain/shared/text';
import type { FleetUptime, Uptimes } from '../../services/history/uptimes';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { useMayOpen } from '../account/use-may-open';
import { Button } from '../kit/controls/button';
import { Card } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useLoad } from '../kit/hooks/use-load';
import { Loaded } from '../kit/states/loaded';
import overview from '../overview/overview.module.css';
import styles from './history.module.css';
import { RoomName } from './room-name';

const ROOMS_AT_FIRST = 3;
const MORE_ROOMS = 20;

interface Props {
  /** The day's timeline, with problems only. */
  page: TimelinePage;
  day: string;
  /** Rooms that are not among these are left out. */
  players: ReadonlyMap<string, Player>;
  /** Each line leads to its room's day. */
  isLinked: boolean;
}

/** Which rooms had trouble on a day, and what it was. */
export function DayProblems({ page, day, players, isLinked }: Props) {
  const [most, setMost] = useState(ROOMS_AT_FIRST);
  const hasLinks = useMayOpen()('history') && isLinked;
  const rooms = problemsByRoom(page, day, useService(AutopilotLink).now()).filter(({ player }) =>
    players.has(player),
  );
  if (!rooms.length && !page.next)
    return (
      <p className={overview.allWell}>
        <CircleCheck />
        <span>No problem was recorded.</span>
      </p>
    );
  return (
    <div className={styles.problems}>
      {rooms.length > 0 && <strong>{`${counted(rooms.length, 'room')} had a problem`}</strong>}
      <ul className={styles.stores}>
        {rooms.slice(0, most).map((room) => (
          <li key={room.player}>
            <RoomName player={players.get(room.player)} />
            <small>
              {hasLinks ? (
                <Link
                  to={historyPath({ tab: 'changes', player: room.player, day: room.day })}
                  aria-label={`${room.text} ${players.get(room.player)?.title}`}
                >
                  {room.text}
                </Link>
              ) : (
                room.text
              )}
            </small>
          </li>
        ))}
      </ul>
      {rooms.length > most && (
        <Button variant="link" onClick={() => setMost(most + MORE_ROOMS)}>
          {`Show ${counted(Math.min(rooms.length - most, MORE_ROOMS), 'more room')}`}
        </Button>
      )}
      {page.next && (
        <p className={styles.note}>
          This day is too busy to sum up whole, so there may be more. Choose a store under Changes.
        </p>
      )}
      {rooms.some(({ wasOffline }) => wasOffline) && (
        <p className={styles.note}>
          An offline player may go on playing, but we cannot see whether it did.
        </p>
      )}
    </div>
  );
}

interface YesterdayProps extends Pick<Props, 'players'> {
  source: Pick<Uptimes, 'problems'>;
  fleet: FleetUptime;
}

export function YesterdayCard({ source, fleet, players }: YesterdayProps) {
  const day = dayAfter(dayIn(viewersZone(), useService(AutopilotLink).now()), -1);
  const load = useLoad(useCallback(() => source.problems({ day }), [source, day]));
  const tally = trendOf(fleet.table).find((one) => one.day === day);
  // Good news about a day that nobody watched would be a false comfort.
  const hasGaps = !tally || (tally.lengthS > 0 && coverageOf(tally) < MOSTLY_KNOWN);
  return (
    <Card aria-label="Yesterday" className={overview.card}>
      <h2>
        <History />
        <span>Yesterday</span>
      </h2>
      <Loaded {...load} what="Yesterday’s problems" isBare>
        {(page) => (
          <>
            <DayProblems page={page} day={day} players={players} isLinked />
            {hasGaps && (
              <p className={styles.note}>
                {`Autopilot has records for ${tally?.knownS ? 'only part' : 'none'} of the day, so a problem may have gone unseen.`}
              </p>
            )}
            <Link to={historyPath({ tab: 'changes', day })}>See all of yesterday</Link>
          </>
        )}
      </Loaded>
    </Card>
  );
}
