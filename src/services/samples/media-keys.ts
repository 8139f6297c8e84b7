import { distinctUntilChanged } from 'rxjs';
import { isRunning } from '../../domain/samples/playback';
import type { MediaControls } from '../../ports/media-controls';
import type { Scope } from '../shared/scope';
import type { SamplePlayer } from './sample-player';

/** Puts the browser player on the lock screen, with the same controls that its bar offers. */
export class MediaKeys {
  constructor(controls: MediaControls, player: SamplePlayer, scope: Scope) {
    scope.run(player.playback$, (playback) => {
      if (!playback) return;
      const { playlist, queue, status } = playback;
      controls.show(queue.current, playlist.name, isRunning(status), {
        play: () => player.resume(),
        pause: () => player.pause(),
        seek: (toS) => player.seek(toS),
        next: playlist.isInteractive || status === 'error' ? () => player.skip() : undefined,
        previous: playlist.isInteractive ? () => player.previous() : undefined,
      });
    });
    const eachSecond$ = player.progress$.pipe(
      distinctUntilChanged(
        (a, b) =>
          a.durationS === b.durationS && Math.floor(a.positionS) === Math.floor(b.positionS),
      ),
    );
    scope.run(eachSecond$, (progress) => controls.showProgress(progress));
    scope.onEnd(() => controls.clear());
  }
}
