import { SharedGroups } from '../../services/schedules/shared-groups';
import { useService } from '../kit/hooks/services';
import { useRunning } from '../kit/hooks/use-running';
import { useStream } from '../kit/hooks/use-stream';

/** The shared groups, kept fresh while the view is shown. */
export function useSharedGroups() {
  const service = useService(SharedGroups);
  useRunning(service.watched$);
  return { ...useStream(service.state$), onRetry: () => service.refresh() };
}
