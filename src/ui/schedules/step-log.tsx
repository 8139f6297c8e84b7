import { CircleAlert, CircleCheck, CircleHelp, Clock, type LucideIcon } from 'lucide-react';
import { useCallback, useState } from 'react';
import type { StepStatus } from '../../contract/autopilot/players';
import type { Player } from '../../domain/players/player';
import { STEP_LABELS, valueText, zonedLabel } from '../../domain/schedules/wording';
import { formatNumber } from '../../domain/shared/text';
import { Planning } from '../../services/schedules/planning';
import { useService } from '../kit/hooks/services';
import { dotted } from '../kit/list/tiles';
import { Badge, type Tone } from '../kit/states/notice';
import { PlayerLog } from './log-card';

const LOOKS: Partial<Record<StepStatus, { tone: Tone; icon: LucideIcon }>> = {
  confirmed: { tone: 'success', icon: CircleCheck },
  unconfirmed: { tone: 'warning', icon: CircleHelp },
  missed: { tone: 'error', icon: CircleAlert },
};

export function StepLog({ players }: { players: Player[] }) {
  const planning = useService(Planning);
  const [player, setPlayer] = useState('');
  const read = useCallback((page: number, key?: string) => planning.steps(page, key), [planning]);
  return (
    <PlayerLog
      label="Log"
      empty="Nothing yet. Each step shows here as it falls due."
      players={players}
      player={player}
      onPlayer={setPlayer}
      read={read}
    >
      {(step) => {
        const at = (iso: string, nearMs: number | null) =>
          zonedLabel(Date.parse(iso), step.timeZone, nearMs);
        return (
          <>
            <Badge icon={Clock} {...LOOKS[step.status]}>
              {STEP_LABELS[step.status]}
            </Badge>
            <span dir="auto">{`${valueText(step.value)}, ${step.isPutBack ? 'after' : 'for'} ${step.name}`}</span>
            <small dir="auto">
              {dotted(
                `Due ${at(step.dueAt, null)}`,
                step.sentAt
                  ? `${step.tries > 1 ? `tried ${formatNumber(step.tries)} times, last` : 'sent'} ${at(step.sentAt, Date.parse(step.dueAt))}`
                  : '',
                step.wasOffPlan ? 'the room went off plan' : '',
                step.reason ?? '',
              )}
            </small>
          </>
        );
      }}
    </PlayerLog>
  );
}
