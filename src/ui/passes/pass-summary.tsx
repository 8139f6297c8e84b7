import {
  CircleCheck,
  CircleHelp,
  CirclePause,
  CircleSlash,
  Clock,
  KeyRound,
  Ticket,
  type LucideIcon,
} from 'lucide-react';
import type { SeenPass } from '../../contract/autopilot/passes';
import { ago } from '../../domain/board/board-view';
import { endsSoon } from '../../domain/passes/pass-form';
import {
  endLabel,
  isKey,
  STATUS_LABELS,
  troubleText,
  whereaboutsOf,
} from '../../domain/passes/pass-wording';
import type { Player } from '../../domain/players/player';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { Muted } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { Facts } from '../kit/list/page-parts';
import { Badge, type Tone } from '../kit/states/notice';
import { StoreLink } from '../players/store-link';
import { PassActions } from './pass-actions';
import styles from './passes.module.css';

const LOOKS: Record<SeenPass['status'], { tone?: Tone; icon: LucideIcon }> = {
  active: { tone: 'success', icon: CircleCheck },
  ended: { icon: CircleSlash },
  suspended: { tone: 'warning', icon: CircleHelp },
  stopped: { tone: 'error', icon: CirclePause },
};

interface Props {
  pass: SeenPass;
  byKey: ReadonlyMap<string, Player>;
}

export function PassSummary({ pass, byKey }: Props) {
  const { name, status, expiresAt, lastUsedAt, madeBy } = pass;
  const nowMs = useService(AutopilotLink).now();
  const { before, stores, after } = whereaboutsOf(pass, byKey);
  const [Icon, trouble] = [isKey(pass) ? KeyRound : Ticket, troubleText(pass)];
  return (
    <>
      <div className={styles.head}>
        <span className={styles.emblem} data-status={status}>
          <Icon />
        </span>
        <h2 dir="auto">{name}</h2>
        <Muted dir="auto">
          <span>{before}</span>
          {stores.map((store, index) => (
            <span key={index}>
              {index > 0 && <span>{' · '}</span>}
              <StoreLink locationId={store.locationId}>{store.name}</StoreLink>
            </span>
          ))}
          <span>{after}</span>
        </Muted>
        {status === 'active' && endsSoon(pass, nowMs) ? (
          <Badge tone="warning" icon={Clock}>
            Ends soon
          </Badge>
        ) : (
          <Badge {...LOOKS[status]}>{STATUS_LABELS[status]}</Badge>
        )}
      </div>
      <PassActions pass={pass} />
      {trouble && <p className={styles.trouble}>{trouble}</p>}
      <div className={styles.facts}>
        <Facts
          facts={[
            ['Last used', lastUsedAt ? ago((nowMs - Date.parse(lastUsedAt)) / 1000) : 'Never'],
            [status === 'ended' ? 'Ended' : 'Ends', expiresAt ? endLabel(expiresAt) : 'Never'],
            ['Made by', madeBy.isCaller ? 'You' : madeBy.name],
          ]}
        />
      </div>
    </>
  );
}
