import { useCallback, useSyncExternalStore } from 'react';
import type { Stream } from '../../../services/shared/stream';

/** With `select`, the view is drawn again only when that part changes; it must not build objects. */
export function useStream<T>(stream: Stream<T>): T;
export function useStream<T, Part>(stream: Stream<T>, select: (value: T) => Part): Part;
export function useStream<T>(stream: Stream<T>, select = (value: T): unknown => value) {
  const subscribe = useCallback(
    (onChange: () => void) => {
      const subscription = stream.subscribe(onChange);
      return () => subscription.unsubscribe();
    },
    [stream],
  );
  return useSyncExternalStore(subscribe, () => select(stream.value));
}
