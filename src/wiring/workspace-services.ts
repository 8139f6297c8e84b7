import type { Container } from 'inversify';
import { Config } from '../domain/config';
import { AccountApi } from '../ports/account-api';
import { Clock } from '../ports/clock';
import { LocationsApi } from '../ports/locations-api';
import { Page } from '../ports/page';
import { PlaybackApi } from '../ports/playback-api';
import { PlayersApi } from '../ports/players-api';
import { Store } from '../ports/store';
import { UsageLog } from '../ports/usage-log';
import { VotesApi } from '../ports/votes-api';
import { Account } from '../services/account';
import { Commands } from '../services/commands';
import { Comments } from '../services/comments';
import { Drafts } from '../services/drafts';
import { Fleet } from '../services/fleet';
import { Locations } from '../services/locations';
import { MixSwitch } from '../services/mix-switch';
import { NowPlaying } from '../services/now-playing';
import { Opinions } from '../services/opinions';
import { PageViews } from '../services/page-views';
import { PlayerReports } from '../services/player-reports';
import { Poller } from '../services/poller';
import { Preferences } from '../services/preferences';
import { Scope } from '../services/scope';
import { Session } from '../services/session';
import { Skipping } from '../services/skipping';
import { Toasts } from '../services/toasts';
import { Volume } from '../services/volume';
import { ZoneVotes } from '../services/zone-votes';
import { Dock } from '../ui/shell/dock';
import { provide } from './provide';
import { Signups } from '../services/signups';
import { Mutes } from '../services/mutes';

/** Binds the workspace's services over whatever stands behind its ports, and starts them. */
export function startWorkspaceServices(container: Container): void {
  provide(container, Account, [AccountApi, Session, Poller, Scope]);
  provide(container, Drafts, [Store, Account]);
  provide(container, Dock, []);
  provide(container, Preferences, [Store]);
  provide(container, PageViews, [UsageLog]);
  provide(container, Locations, [LocationsApi, Scope]);
  provide(container, PlayerReports, [PlayersApi]);
  provide(container, Fleet, [PlayerReports, Poller, Clock, Scope]);
  provide(container, Signups, [Account, Fleet, Scope]);
  provide(container, NowPlaying, [PlayerReports, Account, Poller, Store, Toasts, Clock, Scope]);
  provide(container, Commands, [PlaybackApi, PlayerReports, Store, Config, Clock, Page, Scope]);
  provide(container, Mutes, [Commands, PlayerReports, Toasts, Store, Scope]);
  provide(container, Volume, [NowPlaying, Commands, Mutes, Toasts, Config, Clock, Scope]);
  provide(container, Skipping, [PlaybackApi, NowPlaying, Toasts, Clock, Scope]);
  provide(container, MixSwitch, [
    PlaybackApi,
    Commands,
    PlayerReports,
    NowPlaying,
    Toasts,
    UsageLog,
    Clock,
    Scope,
  ]);
  provide(container, Opinions, [VotesApi, Toasts, UsageLog, Scope]);
  provide(container, ZoneVotes, [VotesApi, NowPlaying, Opinions, Scope]);
  provide(container, Comments, [VotesApi, Opinions, Clock, Scope]);

  // These work without being looked at, and their first calls all leave together.
  [Account, NowPlaying, Volume, ZoneVotes, Fleet, Locations].forEach((service) =>
    container.get<unknown>(service),
  );
}
