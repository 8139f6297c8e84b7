import { useState } from 'react';
import { tap } from 'rxjs';
import type { SeenPass } from '../../contract/autopilot/passes';
import { mayHaveArrived } from '../../domain/shared/failure';
import { valueOf } from '../../domain/shared/remote';
import { counted, formatNumber } from '../../domain/shared/text';
import { Passes } from '../../services/passes/passes';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { Toasts } from '../../services/shared/toasts';
import { Button } from '../kit/controls/button';
import { Muted, Row } from '../kit/controls/layout';
import { Dialog } from '../kit/dialog/dialog';
import { useService } from '../kit/hooks/services';
import { useAction } from '../kit/hooks/use-action';
import { useStream } from '../kit/hooks/use-stream';
import { FailureNotice } from '../kit/states/notice';
import { LinkGate } from '../schedules/link-gate';
import { ReplaceForm } from './replace-form';

export interface Question {
  verb: keyof typeof VERBS;
  passes: SeenPass[];
}

const VERBS = { revoke: 'Revoke', confirm: 'Confirm', replace: 'Replace' };

type Props = Question & { onClose: () => void };

const nameOf = (passes: SeenPass[]) =>
  passes.length > 1 ? counted(passes.length, 'pass') : `“${passes[0]?.name}”`;

/** Asks before a change to some passes. It outlasts their rows, so that its outcome is seen. */
export function PassQuestion(props: Props) {
  const { verb, passes, onClose } = props;
  const [pass] = passes;
  const link = valueOf(useStream(useService(AutopilotLink).state$));
  // A lost card can be revoked without turning Autopilot on again.
  const isLetIn = verb === 'revoke' && link?.isProved && link.status !== 'off';
  const body =
    verb === 'replace' ? (
      pass && <ReplaceForm pass={pass} onCancel={onClose} />
    ) : (
      <YesOrNo {...props} />
    );
  return (
    <Dialog title={`${VERBS[verb]} ${nameOf(passes)}?`} onClose={onClose}>
      {isLetIn ? body : <LinkGate>{body}</LinkGate>}
    </Dialog>
  );
}

function consequenceOf(isRevoking: boolean, isOne: boolean): string {
  if (isRevoking)
    return `${isOne ? 'It stops' : 'They stop'} working at once and for good, on phones that are open too. A mute or a mix that has been started runs to its end.`;
  return isOne
    ? 'It works again. If you had revoked or replaced it since the backup, revoke or replace it again instead.'
    : 'They work again. First revoke or replace any that you had revoked or replaced since the backup.';
}

function YesOrNo({ verb, passes, onClose }: Props) {
  const [service, toasts] = [useService(Passes), useService(Toasts)];
  const [isRevoking, isOne] = [verb === 'revoke', passes.length === 1];
  const done = isRevoking ? 'revoked' : 'confirmed';
  const inDoubt = `${nameOf(passes)} may not ${isOne ? '' : 'all '}have been ${done}`;
  const { run, isBusy, failure } = useAction(inDoubt);
  const [revoked, setRevoked] = useState(0);

  function write() {
    const ids = passes.slice(revoked).map(({ id }) => id);
    const write$ = isRevoking
      ? service.revoke(ids, () => setRevoked((count) => count + 1))
      : service.confirm(ids);
    return write$.pipe(
      tap(() => {
        toasts.show(`${nameOf(passes)} ${isOne ? 'has' : 'have'} been ${done}`, 'success');
        onClose();
      }),
    );
  }

  const isCertain = isOne && failure && !mayHaveArrived(failure);
  return (
    <>
      <p>{consequenceOf(isRevoking, isOne)}</p>
      {!isOne && revoked > 0 && (
        <Muted>{`Revoked: ${formatNumber(revoked)} of ${formatNumber(passes.length)}`}</Muted>
      )}
      <FailureNotice title={isCertain ? `It was not ${done}` : inDoubt} failure={failure} />
      <Row>
        <Button variant="primary" isBusy={isBusy} onClick={() => run(write)}>
          {`${VERBS[verb]} ${isOne ? 'pass' : nameOf(passes)}`}
        </Button>
        <Button disabled={isBusy} onClick={onClose}>
          Cancel
        </Button>
      </Row>
    </>
  );
}
