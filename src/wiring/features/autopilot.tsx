import { HttpHistoryApi } from '../../adapters/history/http-history-api';
import { Transport } from '../../adapters/http/exchange';
import { AutopilotHttp } from '../../adapters/schedules/autopilot-http';
import { HttpAutopilotApi } from '../../adapters/schedules/http-autopilot-api';
import { playerKey, type Player } from '../../domain/players/player';
import { Config } from '../../domain/shared/config';
import { AutopilotApi } from '../../ports/autopilot-api';
import { Clock } from '../../ports/clock';
import { Credentials } from '../../ports/credentials';
import { HistoryApi } from '../../ports/history-api';
import { Page } from '../../ports/page';
import { SavedItemStore } from '../../ports/saved-item-store';
import { Store } from '../../ports/store';
import { Session } from '../../services/account/session';
import { ChangeReports } from '../../services/history/change-reports';
import { Commands } from '../../services/playback/commands';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { Planning } from '../../services/schedules/planning';
import { PlayerStatuses } from '../../services/schedules/player-statuses';
import { SyncedSavedItems } from '../../services/schedules/synced-saved-items';
import { Poller } from '../../services/shared/poller';
import { Scope } from '../../services/shared/scope';
import { Toasts } from '../../services/shared/toasts';
import { ScheduleLine } from '../../ui/schedules/schedule-line';
import type { Feature } from '../boot/feature';
import { withFeature } from '../boot/feature-page';
import { provide, provideAs } from '../boot/provide';

/** The part of Autopilot that other pages use. It loads only where `autopilotUrl` is set. */
export const autopilot: Feature = {
  bind(container) {
    provide(container, AutopilotHttp, [Config, Credentials, Transport, Clock]);
    provideAs(container, AutopilotApi, HttpAutopilotApi, [AutopilotHttp]);
    provideAs(container, HistoryApi, HttpHistoryApi, [AutopilotHttp]);
    provide(container, ChangeReports, [Commands, HistoryApi, Clock, Scope]);
    provide(container, AutopilotLink, [AutopilotApi, Session, Poller, Clock, Scope]);
    provide(container, PlayerStatuses, [AutopilotApi, AutopilotLink, Poller, Scope]);
    provide(container, Planning, [AutopilotApi, AutopilotLink, Toasts]);
    provide(container, SyncedSavedItems, [
      SavedItemStore,
      AutopilotApi,
      AutopilotLink,
      Store,
      Page,
    ]);
  },
  start(container) {
    container.get(ChangeReports);
    container.get(AutopilotLink);
  },
};

export default withFeature(autopilot, ({ player }: { player: Player }) => (
  <ScheduleLine key={playerKey(player)} player={player} />
));
