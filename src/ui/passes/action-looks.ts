import { Code, ListMusic, SkipForward, Volume2, VolumeX, type LucideIcon } from 'lucide-react';
import { PASS_LIMITS, type PassAction } from '../../domain/passes/pass';

const { muteMinutes, mixMinutes, skipsAnHour } = PASS_LIMITS;

export const ACTION_LOOKS: Record<PassAction, { icon: LucideIcon; label: string; note: string }> = {
  volume: {
    icon: Volume2,
    label: 'Change the volume',
    note: 'Within your range, and any schedule’s',
  },
  mute: { icon: VolumeX, label: 'Mute', note: `It ends by itself within ${muteMinutes} minutes` },
  skip: { icon: SkipForward, label: 'Skip', note: `Up to ${skipsAnHour} tracks an hour in a room` },
  mix: {
    icon: ListMusic,
    label: 'Change the mix',
    note: `To one that you tick, for up to ${mixMinutes / 60} hours`,
  },
  read: {
    icon: Code,
    label: 'Read, for scripts',
    note: 'History, status and the report, for a dashboard of your own',
  },
};
