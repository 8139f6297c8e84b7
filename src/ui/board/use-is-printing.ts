import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { fromEvent, merge } from 'rxjs';

/** The browser takes its picture right after the event, so the view is redrawn within it. */
export function useIsPrinting(): boolean {
  const [isPrinting, setIsPrinting] = useState(false);
  useEffect(() => {
    const subscription = merge(
      fromEvent(window, 'beforeprint'),
      fromEvent(window, 'afterprint'),
    ).subscribe(({ type }) => flushSync(() => setIsPrinting(type === 'beforeprint')));
    return () => subscription.unsubscribe();
  }, []);
  return isPrinting;
}
