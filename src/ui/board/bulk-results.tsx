import { Download } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { runCsv } from '../../domain/board/bulk-report';
import { isOutdated, itemsToSendAgain } from '../../domain/board/bulk-retry';
import {
  countOf,
  isSettled,
  reachOf,
  type Again,
  type BulkRun,
  type Pause,
} from '../../domain/board/bulk-run';
import { outcomeOf, sentSummaryOf } from '../../domain/board/bulk-summary';
import { roomsIn, wordsFor } from '../../domain/board/room-names';
import { canUndo, undoLabelOf } from '../../domain/board/undo-progress';
import type { Player } from '../../domain/players/player';
import { namesOf } from '../../domain/shared/form';
import { formatNumber } from '../../domain/shared/text';
import { Bulk } from '../../services/board/bulk';
import { Fleet } from '../../services/players/fleet';
import { Button } from '../kit/controls/button';
import { Row, Stack } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { saveCsv } from '../kit/media/save-file';
import { Notice } from '../kit/states/notice';
import { useByKey } from '../players/use-by-key';
import styles from './bulk.module.css';
import { PlayerGroups } from './player-groups';
import { UndoButton } from './undo-button';

const AGAIN_LABELS: Record<Again, string> = {
  failed: 'Retry the failed',
  unsent: 'Send the rest',
  'left-out': 'Try the left out again',
};

const NONE: Player[] = [];

type Action = Again | 'undo';
const ACTIONS: Action[] = ['undo', ...namesOf(AGAIN_LABELS)];

export const PAUSES: Record<Pause, string> = {
  'rate-limit': 'Paused: the music service is busy. This goes on by itself.',
  network: 'Paused: the music service cannot be reached. This goes on by itself once it can.',
};

export const planningText = ({ pause }: { pause: Pause | null }): string =>
  pause ? PAUSES[pause] : 'Checking the players…';

function phaseOf(run: BulkRun, isHere: boolean): string {
  if (run.isSending)
    return run.pause ? PAUSES[run.pause] : isHere ? 'Sending…' : 'Another tab is sending this.';
  if (countOf(run, 'cancelled')) return `Stopped: ${sentSummaryOf(run)}.`;
  return isSettled(run)
    ? `Finished. ${outcomeOf(run)}.`
    : 'Waiting for the players to confirm. You can close this meanwhile.';
}

export function BulkResults({ run, onDone }: { run: BulkRun; onDone: () => void }) {
  const bulk = useService(Bulk);
  const planning = useStream(bulk.planning$);
  const runs = useStream(bulk.runs$);
  const byKey = useByKey(useStream(useService(Fleet).state$, ({ players }) => players ?? NONE));
  const isBusy = runs.some(({ isSending }) => isSending) || planning !== null;
  const total = reachOf(run);
  const done = run.isSending
    ? total - countOf(run, 'queued', 'sending')
    : countOf(run, 'confirmed');
  const changedSince = run.items.filter(isOutdated);
  const undoLabel = undoLabelOf(run, runs);

  const isOpen = (action: Action) =>
    action === 'undo' ? canUndo(run, runs) : itemsToSendAgain(run, action, runs).length > 0;
  // A button keeps its place once it has one, so that no other slides under the pointer.
  const [placed, setPlaced] = useState<Action[]>([]);
  const unplaced = ACTIONS.filter(
    (action) => !isBusy && !placed.includes(action) && isOpen(action),
  );
  if (unplaced.length) setPlaced([...placed, ...unplaced]);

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
        <span>{`${formatNumber(done)} of ${formatNumber(total)} ${run.isSending ? 'sent' : 'confirmed'}`}</span>
        <progress max={total || 1} value={done} />
      </label>
      {undoLabel && <Notice title={`${undoLabel}.`} />}
      {changedSince.length > 0 && (
        <Notice
          title={`${roomsIn(changedSince)} had been changed since, and ${wordsFor(changedSince).was} left alone.`}
        />
      )}
      <PlayerGroups label="Results" items={run.items} byKey={byKey} />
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
        {placed.map((action) => {
          const disabled = isBusy || !isOpen(action);
          return action === 'undo' ? (
            <UndoButton key={action} run={run} disabled={disabled} />
          ) : (
            <Button key={action} disabled={disabled} onClick={() => bulk.sendAgain(run.id, action)}>
              {AGAIN_LABELS[action]}
            </Button>
          );
        })}
      </Row>
    </Stack>
  );
}
