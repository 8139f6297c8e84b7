import { BehaviorSubject, EMPTY, finalize, switchMap, takeUntil } from 'rxjs';
import { playerKey } from '../domain/player';
import type { Clock } from '../ports/clock';
import type { PlaybackApi } from '../ports/playback-api';
import type { NowPlaying } from './now-playing';
import type { Scope } from './scope';
import { settled, type Stream } from './stream';
import type { Toasts } from './toasts';
import { movedOnFrom, OVERLAY_LIMIT_MS } from './track-change';

export type SkipPhase = 'sending' | 'accepted';

export class Skipping {
  private readonly phases = new BehaviorSubject<ReadonlyMap<string, SkipPhase>>(new Map());
  /** By `playerKey`, for the players that have a skip under way. */
  readonly phases$: Stream<ReadonlyMap<string, SkipPhase>> = this.phases;

  constructor(
    private readonly api: PlaybackApi,
    private readonly nowPlaying: NowPlaying,
    private readonly toasts: Toasts,
    private readonly clock: Clock,
    private readonly scope: Scope,
  ) {}

  skip(): void {
    const { player, isSwitching } = this.nowPlaying.state$.value;
    if (!player?.track?.id)
      return this.toasts.show('Unable to skip track: track id not found', 'error');
    const key = playerKey(player);
    if (!player.canSkip || isSwitching || this.phases.value.has(key)) return;

    this.enter(key, 'sending');
    const timedOut$ = this.api.skip(player, player.track.id).pipe(
      settled(),
      switchMap((result) => {
        this.nowPlaying.expectChangeOf(player);
        if (result.status === 'failed') {
          this.toasts.showFailure('Unable to skip track', result.failure);
          return EMPTY;
        }
        this.enter(key, 'accepted');
        return this.clock
          .after(OVERLAY_LIMIT_MS)
          .pipe(takeUntil(movedOnFrom(player, this.nowPlaying)));
      }),
      finalize(() => this.enter(key, null)),
    );
    this.scope.run(timedOut$, () =>
      this.toasts.show('The track was not skipped', 'error', [
        'The player did not respond within a minute.',
      ]),
    );
  }

  private enter(key: string, phase: SkipPhase | null): void {
    const phases = new Map(this.phases.value);
    if (phase) phases.set(key, phase);
    else phases.delete(key);
    this.phases.next(phases);
  }
}
