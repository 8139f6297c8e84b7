import { useEffect, useState } from 'react';
import type { Observable } from 'rxjs';
import { LOADING, type Remote } from '../../../domain/shared/remote';
import { settled } from '../../../services/shared/stream';

/** Runs a read while the view is shown. `read` comes from `useCallback`: a new one starts over. */
export function useLoad<T>(read: () => Observable<T>): { remote: Remote<T>; onRetry: () => void } {
  const [attempt, setAttempt] = useState(0);
  const [answer, setAnswer] = useState<{ read: unknown; attempt: number; result: Remote<T> }>();
  useEffect(() => {
    const subscription = read()
      .pipe(settled())
      .subscribe((result) => setAnswer({ read, attempt, result }));
    return () => subscription.unsubscribe();
  }, [read, attempt]);
  const isCurrent = answer?.read === read && answer.attempt === attempt;
  return { remote: isCurrent ? answer.result : LOADING, onRetry: () => setAttempt(attempt + 1) };
}
