import { ChevronLeft, ChevronRight, RefreshCw } from 'lucide-react';
import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { seesLastFive } from '../../domain/account/user';
import { dayAfter, dayIn, dayProblem, isDay, lengthText } from '../../domain/history/days';
import {
  GAP_LABELS,
  linesAround,
  linesMatching,
  linesOf,
  type RoomDay,
} from '../../domain/history/plays';
import { playsCsv, repeatsCsv } from '../../domain/history/plays-csv';
import { playerKey, type Player } from '../../domain/players/player';
import { valueOf } from '../../domain/shared/remote';
import { counted } from '../../domain/shared/text';
import { clockLabel, dateLabel } from '../../domain/shared/wall-labels';
import { Account } from '../../services/account/account';
import { HistoryReads } from '../../services/history/history-reads';
import { NowPlaying } from '../../services/players/now-playing';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { Button, IconButton } from '../kit/controls/button';
import { ExportButton } from '../kit/controls/export-button';
import { SearchField, SelectField, TextField } from '../kit/controls/field';
import { Card, Muted, Row } from '../kit/controls/layout';
import { ownText } from '../kit/controls/own-text';
import { useService } from '../kit/hooks/services';
import { useLoad } from '../kit/hooks/use-load';
import { Loaded, Unavailable } from '../kit/states/loaded';
import { Notice } from '../kit/states/notice';
import { useByKey } from '../players/use-by-key';
import { StoreSelect } from '../schedules/store-select';
import { HeardTrackLine, HeardVotes } from './heard-votes';
import styles from './history.module.css';
import { NotYours } from './room-history';
import { RoomName } from './room-name';
import { useShowMore } from './show-more';
import type { TabProps } from './tab-props';
import { TimeChoice } from './time-choice';
import { ZoneNote } from './zone-note';

const SPANS = { 1: 'This day', 7: 'The 7 days up to this day', 30: 'The 30 days up to this day' };

export function PlaysTab({ players, query, onChange }: TabProps) {
  const user = useService(Account).current();
  const [selected] = useState(useService(NowPlaying).state$.value.player ?? players[0]);
  const key = query.player ?? (selected ? playerKey(selected) : '');
  const player = useByKey(players).get(key);
  if (!user || !seesLastFive(user))
    return (
      <Unavailable title="Play history is not part of your service">
        <p>It needs the “Last 5 Tracks” option. Support can add it.</p>
      </Unavailable>
    );
  const room = (
    <StoreSelect
      label="Room"
      any={player ? undefined : 'Choose a room'}
      players={players}
      value={key}
      onChange={(to) => onChange({ player: to })}
    />
  );
  return player ? (
    <RoomPlays room={room} player={player} query={query} onChange={onChange} />
  ) : (
    <>
      {room}
      <NotYours />
    </>
  );
}

type Props = Omit<TabProps, 'players'> & { player: Player };

function RoomPlays({ room, ...props }: Props & { room: ReactNode }) {
  const { player, query, onChange } = props;
  const [reads, link] = [useService(HistoryReads), useService(AutopilotLink)];
  const [key, asked] = [playerKey(player), isDay(query.day) ? query.day : undefined];
  const load = useLoad(useCallback(() => reads.roomDay(key, asked), [reads, key, asked]));
  const loaded = valueOf(load.remote);
  const day = asked ?? loaded?.day;
  const today = loaded ? dayIn(loaded.timeZone, link.now()) : undefined;
  const problem = dayProblem(query.day);
  const step = (days: number) => day && onChange({ day: dayAfter(day, days) });
  return (
    <>
      <div className={styles.tools}>
        {ownText(room)}
        <div className={styles.day}>
          <IconButton
            icon={ChevronLeft}
            label="The day before"
            disabled={!day}
            onClick={() => step(-1)}
          />
          <TextField
            label="Day"
            type="date"
            value={query.day ?? day ?? ''}
            max={today}
            onChange={({ target }) => onChange({ day: target.value })}
          />
          <IconButton
            icon={ChevronRight}
            label="The day after"
            disabled={!day || (!!today && day >= today)}
            onClick={() => step(1)}
          />
          <IconButton icon={RefreshCw} label="Refresh" onClick={load.onRetry} />
        </div>
      </div>
      {problem ? (
        <Notice tone="warning" title={problem} />
      ) : (
        <Loaded {...load} what="The plays">
          {(roomDay) => (
            <div className={styles.columns}>
              <DayCard {...props} roomDay={roomDay} />
              <RepeatsCard {...props} day={roomDay.day} />
            </div>
          )}
        </Loaded>
      )}
    </>
  );
}

