import { Download } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { runCsv } from '../../domain/board/bulk-report';
import {
  canUndo,
  countOf,
  isSettled,
  reachOf,
  SENT_AGAIN,
  sentSummaryOf,
  unitOf,
  type Again,
  type BulkRun,
  type Pause,
} from '../../domain/board/bulk-run';
import { namesOf } from '../../domain/shared/form';
import { counted, grouped } from '../../domain/shared/text';
import { Bulk } from '../../services/board/bulk';
import { Button } from '../kit/controls/button';
import { Row, Stack } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { saveCsv } from '../kit/media/save-file';
import { Notice } from '../kit/states/notice';
import styles from './bulk.module.css';
import { PlayerGroups } from './player-groups';

const AGAIN_LABELS: Record<Again, string> = {
  failed: 'Retry the failed',
  unsent: 'Send the rest',
  'left-out': 'Try the left out again',
};

export const PAUSES: Record<Pause, string> = {
  'rate-limit': 'Paused: the server asked us to slow down. This goes on by itself.',
  network: 'Paused: the server cannot be reached. This goes on by itself once it can.',
};

export const planningText = ({ pause }: { pause: Pause | null }): string =>
  pause ? PAUSES[pause] : 'Checking the players…';

function phaseOf(run: BulkRun, isHere: boolean): string {
  if (run.isSending)
    return run.pause ? PAUSES[run.pause] : isHere ? 'Sending…' : 'Another tab is sending this.';
  if (countOf(run, 'cancelled')) return `Stopped: ${sentSummaryOf(run)}.`;
  return isSettled(run)
    ? 'Finished.'
    : 'Waiting for the players to confirm. You can close this meanwhile.';
}

export function BulkResults({ run, onDone }: { run: BulkRun; onDone: () => void }) {
  const bulk = useService(Bulk);
  const planning = useStream(bulk.planning$);
  const isBusy =
    useStream(bulk.runs$, (runs) => runs.some(({ isSending }) => isSending)) || planning !== null;
  const [total, leftOut] = [reachOf(run), countOf(run, 'left-out')];
  const done = run.isSending
    ? total - countOf(run, 'queued', 'sending')
    : countOf(run, 'confirmed');
  const changedSince = run.items.filter(({ reason }) => reason === 'changed-since').length;

  const actions = [
    { label: 'Undo', isOpen: canUndo(run), run: () => bulk.undo(run.id) },
    ...namesOf(AGAIN_LABELS).map((which) => ({
      label: AGAIN_LABELS[which],
      isOpen: run.items.some(SENT_AGAIN[which]),
      run: () => bulk.sendAgain(run.id, which),
    })),
  ];
  // A button keeps its place once it has one, so that no other slides under the pointer.
  const [placed, setPlaced] = useState<string[]>([]);
  const unplaced = actions.filter(
    ({ label, isOpen }) => isOpen && !isBusy && !placed.includes(label),
  );
  if (unplaced.length) setPlaced([...placed, ...unplaced.map(({ label }) => label)]);

  // The button that was pressed is disabled with each phase, and would take the focus with it.
  const content = useRef<HTMLDivElement>(null);
  useEffect(() => content.current?.focus(), [isBusy]);

  return (
    <Stack ref={content} tabIndex={-1}>
      <Row className={styles.phase}>
        <p role="status">
          {planning ? planningText(planning) : phaseOf(run, bulk.isSentHere(run.id))}
        </p>
        {(planning || bulk.isSentHere(run.id)) && (
          <Button onClick={() => bulk.cancel()}>Cancel</Button>
        )}
      </Row>
      <label className={styles.progress}>
        <span>{`${grouped(done)} of ${grouped(total)} ${run.isSending ? 'sent' : 'confirmed'}${leftOut ? `, ${grouped(leftOut)} left out` : ''}`}</span>
        <progress max={total || 1} value={done} />
      </label>
      {changedSince > 0 && (
        <Notice
          title={`${counted(changedSince, unitOf(run))} had been changed since, and ${changedSince === 1 ? 'was' : 'were'} left alone.`}
        />
      )}
      <PlayerGroups label="Results" items={run.items} />
      <Row>
        <Button variant="primary" onClick={onDone}>
          Done
        </Button>
        <Button
          icon={Download}
          aria-label="Download CSV"
          onClick={() => saveCsv(runCsv(run), `change-${run.id}.csv`)}
        >
          CSV
        </Button>
        {placed
          .flatMap((name) => actions.filter(({ label }) => label === name))
          .map(({ label, isOpen, run }) => (
            <Button key={label} disabled={isBusy || !isOpen} onClick={run}>
              {label}
            </Button>
          ))}
      </Row>
    </Stack>
  );
}
