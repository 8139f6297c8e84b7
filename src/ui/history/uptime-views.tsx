import { ChartLine, Repeat2 } from 'lucide-react';
import { useMemo, useState } from 'react';
import { Link } from 'react-router-dom';
import type { UptimeTable } from '../../contract/autopilot/history';
import { historyPath } from '../../domain/history/history-paths';
import {
  daysOf,
  STRIP_DAYS,
  totalOf,
  trendOf,
  worstOf,
  type Ranking,
} from '../../domain/history/uptime';
import { playerKey, type Player } from '../../domain/players/player';
import { pathTo } from '../../domain/shared/paths';
import { valueOf } from '../../domain/shared/remote';
import { narrowedTo, Uptimes, type FleetUptime } from '../../services/history/uptimes';
import { useMayOpen } from '../account/use-may-open';
import { Card, Muted } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useRunning } from '../kit/hooks/use-running';
import { useStream } from '../kit/hooks/use-stream';
import { Loaded } from '../kit/states/loaded';
import overview from '../overview/overview.module.css';
import { useByKey } from '../players/use-by-key';
import { YesterdayCard } from './day-problems';
import { MadeUpNote } from './made-up-note';
import { outagesNow, RankingSelect, RoomRows, UptimeHeadline } from './store-rows';
import { LargeStrip, PastTrend, Strip } from './uptime-charts';

const WORST_SHOWN = 4;

function useUptime() {
  const uptimes = useService(Uptimes);
  useRunning(uptimes.watched$);
  return { remote: useStream(uptimes.state$), onRetry: () => uptimes.retry() };
}

export function RowStrip({ player, className }: { player: Player; className?: string }) {
  const fleet = valueOf(useUptime().remote);
  const store = fleet?.isKnown && fleet.stores.get(playerKey(player));
  return store && <Strip days={daysOf(fleet.table, store)} className={className} />;
}

export function UptimeDetails({ player }: { player: Player }) {
  const hasPage = useMayOpen()('history');
  return (
    <Loaded {...useUptime()} what="Its uptime" isBare>
      {({ table, stores }) => {
        const store = stores.get(playerKey(player));
        if (!store?.total.knownS) return <Muted>No uptime is recorded for this player yet.</Muted>;
        return (
          <>
            <UptimeHeadline total={store.total} of={`in ${STRIP_DAYS} days`} />
            <LargeStrip days={daysOf(table, store)} />
            <MadeUpNote />
            {hasPage && (
              <Link to={historyPath({ player: store.player })}>{outagesNow(store, player)}</Link>
            )}
          </>
        );
      }}
    </Loaded>
  );
}

interface GroupProps {
  /** All of the user's, or those of `sharedGroup`. */
  players: Player[];
  sharedGroup?: string;
}

function useUptimeOf({ players, sharedGroup }: GroupProps) {
  const uptime = useUptime();
  const [all, byKey] = [valueOf(uptime.remote), useByKey(players)];
  const fleet = useMemo(
    () => (all && sharedGroup ? narrowedTo(byKey, all) : all),
    [all, byKey, sharedGroup],
  );
  return { uptime, fleet, byKey };
}

export function YesterdayOverview(props: GroupProps) {
  const [{ fleet, byKey }, uptimes] = [useUptimeOf(props), useService(Uptimes)];
  if (!useMayOpen()('history') || !fleet?.isKnown) return null;
  return <YesterdayCard source={uptimes} fleet={fleet} players={byKey} />;
}

export function TrendCards({ players, sharedGroup = '' }: GroupProps) {
  const { uptime, fleet, byKey } = useUptimeOf({ players, sharedGroup });
  if (!useMayOpen()('history')) return null;
  return (
    <>
      <Card aria-label="Uptime" className={overview.card}>
        <h2>
          <ChartLine />
          <span>Uptime</span>
        </h2>
        <Loaded {...uptime} what="The uptime" isBare>
          {() =>
            fleet?.isKnown ? (
              <Trend table={fleet.table} sharedGroup={sharedGroup} />
            ) : (
              <Muted>
                Nothing is recorded yet.{' '}
                <Link to={pathTo('history')}>History starts when Autopilot is on.</Link>
              </Muted>
            )
          }
        </Loaded>
      </Card>
      {fleet?.isKnown && <WorstCard fleet={fleet} players={byKey} sharedGroup={sharedGroup} />}
    </>
  );
}

function Trend({ table, sharedGroup }: { table: UptimeTable; sharedGroup: string }) {
  const days = useMemo(() => trendOf(table), [table]);
  return (
    <>
      <UptimeHeadline total={totalOf(days)} of={`in ${STRIP_DAYS} days`} />
      <PastTrend days={days} />
      <MadeUpNote />
      <Link to={sharedGroup ? historyPath({ sharedGroup }) : pathTo('history')}>
        See every room’s uptime
      </Link>
    </>
  );
}

function WorstCard({
  fleet,
  players,
  sharedGroup,
}: {
  fleet: FleetUptime;
  players: ReadonlyMap<string, Player>;
  sharedGroup: string;
}) {
  const [ranking, setRanking] = useState<Ranking>('often');
  const worst = useMemo(
    () => worstOf([...fleet.stores.values()], ranking, WORST_SHOWN),
    [fleet, ranking],
  );
  return (
    <Card aria-label="Rooms most offline" className={overview.card}>
      <h2>
        <Repeat2 />
        <span>Rooms most offline</span>
      </h2>
      <RankingSelect value={ranking} onChange={setRanking} />
      {worst.length ? (
        <RoomRows rooms={worst} players={players} kept={{ sharedGroup }} />
      ) : (
        <Muted>{`No outage was recorded in ${STRIP_DAYS} days.`}</Muted>
      )}
    </Card>
  );
}
