import { useEffect, useState } from 'react';
import { Ticker } from '../../../services/shared/ticker';
import { useService } from './services';

/** The time, with a new render every `everyMs`. Use it in the smallest view that shows it. */
export function useNow(everyMs: number): number {
  const ticker = useService(Ticker);
  const [, setTick] = useState(0);
  useEffect(() => {
    const subscription = ticker.every(everyMs).subscribe(setTick);
    return () => subscription.unsubscribe();
  }, [ticker, everyMs]);
  return ticker.now();
}
