import { useRef, useState } from 'react';
import { finalize, type Observable } from 'rxjs';
import type { Failure } from '../../../domain/shared/failure';
import { Releases } from '../../../services/releases/releases';
import { settled } from '../../../services/shared/stream';
import { useService } from './services';

/** For a button that is no form. Runs one write at a time, which leaving the page does not abort. */
export function useAction() {
  const [state, setState] = useState<'running' | Failure | null>(null);
  // State would be too late for two clicks within one frame.
  const isRunning = useRef(false);
  const releases = useService(Releases);

  function run(write: () => Observable<unknown>): void {
    if (isRunning.current) return;
    isRunning.current = true;
    setState('running');
    write()
      .pipe(settled(), finalize(releases.hold()))
      .subscribe((result) => {
        isRunning.current = false;
        setState(result.status === 'failed' ? result.failure : null);
      });
  }

  return { run, isBusy: state === 'running', failure: state === 'running' ? null : state };
}
