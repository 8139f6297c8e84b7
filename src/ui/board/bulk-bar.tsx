import { SlidersHorizontal } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useLocation } from 'react-router-dom';
import type { User } from '../../domain/account/user';
import { countOf, type BulkRun } from '../../domain/board/bulk-run';
import { sentSummaryOf } from '../../domain/board/bulk-summary';
import type { Player } from '../../domain/players/player';
import { counted, formatNumber } from '../../domain/shared/text';
import { Bulk } from '../../services/board/bulk';
import { Button } from '../kit/controls/button';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import styles from './bulk-bar.module.css';
import { FreshTargets } from './bulk-preview';
import { BulkSetup } from './bulk-setup';
import { ChangeDialog } from './change-dialog';
import { RecentChanges } from './recent-changes';

interface Props {
  /** Null for a user who cannot steer. */
  user: User | null;
  shown: Player[];
  selected: Player[];
  onClear: () => void;
}

function lastChangeLabel(run: BulkRun): string {
  if (run.isSending) return `Sending: ${formatNumber(countOf(run, 'queued'))} to go`;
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
            ? `${formatNumber(selected.length)} selected${unshown ? `, ${formatNumber(unshown)} not shown` : ''}`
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
      {user && dialog === 'recent' && (
        <ChangeDialog title="Recent changes" onClose={close}>
          <RecentChanges runs={runs} onOpen={(id) => setDialog({ id })} />
        </ChangeDialog>
      )}
      {user &&
        typeof dialog === 'object' &&
        dialog &&
        ('id' in dialog ? (
          <ChangeDialog runId={dialog.id} onClose={close} />
        ) : (
          <ChangeDialog
            title={`Change ${counted(dialog.targets.length, 'player')}`}
            onClose={close}
          >
            <FreshTargets targets={dialog.targets}>
              {(fresh) => <BulkSetup user={user} targets={fresh} isAll={dialog.isAll} />}
            </FreshTargets>
          </ChangeDialog>
        ))}
    </>
  );
}
