import { Container } from 'inversify';
import { useLayoutEffect, useState, type ReactElement, type ReactNode } from 'react';
import type { RouteName } from '../../domain/shared/paths';
import { useService } from '../../ui/kit/hooks/services';
import { lazyView } from '../../ui/kit/states/lazy-view';
import { hasFeature, install, type Feature } from './feature';

type WithPages = Feature & { pages: Partial<Record<RouteName, ReactElement>> };

/** A view that installs its feature first: in an effect, and never in a render. */
export function withFeature<Props extends object>(
  feature: Feature,
  view: (props: Props) => ReactNode,
) {
  return function FeatureView(props: Props) {
    const container = useService(Container);
    const [isReady, setIsReady] = useState(() => hasFeature(container, feature));
    useLayoutEffect(() => {
      install(container, feature);
      setIsReady(true);
    }, [container]);
    return isReady && view(props);
  };
}

export const pagesOf = (feature: WithPages) =>
  withFeature(feature, ({ route }: { route: RouteName }) => feature.pages[route]);

/** The same, for a feature whose code is fetched when one of its pages is first opened. */
export const lazyPagesOf = (load: () => Promise<{ default: WithPages }>) =>
  lazyView(async () => ({ default: pagesOf((await load()).default) }));
