import { History, RefreshCw } from 'lucide-react';
import { useCallback, useMemo, useState } from 'react';
import { map } from 'rxjs';
import type { TimelinePage } from '../../contract/autopilot/timeline';
import { dayIn, dayProblem, isDay } from '../../domain/history/days';
import type { TimelineFilter } from '../../domain/history/timeline';
import { timelineCsv } from '../../domain/history/timeline-csv';
import { MOST_IN_A_PAGE, TIMELINE_KINDS } from '../../domain/history/timeline-kinds';
import { playerKey, type Player } from '../../domain/players/player';
import { storeNameOf } from '../../domain/players/room-name';
import { placeKeyOf } from '../../domain/schedules/planner';
import { viewersZone, zonedLabel } from '../../domain/schedules/wording';
import { namesOf } from '../../domain/shared/form';
import { valueOf } from '../../domain/shared/remote';
import { HistoryReads } from '../../services/history/history-reads';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { Button, IconButton } from '../kit/controls/button';
import { Card, Muted, Row } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useLoad } from '../kit/hooks/use-load';
import { useQuery } from '../kit/hooks/use-query';
import { Loaded, Unavailable } from '../kit/states/loaded';
import { Notice } from '../kit/states/notice';
import { EmptyState } from '../kit/states/states';
import { StoreLink } from '../players/store-link';
import { useByKey } from '../players/use-by-key';
import { useLogExport } from '../schedules/log-export';
import { DayProblems } from './day-problems';
import styles from './history.module.css';
import { HistoryLink } from './store-card';
import type { TabProps } from './tab-props';
import { TimelineFilters } from './timeline-filters';
import { TimelineList } from './timeline-list';
import { ZoneNote } from './zone-note';

const NO_FILTER = { location: '', player: '', kind: '', day: '' };

/** For a page other than History. */
export function Timeline({ players }: { players: Player[] }) {
  const [query, setQuery] = useQuery();
  return (
    <TimelineTab
      players={players}
      query={query}
      onChange={(changes) => setQuery({ ...query, ...changes })}
    />
  );
}

export function TimelineTab(props: TabProps) {
  const { players, query, onChange } = props;
  const filter = useMemo(
    (): TimelineFilter => ({
      // A room says which store it is in.
      ...(query.player ? { player: query.player } : { location: query.location || undefined }),
      kind: namesOf(TIMELINE_KINDS).find((kind) => kind === query.kind),
      day: isDay(query.day) ? query.day : undefined,
    }),
    [query.location, query.player, query.kind, query.day],
  );
  const room = players.find((one) => playerKey(one) === filter.player);
  const place = room ? placeKeyOf(room) : filter.location;
  const rooms = place ? players.filter((one) => placeKeyOf(one) === place) : [];
  if ((filter.player || filter.location) && !rooms.length)
    return (
      <Unavailable title={`This ${filter.player ? 'room' : 'store'} has no player in your account`}>
        <p>A player that leaves your account takes its history with it.</p>
        <Button onClick={() => onChange(NO_FILTER)}>Show all stores</Button>
      </Unavailable>
    );
  return <Filtered {...props} filter={filter} rooms={rooms} />;
}

