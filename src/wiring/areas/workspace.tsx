import type { Container } from 'inversify';
import type { ComponentType } from 'react';
import { catchError, EMPTY, filter, finalize, first, from, map, switchMap } from 'rxjs';
import { HttpClient } from '../../adapters/http/http-client';
import { HttpLocationsApi } from '../../adapters/locations/http-locations-api';
import { Config } from '../../domain/shared/config';
import { ROUTES, type RouteIn, type RouteName } from '../../domain/shared/paths';
import { valueOf } from '../../domain/shared/remote';
import { AccountApi } from '../../ports/account-api';
import { Clock } from '../../ports/clock';
import { LocationsApi } from '../../ports/locations-api';
import { Page } from '../../ports/page';
import { Store } from '../../ports/store';
import { UsageLog } from '../../ports/usage-log';
import { Account } from '../../services/account/account';
import { Session } from '../../services/account/session';
import { SignOutGuard } from '../../services/account/sign-out-guard';
import { Locations } from '../../services/locations/locations';
import { Signups } from '../../services/locations/signups';
import { Fleet } from '../../services/players/fleet';
import { Author } from '../../services/shared/drafts';
import { PageViews } from '../../services/shared/page-views';
import { Poller } from '../../services/shared/poller';
import {
  NOTIFICATIONS_SETTING,
  openChangeSetting,
  Preferences,
} from '../../services/shared/preferences';
import { Scope } from '../../services/shared/scope';
import { Dock } from '../../ui/shell/dock';
import { Workspace } from '../../ui/shell/workspace';
import { area } from '../boot/area';
import { install, type Feature } from '../boot/feature';
import { lazyPagesOf, pagesOf } from '../boot/feature-page';
import { provide, provideAs } from '../boot/provide';
import playback from '../features/playback';

type FeatureName = (typeof ROUTES)[RouteIn<'workspace'>]['feature'];

const loadBoard = () => import('../features/board');

const PAGES: Record<FeatureName, ComponentType<{ route: RouteName }>> = {
  playback: pagesOf(playback),
  board: lazyPagesOf(loadBoard),
  creative: lazyPagesOf(() => import('../features/creative')),
  documents: lazyPagesOf(() => import('../features/documents')),
  history: lazyPagesOf(() => import('../features/history')),
  locations: lazyPagesOf(() => import('../features/locations')),
  overview: lazyPagesOf(() => import('../features/overview')),
  passes: lazyPagesOf(() => import('../features/passes')),
  payment: lazyPagesOf(() => import('../features/payment')),
  rooms: lazyPagesOf(() => import('../features/rooms')),
  samples: lazyPagesOf(() => import('../features/samples')),
  schedules: lazyPagesOf(() => import('../features/schedules')),
  settings: lazyPagesOf(() => import('../features/settings')),
  store: lazyPagesOf(() => import('../features/store')),
  support: lazyPagesOf(() => import('../features/support')),
  'whats-on': lazyPagesOf(() => import('../features/whats-on')),
};

function pageAt(route: RouteIn<'workspace'>) {
  const Pages = PAGES[ROUTES[route].feature];
  return <Pages route={route} />;
}

/** Notifications and an unfinished bulk change go on after a reload, whichever page the tab is on. */
function resumeBoard(container: Container): void {
  const store = container.get(Store);
  const board$ = container.get(Account).user$.pipe(
    map(valueOf),
    first((user) => user !== null),
    filter((user) =>
      Boolean(store.read(NOTIFICATIONS_SETTING) || store.read(openChangeSetting(user))),
    ),
    switchMap(loadBoard),
    catchError(() => EMPTY),
  );
  container.get(Scope).run(board$, (board) => install(container, board.default));
}

/** Autopilot's feature takes the password as it starts. If it cannot load, its pages ask later. */
function handOverPassword(container: Container): void {
  const session = container.get(Session);
  const isWanted = container.get(Config).autopilotUrl && session.hasPassword();
  const loaded$ = (isWanted ? from(import('../features/autopilot')) : EMPTY).pipe(
    catchError(() => EMPTY),
    finalize(() => session.takePassword()),
  );
  container.get(Scope).run(loaded$, ({ autopilot }) => install(container, autopilot));
}

/** What the shell and every page rely on: the user, their locations, and the first screen. */
export const workspace: Feature = {
  needs: [playback],
  bind(container) {
    provide(container, Poller, [Clock, Page]);
    provide(container, Account, [AccountApi, Session, Poller, Scope]);
    container.bind(Author).toService(Account);

    provide(container, Dock, []);
    provide(container, SignOutGuard, []);
    provide(container, Preferences, [Store]);
    provide(container, PageViews, [UsageLog]);
    provideAs(container, LocationsApi, HttpLocationsApi, [HttpClient]);
    provide(container, Locations, [LocationsApi, Scope]);
    provide(container, Signups, [Account, Fleet, Scope]);
  },
  start(container) {
    container.get(Locations);
    resumeBoard(container);
    handOverPassword(container);
  },
};

export default area(workspace, () => <Workspace pageAt={pageAt} />);
