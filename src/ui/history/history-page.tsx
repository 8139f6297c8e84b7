import { useCallback, type ComponentType } from 'react';
import { authorText } from '../../domain/history/authorship';
import { changeText } from '../../domain/history/change-text';
import { zonedLabel } from '../../domain/schedules/wording';
import { namesOf } from '../../domain/shared/form';
import { HistoryReads } from '../../services/history/history-reads';
import { WithFleet } from '../board/with-fleet';
import { inQuery, Tabs } from '../kit/controls/tabs';
import { useService } from '../kit/hooks/services';
import { useQuery } from '../kit/hooks/use-query';
import { dotted } from '../kit/list/tiles';
import { AutopilotPage } from '../schedules/autopilot-page';
import { PlayerLog } from '../schedules/log-card';
import { MadeUpNote } from './made-up-note';
import { PlaysTab } from './plays-tab';
import { ReportTab } from './report-tab';
import type { TabProps } from './tab-props';
import { UptimeTab } from './uptime-tab';

const TABS = { '': 'Uptime', plays: 'Plays', changes: 'Changes', report: 'Report' };

const VIEWS: Record<keyof typeof TABS, ComponentType<TabProps>> = {
  '': UptimeTab,
  plays: PlaysTab,
  changes: ChangesTab,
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

export function ChangesTab({ players, query, onChange }: TabProps) {
  const reads = useService(HistoryReads);
  const read = useCallback((page: number, player?: string) => reads.changes(page, player), [reads]);
  return (
    <PlayerLog
      label="Changes"
      empty="Nothing yet. Each change of a mix, a volume, a mute or a store’s hours shows here, as does a skip with a pass."
      players={players}
      player={query.player ?? ''}
      onPlayer={(player) => onChange({ player })}
      read={read}
    >
      {(change) => (
        <>
          <span dir="auto">{changeText(change)}</span>
          <small dir="auto">
            {dotted(
              authorText(change),
              `${change.by ? '' : 'noticed '}${zonedLabel(Date.parse(change.at), change.timeZone, null)}`,
            )}
          </small>
        </>
      )}
    </PlayerLog>
  );
}
