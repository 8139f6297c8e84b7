import { Code, ListMusic, SkipForward, Volume2, VolumeX, type LucideIcon } from 'lucide-react';
import { PASS_LIMITS, type PassAction } from '../../domain/passes/pass';

const { muteMinutes, mixMinutes, skipsAnHour } = PASS_LIMITS;

export const ACTION_LOOKS: Record<PassAction, { icon: LucideIcon; label: string; note: string }> = {
  volume: {
    icon: Volume2,
    label: 'Change the volume',
    note: 'Within the limits that you or a schedule set',
  },
  mute: { icon: VolumeX, label: 'Mute', note: `For up to ${muteMinutes} minutes at a time` },
  skip: { icon: SkipForward, label: 'Skip', note: `Up to ${skipsAnHour} tracks an hour in a room` },
  mix: {
    icon: ListMusic,
    label: 'Change the mix',
    note: `To a mix that you choose, for up to ${mixMinutes / 60} hours`,
  },
  read: {
    icon: Code,
    label: 'Read, for scripts',
    note: 'Not for staff: it feeds history to your own dashboard',
  },
};
