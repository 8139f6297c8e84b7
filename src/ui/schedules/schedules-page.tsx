import { History } from 'lucide-react';
import { Link, useLocation } from 'react-router-dom';
import type { Player } from '../../domain/players/player';
import { pathTo } from '../../domain/shared/paths';
import { useMayOpen } from '../account/use-may-open';
import { buttonClass } from '../kit/controls/button';
import { Row } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { WithFleet } from '../board/with-fleet';
import { inQuery, Tabs } from '../kit/controls/tabs';
import { AutopilotPage } from './autopilot-page';
import { OffPlanNotice } from './off-plan-notice';
import { PlanLists } from './plan-lists';
import styles from './schedules.module.css';
import { SharedGroupsTab } from './shared-groups-tab';
import { TimelineSlot } from './slots';
import { StoreHoursTab } from './store-hours-tab';

const TABS = { '': 'Music', zones: 'Store hours', groups: 'Groups' };

export function SchedulesPage() {
  const tab = new URLSearchParams(useLocation().search).get('tab') ?? '';

  const mayOpen = useMayOpen();
  return (
    <AutopilotPage pitch="Music that runs itself">
      {({ status, leftRooms }) => (
        <>
          <OffPlanNotice named={leftRooms} />
          <Row className={styles.tabs}>
            <Tabs label="Schedules" tabs={TABS} current={tab} addressOf={inQuery()} />
            {mayOpen('history') && (
              <Link to={`${pathTo('history')}?tab=changes`} className={buttonClass('link')}>
                <History aria-hidden />
                <span>See what changed</span>
              </Link>
            )}
          </Row>
          <WithFleet>
            {(players) =>
              tab === 'log' ? (
                <Timeline players={players} />
              ) : tab === 'zones' ? (
                <StoreHoursTab players={players} />
              ) : tab === 'groups' ? (
                <SharedGroupsTab players={players} />
              ) : (
                <PlanLists key={status} />
              )
            }
          </WithFleet>
        </>
      )}
    </AutopilotPage>
  );
}

function Timeline({ players }: { players: Player[] }) {
  const { View } = useService(TimelineSlot);
  return <View players={players} />;
}
