import { SlidersHorizontal } from 'lucide-react';
import { useRef, useState } from 'react';
import type { User } from '../../domain/account/user';
import { countOf } from '../../domain/board/bulk-run';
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

interface Props {
  /** Null for a user who cannot steer. */
  user: User | null;
  shown: Player[];
  selected: Player[];
  onClear: () => void;
}

/** What is shown or selected, and the way into a change to all of it. */
export function BulkBar({ user, shown, selected, onClear }: Props) {
  const bulk = useService(Bulk);
  const run = useStream(bulk.run$);
  // Fixed when the dialog opens, so that a reload of the list cannot widen the change.
  const [dialog, setDialog] = useState<{ targets: Player[] } | 'results' | null>(null);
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
          <Button variant="link" onClick={() => setDialog('results')}>
            {run.isSending ? `Sending: ${grouped(countOf(run, 'queued'))} to go` : 'Last change'}
          </Button>
        )}
        {user && (
          <Button
            variant="primary"
            icon={SlidersHorizontal}
            className={styles.steer}
            ref={steer}
            disabled={!targets.length}
            onClick={() => setDialog(run?.isSending ? 'results' : { targets })}
          >
            {selected.length ? 'Change selected' : 'Change all shown'}
          </Button>
        )}
      </div>
      {user && dialog && (
        <Dialog
          isWide
          title={
            dialog === 'results'
              ? (run?.title ?? '')
              : `Change ${counted(dialog.targets.length, 'player')}`
          }
          onClose={() => setDialog(null)}
        >
          {dialog === 'results' ? (
            run && <BulkResults run={run} onDone={() => setDialog(null)} />
          ) : (
            <BulkSetup
              user={user}
              targets={dialog.targets}
              onStarted={() => setDialog('results')}
            />
          )}
        </Dialog>
      )}
    </>
  );
}
