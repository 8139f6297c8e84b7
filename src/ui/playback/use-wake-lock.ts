import { useEffect, useState } from 'react';

/** Keeps the screen on while the view is shown. False where the browser will not. */
export function useWakeLock(): boolean {
  const [isRefused, setIsRefused] = useState(false);
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const request = async () => navigator.wakeLock.request();
    // The browser drops the lock whenever the tab is hidden.
    function acquire() {
      if (document.hidden) return;
      lock = request().catch(() => null);
      void lock.then((held) => setIsRefused(!held));
    }
    acquire();
    document.addEventListener('visibilitychange', acquire);
    return () => {
      document.removeEventListener('visibilitychange', acquire);
      void lock?.then((held) => held?.release());
    };
  }, []);
  return !isRefused;
}
