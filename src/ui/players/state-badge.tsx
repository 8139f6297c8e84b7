import { Hourglass, PowerOff, Wifi, WifiOff } from 'lucide-react';
import { memo } from 'react';
import { STATE_LABELS, type PlayerState } from '../../domain/players/player';
import { Badge } from '../kit/states/notice';

export const STATE_LOOKS = {
  online: { tone: 'success', icon: Wifi },
  offline: { tone: 'error', icon: WifiOff },
  pending: { tone: 'warning', icon: Hourglass },
  'shut-down': { tone: undefined, icon: PowerOff },
} as const;

export const StateBadge = memo(({ state }: { state: PlayerState }) => (
  <Badge {...STATE_LOOKS[state]}>{STATE_LABELS[state]}</Badge>
));
