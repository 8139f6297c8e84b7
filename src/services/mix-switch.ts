import { BehaviorSubject, filter, map, merge, of, Subject, switchMap, takeUntil, tap } from 'rxjs';
import { isCarriedOut } from '../domain/command';
import type { Failure } from '../domain/failure';
import { isOnDaily, type Mix, type Playback } from '../domain/mix';
import { isSamePlayer, playerKey, type Player } from '../domain/player';
import { LOADING, valueOf, type Remote } from '../domain/remote';
import { trackKey } from '../domain/track';
import type { Clock } from '../ports/clock';
import type { PlaybackApi } from '../ports/playback-api';
import type { UsageLog } from '../ports/usage-log';
import type { Commands } from './commands';
import type { NowPlaying } from './now-playing';
import type { PlayerReports } from './player-reports';
import type { Scope } from './scope';
import { asRemote, settled, type Stream } from './stream';
import type { Toasts } from './toasts';
import { movedOnFrom, OVERLAY_LIMIT_MS } from './track-change';
import { whole, type Listing } from '../domain/listing';

const PROBLEM = 'There was a problem switching the mix';

type MixStep =
  | { name: 'YESNO' }
  | { name: 'SHOWMIXES' }
  | { name: 'SHOWDURATION'; mix: Mix }
  | { name: 'LOADING'; playback: Playback }
  | { name: 'FAILED'; playback: Playback; failure: Failure };

export interface MixDialogState {
  player: Player;
  mixes: Remote<Listing<Mix>>;
  step: MixStep;
}

/** The steps from "Change mix" to the player playing it. */
export class MixSwitch {
  private readonly dialog = new BehaviorSubject<MixDialogState | null>(null);
  readonly dialog$: Stream<MixDialogState | null> = this.dialog;
  private readonly closed = new Subject<void>();
  private readonly played = new Subject<Player>();

  constructor(
    private readonly api: PlaybackApi,
    private readonly commands: Commands,
    private readonly reports: PlayerReports,
    private readonly nowPlaying: NowPlaying,
    private readonly toasts: Toasts,
    private readonly usage: UsageLog,
    private readonly clock: Clock,
    private readonly scope: Scope,
  ) {}

  open(): void {
    const { player } = this.nowPlaying.state$.value;
    if (!player) return;
    this.close();
    const step: MixStep = { name: isOnDaily(player) ? 'YESNO' : 'SHOWMIXES' };
    this.dialog.next({ player, mixes: LOADING, step });
    this.scope.run(movedOnFrom(player, this.nowPlaying).pipe(takeUntil(this.closed)), () =>
      this.close(),
    );
    this.loadMixes();
  }

  loadMixes(): void {
    const zoneId = this.dialog.value?.player.zoneId;
    const mixes$ = asRemote(zoneId ? this.api.mixes(zoneId) : of(whole([])));
    this.scope.run(mixes$.pipe(takeUntil(this.closed)), (mixes) => this.change({ mixes }));
  }

  showMixes(): void {
    this.change({ step: { name: 'SHOWMIXES' } });
  }

  choose(mix: Mix): void {
    this.change({ step: { name: 'SHOWDURATION', mix } });
  }

  play(playback: Playback): void {
    const dialog = this.dialog.value;
    if (!dialog || dialog.step.name === 'LOADING') return;
    const { player } = dialog;
    const step: MixStep = { name: 'LOADING', playback };
    const isShown = () => this.dialog.value?.step === step;
    this.played.next(player);
    this.change({ step });

    const sent$ = this.commands.send(player, { kind: 'mix', playback });
    this.scope.run(sent$.pipe(settled()), (result) => {
      this.nowPlaying.expectChangeOf(player);
      if (result.status === 'ready') {
        this.usage.record({ type: 'mix-switch', pageName: 'Home', zoneId: player.zoneId });
        this.checkLater(player, playback, () => isShown() && this.close());
      } else if (isShown()) {
        this.change({ step: { name: 'FAILED', playback, failure: result.failure } });
      } else this.toasts.showFailure(PROBLEM, result.failure);
    });
  }

  close(): void {
    this.closed.next();
    this.dialog.next(null);
  }

  /** A new track closes the dialog, but it may be the old mix's: only the player's word counts. */
  private checkLater(player: Player, playback: Playback, giveUp: () => void): void {
    const isSet = (now?: Player | null) =>
      !!now && isCarriedOut({ kind: 'mix', playback }, now, {});
    const started$ = this.reports.reports$.pipe(
      map((report) => report.get(playerKey(player))),
      filter((now) => isSet(now) && trackKey(now?.track) !== trackKey(player.track)),
    );
    const lastLook$ = this.clock.after(OVERLAY_LIMIT_MS).pipe(
      tap(giveUp),
      switchMap(() => this.reports.one(player).pipe(settled())),
      takeUntil(merge(started$, this.played.pipe(filter((other) => isSamePlayer(other, player))))),
    );
    this.scope.run(lastLook$, (look) => {
      // Some players finish the track that they are on before a new mix starts.
      if (isSet(valueOf(look))) {
        this.toasts.show(`${playback.name} is set, and has not started a new track yet`);
      } else this.toasts.show(PROBLEM, 'error', ['The player did not respond within a minute.']);
    });
  }

  private change(changes: Partial<MixDialogState>): void {
    if (this.dialog.value) this.dialog.next({ ...this.dialog.value, ...changes });
  }
}
