import { Check, Users } from 'lucide-react';
import { useMemo, useState } from 'react';
import { catchError, of, tap } from 'rxjs';
import type { Group } from '../../domain/board/saved';
import { mayEdit } from '../../domain/schedules/autopilot';
import { sharingOf, storesIn } from '../../domain/schedules/group-stores';
import { asFailure, causeOf, mayHaveArrived } from '../../domain/shared/failure';
import { valueOf } from '../../domain/shared/remote';
import { nameKey } from '../../domain/shared/text';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { SharedGroups } from '../../services/schedules/shared-groups';
import { Toasts } from '../../services/shared/toasts';
import { Button } from '../kit/controls/button';
import { Dialog } from '../kit/dialog/dialog';
import { useService } from '../kit/hooks/services';
import { useAction } from '../kit/hooks/use-action';
import styles from './groups.module.css';
import { LinkGate } from './link-gate';
import { sharedText, ShareDialog } from './share-dialog';
import { useSharedGroups } from './use-shared-groups';
import { useStoreIndex } from './use-store-index';

/** Makes a shared group of a personal one, which stays as it is. */
export function ShareButton({ group: { name, players } }: { group: Group }) {
  const [service, link] = [useService(SharedGroups), useService(AutopilotLink)];
  const toasts = useService(Toasts);
  const index = useStoreIndex();
  const sharing = useMemo(() => sharingOf(players, index), [players, index]);
  const namesake = useSharedGroups().groups?.find((one) => nameKey(one.name) === nameKey(name));
  const isShared = useMemo(() => {
    const theirs = new Set(storesIn(namesake?.players ?? [], index));
    const { stores } = sharing;
    return theirs.size > 0 && theirs.size === stores.length && stores.every((s) => theirs.has(s));
  }, [namesake, sharing, index]);
  const [asked, setAsked] = useState<'password' | 'name' | null>(null);
  const saving = useAction();
  const [title, notShared] = [`Share “${name}”`, `“${name}” was not shared`];
  const close = () => setAsked(null);

  function tellOfSuccess() {
    const [message, details] = [sharedText(name, sharing), sharing.notes];
    if (details.length) toasts.keep({ message, tone: 'success', details });
    else toasts.show(message, 'success');
  }

  function tellOfFailure(error: unknown) {
    const failure = asFailure(error);
    const message = mayHaveArrived(failure)
      ? `We cannot tell whether “${name}” was shared`
      : notShared;
    toasts.keep({ message, tone: 'error', details: [causeOf(failure)] });
    return of(null);
  }

  function share() {
    if (isShared) return;
    if (!sharing.players.length)
      return toasts.show(notShared, 'error', ['None of its rooms is in your account any more.']);
    if (namesake) return setAsked('name');
    if (!mayEdit(valueOf(link.state$.value))) return setAsked('password');
    close();
    saving.run(() =>
      service
        .save({ name, players: sharing.players })
        .pipe(tap(tellOfSuccess), catchError(tellOfFailure)),
    );
  }

  return (
    <>
      <Button
        variant="quiet"
        className={styles.share}
        icon={isShared ? Check : Users}
        aria-label={`${isShared ? 'Shared:' : 'Share'} ${name}`}
        aria-disabled={isShared || saving.isBusy || undefined}
        disabled={!index.size}
        onClick={share}
      >
        {isShared ? 'Shared' : 'Share'}
      </Button>
      {asked === 'password' && (
        <Dialog title={title} onClose={close}>
          <LinkGate onPassed={share}>
            <Button variant="primary" onClick={share}>
              Share
            </Button>
          </LinkGate>
        </Dialog>
      )}
      {asked === 'name' && (
        <ShareDialog title={title} sharing={sharing} taken={name} onClose={close} />
      )}
    </>
  );
}
