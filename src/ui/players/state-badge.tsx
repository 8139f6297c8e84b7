import { Hourglass, PowerOff, Wifi, WifiOff } from 'lucide-react';
import type { PlayerState } from '../../domain/player';
import { Badge } from '../kit/notice';

export const STATES = {
  online: { label: 'Online', tone: 'success', icon: Wifi },
  offline: { label: 'Offline', tone: 'error', icon: WifiOff },
  pending: { label: 'Pending', tone: 'warning', icon: Hourglass },
  'shut-down': { label: 'Shut down', tone: undefined, icon: PowerOff },
} as const;

export function StateBadge({ state }: { state: PlayerState }) {
  const { label, tone, icon } = STATES[state];
  return (
    <Badge tone={tone} icon={icon}>
      {label}
    </Badge>
  );
}
