import { momentLabel } from '../../domain/shared/dates';
import { valueOf } from '../../domain/shared/remote';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { Muted } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';

/** In a demo, wherever its history shows. */
export function MadeUpNote() {
  const until = valueOf(useStream(useService(AutopilotLink).state$))?.madeUpUntil;
  return (
    until && (
      <Muted>
        <small>{`Demo data, made up until ${momentLabel(Date.parse(until))}`}</small>
      </Muted>
    )
  );
}