function Filtered(props: TabProps & { filter: TimelineFilter; rooms: Player[] }) {
  const { players, query, filter, rooms, onChange } = props;
  const [reads, link, byKey] = [
    useService(HistoryReads),
    useService(AutopilotLink),
    useByKey(players),
  ];
  // Where each page began, back to the one that is shown. A new filter starts at the newest.
  const [turned, setTurned] = useState({ filter, starts: [''] });
  const starts = turned.filter === filter ? turned.starts : [''];
  const from = starts.at(-1);
  const load = useLoad(useCallback(() => reads.timeline(filter, from), [reads, filter, from]));
  const [refreshes, setRefreshes] = useState(0);
  function refresh() {
    load.onRetry();
    setRefreshes(refreshes + 1);
  }
  const [exportButton, exportNotice] = useLogExport(
    (start: string) =>
      reads
        .timeline(filter, start, MOST_IN_A_PAGE)
        .pipe(map(({ entries, next }) => ({ rows: entries, nextPage: next }))),
    '',
    { name: 'changes', write: (entries) => timelineCsv(entries, byKey) },
  );

  const today = dayIn(valueOf(load.remote)?.timeZone ?? viewersZone(), link.now());
  const [[store], problem] = [rooms, dayProblem(query.day)];
  const isFiltered = Object.values(filter).some(Boolean);
  return (
    <>
      <TimelineFilters {...props} today={today} />
      {problem && <Notice tone="warning" title={problem} />}
      <Card aria-label="Changes">
        <Row className={styles.count}>
          <h2>
            {store ? (
              <StoreLink locationId={store.locationId}>{storeNameOf(store)}</StoreLink>
            ) : (
              'All stores'
            )}
          </h2>
          <Row>
            {exportButton}
            <IconButton icon={RefreshCw} label="Refresh" onClick={refresh} />
          </Row>
        </Row>
        {exportNotice}
        {filter.day && (!filter.kind || filter.kind === 'problems') && (
          <Summary key={refreshes} filter={filter} day={filter.day} players={byKey} />
        )}
        <Loaded {...load} what="The changes" isBare>
          {(page) => (
            <>
              {page.entries.length > 0 && <ZoneNote timeZone={page.timeZone} />}
              {page.entries.length > 0 || page.next || from ? (
                <TimelineList {...page} players={byKey} isOneStore={!!store} />
              ) : filter.day && !filter.kind ? (
                <QuietDay day={filter.day} player={filter.player ?? (store && playerKey(store))} />
              ) : (
                <Nothing onClear={isFiltered ? () => onChange(NO_FILTER) : undefined} />
              )}
              <Pages
                page={page}
                starts={starts}
                onTurn={(to) => setTurned({ filter, starts: to })}
              />
            </>
          )}
        </Loaded>
      </Card>
    </>
  );
}

/** A day opens with its problems, which would otherwise hide among its routine changes. */
function Summary({
  filter,
  day,
  players,
}: {
  filter: TimelineFilter;
  day: string;
  players: ReadonlyMap<string, Player>;
}) {
  const reads = useService(HistoryReads);
  const load = useLoad(useCallback(() => reads.problems(filter), [reads, filter]));
  return (
    <div className={styles.summary}>
      <Loaded {...load} what="The day’s problems" isBare>
        {(page) => (
          <DayProblems page={page} day={day} players={players} isLinked={!filter.player} />
        )}
      </Loaded>
    </div>
  );
}

const QuietDay = ({ day, player = '' }: { day: string; player?: string }) => (
  <EmptyState icon={History} title="Nothing changed on this day">
    <p>
      Autopilot recorded no change of a mix, a volume or a mute. A room that had no music before may
      have had none all day.
    </p>
    <HistoryLink to={{ tab: 'plays', player, day }}>See whether music played</HistoryLink>
  </EmptyState>
);

const Nothing = ({ onClear }: { onClear?: () => void }) => (
  <EmptyState icon={History} title={onClear ? 'Nothing matches' : 'Nothing is recorded yet'}>
    <p>
      While Autopilot is on, this shows each change of a mix, a volume or a mute, and each time that
      a player goes offline.
    </p>
    {onClear && <Button onClick={onClear}>Clear filters</Button>}
  </EmptyState>
);

function Pages({
  page: { entries, next, searchedTo, timeZone },
  starts,
  onTurn,
}: {
  page: TimelinePage;
  starts: string[];
  onTurn: (starts: string[]) => void;
}) {
  if (!next && starts.length === 1) return null;
  return (
    <>
      {searchedTo && (
        <Muted role="status">
          {`Nothing ${entries.length ? 'more ' : ''}was found back to ${zonedLabel(Date.parse(searchedTo), timeZone, null)}. Choose Older to look further back.`}
        </Muted>
      )}
      {!next && !entries.length && <Muted role="status">Nothing older was found.</Muted>}
      <Row>
        <Button disabled={starts.length === 1} onClick={() => onTurn(starts.slice(0, -1))}>
          Newer
        </Button>
        <Button disabled={!next} onClick={() => next && onTurn([...starts, next])}>
          Older
        </Button>
      </Row>
    </>
  );
}
