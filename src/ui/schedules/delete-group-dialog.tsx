import { tap } from 'rxjs';
import type { SharedGroup } from '../../contract/autopilot/groups';
import { mayHaveArrived } from '../../domain/shared/failure';
import { counted } from '../../domain/shared/text';
import { SharedGroups } from '../../services/schedules/shared-groups';
import { Toasts } from '../../services/shared/toasts';
import { Button } from '../kit/controls/button';
import { Row } from '../kit/controls/layout';
import { Dialog } from '../kit/dialog/dialog';
import { useService } from '../kit/hooks/services';
import { useAction } from '../kit/hooks/use-action';
import { FailureNotice } from '../kit/states/notice';
import { LinkGate } from './link-gate';

interface Props {
  group: SharedGroup;
  storeCount: number;
  onDeleted: () => void;
  onClose: () => void;
}

/** It stays open for a refusal, which names the plans and the stores. */
export function DeleteGroupDialog({ group, storeCount, onDeleted, onClose }: Props) {
  const [groups, toasts] = [useService(SharedGroups), useService(Toasts)];
  const { run, isBusy, failure } = useAction(`“${group.name}” was not deleted`);

  const remove = () =>
    run(() =>
      groups.remove(group).pipe(
        tap(() => {
          toasts.show(`“${group.name}” has been deleted`, 'success');
          onDeleted();
        }),
      ),
    );

  return (
    <Dialog title={`Delete “${group.name}”?`} onClose={onClose}>
      <p>{`This deletes the group of ${counted(storeCount, 'store')} for you and your colleagues, with its hours and time zone. Its stores keep their own hours, or follow another group’s or the default. This cannot be undone.`}</p>
      <LinkGate>
        <FailureNotice
          title={
            failure && mayHaveArrived(failure)
              ? 'We cannot tell whether it was deleted'
              : 'It was not deleted'
          }
          failure={failure}
        />
        <Row>
          <Button variant="primary" isBusy={isBusy} onClick={remove}>
            Delete
          </Button>
          <Button onClick={onClose}>Cancel</Button>
        </Row>
      </LinkGate>
    </Dialog>
  );
}
