import type { Container } from 'inversify';
import { useLocation } from 'react-router-dom';
import { skip } from 'rxjs';
import { areaAt, type AreaName } from '../../domain/shared/paths';
import { Session } from '../../services/account/session';
import { useService } from '../../ui/kit/hooks/services';
import { useStream } from '../../ui/kit/hooks/use-stream';
import { ErrorBoundary } from '../../ui/kit/states/error-boundary';
import { lazyView } from '../../ui/kit/states/lazy-view';
import { UpdateNotice } from '../../ui/releases/update-notice';
import { AREA_MODULES } from './area-modules';

const VIEWS = Object.fromEntries(
  Object.entries(AREA_MODULES).map(([name, load]) => [name, lazyView(load)]),
) as Record<AreaName, ReturnType<typeof lazyView<object>>>;

export const preloadArea = (name: AreaName, root: Container): Promise<boolean> =>
  VIEWS[name].preload(root);

/**
 * Fetches the first area's code, so that no placeholder is drawn ahead of it, and starts its
 * services while React DOM is still downloading.
 */
export async function prepareArea(root: Container): Promise<void> {
  const { state$ } = root.get(Session);
  const { status, visit } = state$.value;
  const name = areaAt(location.pathname, status === 'signed-in');
  if (!(await preloadArea(name, root))) return;
  const { default: Area } = await AREA_MODULES[name]();
  if (state$.value.visit === visit) Area.openEarly(root, state$.pipe(skip(1)));
}

export function App() {
  const { status, visit } = useStream(useService(Session).state$);
  const area = areaAt(useLocation().pathname, status === 'signed-in');
  const View = VIEWS[area];
  return (
    <>
      <UpdateNotice />
      {/* Each sign-in gets a workspace of its own; the other areas keep what is typed in them. */}
      <ErrorBoundary key={area === 'workspace' ? visit : area}>
        <View />
      </ErrorBoundary>
    </>
  );
}
