import { useLocation } from 'react-router-dom';
import { WithFleet } from '../board/with-fleet';
import { inQuery, Tabs } from '../kit/controls/tabs';
import { AutopilotPage } from './autopilot-page';
import { OffPlanNotice } from './off-plan-notice';
import { PlanLists } from './plan-lists';
import { SharedGroupsTab } from './shared-groups-tab';
import { StepLog } from './step-log';
import { StoreHoursTab } from './store-hours-tab';

const TABS = { '': 'Plans', zones: 'Store hours', groups: 'Groups', log: 'Log' };

export function SchedulesPage() {
  const tab = new URLSearchParams(useLocation().search).get('tab') ?? '';
  return (
    <AutopilotPage pitch="Music that runs itself">
      {({ status, leftRooms }) => (
        <>
          <OffPlanNotice named={leftRooms} />
          <Tabs label="Schedules" tabs={TABS} current={tab} addressOf={inQuery()} />
          <WithFleet>
            {(players) =>
              tab === 'log' ? (
                <StepLog players={players} />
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
