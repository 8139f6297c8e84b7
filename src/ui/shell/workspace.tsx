import type { ReactNode } from 'react';
import { Navigate, Route, Routes, useLocation, useMatch } from 'react-router-dom';
import { mayOpen } from '../../domain/account/access';
import { destinationOf } from '../../domain/account/user';
import { Config } from '../../domain/shared/config';
import { causeOf } from '../../domain/shared/failure';
import { pathTo, ROUTES, routesIn, type RouteIn } from '../../domain/shared/paths';
import { sectionAt } from '../../domain/shared/sections';
import { Account } from '../../services/account/account';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { lazyView } from '../kit/states/lazy-view';
import { PageBanner } from '../kit/states/page-banner';
import { Loading } from '../kit/states/states';
import { HomeRoute } from './home-route';
import { Shell } from './shell';

const NotFound = lazyView(async () => ({
  default: (await import('../kit/states/not-found')).NotFound,
}));
const ForcedResetPage = lazyView(() => import('../account/forced-reset-page'));

/** Everything behind the sign-in. */
export function Workspace({ pageAt }: { pageAt: (route: RouteIn<'workspace'>) => ReactNode }) {
  const { hiddenSections: hidden } = useService(Config);
  const remote = useStream(useService(Account).user$);
  const here = sectionAt(useLocation().pathname);
  const isAtWall = useMatch(pathTo('wall')) !== null;

  if (remote.status !== 'ready') {
    // Guests see the wall, so it does without the shell and its Sign out, and waits by itself.
    if (isAtWall) return pageAt('wall');
    return (
      <Shell user={null} hidden={hidden}>
        {remote.status === 'failed' ? <PageBanner cause={causeOf(remote.failure)} /> : <Loading />}
      </Shell>
    );
  }
  const user = remote.value;
  const destination = destinationOf(user);
  if (destination === 'forced-reset') return <ForcedResetPage user={user} />;
  if (destination === 'franchise') return <Navigate to={pathTo('splash')} replace />;
  if (destination === 'now-playing' && isAtWall) return pageAt('wall');

  function guarded(route: RouteIn<'workspace'>) {
    if (route === 'home')
      return (
        <HomeRoute user={user} hidden={hidden}>
          {pageAt(route)}
        </HomeRoute>
      );
    const section = sectionAt(ROUTES[route].path);
    return section && mayOpen(section, user, hidden) ? (
      pageAt(route)
    ) : (
      <Navigate to={pathTo('home')} replace />
    );
  }

  // The router compiles a pattern for each route that it tries.
  const routes = routesIn('workspace').filter((route) => sectionAt(ROUTES[route].path) === here);
  return (
    <Shell user={user} hidden={hidden}>
      <Routes>
        {routes.map((route) => (
          <Route key={route} path={ROUTES[route].path} caseSensitive element={guarded(route)} />
        ))}
        <Route path="*" element={<NotFound />} />
      </Routes>
    </Shell>
  );
}
