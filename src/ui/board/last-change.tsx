import { useState } from 'react';
import { isFullSuccess, type BulkRun } from '../../domain/board/bulk-run';
import { summaryOf } from '../../domain/board/bulk-summary';
import { canUndo, undoLabelOf, undosOf } from '../../domain/board/undo-progress';
import { Bulk } from '../../services/board/bulk';
import { Ticker } from '../../services/shared/ticker';
import { Button } from '../kit/controls/button';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { dotted } from '../kit/list/tiles';
import { planningText } from './bulk-results';
import styles from './bulk.module.css';
import { ChangeDialog } from './change-dialog';
import { UndoButton } from './undo-button';

/** An older change is left to Recent changes. */
const RECENT_MS = 12 * 3_600_000;

interface Props {
  /** Picks the changes that this page makes. */
  isOwn: (action: BulkRun['action']) => boolean;
  /** Said after the outcome. */
  notes?: string[];
}

/** What became of a page's last change, or of the undo of it, with its Undo and its report. */
export function LastChange({ isOwn, notes = [] }: Props) {
  const bulk = useService(Bulk);
  const ticker = useService(Ticker);
  const runs = useStream(bulk.runs$);
  const planning = useStream(bulk.planning$);
  const [sinceMs] = useState(() => ticker.now() - RECENT_MS);
  const [reportId, setReportId] = useState<string>();

  const change = runs.find(({ action, startedAtMs }) => isOwn(action) && startedAtMs > sinceMs);
  const undos = change ? undosOf(change, runs) : [];
  const latest = undos[0] ?? change;
  const isSending = runs.some((run) => run.isSending);
  // The summary of a single undo has already named the rooms that it missed.
  const outcome =
    change &&
    latest &&
    dotted(
      summaryOf(latest),
      undos.length > 1 || isFullSuccess(latest) ? undoLabelOf(change, runs) : '',
      ...notes,
    );
  const status = planning
    ? planningText(planning)
    : (outcome ?? (isSending ? 'Another change is being sent.' : ''));

  return (
    <>
      <div className={status ? styles.lastChange : styles.noChange}>
        <p role="status" dir="auto">
          {status}
        </p>
        {change && (
          <>
            <UndoButton
              run={change}
              variant="link"
              aria-disabled={isSending || planning !== null || !canUndo(change, runs)}
            />
            <Button variant="link" aria-haspopup="dialog" onClick={() => setReportId(latest?.id)}>
              Report
            </Button>
          </>
        )}
      </div>
      {reportId && <ChangeDialog runId={reportId} onClose={() => setReportId(undefined)} />}
    </>
  );
}
