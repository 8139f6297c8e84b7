import { distinctUntilChanged, EMPTY, map, Observable, switchMap } from 'rxjs';
import { isRunning } from '../../domain/samples/playback';
import type { Releases } from '../releases/releases';
import type { Scope } from '../shared/scope';
import type { SamplePlayer } from './sample-player';

/** Puts off the self-update while a sample plays. */
export class SampleHold {
  constructor(player: SamplePlayer, releases: Releases, scope: Scope) {
    const holding$ = new Observable(() => releases.hold());
    scope.run(
      player.playback$.pipe(
        map((playback) => isRunning(playback?.status)),
        distinctUntilChanged(),
        switchMap((isPlaying) => (isPlaying ? holding$ : EMPTY)),
      ),
    );
  }
}
