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
import { momentLabel } from '../../domain/shared/dates';
import { timeLabel } from '../../domain/shared/duration';
import { Alerting } from '../../services/history/alerting';
import { useService } from '../kit/hooks/services';
import { dotted } from '../kit/list/tiles';
import { Badge, type Tone } from '../kit/states/notice';
import { LogCard } from '../schedules/log-card';

const LOOKS: Record<Delivery['status'], { label: string; tone?: Tone; icon: LucideIcon }> = {
  delivered: { label: 'Delivered', tone: 'success', icon: CircleCheck },
  waiting: { label: 'Waiting', tone: 'warning', icon: Clock },
  unconfirmed: { label: 'Not confirmed', tone: 'warning', icon: CircleHelp },
  failed: { label: 'Not delivered', tone: 'error', icon: CircleAlert },
  cancelled: { label: 'Cancelled', icon: CircleSlash },
};

export function Deliveries() {
  const alerting = useService(Alerting);
  const read = useCallback((page: number) => alerting.deliveries(page), [alerting]);
  return (
    <LogCard
      label="Deliveries"
      head={<h2>Deliveries</h2>}
      empty="Nothing has been sent in the last 30 days."
      read={read}
    >
      {({ subject, status, at, to, tries, result, nextTryAt }) => {
        const { label, ...look } = LOOKS[status];
        return (
          <>
            <strong>{subject}</strong>
            <Badge {...look}>{label}</Badge>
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
        );
      }}
    </LogCard>
  );
}
