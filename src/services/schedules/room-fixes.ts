import {
  catchError,
  first,
  map,
  mergeAll,
  of,
  switchMap,
  takeUntil,
  tap,
  type Observable,
} from 'rxjs';
import type { OffPlanRoom } from '../../contract/autopilot/off-plan';
import type { PendingCommand } from '../../domain/playback/pending-command';
import { FAST_POLL_MS, paceAfterCommand } from '../../domain/players/pace';
import type { Player } from '../../domain/players/player';
import { commandFor, needsMixes } from '../../domain/schedules/put-right';
import { asFailure, Failure } from '../../domain/shared/failure';
import type { Clock } from '../../ports/clock';
import type { PlaybackApi } from '../../ports/playback-api';
import type { Commands, Outcome } from '../playback/commands';
import type { PlayerReports } from '../players/player-reports';
import type { Poller } from '../shared/poller';
import type { Scope } from '../shared/scope';
import type { Toasts } from '../shared/toasts';
import type { AutopilotLink } from './autopilot-link';

/** Gives a room what its plans want by the user's own sign-in, which works when Autopilot's does not. */
export class RoomFixes {
  constructor(
    private readonly api: PlaybackApi,
    private readonly commands: Commands,
    private readonly reports: PlayerReports,
    private readonly link: AutopilotLink,
    private readonly poller: Poller,
    private readonly toasts: Toasts,
    private readonly clock: Clock,
    private readonly scope: Scope,
  ) {}

  /** Emits when the server accepts the command. What the player does comes as a toast. */
  send(room: OffPlanRoom, player: Player): Observable<unknown> {
    const mixes$ =
      needsMixes(room) && player.zoneId !== null
        ? this.api.mixes(player.zoneId).pipe(
            map(({ rows }) => rows),
            catchError(notSent),
          )
        : of([]);
    return mixes$.pipe(
      switchMap((mixes) => {
        const command = commandFor(room, player, mixes, this.link.now());
        if (command) return this.commands.send(player, command);
        throw new Failure('refused', {
          serverMessage: `This room has no mix called “${room.wanted}”.`,
        });
      }),
      tap((pending) => this.follow(pending)),
    );
  }

  /** No other part of the page may be reading this player. */
  private follow(pending: PendingCommand): void {
    const outcome$ = this.commands.outcomes$.pipe(
      mergeAll(),
      first((outcome) => outcome.pending === pending),
    );
    const looks$ = this.poller.poll({
      fetch: () => this.reports.one(pending.player),
      firstWaitMs: FAST_POLL_MS,
      waitMs: () => paceAfterCommand(this.clock.now() - pending.issuedAtMs),
    });
    this.scope.run(outcome$, (outcome) => this.tell(outcome));
    this.scope.run(looks$.pipe(takeUntil(outcome$)));
  }

  /** `VolumeNews` tells of the other kinds. */
  private tell({ pending: { command, player }, result }: Outcome): void {
    if (command.kind !== 'mix' || result === 'replaced') return;
    const { name } = command.playback;
    if (result === 'confirmed') this.toasts.showAbout(player, `${name} is set`, 'success');
    else
      this.toasts.showAbout(player, `${name} may not have started`, 'error', [
        result === 'unchecked'
          ? 'We could not check the player. Try again.'
          : 'The player did not respond within 10 minutes. Try again.',
      ]);
  }
}

/** Whatever became of a read, no command has gone out. */
function notSent(error: unknown): never {
  const { kind, details } = asFailure(error);
  throw new Failure(kind, { ...details, isUnapplied: true });
}
