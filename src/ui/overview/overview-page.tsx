import { CircleFadingArrowUp, VolumeX, WifiOff } from 'lucide-react';
import { useEffect, useMemo } from 'react';
import { boardPath, countByState, viewFrom } from '../../domain/board/board-view';
import { fleetOverviewOf } from '../../domain/overview/overview';
import type { Player } from '../../domain/players/player';
import { counted, formatNumber } from '../../domain/shared/text';
import { Fleet } from '../../services/players/fleet';
import { Freshness } from '../board/freshness';
import { useFacetContext } from '../board/use-facet-context';
import { useSharedGroup } from '../board/use-shared-group';
import { FleetNotices, WithFleet } from '../board/with-fleet';
import { Muted, Stack } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useQuery } from '../kit/hooks/use-query';
import { OffPlanSlot } from '../playback/slots';
import { BoardLink, ShownGroup } from './board-link';
import { Bars } from './charts';
import { FigureCard } from './figure-card';
import { FirstTasksCard } from './first-tasks-card';
import styles from './overview.module.css';
import { TrendSlot } from './slots';
import { StoresLine } from './stores-line';
import { VolumeCard } from './volume-card';

/** Neither online nor offline, and so in no card. */
const OTHER_STATES = [
  ['pending', 'pending'],
  ['shut-down', 'shut down'],
] as const;

export function OverviewPage() {
  const fleet = useService(Fleet);
  useEffect(() => fleet.reloadIfOld(), [fleet]);
  return <WithFleet>{(all) => <Overview all={all} />}</WithFleet>;
}

function Overview({ all }: { all: Player[] }) {
  const [params, setParams] = useQuery();
  const { sharedGroup } = viewFrom(params);
  const group = useSharedGroup(all, sharedGroup, (id) => setParams({ sharedGroup: id }));
  const { players, isKnown } = group;
  const counts = useMemo(() => countByState(players), [players]);
  const { Yesterday } = useService(TrendSlot);
  const OffPlan = useService(OffPlanSlot).View;

  return (
    <ShownGroup value={sharedGroup}>
      <Stack>
        <FirstTasksCard players={all} />
        <div className={styles.top}>
          {isKnown && (
            <BoardLink
              to={boardPath({ filter: 'online' })}
            >{`${formatNumber(counts.online)} of ${counted(players.length, 'player')} online`}</BoardLink>
          )}
          {isKnown &&
            OTHER_STATES.map(
              ([filter, words]) =>
                counts[filter] > 0 && (
                  <BoardLink key={filter} to={boardPath({ filter })} className={styles.others}>
                    {`${formatNumber(counts[filter])} ${words}`}
                  </BoardLink>
                ),
            )}
          <Freshness />
          <div className={styles.picker}>{group.picker}</div>
        </div>
        {group.notice}
        <FleetNotices />
        {isKnown && OffPlan && <OffPlan only={group.keys} />}
        {isKnown && Yesterday && <Yesterday players={players} sharedGroup={sharedGroup} />}
        {isKnown && <Cards all={all} players={players} sharedGroup={sharedGroup} />}
      </Stack>
    </ShownGroup>
  );
}

interface CardsProps {
  all: Player[];
  /** Those to count. */
  players: Player[];
  sharedGroup?: string;
}

function Cards({ all, players, sharedGroup }: CardsProps) {
  // The commonest version is the account's, or a region that is behind as one would not show.
  const context = useFacetContext(all);
  const { offline, outages, silences, mutedByPlan, outdated, versions, inUse } = useMemo(
    () => fleetOverviewOf(players, context),
    [players, context],
  );
  const Trend = useService(TrendSlot).View;
  const silent = silences.reduce((total, { count }) => total + count, 0);

  return (
    <div className={styles.cards}>
      <FigureCard
        title="Outages"
        icon={WifiOff}
        count={offline.count}
        words="offline"
        path={offline.path}
        allWell="No player is offline."
      >
        <>
          <Bars figures={outages} tone="error" />
          <StoresLine players={offline.players} />
        </>
      </FigureCard>
      <FigureCard
        title="No music"
        icon={VolumeX}
        count={silent}
        words={silent === 1 ? 'room has no music' : 'rooms have no music'}
        allWell={
          mutedByPlan
            ? 'Every room that should have music has it.'
            : 'Every room whose player is online has music.'
        }
      >
        <>
          <Bars figures={silences} tone="warning" />
          <StoresLine players={silences.flatMap((figure) => figure.players)} />
          {mutedByPlan > 0 && (
            <Muted>{`Not counted: ${counted(mutedByPlan, 'room')} muted by a plan.`}</Muted>
          )}
        </>
      </FigureCard>
      <VolumeCard players={players} context={context} />
      <FigureCard
        title="Versions"
        icon={CircleFadingArrowUp}
        count={outdated.count}
        words="on an older version than most of the same model"
        path={outdated.path}
        allWell="No player runs older software than most players like it."
      >
        <Bars figures={outdated.count ? versions : inUse} />
      </FigureCard>
      {Trend && <Trend players={players} sharedGroup={sharedGroup} />}
    </div>
  );
}