function DayCard({ player, roomDay, query, onChange }: Props & { roomDay: RoomDay }) {
  const { track: search = '', around = '' } = query;
  const time = /^([01]\d|2[0-3]):[0-5]\d$/.test(around) ? around : '';
  const all = useMemo(() => linesOf(roomDay), [roomDay]);
  const { lines, current } = useMemo(
    () => (time ? linesAround(all, time) : { lines: search ? linesMatching(all, search) : all }),
    [all, time, search],
  );
  const [shown, more] = useShowMore(lines, time + search);
  const tracks = useMemo(() => shown.flatMap((line) => ('play' in line ? line.play : [])), [shown]);
  const count = lines.filter((line) => 'play' in line).length;
  const { day, timeZone } = roomDay;
  return (
    <Card aria-label="Plays">
      <Row className={styles.count}>
        <h2>Plays</h2>
        <ExportButton
          className={styles.screenOnly}
          name={`plays-${day}`}
          of="the plays"
          disabled={!lines.length}
          write={() => playsCsv(lines, player, timeZone)}
        />
      </Row>
      <p className={styles.note}>
        <RoomName player={player} />
      </p>
      <SearchField
        label="Search by title or artist"
        value={search}
        onChange={({ target }) => onChange({ track: target.value, around: '' })}
      />
      <TimeChoice time={time} onChange={(to) => onChange({ around: to, track: '' })} />
      <Row className={styles.count}>
        <p role="status">
          {`${counted(count, 'play')} ${time ? `around ${clockLabel(time)} ` : ''}on ${dateLabel(day)}`}
        </p>
        {time && (
          <Button variant="link" onClick={() => onChange({ around: '' })}>
            Show the whole day
          </Button>
        )}
      </Row>
      <ZoneNote timeZone={timeZone} />
      <HeardVotes player={player} tracks={tracks} />
      <ol className={styles.tracks}>
        {shown.map((line, index) =>
          'play' in line ? (
            <li key={index} aria-current={line === current && 'time'}>
              <HeardTrackLine player={player} track={line.play} when={clockLabel(line.time)} />
            </li>
          ) : (
            <li key={index} aria-current={line === current && 'time'} className={styles.gap}>
              {`${GAP_LABELS[line.gap.cause]}: ${lengthText(line.toMs - line.fromMs)} from ${clockLabel(line.time)}`}
            </li>
          ),
        )}
      </ol>
      {more}
    </Card>
  );
}

function RepeatsCard({ player, day, query, onChange }: Props & { day: string }) {
  const reads = useService(HistoryReads);
  const [key, days] = [
    playerKey(player),
    Object.keys(SPANS).find((span) => span === query.span) ?? '7',
  ];
  const load = useLoad(
    useCallback(() => reads.repeats(key, day, Number(days)), [reads, key, day, days]),
  );
  const all = valueOf(load.remote) ?? [];
  return (
    <Card aria-label="Most repeated">
      <Row className={styles.count}>
        <h2>Most repeated</h2>
        <ExportButton
          className={styles.screenOnly}
          name={`most-repeated-${day}`}
          of="the most repeated"
          disabled={!all.length}
          write={() => repeatsCsv(all, player, [dayAfter(day, 1 - Number(days)), day])}
        />
      </Row>
      <SelectField
        label="Over"
        value={days}
        onChange={({ target }) => onChange({ span: target.value })}
      >
        {Object.entries(SPANS).map(([span, label]) => (
          <option key={span} value={span}>
            {label}
          </option>
        ))}
      </SelectField>
      <Loaded {...load} what="The repeats" isBare>
        {(repeats) => (
          <>
            {!repeats.length && <Muted>No track was recorded twice.</Muted>}
            <HeardVotes player={player} tracks={repeats} />
            <ol className={styles.tracks}>
              {repeats.map((track, index) => (
                <li key={index}>
                  <HeardTrackLine
                    player={player}
                    track={track}
                    when={counted(track.times, 'play')}
                  />
                </li>
              ))}
            </ol>
          </>
        )}
      </Loaded>
    </Card>
  );
}
