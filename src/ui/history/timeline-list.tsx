import {
  CircleAlert,
  CircleCheck,
  CircleHelp,
  CircleMinus,
  Clock,
  ListMusic,
  SkipForward,
  Volume1,
  Volume2,
  VolumeX,
  Wifi,
  WifiOff,
  type LucideIcon,
} from 'lucide-react';
import type { StepStatus } from '../../contract/autopilot/players';
import type { TimelineEntry, TimelinePage } from '../../contract/autopilot/timeline';
import {
  notesOn,
  outcomeOf,
  OUTCOMES,
  timeBeside,
  underDays,
  whatText,
  whoText,
} from '../../domain/history/timeline';
import type { Player } from '../../domain/players/player';
import { roomNameOf } from '../../domain/players/room-name';
import { wallTimeIn, zonedLabel } from '../../domain/schedules/wording';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { useService } from '../kit/hooks/services';
import { dotted } from '../kit/list/tiles';
import { Badge, type Tone } from '../kit/states/notice';
import { RoomName } from './room-name';
import styles from './timeline.module.css';

interface Look {
  tone?: Tone;
  icon: LucideIcon;
}

const OUTCOME_LOOKS: Partial<Record<StepStatus, Look>> = {
  confirmed: { tone: 'success', icon: CircleCheck },
  accepted: { icon: CircleCheck },
  unconfirmed: { tone: 'warning', icon: CircleHelp },
  missed: { tone: 'error', icon: CircleAlert },
  needless: { icon: CircleMinus },
};

const KIND_ICONS = {
  mix: ListMusic,
  volume: Volume1,
  mute: Volume2,
  skip: SkipForward,
  hours: Clock,
  'time-zone': Clock,
};

/** What can leave a room without music stands out. */
function lookOf(entry: TimelineEntry): Look {
  if (entry.type === 'offline') return { tone: 'error', icon: WifiOff };
  if (entry.type === 'online') return { tone: 'success', icon: Wifi };
  if (entry.value === true || entry.value === 0) return { tone: 'warning', icon: VolumeX };
  return { icon: KIND_ICONS[entry.kind] };
}

interface Props extends Pick<TimelinePage, 'entries' | 'timeZone'> {
  players: ReadonlyMap<string, Player>;
  /** The store's name is above the list, so its rooms go by their own. */
  isOneStore?: boolean;
}

/** Entries under the names of their days, all in one time zone. */
export function TimelineList({ entries, ...props }: Props) {
  const nowMs = useService(AutopilotLink).now();
  const earlier = entries.filter(({ isEarlier }) => isEarlier);
  const days = [
    ...underDays(
      entries.filter(({ isEarlier }) => !isEarlier),
      props.timeZone,
      nowMs,
    ),
    ...underDays(earlier, props.timeZone, nowMs).map((day) => ({
      ...day,
      heading: `Still in effect from before: ${day.heading}`,
    })),
  ];
  return (
    <div className={styles.days}>
      {days.map(({ heading, entries: some }) => (
        <div key={heading}>
          <h3>{heading}</h3>
          <ol>
            {some.map((entry, index) => (
              <Line key={index} entry={entry} {...props} />
            ))}
          </ol>
        </div>
      ))}
    </div>
  );
}

function Line({
  entry,
  timeZone,
  players,
  isOneStore,
}: Omit<Props, 'entries'> & { entry: TimelineEntry }) {
  const [{ icon: Icon, tone }, player] = [lookOf(entry), players.get(entry.player)];
  const [atMs, timeOf] = [Date.parse(entry.at), timeBeside(entry, timeZone)];
  const outcome = outcomeOf(entry);
  const storeTime =
    wallTimeIn(entry.timeZone, atMs) === wallTimeIn(timeZone, atMs)
      ? ''
      : `${zonedLabel(atMs, entry.timeZone, atMs, timeZone)} at the store`;
  return (
    <li>
      <time dateTime={entry.at}>{timeOf(entry.at)}</time>
      <span className={styles.emblem} data-tone={tone}>
        <Icon />
      </span>
      <div className={styles.text}>
        <p className={styles.what}>
          <strong dir="auto">{whatText(entry)}</strong>
          {isOneStore && player ? <bdi>{roomNameOf(player)}</bdi> : <RoomName player={player} />}
        </p>
        <p dir="auto" className={styles.notes}>
          {dotted(whoText(entry), ...notesOn(entry, timeOf), storeTime)}
        </p>
      </div>
      {outcome && (
        <span className={styles.outcome}>
          <Badge icon={Clock} {...OUTCOME_LOOKS[outcome]}>
            {OUTCOMES[outcome]}
          </Badge>
        </span>
      )}
    </li>
  );
}
