import type { Container } from 'inversify';
import { Transport } from '../../adapters/http/exchange';
import { Page } from '../../ports/page';
import { HttpAutopilotApi } from '../../adapters/schedules/http-autopilot-api';
import { playerKey, type Player } from '../../domain/players/player';
import { Config } from '../../domain/shared/config';
import { AutopilotApi } from '../../ports/autopilot-api';
import { Clock } from '../../ports/clock';
import { Credentials } from '../../ports/credentials';
import { Shelf } from '../../ports/shelf';
import { Store } from '../../ports/store';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { Planning } from '../../services/schedules/planning';
import { PlayerStatuses } from '../../services/schedules/player-statuses';
import { SyncedShelf } from '../../services/schedules/synced-shelf';
import { Poller } from '../../services/shared/poller';
import { Scope } from '../../services/shared/scope';
import { Toasts } from '../../services/shared/toasts';
import { ScheduleLine } from '../../ui/schedules/schedule-line';
import { install, type Feature } from '../boot/feature';
import { withFeature } from '../boot/feature-page';
import { provide, provideAs } from '../boot/provide';

/** The part of the schedules that other pages show. It loads only where `autopilotUrl` is set. */
export const autopilot: Feature = {
  bind(container) {
    provideAs(container, AutopilotApi, HttpAutopilotApi, [Config, Credentials, Transport, Clock]);
    provide(container, AutopilotLink, [AutopilotApi, Poller, Clock, Scope]);
    provide(container, PlayerStatuses, [AutopilotApi, AutopilotLink, Poller, Scope]);
    provide(container, Planning, [AutopilotApi, AutopilotLink, Toasts]);
    provide(container, SyncedShelf, [Shelf, AutopilotApi, AutopilotLink, Store, Page]);
  },
};

export function syncedShelfIn(container: Container): Shelf {
  install(container, autopilot);
  return container.get(SyncedShelf);
}

export default withFeature(autopilot, ({ player }: { player: Player }) => (
  <ScheduleLine key={playerKey(player)} player={player} />
));
