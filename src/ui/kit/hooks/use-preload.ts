import { useEffect } from 'react';
import { fromEvent, merge, take } from 'rxjs';
import { useServices, type Services } from './services';

/** The stir may be a tap on something else, whose response comes first. */
const AFTER_STIR_MS = 200;
const FIRST_STIRS = ['pointermove', 'pointerdown', 'keydown'];

/** For a dialog that is no part of the first screen: it is here by the time a hand reaches its button. */
export function usePreload(view: {
  preload(services: Services, isWanted: () => boolean): unknown;
}): void {
  const services = useServices();
  useEffect(() => {
    const stir$ = merge(...FIRST_STIRS.map((type) => fromEvent(window, type))).pipe(take(1));
    const preload = () => view.preload(services, () => false);
    const subscription = stir$.subscribe(() => setTimeout(preload, AFTER_STIR_MS));
    return () => subscription.unsubscribe();
  }, [view, services]);
}
