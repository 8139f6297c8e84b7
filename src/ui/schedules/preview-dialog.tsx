import { useCallback, useState } from 'react';
import type { SeenPlan } from '../../contract/autopilot/plans';
import type { Player } from '../../domain/players/player';
import { soundsOf, type Plan } from '../../domain/schedules/plan';
import { comingFor, leftOutOf, rollOutText } from '../../domain/schedules/preview';
import { soundText, zonedLabel } from '../../domain/schedules/wording';
import { valueOf } from '../../domain/shared/remote';
import { counted, formatNumber, namesText } from '../../domain/shared/text';
import { Account } from '../../services/account/account';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { Planning } from '../../services/schedules/planning';
import { Button } from '../kit/controls/button';
import { classNames, Muted, Row } from '../kit/controls/layout';
import { Dialog } from '../kit/dialog/dialog';
import { useService } from '../kit/hooks/services';
import { useLoad } from '../kit/hooks/use-load';
import { useStream } from '../kit/hooks/use-stream';
import { dotted } from '../kit/list/tiles';
import { Loaded } from '../kit/states/loaded';
import { Notice } from '../kit/states/notice';
import { LinkGate } from './link-gate';
import { listedOf } from './plan-parts';
import styles from './schedules.module.css';
import { StoreSelect } from './store-select';
import { useZoneMixes } from './use-zone-mixes';

interface Props {
  plan: Plan;
  plans: SeenPlan[];
  players: Player[];
  onSave: () => void;
  onClose: () => void;
}

export function PreviewDialog({ plan, plans, players, onSave, onClose }: Props) {
  const [planning, link, user] = [
    useService(Planning),
    useService(AutopilotLink),
    useService(Account).current(),
  ];
  const [chosen] = useState(() => listedOf(plan.players, players));
  const [store, setStore] = useState(plan.players[0] ?? '');
  const zones = useLoad(useCallback(() => planning.zoneOf(), [planning]));
  const [withMixes] = useState(() => (soundsOf(plan).some(({ mix }) => mix) ? chosen : []));
  const progress = useZoneMixes(withMixes);
  const isChecked = progress !== null && progress.done === progress.total;
  const leftOut = user
    ? [...leftOutOf(plan, chosen, user, isChecked ? progress.mixesByZone : null)]
    : [];
  const rateLimit = valueOf(useStream(link.state$))?.rateLimit ?? null;

  return (
    <Dialog title={`Preview of ${plan.name}`} isWide onClose={onClose}>
      <StoreSelect label="The coming week at" players={chosen} value={store} onChange={setStore} />
      <Loaded {...zones} what="Its time zone" isBare>
        {(zoneOf) => {
          const zone = zoneOf(store);
          const coming = comingFor(store, plan, plans, zone, link.now());
          return (
            // By itself, a list that scrolls would give up all its height to the notices.
            <div>
              <ul
                aria-label="Coming"
                tabIndex={0}
                className={classNames(styles.rows, styles.coming)}
              >
                {coming.map(({ name, sound, isEvent, fromMs, toMs }, index) => (
                  <li key={index}>
                    <strong>{`${zonedLabel(fromMs, zone, null)} to ${zonedLabel(toMs, zone, fromMs)}`}</strong>
                    <small dir="auto">
                      {dotted(
                        name,
                        soundText(sound),
                        isEvent ? 'an event, which wins over a weekly block' : '',
                      )}
                    </small>
                  </li>
                ))}
                {!coming.length && <li>Nothing is coming.</li>}
              </ul>
            </div>
          );
        }}
      </Loaded>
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
