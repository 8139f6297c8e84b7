import { CloudOff } from 'lucide-react';
import { ageLabel, type PassRoom } from '../../domain/pass-page/pass-room';
import { causeOf, type Failure } from '../../domain/shared/failure';
import { ChosenRoom } from '../../services/pass-page/chosen-room';
import { Button } from '../kit/controls/button';
import { useService } from '../kit/hooks/services';
import { useNow } from '../kit/hooks/use-now';
import { Notice } from '../kit/states/notice';
import { EmptyState } from '../kit/states/states';

const isLost = (failure: Failure | null) => ['network', 'timeout'].includes(failure?.kind ?? '');

function adviceAfter(cause: string): string {
  const whom = cause.includes('manager') ? '' : ' If it goes on, ask your manager.';
  return `${cause} We keep trying.${whom}`;
}

const adviceOn = (failure: Failure) =>
  adviceAfter(isLost(failure) ? 'Check this phone’s connection.' : causeOf(failure));

/** In the place of rooms that have never been read. */
export function FirstReadFailure({ failure }: { failure: Failure }) {
  const chosen = useService(ChosenRoom);
  return (
    <EmptyState
      role="alert"
      icon={CloudOff}
      title={isLost(failure) ? 'No connection' : 'The music could not be loaded'}
    >
      <p>{adviceOn(failure)}</p>
      <Button onClick={() => chosen.refresh()}>Try again</Button>
    </EmptyState>
  );
}

/** Above a room that could not be read again. */
export function OutOfDate({
  failure,
  problem,
}: {
  failure: Failure | null;
  problem: string | null;
}) {
  const advice = failure ? adviceOn(failure) : problem && adviceAfter(problem);
  return (
    advice && (
      <Notice
        tone="warning"
        title={isLost(failure) ? 'No connection' : 'What you see may be out of date'}
      >
        <p>{advice}</p>
      </Notice>
    )
  );
}

export function ReadingAge({ room, className }: { room: PassRoom; className?: string }) {
  const label = ageLabel(room, useNow(5000));
  return label && <p className={className}>{label}</p>;
}
