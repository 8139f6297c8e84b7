import type { LimitsByPlayer } from '../../domain/playback/volume-limit';
import { FleetLimits } from '../../services/board/fleet-limits';
import { useService } from '../kit/hooks/services';
import { useRunning } from '../kit/hooks/use-running';
import { useStream } from '../kit/hooks/use-stream';

export function useFleetLimits(): LimitsByPlayer {
  const limits = useService(FleetLimits);
  useRunning(limits.watched$);
  return useStream(limits.known$);
}
