import { Clock } from '../../ports/clock';
import { HistoryApi } from '../../ports/history-api';
import { SavedItems } from '../../services/board/saved-items';
import { Uptimes } from '../../services/history/uptimes';
import { SyncedSavedItems } from '../../services/schedules/synced-saved-items';
import { Poller } from '../../services/shared/poller';
import { UptimeSlot } from '../../ui/board/uptime-slot';
import { RowStrip, TrendCards, UptimeDetails } from '../../ui/history/uptime-views';
import type { Feature } from '../boot/feature';
import { provide } from '../boot/provide';
import { autopilot } from './autopilot';

/** What the board and the overview gain where `autopilotUrl` is set. */
export default {
  needs: [autopilot],
  bind: (container) => provide(container, Uptimes, [HistoryApi, Poller, Clock]),
  start(container) {
    container.get(SavedItems).moveTo(container.get(SyncedSavedItems));
    container
      .get(UptimeSlot)
      .views$.next({ Strip: RowStrip, Details: UptimeDetails, Trend: TrendCards });
  },
} satisfies Feature;
