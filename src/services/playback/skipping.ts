import { BehaviorSubject, EMPTY, finalize, switchMap, takeUntil } from 'rxjs';
import { playerKey } from '../../domain/players/player';
import { causeOf } from '../../domain/shared/failure';
import type { PlaybackApi } from '../../ports/playback-api';
import type { ShownPlayer } from '../players/shown-player';
import type { Scope } from '../shared/scope';
import { settled, type Stream } from '../shared/stream';
import type { Toasts } from '../shared/toasts';
import { NO_RESPONSE, type PlayerWait } from './player-wait';

export type SkipPhase = 'sending' | 'accepted';

export class Skipping {
  private readonly phases = new BehaviorSubject<ReadonlyMap<string, SkipPhase>>(new Map());
  /** By `playerKey`, for the players that have a skip under way. */
  readonly phases$: Stream<ReadonlyMap<string, SkipPhase>> = this.phases;

  constructor(
    private readonly api: PlaybackApi,
    private readonly shown: ShownPlayer,
    private readonly toasts: Toasts,
    private readonly wait: PlayerWait,
    private readonly scope: Scope,
  ) {}

  /** `alongside` is called as the skip is sent, and so never for a track that has ended. */
  skip(alongside?: () => void): void {
    const { player, isSwitching } = this.shown.state$.value;
    if (!player?.track?.id)
      return this.toasts.showAbout(
        player ?? {},
        'Unable to skip track: track id not found',
        'error',
      );
    const key = playerKey(player);
    if (!player.canSkip || isSwitching || this.phases.value.has(key)) return;

    this.enter(key, 'sending');
    const trackId = player.track.id;
    const timedOut$ = this.wait.isStillOnTrack(player).pipe(
      switchMap((isStillOn) => {
        if (isStillOn) {
          alongside?.();
          return this.api.skip(player, trackId);
        }
        this.toasts.showAbout(player, 'That track had already ended', 'info', [
          'Nothing was skipped.',
        ]);
        this.shown.refresh();
        return EMPTY;
      }),
      settled(),
      switchMap((result) => {
        this.shown.expectChangeOf(player);
        if (result.status === 'failed') {
          this.toasts.showAbout(player, 'Unable to skip track', 'error', [causeOf(result.failure)]);
          return EMPTY;
        }
        this.enter(key, 'accepted');
        return this.wait
          .unlessStarted(player, () => this.enter(key, null))
          .pipe(takeUntil(this.wait.movedOn(player)));
      }),
      finalize(() => this.enter(key, null)),
    );
    this.scope.run(timedOut$, () =>
      this.toasts.showAbout(player, 'The track was not skipped', 'error', [NO_RESPONSE]),
    );
  }

  private enter(key: string, phase: SkipPhase | null): void {
    const phases = new Map(this.phases.value);
    if (phase) phases.set(key, phase);
    else phases.delete(key);
    this.phases.next(phases);
  }
}
