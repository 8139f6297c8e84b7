import { ChartLine, ChevronLeft } from 'lucide-react';
import { useCallback, useMemo } from 'react';
import { Link } from 'react-router-dom';
import { searchPlayers } from '../../domain/board/board-search';
import { historyPath } from '../../domain/history/history-paths';
import { hoursIn, hoursParam } from '../../domain/history/hours';
import {
  daysOf,
  ranked,
  RANKINGS,
  STRIP_DAYS,
  totalOf,
  trendOf,
} from '../../domain/history/uptime';
import { uptimeCsv } from '../../domain/history/uptime-csv';
import { playerKey } from '../../domain/players/player';
import { localDay } from '../../domain/shared/dates';
import { namesOf } from '../../domain/shared/form';
import { LOADING, valueOf } from '../../domain/shared/remote';
import { HistoryReads } from '../../services/history/history-reads';
import type { FleetUptime } from '../../services/history/uptimes';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { buttonClass } from '../kit/controls/button';
import { ExportButton } from '../kit/controls/export-button';
import { SearchField } from '../kit/controls/field';
import { Card, Muted, Row } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useLoad } from '../kit/hooks/use-load';
import { Loaded } from '../kit/states/loaded';
import { EmptyState } from '../kit/states/states';
import { useByKey } from '../players/use-by-key';
import { YesterdayCard } from './day-problems';
import styles from './history.module.css';
import { HoursButton } from './hours-inputs';
import { NotYours, RoomHistory } from './room-history';
import { useShowMore } from './show-more';
import { RankingSelect, RoomRows, UptimeHeadline } from './store-rows';
import type { TabProps } from './tab-props';
import { PastTrend, StripKey } from './uptime-charts';
import { useShownGroup } from './use-shown-group';

export function UptimeTab(props: TabProps) {
  const { query, onChange, players } = props;
  const reads = useService(HistoryReads);
  const shown = useShownGroup(props);
  const { hours = '', sharedGroup = '' } = query;
  // A link in a mail leads to its store, even once that has left the group.
  const group = query.player ? undefined : shown.id;
  const load = useLoad(
    useCallback(() => reads.uptime(hoursIn(hours), group), [reads, hours, group]),
  );
  const table = valueOf(load.remote)?.table;
  const byKey = useByKey(players);
  return (
    <>
      <Row className={styles.filters}>
        {!query.player && shown.picker}
        {query.player && (
          <Link to={historyPath({ hours, sharedGroup })} className={buttonClass()}>
            <ChevronLeft />
            <span dir="auto">{shown.name ?? 'All stores'}</span>
          </Link>
        )}
        <HoursButton
          hours={hoursIn(hours)}
          hasStoreHours={!table || !!table.openS}
          onChange={(chosen) => onChange({ hours: hoursParam(chosen) })}
        />
      </Row>
      {!query.player && shown.notice}
      <Loaded {...load} remote={group && shown.isUnsure ? LOADING : load.remote} what="The uptime">
        {(fleet) => {
          if (!query.player) return <AllStores {...props} fleet={fleet} />;
          const [store, player] = [fleet.stores.get(query.player), byKey.get(query.player)];
          return store && player ? (
            <RoomHistory player={player} room={store} days={daysOf(fleet.table, store)} />
          ) : (
            <NotYours />
          );
        }}
      </Loaded>
    </>
  );
}

function AllStores({ fleet, players, query, onChange }: TabProps & { fleet: FleetUptime }) {
  const [link, reads] = [useService(AutopilotLink), useService(HistoryReads)];
  const { table, stores, isKnown } = fleet;
  const { find = '' } = query;
  const ranking = namesOf(RANKINGS).find((name) => name === query.rank) ?? 'downtime';
  const byKey = useByKey(players);
  const counted = useMemo(
    () => new Map([...byKey].filter(([key]) => stores.has(key))),
    [byKey, stores],
  );
  const days = useMemo(() => trendOf(table), [table]);
  const found = useMemo(
    () =>
      ranked(
        searchPlayers(players, find).flatMap((player) => stores.get(playerKey(player)) ?? []),
        ranking,
      ),
    [players, stores, find, ranking],
  );
  const [shown, more] = useShowMore(found, find + ranking);
  if (!isKnown)
    return (
      <Card>
        <EmptyState icon={ChartLine} title="Nothing is recorded yet">
          <p>
            Uptime shows here a few minutes after Autopilot has first checked your players, for the
            hours that you choose.
          </p>
        </EmptyState>
      </Card>
    );
  return (
    <>
      <YesterdayCard source={reads} fleet={fleet} players={counted} />
      <Card aria-label="All stores">
        <UptimeHeadline total={totalOf(days)} of={`in ${STRIP_DAYS} days`} />
        <PastTrend days={days} />
      </Card>
      <Card aria-label="Rooms">
        <div className={styles.tools}>
          <SearchField
            label="Find a store or room"
            value={find}
            onChange={({ target }) => onChange({ find: target.value })}
          />
          <RankingSelect value={ranking} onChange={(rank) => onChange({ rank })} />
          <ExportButton
            className={styles.screenOnly}
            name={`uptime-${localDay(link.now())}`}
            disabled={!found.length}
            write={() => uptimeCsv(table, found, byKey)}
          />
        </div>
        <StripKey />
        <RoomRows
          rooms={shown}
          players={byKey}
          kept={query}
          daysOf={(store) => daysOf(table, store)}
        />
        {!found.length && <Muted role="status">No room matches.</Muted>}
        {more}
      </Card>
    </>
  );
}
