import { useEffect, useRef, useState } from 'react';
import { finalize, type Observable } from 'rxjs';
import { causeOf, type Failure } from '../../../domain/shared/failure';
import { Releases } from '../../../services/releases/releases';
import { settled } from '../../../services/shared/stream';
import { Toasts } from '../../../services/shared/toasts';
import { useService } from './services';

/**
 * For a button that is no form. Runs one write at a time, which leaving the page does not abort.
 * A user who has left by the time that it fails is told `failedAway`.
 */
export function useAction(failedAway = 'What you last asked for did not finish') {
  const [state, setState] = useState<'running' | Failure | null>(null);
  // State would be too late for two clicks within one frame.
  const isRunning = useRef(false);
  const [releases, toasts] = [useService(Releases), useService(Toasts)];
  const isShown = useRef(false);
  useEffect(() => {
    isShown.current = true;
    return () => void (isShown.current = false);
  }, []);

  function run(write: () => Observable<unknown>): void {
    if (isRunning.current) return;
    isRunning.current = true;
    setState('running');
    write()
      .pipe(settled(), finalize(releases.hold()))
      .subscribe((result) => {
        isRunning.current = false;
        const failure = result.status === 'failed' ? result.failure : null;
        setState(failure);
        if (failure && !isShown.current)
          toasts.keep({ message: failedAway, tone: 'error', details: [causeOf(failure)] });
      });
  }

  return { run, isBusy: state === 'running', failure: state === 'running' ? null : state };
}
