import { BehaviorSubject, EMPTY, filter, finalize, merge, switchMap, takeUntil } from 'rxjs';
import { isSamePlayer, playerKey, type Player } from '../../domain/players/player';
import { causeOf } from '../../domain/shared/failure';
import type { Commands } from '../playback/commands';
import type { PlayerWait } from '../playback/player-wait';
import type { ShownPlayer } from '../players/shown-player';
import type { Scope } from '../shared/scope';
import { settled, type Stream } from '../shared/stream';
import type { Toasts } from '../shared/toasts';
import type { PassPlayback } from './pass-playback';

/** Ends a pass's mix early. Only Autopilot knows what plays next, so any other mix confirms it. */
export class MixEnding {
  private readonly pending = new BehaviorSubject<readonly string[]>([]);
  /** By `playerKey`. */
  readonly pending$: Stream<readonly string[]> = this.pending;

  constructor(
    private readonly playback: PassPlayback,
    private readonly commands: Commands,
    private readonly shown: ShownPlayer,
    private readonly wait: PlayerWait,
    private readonly toasts: Toasts,
    private readonly scope: Scope,
  ) {}

  end(player: Player): void {
    const key = playerKey(player);
    if (this.pending.value.includes(key)) return;
    this.pending.next([...this.pending.value, key]);
    const { mixId, mixName } = this.commands.expected(player);
    const hasEnded = (now: Player) => now.mixId !== mixId;
    const ended$ = this.shown.state$.pipe(
      filter(({ player: now }) => !!now && isSamePlayer(now, player) && hasEnded(now)),
    );
    const anotherMix$ = this.commands.accepted$.pipe(
      filter((sent) => sent.command.kind === 'mix' && isSamePlayer(sent.player, player)),
    );

    const overdue$ = this.playback.endMix(player).pipe(
      settled(),
      switchMap((result) => {
        this.shown.expectChangeOf(player);
        if (result.status === 'ready')
          return this.wait
            .unlessStarted(player, () => {}, hasEnded)
            .pipe(takeUntil(merge(ended$, anotherMix$)));
        this.toasts.showAbout(player, 'The mix was not ended', 'error', [causeOf(result.failure)]);
        return EMPTY;
      }),
      filter((now) => !now || !hasEnded(now)),
      finalize(() => this.pending.next(this.pending.value.filter((other) => other !== key))),
    );
    this.scope.run(overdue$, () =>
      this.toasts.showAbout(player, `${mixName} may still be playing`, 'info', [
        'If it should not be, tell your manager.',
      ]),
    );
  }
}
