import { useEffect } from 'react';
import { fromEvent, merge, take } from 'rxjs';
import { useServices, type Services } from './services';

const FIRST_STIRS = ['pointermove', 'pointerdown', 'keydown'];

/** For a dialog that is no part of the first screen: it is here by the time a hand reaches its button. */
export function usePreload(view: {
  preload(services: Services, isWanted: () => boolean): unknown;
}): void {
  const services = useServices();
  useEffect(() => {
    const stir$ = merge(...FIRST_STIRS.map((type) => fromEvent(window, type))).pipe(take(1));
    const subscription = stir$.subscribe(() => void view.preload(services, () => false));
    return () => subscription.unsubscribe();
  }, [view, services]);
}
