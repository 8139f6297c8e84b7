import { Transport } from '../../adapters/http/exchange';
import { HttpPassPageApi } from '../../adapters/pass-page/http-pass-page-api';
import { PassStore } from '../../adapters/pass-page/pass-store';
import { Config } from '../../domain/shared/config';
import { Clock } from '../../ports/clock';
import { Page } from '../../ports/page';
import { PassAddress, PassPageApi } from '../../ports/pass-page-api';
import { Store } from '../../ports/store';
import { UsageLog } from '../../ports/usage-log';
import { ChosenRoom } from '../../services/pass-page/chosen-room';
import { MixEnding } from '../../services/pass-page/mix-ending';
import { OpenPass } from '../../services/pass-page/open-pass';
import { PassLimits } from '../../services/pass-page/pass-limits';
import { PassMutes } from '../../services/pass-page/pass-mutes';
import { PassPlayback } from '../../services/pass-page/pass-playback';
import { Commands } from '../../services/playback/commands';
import { MixSwitch } from '../../services/playback/mix-switch';
import { PlayerWait } from '../../services/playback/player-wait';
import { Skipping } from '../../services/playback/skipping';
import { Volume } from '../../services/playback/volume';
import { VolumeNews } from '../../services/playback/volume-news';
import { PlayerReports } from '../../services/players/player-reports';
import { Poller } from '../../services/shared/poller';
import { Scope } from '../../services/shared/scope';
import { Toasts } from '../../services/shared/toasts';
import type { Feature } from '../boot/feature';
import { provide, provideAs } from '../boot/provide';

/** Now playing's services, over the pass that the address holds when this is installed. */
export default {
  bind(container) {
    container
      .bind(PassAddress)
      .toResolvedValue(() => ({ fragment: location.hash }))
      .inSingletonScope();
    provideAs(container, PassPageApi, HttpPassPageApi, [Config, PassAddress, Transport, Clock]);
    provide(container, PassStore, [Store, PassAddress]);
    // The usage log is the API's, which a pass never calls.
    container.bind(UsageLog).toConstantValue({ record() {} });

    provide(container, Poller, [Clock, Page]);
    provide(container, OpenPass, [PassPageApi, Config, PassAddress, PassStore]);
    provide(container, PlayerReports, [OpenPass]);
    provide(container, ChosenRoom, [
      OpenPass,
      PlayerReports,
      Poller,
      PassStore,
      Toasts,
      Clock,
      Scope,
    ]);
    provide(container, PassPlayback, [PassPageApi, OpenPass]);
    provide(container, PassLimits, [OpenPass]);
    provide(container, PassMutes, [Commands, OpenPass, Scope]);

    provide(container, Commands, [
      PassPlayback,
      PlayerReports,
      PassStore,
      Config,
      Clock,
      Page,
      Scope,
    ]);
    provide(container, VolumeNews, [Commands, Toasts, Scope]);
    provide(container, Volume, [
      ChosenRoom,
      Commands,
      PassMutes,
      PassLimits,
      Toasts,
      Config,
      PassStore,
      Page,
      Clock,
      Scope,
    ]);
    provide(container, PlayerWait, [PlayerReports, ChosenRoom, Clock]);
    provide(container, Skipping, [PassPlayback, ChosenRoom, Toasts, PlayerWait, Scope]);
    provide(container, MixSwitch, [
      PassPlayback,
      Commands,
      PlayerWait,
      ChosenRoom,
      Toasts,
      UsageLog,
      Scope,
    ]);
    provide(container, MixEnding, [PassPlayback, Commands, ChosenRoom, PlayerWait, Toasts, Scope]);
  },
  start: (container) => [VolumeNews, Volume].forEach((service) => container.get<object>(service)),
} satisfies Feature;
