import { countOf, sentSummaryOf, summaryOf, type BulkRun } from '../../domain/board/bulk-run';
import { undoLabelOf } from '../../domain/board/undo-progress';
import { momentLabel } from '../../domain/shared/dates';
import { Muted } from '../kit/controls/layout';
import { dotted } from '../kit/list/tiles';
import styles from './bulk.module.css';

export function RecentChanges({ runs, onOpen }: { runs: BulkRun[]; onOpen: (id: string) => void }) {
  return (
    <>
      <Muted>The last 20 that you made in this browser. Each opens its report.</Muted>
      <ul className={styles.recent}>
        {runs.map((run) => (
          <li key={run.id}>
            <button type="button" onClick={() => onOpen(run.id)}>
              <span dir="auto">{summaryOf(run)}</span>
              <small>
                {dotted(
                  momentLabel(run.startedAtMs),
                  countOf(run, 'cancelled') ? sentSummaryOf(run) : '',
                  undoLabelOf(run, runs),
                )}
              </small>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
