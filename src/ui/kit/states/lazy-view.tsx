import { useEffect, useReducer, type ComponentType, type ReactNode } from 'react';
import { firstValueFrom, map, race } from 'rxjs';
import { CHUNK_TIMEOUT_MS } from '../../../domain/releases/release';
import { Releases } from '../../../services/releases/releases';
import { Ticker } from '../../../services/shared/ticker';
import { useServices, type Services } from '../hooks/services';
import { PageBanner } from './page-banner';
import { Loading } from './states';

/**
 * A view whose code is fetched when it is first shown.
 * `React.lazy` has no time limit, and Suspense holds a loaded page back for 300 ms.
 */
export function lazyView<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  fallback: ReactNode = <Loading />,
  failure: ReactNode = <PageBanner cause="Part of the app could not be downloaded." />,
) {
  let View: ComponentType<Props> | null = null;
  let hasFailed = false;

  /** True when the code is here. */
  async function preload(services: Services, isWanted = () => true): Promise<boolean> {
    if (View) return true;
    const tooLate$ = services
      .get(Ticker)
      .every(CHUNK_TIMEOUT_MS)
      .pipe(map(() => null));
    const loaded = await firstValueFrom(
      race(
        load().catch(() => null),
        tooLate$,
      ),
    );
    View ??= loaded?.default ?? null;
    const releases = services.get(Releases);
    const isHostUp = !View && isWanted() && (await firstValueFrom(releases.isHostUp()));
    // Someone who gave up and went elsewhere must not have that page reloaded.
    if (isWanted()) hasFailed = !View && !(isHostUp && releases.recoverFromMissingChunk());
    return View !== null;
  }

  function Lazy(props: Props) {
    const services = useServices();
    const [, redraw] = useReducer((count: number) => count + 1, 0);
    const Shown = View;
    useEffect(() => {
      let isShown = true;
      if (!Shown) void preload(services, () => isShown).then(redraw);
      return () => void (isShown = false);
    }, [services, Shown]);
    if (Shown) return <Shown {...props} />;
    return hasFailed ? failure : fallback;
  }

  return Object.assign(Lazy, { preload });
}
