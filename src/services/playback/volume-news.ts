import { VOLUME_PROBLEM } from '../../domain/playback/volume';
import type { Scope } from '../shared/scope';
import type { Toast, Toasts } from '../shared/toasts';
import type { Commands, Outcome } from './commands';

type News = [message: string, tone: Toast['tone'], details?: string[]];

function newsOf(outcome: Outcome): News | null {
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

/** Tells the user who changed a volume or a mute what became of it. */
export class VolumeNews {
  constructor(commands: Commands, toasts: Toasts, scope: Scope) {
    scope.run(commands.outcomes$, (outcomes) => {
      for (const outcome of outcomes) {
        const news = outcome.pending.inBulk ? null : newsOf(outcome);
        if (news) toasts.showAbout(outcome.pending.player, ...news);
      }
    });
  }
}
