import { useLocation } from 'react-router-dom';
import { Session } from '../services/session';
import { ErrorBoundary } from '../ui/kit/error-boundary';
import { lazyView } from '../ui/kit/lazy-view';
import { useService, type Services } from '../ui/kit/services';
import { UpdateNotice } from '../ui/kit/update-notice';
import { useStream } from '../ui/kit/use-stream';
import { areaAt, AREA_MODULES, type AreaName } from './areas';

const VIEWS = Object.fromEntries(
  Object.entries(AREA_MODULES).map(([name, load]) => [name, lazyView(load)]),
) as Record<AreaName, ReturnType<typeof lazyView<object>>>;

export const preloadArea = (name: AreaName, services: Services): Promise<unknown> =>
  VIEWS[name].preload(services);

export function App() {
  const { status, visit } = useStream(useService(Session).state$);
  const area = areaAt(useLocation().pathname, status === 'signed-in');
  const View = VIEWS[area];
  return (
    <>
      {/* Each sign-in gets a workspace of its own; the other areas keep what is typed in them. */}
      <ErrorBoundary key={area === 'workspace' ? visit : area}>
        <View />
      </ErrorBoundary>
      <UpdateNotice />
    </>
  );
}
