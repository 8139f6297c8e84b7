import { Code, ListMusic, SkipForward, Volume2, VolumeX, type LucideIcon } from 'lucide-react';
import { PASS_LIMITS, type PassAction } from '../../domain/passes/pass';

const { muteMinutes, mixMinutes, skipsAnHour } = PASS_LIMITS;

export const ACTION_LOOKS: Record<PassAction, { icon: LucideIcon; label: string; note: string }> = {
  volume: {
    icon: Volume2,
    label: 'Change the volume',
    note: 'Up or down. To stop it getting too loud, set a highest volume',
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
    note: 'Only for a developer who builds a dashboard. Staff do not need it',
  },
};
