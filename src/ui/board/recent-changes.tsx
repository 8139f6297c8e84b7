import { runsCsv } from '../../domain/board/bulk-report';
import type { BulkRun } from '../../domain/board/bulk-run';
import { outcomeOf } from '../../domain/board/bulk-summary';
import { undoLabelOf } from '../../domain/board/undo-progress';
import { momentLabel } from '../../domain/shared/dates';
import { ExportButton } from '../kit/controls/export-button';
import { Muted, Row } from '../kit/controls/layout';
import { dotted } from '../kit/list/tiles';
import styles from './bulk.module.css';

export function RecentChanges({ runs, onOpen }: { runs: BulkRun[]; onOpen: (id: string) => void }) {
  return (
    <>
      <Muted>
        Your last 20 changes from this browser. Open one to see each room, or to undo it.
      </Muted>
      <ul className={styles.recent}>
        {runs.map((run) => (
          <li key={run.id}>
            <button type="button" onClick={() => onOpen(run.id)}>
              <strong dir="auto">{run.title}</strong> <span dir="auto">{outcomeOf(run)}</span>
              <small>{dotted(momentLabel(run.startedAtMs), undoLabelOf(run, runs))}</small>
            </button>
          </li>
        ))}
      </ul>
      <Row>
        <ExportButton name="recent-changes" write={() => runsCsv(runs)} />
      </Row>
    </>
  );
}
