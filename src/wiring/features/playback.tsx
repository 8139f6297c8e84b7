import type { Container } from 'inversify';
import { catchError, defer, NEVER, switchMap, type Observable } from 'rxjs';
import { HttpClient } from '../../adapters/http/http-client';
import { HttpPlaybackApi } from '../../adapters/playback/http-playback-api';
import { Config } from '../../domain/shared/config';
import { Clock } from '../../ports/clock';
import { Page } from '../../ports/page';
import { PlaybackApi } from '../../ports/playback-api';
import { Store } from '../../ports/store';
import { UsageLog } from '../../ports/usage-log';
import { VolumeLimits } from '../../ports/volume-limits';
import { Commands } from '../../services/playback/commands';
import { MixEnds } from '../../services/playback/mix-ends';
import { MixSwitch } from '../../services/playback/mix-switch';
import { Mutes } from '../../services/playback/mutes';
import { NO_LIMITS } from '../../services/playback/no-limits';
import { PlayerWait } from '../../services/playback/player-wait';
import { Skipping } from '../../services/playback/skipping';
import { Volume } from '../../services/playback/volume';
import { VolumeNews } from '../../services/playback/volume-news';
import { NowPlaying } from '../../services/players/now-playing';
import { PlayerReports } from '../../services/players/player-reports';
import { ShownPlayer } from '../../services/players/shown-player';
import { Scope } from '../../services/shared/scope';
import { Toasts } from '../../services/shared/toasts';
import { lazyView } from '../../ui/kit/states/lazy-view';
import { HomePage } from '../../ui/playback/home-page';
import { OffPlanSlot, PlayerNoteSlot } from '../../ui/playback/slots';
import type { FeatureWithPages } from '../boot/feature';
import { provide, provideAs } from '../boot/provide';
import players from './players';
import votes from './votes';

const ScheduleLine = lazyView(() => import('./autopilot'), null);
// Each page that shows it has another view of Autopilot's, which tells of a failed download.
const OffPlan = lazyView(
  async () => ({ default: (await import('./autopilot')).OffPlan }),
  null,
  null,
);
const WallPage = lazyView(() => import('../../ui/playback/wall-page'));

/** Autopilot's, whose code is fetched when a range is first asked for. */
function planLimits(container: Container): VolumeLimits {
  const ask = <T,>(question: (limits: VolumeLimits) => Observable<T>) =>
    defer(() => import('./autopilot')).pipe(
      switchMap(({ limitsIn }) => question(limitsIn(container))),
    );
  return {
    watch: (player) => ask((limits) => limits.watch(player)).pipe(catchError(() => NEVER)),
    read: () => ask((limits) => limits.read()),
  };
}

/** The controls of the container's `ShownPlayer`. */
export function bindControls(container: Container): void {
  provide(container, Volume, [
    ShownPlayer,
    Commands,
    Mutes,
    VolumeLimits,
    Toasts,
    Config,
    Store,
    Page,
    Clock,
    Scope,
  ]);
  provide(container, PlayerWait, [PlayerReports, ShownPlayer, Clock]);
  provide(container, Skipping, [PlaybackApi, ShownPlayer, Toasts, PlayerWait, Scope]);
  provide(container, MixSwitch, [
    PlaybackApi,
    Commands,
    PlayerWait,
    ShownPlayer,
    Toasts,
    UsageLog,
    Scope,
  ]);
}

export default {
  needs: [players, votes],
  bind(container) {
    provideAs(container, PlaybackApi, HttpPlaybackApi, [HttpClient]);
    provide(container, Commands, [PlaybackApi, PlayerReports, Store, Config, Clock, Page, Scope]);
    provide(container, Mutes, [Commands, PlayerReports, Toasts, Store, Scope]);
    provide(container, VolumeNews, [Commands, Toasts, Scope]);
    provide(container, MixEnds, [Commands, PlayerReports, Store, Clock, Scope]);
    container.bind(ShownPlayer).toService(NowPlaying);
    bindControls(container);
    const { autopilotUrl } = container.get(Config);
    container.bind(VolumeLimits).toConstantValue(autopilotUrl ? planLimits(container) : NO_LIMITS);
    container.bind(PlayerNoteSlot).toConstantValue({ View: autopilotUrl ? ScheduleLine : null });
    container.bind(OffPlanSlot).toConstantValue({ View: autopilotUrl ? OffPlan : null });
  },
  start: (container) =>
    [VolumeNews, Volume, MixEnds].forEach((service) => container.get<object>(service)),
  pages: { home: <HomePage />, wall: <WallPage /> },
} satisfies FeatureWithPages<'playback'>;
