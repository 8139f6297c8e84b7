import {
  CircleAlert,
  CircleCheck,
  CircleHelp,
  CircleSlash,
  Clock,
  type LucideIcon,
} from 'lucide-react';
import { useCallback } from 'react';
import type { Delivery } from '../../contract/autopilot/alerts';
import { deliveriesCsv, DELIVERY_LABELS } from '../../domain/history/deliveries';
import { momentLabel } from '../../domain/shared/dates';
import { timeLabel } from '../../domain/shared/duration';
import { Alerting } from '../../services/history/alerting';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { dotted } from '../kit/list/tiles';
import { Badge, type Tone } from '../kit/states/notice';
import { LogCard } from '../schedules/log-card';
import styles from './settings.module.css';

const LOOKS: Record<Delivery['status'], { tone?: Tone; icon: LucideIcon }> = {
  delivered: { tone: 'success', icon: CircleCheck },
  waiting: { tone: 'warning', icon: Clock },
  unconfirmed: { tone: 'warning', icon: CircleHelp },
  failed: { tone: 'error', icon: CircleAlert },
  cancelled: { icon: CircleSlash },
};

export function Deliveries() {
  const alerting = useService(Alerting);
  const read = useCallback((page: number) => alerting.deliveries(page), [alerting]);
  const testCount = useStream(alerting.testCount$);
  const isUp = useStream(useService(AutopilotLink).state$, ({ status }) => status === 'ready');
  // The top of the page says why.
  if (!isUp) return null;
  return (
    <LogCard
      key={testCount}
      csv={{ name: 'deliveries', write: deliveriesCsv }}
      label="Deliveries"
      head={
        <div>
          <h2>Deliveries</h2>
          <p className={styles.note}>What Autopilot has sent you in the last 30 days</p>
        </div>
      }
      empty="Nothing has been sent."
      read={read}
    >
      {({ subject, status, at, to, tries, result, nextTryAt }) => (
        <>
          <strong>{subject}</strong>
          <Badge {...LOOKS[status]}>{DELIVERY_LABELS[status]}</Badge>
          <small dir="auto">
            {dotted(
              momentLabel(Date.parse(at)),
              `to ${to}`,
              tries > 1 ? `tried ${tries} times` : '',
              nextTryAt && tries
                ? `next try ${timeLabel(Date.parse(nextTryAt), Date.parse(at))}`
                : '',
            )}
          </small>
          {result && <small dir="auto">{result}</small>}
        </>
      )}
    </LogCard>
  );
}
