import { distinctUntilChanged, filter, map } from 'rxjs';
import { isRunning } from '../../domain/samples/playback';
import type { Store } from '../../ports/store';
import type { Scope } from '../shared/scope';
import type { SamplePlayer } from './sample-player';

const STARTED = 'sample-started';

/** A sample that starts in one tab pauses those in the others. */
export class OneTabPlays {
  constructor(player: SamplePlayer, store: Store, scope: Scope) {
    const starts$ = player.playback$.pipe(
      map((playback) => isRunning(playback?.status)),
      distinctUntilChanged(),
      filter(Boolean),
    );
    // Other tabs hear only of a value that has changed.
    scope.run(starts$, () => store.write(STARTED, Math.random()));
    scope.run(store.changedElsewhere(STARTED), () => player.pause());
  }
}
