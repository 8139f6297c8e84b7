import type { ComponentType } from 'react';
import { namesOf } from '../../domain/shared/form';
import { WithFleet } from '../board/with-fleet';
import { inQuery, Tabs } from '../kit/controls/tabs';
import { useQuery } from '../kit/hooks/use-query';
import { AutopilotPage } from '../schedules/autopilot-page';
import { MadeUpNote } from './made-up-note';
import { PlaysTab } from './plays-tab';
import { ReportTab } from './report-tab';
import type { TabProps } from './tab-props';
import { TimelineTab } from './timeline-tab';
import { UptimeTab } from './uptime-tab';

const TABS = { '': 'Uptime', plays: 'Plays', changes: 'Changes', report: 'Report' };

const VIEWS: Record<keyof typeof TABS, ComponentType<TabProps>> = {
  '': UptimeTab,
  plays: PlaysTab,
  changes: TimelineTab,
  report: ReportTab,
};

export function HistoryPage() {
  const [query, setQuery] = useQuery();
  const { player, hours, sharedGroup } = query;
  const tab = namesOf(TABS).find((name) => name === query.tab) ?? '';
  const View = VIEWS[tab];
  return (
    <AutopilotPage pitch="Know what happened while you were away">
      {({ status, lastSeenAt }) => (
        <>
          <Tabs
            label="History"
            tabs={TABS}
            current={tab}
            addressOf={inQuery({ player, hours, sharedGroup })}
          />
          <MadeUpNote />
          <WithFleet>
            {(players) => (
              // A new link has something to show once it has read its first list.
              <View
                key={`${status} ${!lastSeenAt}`}
                players={players}
                query={query}
                onChange={(changes) => setQuery({ ...query, ...changes })}
              />
            )}
          </WithFleet>
        </>
      )}
    </AutopilotPage>
  );
}
