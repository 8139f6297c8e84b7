import { useEffect, useState } from 'react';
import { fromEvent, merge } from 'rxjs';

const request = async () => navigator.wakeLock.request();

/** Keeps the screen on while the view is shown. False where the browser will not. */
export function useWakeLock(): boolean {
  const [isRefused, setIsRefused] = useState(false);
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);
    let isHeld = () => false;
    function acquire() {
      if (document.hidden || isHeld()) return;
      isHeld = () => true;
      lock = request().catch(() => null);
      void lock.then((held) => {
        isHeld = () => held !== null && !held.released;
        setIsRefused(!held);
      });
    }
    acquire();
    // The browser drops the lock whenever the tab is hidden, and Safari grants one only on a tap.
    const retries = merge(
      fromEvent(document, 'visibilitychange'),
      fromEvent(document, 'click'),
    ).subscribe(acquire);
    return () => {
      retries.unsubscribe();
      void lock.then((held) => held?.release());
    };
  }, []);
  return !isRefused;
}
