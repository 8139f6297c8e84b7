import { useEffect } from 'react';
import type { Observable } from 'rxjs';

/** Subscribes for as long as the view is shown, to a stream that works only while it is wanted. */
export function useRunning(work$: Observable<unknown>): void {
  useEffect(() => {
    const running = work$.subscribe();
    return () => running.unsubscribe();
  }, [work$]);
}
