import type { Container } from 'inversify';
import type { ReactElement } from 'react';
import type { RouteOf } from '../../domain/shared/paths';

/** A part of the app, as a container and the router see it. */
export interface Feature {
  needs?: Feature[];
  bind?(container: Container): void;
  /** Sets off what works without being looked at. All that it needs is bound by then. */
  start?(container: Container): void;
}

/** A route of this feature that lacks its page does not compile. */
export interface FeatureWithPages<Name extends string> extends Feature {
  pages: Record<RouteOf<Name>, ReactElement>;
}

const installed = new WeakMap<Container, Set<Feature>>();

export const hasFeature = (container: Container, feature: Feature): boolean =>
  installed.get(container)?.has(feature) ?? false;

/** Binds what is not bound yet. The returned function starts it. */
export function bindFeature(container: Container, feature: Feature): () => void {
  if (hasFeature(container, feature)) return () => {};
  installed.set(container, (installed.get(container) ?? new Set<Feature>()).add(feature));
  const starts = (feature.needs ?? []).map((needed) => bindFeature(container, needed));
  feature.bind?.(container);
  return () => {
    starts.forEach((start) => start());
    feature.start?.(container);
  };
}

/** A second call for the same container does nothing. */
export const install = (container: Container, feature: Feature): void =>
  bindFeature(container, feature)();
