import { CircleFadingArrowUp, VolumeX, WifiOff } from 'lucide-react';
import { useEffect, useMemo } from 'react';
import { Link } from 'react-router-dom';
import { boardPath, countByState } from '../../domain/board/board-view';
import { fleetOverviewOf } from '../../domain/overview/overview';
import type { Player } from '../../domain/players/player';
import { counted, formatNumber } from '../../domain/shared/text';
import { Fleet } from '../../services/players/fleet';
import { Freshness } from '../board/freshness';
import { useFacetContext } from '../board/use-facet-context';
import { FleetNotices, WithFleet } from '../board/with-fleet';
import { Stack } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { OffPlanSlot } from '../playback/slots';
import { Bars } from './charts';
import { FigureCard } from './figure-card';
import styles from './overview.module.css';
import { TrendSlot } from './slots';
import { VolumeCard } from './volume-card';

export function OverviewPage() {
  const fleet = useService(Fleet);
  useEffect(() => fleet.reloadIfOld(), [fleet]);
  return <WithFleet>{(players) => <Overview players={players} />}</WithFleet>;
}

function Overview({ players }: { players: Player[] }) {
  const context = useFacetContext(players);
  const { offline, outages, silences, outdated, versions } = useMemo(
    () => fleetOverviewOf(players, context),
    [players, context],
  );
  const Trend = useService(TrendSlot).View;
  const OffPlan = useService(OffPlanSlot).View;
  const online = useMemo(() => countByState(players).online, [players]);
  const silent = silences.reduce((total, { count }) => total + count, 0);

  return (
    <Stack>
      <div className={styles.top}>
        <Link
          to={boardPath({ filter: 'online' })}
        >{`${formatNumber(online)} of ${counted(players.length, 'player')} online`}</Link>
        <Freshness />
      </div>
      <FleetNotices />
      {OffPlan && <OffPlan />}
      <div className={styles.cards}>
        <FigureCard
          title="Outages"
          icon={WifiOff}
          count={offline.count}
          words="offline"
          path={offline.path}
          allWell="No player is offline."
        >
          <Bars figures={outages} tone="error" />
        </FigureCard>
        <FigureCard
          title="No sound"
          icon={VolumeX}
          count={silent}
          words="online, with no music"
          allWell="Every player that is online has music."
        >
          <Bars figures={silences} tone="warning" />
        </FigureCard>
        <VolumeCard players={players} context={context} />
        <FigureCard
          title="Versions"
          icon={CircleFadingArrowUp}
          count={outdated.count}
          words="behind the commonest version for their model"
          path={outdated.path}
          allWell="No player is behind the commonest version for its model."
        >
          <Bars figures={versions} />{' '}
        </FigureCard>
        {Trend && <Trend players={players} />}
      </div>
    </Stack>
  );
}
