import { Container } from 'inversify';
import { useLayoutEffect, useState, type ReactElement } from 'react';
import type { RouteName } from '../../domain/shared/paths';
import { useService } from '../../ui/kit/hooks/services';
import { lazyView } from '../../ui/kit/states/lazy-view';
import { hasFeature, install, type Feature } from './feature';

type WithPages = Feature & { pages: Partial<Record<RouteName, ReactElement>> };

/** A view of a feature's pages. It installs the feature in an effect, and never in a render. */
export function pagesOf(feature: WithPages) {
  return function FeaturePage({ route }: { route: RouteName }) {
    const container = useService(Container);
    const [isReady, setIsReady] = useState(() => hasFeature(container, feature));
    useLayoutEffect(() => {
      install(container, feature);
      setIsReady(true);
    }, [container]);
    return isReady && feature.pages[route];
  };
}

/** The same, for a feature whose code is fetched when one of its pages is first opened. */
export const lazyPagesOf = (load: () => Promise<{ default: WithPages }>) =>
  lazyView(async () => ({ default: pagesOf((await load()).default) }));
