import { BrowserNotifier } from '../../adapters/browser/browser-notifier';
import { Config } from '../../domain/shared/config';
import { Clock } from '../../ports/clock';
import { Notifier } from '../../ports/notifier';
import { PlaybackApi } from '../../ports/playback-api';
import { Store } from '../../ports/store';
import { Attention } from '../../services/board/attention';
import { Bulk } from '../../services/board/bulk';
import { ZoneMixes } from '../../services/board/zone-mixes';
import { Commands } from '../../services/playback/commands';
import { Fleet } from '../../services/players/fleet';
import { PlayerReports } from '../../services/players/player-reports';
import { Releases } from '../../services/releases/releases';
import { Scope } from '../../services/shared/scope';
import { Toasts } from '../../services/shared/toasts';
import { BoardPage } from '../../ui/board/board-page';
import type { FeatureWithPages } from '../boot/feature';
import { provide, provideAs } from '../boot/provide';
import playback from './playback';

export default {
  needs: [playback],
  bind(container) {
    provideAs(container, Notifier, BrowserNotifier, []);
    provide(container, Attention, [Fleet, Notifier, Store, Toasts, Scope]);
    provide(container, ZoneMixes, [PlaybackApi, Clock]);
    provide(container, Bulk, [
      Commands,
      PlayerReports,
      Fleet,
      Toasts,
      Releases,
      Config,
      Clock,
      Scope,
    ]);
  },
  start: (container) => container.get(Attention),
  pages: { board: <BoardPage /> },
} satisfies FeatureWithPages<'board'>;
