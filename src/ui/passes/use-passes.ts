import { LOADING, type Remote } from '../../domain/shared/remote';
import type { SeenPass } from '../../contract/autopilot/passes';
import { Passes } from '../../services/passes/passes';
import { useService } from '../kit/hooks/services';
import { useRunning } from '../kit/hooks/use-running';
import { useStream } from '../kit/hooks/use-stream';

/** The passes, kept fresh while the view is shown. `failure` is of a read after one that worked. */
export function usePasses() {
  const service = useService(Passes);
  useRunning(service.watched$);
  const { passes, failure } = useStream(service.state$);
  const remote: Remote<SeenPass[]> = passes
    ? { status: 'ready', value: passes }
    : failure
      ? { status: 'failed', failure }
      : LOADING;
  return { remote, failure: passes && failure, onRetry: () => service.refresh() };
}
