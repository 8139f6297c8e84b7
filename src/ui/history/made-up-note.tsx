import { timeLabel } from '../../domain/shared/duration';
import { valueOf } from '../../domain/shared/remote';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { Muted } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';

/** In a demo, wherever its history shows. */
export function MadeUpNote() {
  const link = useService(AutopilotLink);
  const until = valueOf(useStream(link.state$))?.madeUpUntil;
  return (
    until && (
      <Muted>
        <small>{`Demo data: the history before ${timeLabel(Date.parse(until), link.now())} is only an example.`}</small>
      </Muted>
    )
  );
}
