import { BehaviorSubject, filter, take, takeUntil, type Subscription } from 'rxjs';
import type { SamplePlaylist } from '../../domain/samples/sample';
import type { Scope } from '../shared/scope';
import { settled, type Stream } from '../shared/stream';
import type { Toasts } from '../shared/toasts';
import type { SampleLibrary } from './sample-library';
import type { SamplePlayer } from './sample-player';

/** Plays a playlist whose page has not been opened, so its tracks must be fetched first. */
export class QuickPlay {
  private readonly starting = new BehaviorSubject<SamplePlaylist | null>(null);
  readonly starting$: Stream<SamplePlaylist | null> = this.starting;
  private fetching: Subscription | undefined;

  constructor(
    private readonly library: SampleLibrary,
    private readonly player: SamplePlayer,
    private readonly toasts: Toasts,
    private readonly scope: Scope,
  ) {}

  start(playlist: SamplePlaylist): void {
    this.fetching?.unsubscribe();
    this.starting.next(playlist);
    const queued = this.player.playback$.value?.queue.items;
    const overtaken$ = this.player.playback$.pipe(filter((now) => now?.queue.items !== queued));
    const result$ = this.library.open(playlist).pipe(settled(), take(1), takeUntil(overtaken$));
    this.fetching = this.scope.limit(result$).subscribe({
      next: (result) => {
        if (result.status === 'failed') {
          this.toasts.showFailure(`${playlist.name} could not be played`, result.failure);
        } else if (result.value.tracks.rows.length)
          this.player.play(playlist, result.value.tracks.rows);
        else this.toasts.show(`${playlist.name} has no tracks yet`);
      },
      complete: () => this.starting.next(null),
    });
  }
}
