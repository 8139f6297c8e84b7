import { Copy, Pause, Play, UserCheck } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { tap, type Observable } from 'rxjs';
import type { SeenPlan } from '../../contract/autopilot/plans';
import type { Player } from '../../domain/players/player';
import { storeNameOf } from '../../domain/players/room-name';
import { refusalIn } from '../../domain/schedules/autopilot';
import { pathTo } from '../../domain/shared/paths';
import { counted, namesText } from '../../domain/shared/text';
import { PlanOwnership } from '../../services/schedules/plan-ownership';
import { Button, buttonClass } from '../kit/controls/button';
import { Card, Row } from '../kit/controls/layout';
import { ownText } from '../kit/controls/own-text';
import { Dialog } from '../kit/dialog/dialog';
import { useService } from '../kit/hooks/services';
import { useAction } from '../kit/hooks/use-action';
import { useLoad } from '../kit/hooks/use-load';
import { Loaded } from '../kit/states/loaded';
import { FailureNotice } from '../kit/states/notice';
import { LinkGate } from './link-gate';
import { listedOf, NEW_IDS, runnerText } from './plan-parts';
import styles from './schedules.module.css';

const MOST_NAMED = 30;

interface Props {
  plan: SeenPlan;
  players: Player[];
  onChanged: () => void;
}

/** Who runs a plan, and the buttons that pause it, copy it and take it over. */
export function OwnershipBar({ plan, players, onChanged }: Props) {
  const ownership = useService(PlanOwnership);
  const [asking, setAsking] = useState<'pause' | 'takeover' | null>(null);
  const { name, isPaused = false, hasOthers, runBy } = plan;
  const dialog = { onClose: () => setAsking(null), onChanged };
  const pauseLabel = isPaused ? 'Resume' : 'Pause';
  return (
    <Card aria-label="Who runs it">
      <Row className={styles.ownership}>
        <p dir="auto">{runnerText(plan)}</p>
        <Row>
          {!hasOthers && !runBy.isCaller && (
            <Button icon={UserCheck} aria-haspopup="dialog" onClick={() => setAsking('takeover')}>
              Take over
            </Button>
          )}
          {!hasOthers && (
            <Button
              icon={isPaused ? Play : Pause}
              aria-haspopup="dialog"
              onClick={() => setAsking('pause')}
            >
              {pauseLabel}
            </Button>
          )}
          <Link
            to={`${pathTo('plan', NEW_IDS[plan.kind])}?copy=${encodeURIComponent(plan.id)}`}
            className={buttonClass()}
          >
            <Copy aria-hidden />
            <span>Copy</span>
          </Link>
        </Row>
      </Row>
      {asking === 'pause' && (
        <Question
          {...dialog}
          title={`${pauseLabel} “${name}”?`}
          yes={`${pauseLabel} it`}
          failed={`“${name}” was not ${isPaused ? 'resumed' : 'paused'}`}
          send={(move) => ownership.pause(plan, !isPaused, move)}
        >
          <p>
            {isPaused
              ? 'It will run again as it was saved.'
              : 'Until you resume it, its rooms follow their other plans, or go back to how they were before.'}
          </p>
        </Question>
      )}
      {asking === 'takeover' && (
        <Question
          {...dialog}
          title={`Take over “${name}”?`}
          yes="Take it over"
          failed={`“${name}” was not taken over`}
          send={(move) => ownership.takeOver(plan, move)}
          gate={(buttons) => <TakeoverPreview {...{ plan, players }}>{buttons}</TakeoverPreview>}
        >
          <p>It will run under your account, for as long as you have Autopilot on.</p>
        </Question>
      )}
    </Card>
  );
}

function TakeoverPreview({
  plan,
  players,
  children,
}: Omit<Props, 'onChanged'> & { children: ReactNode }) {
  const ownership = useService(PlanOwnership);
  const load = useLoad(useCallback(() => ownership.previewTakeover(plan), [ownership, plan]));
  return (
    <Loaded {...load} what="What would change" isBare>
      {({ adds, drops }) => {
        const stores = [...new Set(listedOf(adds, players).map(storeNameOf))];
        return (
          <>
            <p dir="auto">
              {adds.length
                ? `It will also run in ${counted(adds.length, 'room')}: ${namesText(stores, MOST_NAMED)}`
                : 'No stores are added.'}
            </p>
            <p dir="auto">
              {drops.length
                ? `It will stop in ${counted(drops.length, 'room')} that you do not have: ${namesText(drops, MOST_NAMED)}`
                : 'No stores are removed.'}
            </p>
            {ownText(children)}
          </>
        );
      }}
    </Loaded>
  );
}

interface QuestionProps {
  title: string;
  yes: string;
  failed: string;
  send: (move: boolean) => Observable<unknown>;
  /** Holds the buttons back until the user has seen what they would do. */
  gate?: (buttons: ReactNode) => ReactNode;
  onClose: () => void;
  onChanged: () => void;
  children: ReactNode;
}

function Question({ title, yes, failed, send, gate, onClose, onChanged, children }: QuestionProps) {
  const { run, isBusy, failure } = useAction(failed);
  const { canMove, isOutdated } = refusalIn(failure);
  function finish() {
    onClose();
    onChanged();
  }
  const buttons = (
    <LinkGate>
      <Row>
        {isOutdated ? (
          <Button variant="primary" onClick={finish}>
            Load the latest
          </Button>
        ) : (
          <Button
            variant="primary"
            isBusy={isBusy}
            onClick={() => run(() => send(canMove).pipe(tap(finish)))}
          >
            {canMove ? 'Move those stores to this plan' : yes}
          </Button>
        )}
        <Button onClick={onClose}>Cancel</Button>
      </Row>
    </LinkGate>
  );
  return (
    <Dialog title={title} onClose={onClose}>
      {ownText(children)}
      <FailureNotice title={failed} failure={failure} />
      {canMove && <p>If that leaves the other plan with no stores, it is paused.</p>}
      {ownText(gate ? gate(buttons) : buttons)}
    </Dialog>
  );
}
