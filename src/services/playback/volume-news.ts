import { VOLUME_PROBLEM } from '../../domain/playback/volume';
import type { Toast } from '../shared/toasts';
import type { Outcome } from './commands';

type News = [message: string, tone: Toast['tone'], details?: string[]];

/** What to tell the user who changed a volume or a mute. */
export function volumeNewsOf(outcome: Outcome): News | null {
  const { command } = outcome.pending;
  if (command.kind === 'mix') return null;
  switch (outcome.result) {
    case 'replaced':
      return null;
    case 'timed-out':
      return [VOLUME_PROBLEM, 'error', ['The player did not respond within 10 minutes.']];
    case 'unchecked':
      return ['The change of volume is not confirmed', 'info', ['The player could not be read.']];
    case 'overtaken':
      return [`Somebody else has set the volume to ${outcome.player.volume}%`, 'info'];
    case 'confirmed':
      if (command.kind === 'volume') return ['Volume has been adjusted', 'success'];
      return [command.muted ? 'Volume muted' : 'Volume unmuted', 'success'];
  }
}
