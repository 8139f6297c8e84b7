import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { tap } from 'rxjs';
import { Bulk } from '../../services/board/bulk';
import { Dialog } from '../kit/dialog/dialog';
import { useService } from '../kit/hooks/services';
import { useRunning } from '../kit/hooks/use-running';
import { useStream } from '../kit/hooks/use-stream';
import { BulkResults } from './bulk-results';

interface Props {
  /** Until there is a report. */
  title?: string;
  /** Opens on this change's report. */
  runId?: string;
  onClose: () => void;
  /** What leads to a change. Its report takes over once one has started. */
  children?: ReactNode;
}

export function ChangeDialog({ title = '', runId, onClose, children }: Props) {
  const bulk = useService(Bulk);
  const [started, setStarted] = useState<{ id: string; after?: string }>();
  useRunning(
    useMemo(() => bulk.started$.pipe(tap((id) => setStarted({ id, after: runId }))), [bulk, runId]),
  );
  useEffect(() => bulk.watchPlanning(), [bulk]);
  const shownId = started && started.after === runId ? started.id : runId;
  const run = useStream(bulk.runs$, (runs) => runs.find(({ id }) => id === shownId));

  return (
    Boolean(run ?? children) && (
      <Dialog isWide title={run?.title ?? title} onClose={onClose}>
        {run ? <BulkResults key={run.id} run={run} onDone={onClose} /> : children}
      </Dialog>
    )
  );
}
