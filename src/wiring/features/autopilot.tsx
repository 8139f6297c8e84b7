import type { Container } from 'inversify';
import { HttpHistoryApi } from '../../adapters/history/http-history-api';
import { Transport } from '../../adapters/http/exchange';
import { AutopilotHttp } from '../../adapters/schedules/autopilot-http';
import { HttpAutopilotApi } from '../../adapters/schedules/http-autopilot-api';
import { playerKey, type Player } from '../../domain/players/player';
import { Config } from '../../domain/shared/config';
import { AccountApi } from '../../ports/account-api';
import { AutopilotApi } from '../../ports/autopilot-api';
import { Clock } from '../../ports/clock';
import { Credentials } from '../../ports/credentials';
import { HistoryApi } from '../../ports/history-api';
import { Page } from '../../ports/page';
import { PlaybackApi } from '../../ports/playback-api';
import { SavedItemStore } from '../../ports/saved-item-store';
import { Store } from '../../ports/store';
import { Session } from '../../services/account/session';
import { ChangeReports } from '../../services/history/change-reports';
import { Commands } from '../../services/playback/commands';
import { PlayerReports } from '../../services/players/player-reports';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { OffPlanRooms } from '../../services/schedules/off-plan-rooms';
import { PlanLimits } from '../../services/schedules/plan-limits';
import { Planning } from '../../services/schedules/planning';
import { PlayerStatuses } from '../../services/schedules/player-statuses';
import { RoomFixes } from '../../services/schedules/room-fixes';
import { SyncedSavedItems } from '../../services/schedules/synced-saved-items';
import { Poller } from '../../services/shared/poller';
import { Scope } from '../../services/shared/scope';
import { Toasts } from '../../services/shared/toasts';
import type { OffPlanProps } from '../../ui/playback/slots';
import { OffPlanNotice } from '../../ui/schedules/off-plan-notice';
import { ScheduleLine } from '../../ui/schedules/schedule-line';
import { install, type Feature } from '../boot/feature';
import { withFeature } from '../boot/feature-page';
import { provide, provideAs } from '../boot/provide';

/** The part of Autopilot that other pages use. It loads only where `autopilotUrl` is set. */
export const autopilot: Feature = {
  bind(container) {
    provide(container, AutopilotHttp, [Config, Credentials, AccountApi, Transport, Clock]);
    provideAs(container, AutopilotApi, HttpAutopilotApi, [AutopilotHttp]);
    provideAs(container, HistoryApi, HttpHistoryApi, [AutopilotHttp]);
    provide(container, ChangeReports, [Commands, HistoryApi, Clock, Scope]);
    provide(container, AutopilotLink, [AutopilotApi, Session, Poller, Clock, Scope]);
    provide(container, PlayerStatuses, [AutopilotApi, AutopilotLink, Poller, Scope]);
    provide(container, PlanLimits, [AutopilotApi, PlayerStatuses]);
    provide(container, OffPlanRooms, [AutopilotApi, Poller]);
    provide(container, RoomFixes, [
      PlaybackApi,
      Commands,
      PlayerReports,
      AutopilotLink,
      Poller,
      Toasts,
      Clock,
      Scope,
    ]);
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

export function limitsIn(container: Container): PlanLimits {
  install(container, autopilot);
  return container.get(PlanLimits);
}

export const OffPlan = withFeature(autopilot, (props: OffPlanProps) => (
  <OffPlanNotice {...props} />
));

export default withFeature(autopilot, ({ player }: { player: Player }) => (
  <ScheduleLine key={playerKey(player)} player={player} />
));
