import { useMemo, useState } from 'react';
import type { SeenPlan } from '../../contract/autopilot/plans';
import { playerKey, type Player } from '../../domain/players/player';
import { comingFor, silencedEvents } from '../../domain/schedules/coming';
import { soundsOf, type Plan, type StoreClocks } from '../../domain/schedules/plan';
import { isTargetFor, leftOutOf, rollOutText } from '../../domain/schedules/preview';
import { zonedLabel } from '../../domain/schedules/wording';
import { valueOf } from '../../domain/shared/remote';
import { counted, formatNumber, namesText } from '../../domain/shared/text';
import { Account } from '../../services/account/account';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { Button } from '../kit/controls/button';
import { classNames, Muted, Row } from '../kit/controls/layout';
import { Dialog } from '../kit/dialog/dialog';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { Notice } from '../kit/states/notice';
import { LinkGate } from './link-gate';
import { listedOf } from './plan-parts';
import styles from './schedules.module.css';
import { StoreSelect } from './store-select';
import { useZoneMixes } from './use-zone-mixes';

const MOST_WARNINGS = 3;

interface Props {
  plan: Plan;
  plans: SeenPlan[];
  zoneOf: StoreClocks['zoneOf'];
  players: Player[];
  onSave: () => void;
  onClose: () => void;
}

export function PreviewDialog({ plan, plans, zoneOf, players, onSave, onClose }: Props) {
  const [link, user] = [useService(AutopilotLink), useService(Account).current()];
  const [chosen] = useState(() => listedOf(plan.players, players));
  const [clocks] = useState(() => ({ zoneOf, nowMs: link.now() }));
  const [silenced] = useState(() => [...silencedEvents(plan, plans, chosen, clocks)]);
  const [store, setStore] = useState(() => {
    const first = silenced[0]?.[1][0] ?? chosen[0];
    return first ? playerKey(first) : '';
  });
  const [withMixes] = useState(() => (soundsOf(plan).some(({ mix }) => mix) ? chosen : []));
  const progress = useZoneMixes(withMixes);
  const isChecked = progress !== null && progress.done === progress.total;
  const mixesByZone = isChecked ? progress.mixesByZone : null;
  const leftOut = user ? [...leftOutOf(plan, chosen, user, mixesByZone, clocks)] : [];
  const rateLimit = valueOf(useStream(link.state$))?.rateLimit ?? null;

  const shown = chosen.find((player) => playerKey(player) === store);
  const coming = useMemo(
    () =>
      shown
        ? comingFor(store, plan, plans, clocks, isTargetFor(shown, mixesByZone ?? new Map()))
        : [],
    [shown, store, plan, plans, clocks, mixesByZone],
  );
  const at = (ms: number, nearMs: number | null) =>
    ms === clocks.nowMs ? 'Now' : zonedLabel(ms, zoneOf(store), nearMs);

  return (
    <Dialog title={`Preview of ${plan.name}`} isWide onClose={onClose}>
      {silenced.slice(0, MOST_WARNINGS).map(([event, some]) => (
        <Notice
          key={event.id}
          tone="warning"
          title={`“${event.name}” will be silent in ${counted(some.length, 'room')}`}
        >
          <p dir="auto">{namesText(some.map(({ title }) => title))}</p>
          <p>{`${event.id === plan.id ? 'Another plan' : `This ${plan.kind}`} mutes during some or all of it. For it to be heard, tick Unmute in the event.`}</p>
        </Notice>
      ))}
      {silenced.length > MOST_WARNINGS && (
        <Notice
          tone="warning"
          title={`${counted(silenced.length - MOST_WARNINGS, 'more event')} will be silent too`}
        >
          <p dir="auto">{namesText(silenced.slice(MOST_WARNINGS).map(([{ name }]) => name))}</p>
        </Notice>
      )}
      <StoreSelect label="The coming week at" players={chosen} value={store} onChange={setStore} />
      {plan.kind === 'event' && <Muted>From the event’s start.</Muted>}
      {/* By itself, a list that scrolls would give up all its height to the notices. */}
      <div>
        <ul aria-label="Coming" tabIndex={0} className={classNames(styles.rows, styles.coming)}>
          {coming.map(({ fromMs, toMs, text }) => (
            <li key={fromMs}>
              <strong>{`${at(fromMs, null)}${toMs === null ? ', for more than a week' : ` to ${at(toMs, fromMs)}`}`}</strong>
              <small dir="auto">{text}</small>
            </li>
          ))}
          {!coming.length && <li>Nothing is coming.</li>}
        </ul>
      </div>
      {leftOut.map(([reason, some]) => (
        <Notice key={reason} tone="warning" title={`${counted(some.length, 'player')}: ${reason}`}>
          <p dir="auto">{namesText(some.map(({ title }) => title))}</p>
        </Notice>
      ))}
      <Muted role="status">
        {isChecked
          ? `${leftOut.length ? '' : 'No player is left out. '}${rollOutText(plan, rateLimit)}`
          : `Checking the mixes of each zone: ${formatNumber(progress?.done ?? 0)} of ${formatNumber(progress?.total ?? 0)}`}
      </Muted>
      <LinkGate>
        <Row>
          <Button variant="primary" onClick={onSave}>{`Save ${plan.kind}`}</Button>
          <Button onClick={onClose}>Keep editing</Button>
        </Row>
      </LinkGate>
    </Dialog>
  );
}
