import { SlidersHorizontal } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useLocation } from 'react-router-dom';
import type { User } from '../../domain/account/user';
import { countOf, sentSummaryOf, type BulkRun } from '../../domain/board/bulk-run';
import type { Player } from '../../domain/players/player';
import { counted, grouped } from '../../domain/shared/text';
import { Bulk } from '../../services/board/bulk';
import { Button } from '../kit/controls/button';
import { Dialog } from '../kit/dialog/dialog';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import styles from './board.module.css';
import { BulkResults } from './bulk-results';
import { BulkSetup } from './bulk-setup';
import { RecentChanges } from './recent-changes';

interface Props {
  /** Null for a user who cannot steer. */
  user: User | null;
  shown: Player[];
  selected: Player[];
  onClear: () => void;
}

function lastChangeLabel(run: BulkRun): string {
  if (run.isSending) return `Sending: ${grouped(countOf(run, 'queued'))} to go`;
  return countOf(run, 'cancelled') ? `Last change: ${sentSummaryOf(run)}` : 'Last change';
}

/** What is shown or selected, and the way into a change to all of it. */
export function BulkBar({ user, shown, selected, onClear }: Props) {
  const bulk = useService(Bulk);
  const runs = useStream(bulk.runs$);
  const run = runs.find(({ isSending }) => isSending) ?? runs[0];
  // Fixed when the dialog opens, so that a reload of the list cannot widen the change.
  const [dialog, setDialog] = useState<
    { targets: Player[]; isAll: boolean } | { id: string } | 'recent' | null
  >(null);
  const { key, search } = useLocation();
  const linkedId = new URLSearchParams(search).get('change');
  useEffect(() => void (linkedId && setDialog({ id: linkedId })), [linkedId, key]);
  useEffect(() => {
    const subscription = bulk.started$.subscribe((id) => setDialog((open) => open && { id }));
    return () => subscription.unsubscribe();
  }, [bulk]);
  const reported = runs.find(
    ({ id }) => dialog && dialog !== 'recent' && 'id' in dialog && dialog.id === id,
  );
  const close = () => setDialog(null);
  const targets = selected.length ? selected : shown;
  const chosen = new Set(selected);
  const unshown =
    selected.length && selected.length - shown.filter((player) => chosen.has(player)).length;
  const steer = useRef<HTMLButtonElement>(null);

  function clear() {
    onClear();
    steer.current?.focus();
  }

  return (
    <>
      <div className={styles.bar}>
        <p role="status">
          {selected.length
            ? `${grouped(selected.length)} selected${unshown ? `, ${grouped(unshown)} not shown` : ''}`
            : counted(shown.length, 'player')}
        </p>
        {selected.length > 0 && (
          <Button variant="link" onClick={clear}>
            Clear
          </Button>
        )}
        {run && (
          <>
            <Button variant="link" onClick={() => setDialog({ id: run.id })}>
              {lastChangeLabel(run)}
            </Button>
            <Button variant="link" onClick={() => setDialog('recent')}>
              Recent changes
            </Button>
          </>
        )}
        {user && (
          <Button
            variant={selected.length ? 'primary' : 'secondary'}
            icon={SlidersHorizontal}
            className={styles.steer}
            ref={steer}
            disabled={!targets.length}
            onClick={() =>
              setDialog(run?.isSending ? { id: run.id } : { targets, isAll: !selected.length })
            }
          >
            {selected.length ? 'Change selected' : 'Change all shown'}
          </Button>
        )}
      </div>
      {user && dialog && (dialog === 'recent' || reported || 'targets' in dialog) && (
        <Dialog
          isWide
          title={
            dialog === 'recent'
              ? 'Recent changes'
              : 'targets' in dialog
                ? `Change ${counted(dialog.targets.length, 'player')}`
                : (reported?.title ?? '')
          }
          onClose={close}
        >
          {dialog === 'recent' ? (
            <RecentChanges runs={runs} onOpen={(id) => setDialog({ id })} />
          ) : 'targets' in dialog ? (
            <BulkSetup user={user} {...dialog} />
          ) : (
            reported && <BulkResults key={reported.id} run={reported} onDone={close} />
          )}
        </Dialog>
      )}
    </>
  );
}
