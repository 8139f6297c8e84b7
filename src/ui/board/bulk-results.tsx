import { useEffect, useRef } from 'react';
import {
  countOf,
  isFailed,
  isSettled,
  undoPlanOf,
  type BulkRun,
  type ItemStatus,
} from '../../domain/board/bulk-run';
import { causeOf } from '../../domain/shared/failure';
import { grouped } from '../../domain/shared/text';
import { Bulk } from '../../services/board/bulk';
import { Button } from '../kit/controls/button';
import { Row, Stack } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import styles from './bulk.module.css';
import { describeChange } from './bulk-setup';
import { PlayerGroups } from './player-groups';

/** What needs a look comes first. */
const STATUSES: Record<ItemStatus, string> = {
  failed: 'Failed',
  'timed-out': 'No response in 10 minutes',
  unknown: 'Outcome not yet known',
  accepted: 'Accepted by the server',
  confirmed: 'Confirmed by the player',
  replaced: 'Replaced by a later change',
  queued: 'Waiting to be sent',
  cancelled: 'Cancelled, not sent',
};

function phaseOf(run: BulkRun): string {
  if (run.isPaused) return 'Paused: the server asked us to slow down. Sending goes on by itself.';
  if (run.isSending) return 'Sending…';
  return isSettled(run)
    ? 'Finished.'
    : 'Waiting for the players to confirm. You can close this meanwhile.';
}

export function BulkResults({ run, onDone }: { run: BulkRun; onDone: () => void }) {
  const bulk = useService(Bulk);
  const total = run.items.length;
  const done = run.isSending ? total - countOf(run, 'queued') : countOf(run, 'confirmed');
  const groups = Object.entries(STATUSES).map(([status, label]) => ({
    label,
    rows: run.items
      .filter((item) => item.status === status)
      .map(({ player, command, failure }) => ({
        player,
        detail:
          failure && status !== 'confirmed' ? causeOf(failure) : describeChange(player, command),
      })),
  }));
  // The button that was pressed goes away with each phase, and would take the focus with it.
  const content = useRef<HTMLDivElement>(null);
  useEffect(() => content.current?.focus(), [run.isSending]);

  return (
    <Stack ref={content} tabIndex={-1}>
      <p role="status">{phaseOf(run)}</p>
      <label className={styles.progress}>
        {grouped(done)} of {grouped(total)} {run.isSending ? 'sent' : 'confirmed'}
        <progress max={total} value={done} />
      </label>
      <PlayerGroups label="Results" groups={groups} />
      <Row>
        {run.isSending ? (
          <Button onClick={() => bulk.cancel()}>Cancel</Button>
        ) : (
          <>
            <Button variant="primary" onClick={onDone}>
              Done
            </Button>
            {run.items.some(isFailed) && (
              <Button onClick={() => bulk.retryFailed()}>Retry the failed</Button>
            )}
            {undoPlanOf(run).length > 0 && <Button onClick={() => bulk.undo()}>Undo</Button>}
          </>
        )}
      </Row>
    </Stack>
  );
}
