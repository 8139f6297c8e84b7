import { useEffect, useRef } from 'react';
import { tap, type Observable } from 'rxjs';
import { asFailure, type Failure } from '../../domain/failure';
import type { Explanation } from '../../domain/payment/payment-failure';
import { Toasts } from '../../services/toasts';
import { useService } from '../kit/services';
import { useAction } from '../kit/use-action';

/** `useAction` for money: a user who leaves the form meanwhile still hears how it ended. */
export function useSubmission(
  explain: (failure: Failure) => Explanation,
  doneMessage: string | null,
) {
  const toasts = useService(Toasts);
  const { run, isBusy, failure } = useAction();
  const hasLeft = useRef(false);
  useEffect(() => {
    hasLeft.current = false;
    return () => void (hasLeft.current = true);
  }, []);

  function submit<T>(write: () => Observable<T>, onDone: (value: T) => void): void {
    const reported = () =>
      write().pipe(
        tap({
          next: () => hasLeft.current && doneMessage && toasts.show(doneMessage, 'success'),
          error(error) {
            const [headline = '', ...details] = explain(asFailure(error)).lines;
            if (hasLeft.current) toasts.show(headline, 'error', details);
          },
        }),
      );
    run(reported, onDone, { warns: true });
  }

  return { submit, isBusy, explanation: failure && explain(failure) };
}
