import { useEffect, useRef, useState } from 'react';
import { finalize, type Observable } from 'rxjs';
import type { Failure } from '../../domain/failure';
import { settled } from '../../services/stream';
import { Releases } from '../../services/releases';
import { useService } from './services';

/**
 * Runs one write at a time: a second click or Enter meanwhile does nothing.
 * Leaving the page does not abort the write, but `onDone` is then not called.
 */
export function useAction() {
  const [state, setState] = useState<{ isBusy: boolean; failure: Failure | null }>({
    isBusy: false,
    failure: null,
  });
  // State would be too late for two submits within one frame.
  const isRunning = useRef(false);
  const isShown = useRef(true);
  useEffect(() => {
    isShown.current = true;
    return () => void (isShown.current = false);
  }, []);
  const releases = useService(Releases);

  function run<T>(
    write: () => Observable<T>,
    onDone?: (value: T) => void,
    { warns = false } = {},
  ): void {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ isBusy: true, failure: null });
    write()
      .pipe(settled(), finalize(releases.hold({ warns })))
      .subscribe((result) => {
        isRunning.current = false;
        setState({ isBusy: false, failure: result.status === 'failed' ? result.failure : null });
        if (result.status === 'ready' && isShown.current) onDone?.(result.value);
      });
  }

  return { ...state, run };
}
