import { catchError, EMPTY, first, from, map, switchMap, takeUntil } from 'rxjs';
import { LocalSavedItems } from '../../adapters/board/local-saved-items';
import { BrowserNotifier } from '../../adapters/browser/browser-notifier';
import { CHUNK_TIMEOUT_MS } from '../../domain/releases/release';
import { Config } from '../../domain/shared/config';
import { Clock } from '../../ports/clock';
import { Notifier } from '../../ports/notifier';
import { Page } from '../../ports/page';
import { PlaybackApi } from '../../ports/playback-api';
import { SavedItemStore } from '../../ports/saved-item-store';
import { Store } from '../../ports/store';
import { VolumeLimits } from '../../ports/volume-limits';
import { Account } from '../../services/account/account';
import { SignOutGuard } from '../../services/account/sign-out-guard';
import { Attention } from '../../services/board/attention';
import { Bulk } from '../../services/board/bulk';
import { BulkFollower } from '../../services/board/bulk-follower';
import { BulkPlanner } from '../../services/board/bulk-planner';
import { BulkSender } from '../../services/board/bulk-sender';
import { ChangeLog } from '../../services/board/change-log';
import { FleetLimits } from '../../services/board/fleet-limits';
import { PlannedMutes } from '../../services/board/planned-mutes';
import { SavedItems } from '../../services/board/saved-items';
import { SendingLease } from '../../services/board/sending-lease';
import { ZoneMixes } from '../../services/board/zone-mixes';
import { Commands } from '../../services/playback/commands';
import { MixEnds } from '../../services/playback/mix-ends';
import { Mutes } from '../../services/playback/mutes';
import { Fleet } from '../../services/players/fleet';
import { PlayerReports } from '../../services/players/player-reports';
import { Releases } from '../../services/releases/releases';
import { Poller } from '../../services/shared/poller';
import { Scope } from '../../services/shared/scope';
import { Toasts } from '../../services/shared/toasts';
import { BoardPage } from '../../ui/board/board-page';
import {
  GroupNarrowingSlot,
  GroupPickerSlot,
  ImportListSlot,
  LaterSlot,
  SharedGroupsSlot,
  ShareGroupSlot,
  UptimeDetailsSlot,
  UptimeStripSlot,
} from '../../ui/board/slots';
import { lazyView } from '../../ui/kit/states/lazy-view';
import type { FeatureWithPages } from '../boot/feature';
import { provide, provideAs } from '../boot/provide';
import playback from './playback';

// The parsers come with the dialog, which most visits never open.
const ImportList = lazyView(() => import('./lists'), null);

const Later = lazyView(() => import('./later'), null);

const loadAutopilot = () => import('./board-autopilot');
// A row has no room for a failure.
const Strip = lazyView(async () => ({ default: (await loadAutopilot()).Strip }), null, null);
const Details = lazyView(async () => ({ default: (await loadAutopilot()).Details }), null);

const loadGroups = () => import('./board-groups');
const Narrowing = lazyView(async () => ({ default: (await loadGroups()).Narrowing }));
const Picker = lazyView(async () => ({ default: (await loadGroups()).Picker }), null, null);
const Groups = lazyView(async () => ({ default: (await loadGroups()).Groups }), null);
const Share = lazyView(async () => ({ default: (await loadGroups()).Share }), null, null);

export default {
  needs: [playback],
  bind(container) {
    const { autopilotUrl } = container.get(Config);
    container.bind(ImportListSlot).toConstantValue({ View: ImportList });
    container.bind(LaterSlot).toConstantValue({ View: autopilotUrl ? Later : null });
    container.bind(UptimeStripSlot).toConstantValue({ View: autopilotUrl ? Strip : null });
    container.bind(UptimeDetailsSlot).toConstantValue({ View: autopilotUrl ? Details : null });
    container.bind(GroupNarrowingSlot).toConstantValue({ View: autopilotUrl ? Narrowing : null });
    container.bind(GroupPickerSlot).toConstantValue({ View: autopilotUrl ? Picker : null });
    container.bind(SharedGroupsSlot).toConstantValue({ View: autopilotUrl ? Groups : null });
    container.bind(ShareGroupSlot).toConstantValue({ View: autopilotUrl ? Share : null });
    container.bind(PlannedMutes).toConstantValue({
      among: (players) =>
        autopilotUrl
          ? from(loadAutopilot()).pipe(
              switchMap(({ mutesIn }) => mutesIn(container).among(players)),
              catchError(() => EMPTY),
            )
          : EMPTY,
    });
    provideAs(container, Notifier, BrowserNotifier, [Config]);
    provide(container, Attention, [Fleet, Notifier, Store, Toasts, Scope]);
    provideAs(container, SavedItemStore, LocalSavedItems, [Store]);
    provide(container, SavedItems, [SavedItemStore, Account, Toasts, Scope]);
    provide(container, ZoneMixes, [PlaybackApi, Clock]);
    provide(container, FleetLimits, [VolumeLimits, Poller, Clock]);
    provide(container, SendingLease, [Store, Clock, Page, Scope]);
    provide(container, ChangeLog, [Store, SendingLease, Account, Clock, Scope]);
    provide(container, BulkPlanner, [
      Fleet,
      ZoneMixes,
      FleetLimits,
      Commands,
      Mutes,
      MixEnds,
      Account,
      Config,
      Clock,
    ]);
    provide(container, BulkSender, [ChangeLog, SendingLease, Commands, PlayerReports, Clock]);
    provide(container, BulkFollower, [
      ChangeLog,
      BulkSender,
      Commands,
      Fleet,
      Toasts,
      Config,
      Clock,
      Scope,
    ]);
    provide(container, Bulk, [
      ChangeLog,
      BulkPlanner,
      BulkSender,
      SendingLease,
      SignOutGuard,
      Releases,
      Toasts,
      Clock,
      Page,
      Scope,
    ]);
  },
  start(container) {
    container.get(Attention);
    container.get(BulkFollower);
    if (!container.get(Config).autopilotUrl) return;
    container.get(SavedItems).moveTo(
      from(loadAutopilot()).pipe(
        // A download that hangs fails too.
        takeUntil(container.get(Clock).after(CHUNK_TIMEOUT_MS)),
        first(),
        map(({ syncedSavedItems }) => syncedSavedItems(container)),
      ),
    );
  },
  pages: { board: <BoardPage /> },
} satisfies FeatureWithPages<'board'>;
