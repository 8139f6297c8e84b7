import { useCallback, useMemo, useState } from 'react';
import type { Player } from '../../domain/players/player';
import { soundsOf } from '../../domain/schedules/plan';
import { previewOf, type PreviewInput } from '../../domain/schedules/plan-preview';
import { rollOutText } from '../../domain/schedules/preview';
import { valueOf } from '../../domain/shared/remote';
import { formatNumber } from '../../domain/shared/text';
import { Account } from '../../services/account/account';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { Planning } from '../../services/schedules/planning';
import { Button } from '../kit/controls/button';
import { Muted, Row } from '../kit/controls/layout';
import { Dialog } from '../kit/dialog/dialog';
import { useService } from '../kit/hooks/services';
import { useLoad } from '../kit/hooks/use-load';
import { useStream } from '../kit/hooks/use-stream';
import { Notice } from '../kit/states/notice';
import styles from './editor.module.css';
import { LinkGate } from './link-gate';
import { listedOf } from './plan-parts';
import { ClashNotice, MutedNotices, ReachNotices } from './preview-notices';
import { PreviewWeek } from './preview-week';
import { useZoneMixes } from './use-zone-mixes';

export const MOVE_LABEL = 'Move the stores and save';

const stampOf = (plans: PreviewInput['plans']) =>
  plans.map((one) => [one.id, one.revision, one.isRunning, one.players.length]).join();

interface Props extends Pick<PreviewInput, 'plan' | 'plans' | 'players' | 'factsOf'> {
  /** Saving leaves it with an author whose Autopilot is off. */
  isStopped: boolean;
  passedOver: Player[];
  onSave: (move: boolean) => void;
  onClose: () => void;
}

export function PreviewDialog({ plans: known, isStopped, onSave, onClose, ...given }: Props) {
  const [link, planning, account] = [
    useService(AutopilotLink),
    useService(Planning),
    useService(Account),
  ];
  // As they were when it opened, so that no poll has it all worked out again.
  const [{ plan, players, passedOver, factsOf, withMixes, user, nowMs }] = useState(() => {
    const covered = listedOf(given.plan.players, given.players);
    return {
      ...given,
      players: [...new Set([...covered, ...given.players])],
      withMixes: soundsOf(given.plan).some(({ mix }) => mix) ? covered : [],
      user: account.current(),
      nowMs: link.now(),
    };
  });
  // A move takes stores from every plan in the way, also from one that is newer than the editor.
  const { remote: latest } = useLoad(useCallback(() => planning.plans(), [planning]));
  const fresh = valueOf(latest);
  const plans = fresh && stampOf(fresh) !== stampOf(known) ? fresh : known;
  const progress = useZoneMixes(withMixes);
  const isChecked = progress !== null && progress.done === progress.total;
  const mixesByZone = isChecked && withMixes.length ? progress.mixesByZone : null;
  const rateLimit = valueOf(useStream(link.state$))?.rateLimit ?? null;
  const preview = useMemo(
    () => user && previewOf({ plan, plans, players, factsOf, user, mixesByZone, nowMs }),
    [plan, plans, players, factsOf, user, mixesByZone, nowMs],
  );
  // The check of the mixes draws this dialog again for each zone.
  const findings = useMemo(
    () =>
      preview && (
        <>
          <ClashNotice plan={plan} preview={preview} />
          <MutedNotices plan={plan} preview={preview} />
          <ReachNotices plan={plan} preview={preview} passedOver={passedOver} />
          <PreviewWeek plan={plan} preview={preview} players={players} nowMs={nowMs} />
        </>
      ),
    [plan, preview, players, passedOver, nowMs],
  );
  if (!preview) return null;
  const moves = preview.clashes.length > 0 && preview.canMove;
  const reachesAll = !preview.leftOut.size && !preview.outrankedBy.size && !passedOver.length;
  const verdict = [
    reachesAll && 'No room is left out.',
    rateLimit !== null && rollOutText(plan, rateLimit),
  ]
    .filter(Boolean)
    .join(' ');

  return (
    <Dialog title={`Preview of ${plan.name}`} isWide onClose={onClose}>
      <div className={styles.findings}>
        {(plan.isPaused || isStopped) && (
          <Notice title={`This ${plan.kind} ${isStopped ? 'has stopped' : 'is paused'}`}>
            <p>{`Saving does not start it. This is what it will do once it ${isStopped ? 'is taken over' : 'is resumed'}.`}</p>
          </Notice>
        )}
        {findings}
        <Muted role="status">
          {isChecked
            ? verdict
            : `Checking which mixes the rooms have: ${formatNumber(progress?.done ?? 0)} of ${formatNumber(progress?.total ?? 0)}`}
        </Muted>
        <div className={styles.saving}>
          <LinkGate>
            <Row>
              <Button
                variant="primary"
                isBusy={moves && latest.status === 'loading'}
                onClick={() => onSave(moves)}
              >
                {moves ? MOVE_LABEL : `Save ${plan.kind}`}
              </Button>
              <Button onClick={onClose}>Keep editing</Button>
            </Row>
          </LinkGate>
        </div>
      </div>
    </Dialog>
  );
}
