import { BehaviorSubject, filter, finalize, of, Subject, takeUntil, takeWhile } from 'rxjs';
import { isCarriedOut } from '../../domain/playback/command';
import { isOnDaily, type Duration, type Mix, type Playback } from '../../domain/playback/mix';
import { isSamePlayer, type Player } from '../../domain/players/player';
import { causeOf, type Failure } from '../../domain/shared/failure';
import { whole, type Listing } from '../../domain/shared/listing';
import { LOADING, type Remote } from '../../domain/shared/remote';
import type { PlaybackApi } from '../../ports/playback-api';
import type { UsageLog } from '../../ports/usage-log';
import type { ShownPlayer } from '../players/shown-player';
import type { Scope } from '../shared/scope';
import { asRemote, settled, type Stream } from '../shared/stream';
import type { Toasts } from '../shared/toasts';
import type { Commands } from './commands';
import { NO_RESPONSE, type PlayerWait } from './player-wait';

const PROBLEM = 'There was a problem switching the mix';

/** How a chosen mix is to play. */
export interface MixChoice {
  duration: Duration;
  shuffles: boolean;
}

type MixStep =
  | { name: 'YESNO' }
  | { name: 'SHOWMIXES' }
  | { name: 'SHOWDURATION'; mix: Mix; choice?: MixChoice }
  | { name: 'LOADING'; playback: Playback }
  | { name: 'FAILED'; playback: Playback; failure: Failure };

export interface MixDialogState {
  player: Player;
  mixes: Remote<Listing<Mix>>;
  step: MixStep;
}

const isSetTo = (playback: Playback, player: Player) =>
  isCarriedOut({ kind: 'mix', playback }, player, {});

/** The steps from "Change mix" to the player playing it. */
export class MixSwitch {
  private readonly dialog = new BehaviorSubject<MixDialogState | null>(null);
  readonly dialog$: Stream<MixDialogState | null> = this.dialog;
  private readonly closed = new Subject<void>();
  private readonly played = new Subject<Player>();

  constructor(
    private readonly api: PlaybackApi,
    private readonly commands: Commands,
    private readonly wait: PlayerWait,
    private readonly shown: ShownPlayer,
    private readonly toasts: Toasts,
    private readonly usage: UsageLog,
    private readonly scope: Scope,
  ) {}

  open(): void {
    this.openAt({ name: 'YESNO' });
  }

  loadMixes(): void {
    const zoneId = this.dialog.value?.player.zoneId;
    const mixes$ = asRemote(zoneId ? this.api.mixes(zoneId) : of(whole([])));
    this.scope.run(mixes$.pipe(takeUntil(this.closed)), (mixes) => this.change({ mixes }));
  }

  showMixes(): void {
    this.change({ step: { name: 'SHOWMIXES' } });
  }

  choose(mix: Mix, choice?: MixChoice): void {
    this.change({ step: { name: 'SHOWDURATION', mix, choice } });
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
      this.shown.expectChangeOf(player);
      if (result.status === 'ready') {
        this.usage.record({ type: 'mix-switch', pageName: 'Home', zoneId: player.zoneId });
        this.checkLater(player, playback, () => isShown() && this.close());
      } else if (isShown()) {
        this.change({ step: { name: 'FAILED', playback, failure: result.failure } });
      } else this.toasts.showAbout(player, PROBLEM, 'error', [causeOf(result.failure)]);
    });
  }

  close(): void {
    this.closed.next();
    this.dialog.next(null);
  }

  private openAt(wanted: MixStep): void {
    const { player } = this.shown.state$.value;
    if (!player) return;
    this.close();
    const hasNoQuestion = wanted.name === 'YESNO' && !isOnDaily(player);
    const step: MixStep = hasNoQuestion ? { name: 'SHOWMIXES' } : wanted;
    this.dialog.next({ player, mixes: LOADING, step });
    this.scope.run(this.wait.movedOn(player).pipe(takeUntil(this.closed)), () => this.interrupt());
    this.loadMixes();
  }

  /** The dialog closes on a new track. A user who was still choosing may go on from there. */
  private interrupt(): void {
    const [dialog, { player }] = [this.dialog.value, this.shown.state$.value];
    this.close();
    if (!dialog || !player || !isSamePlayer(player, dialog.player)) return;
    const { step } = dialog;
    if (step.name === 'LOADING' || (step.name === 'FAILED' && isSetTo(step.playback, player)))
      return;

    const offer = this.toasts.keep({
      message: 'A new track started, so Change mix was closed',
      tone: 'info',
      about: player.title,
      details: ['Go on choosing'],
      onChoose: () => this.openAt(step),
    });
    this.scope.run(
      this.shown.state$.pipe(
        takeWhile((now) => isSamePlayer(now.player, player)),
        takeUntil(this.closed),
        finalize(() => this.toasts.dismiss(offer)),
      ),
    );
  }

  /** A new track closes the dialog, but it may be the old mix's: only the player's word counts. */
  private checkLater(player: Player, playback: Playback, giveUp: () => void): void {
    const isSet = (now: Player) => isSetTo(playback, now);
    const playedAgain$ = this.played.pipe(filter((other) => isSamePlayer(other, player)));
    this.scope.run(
      this.wait.unlessStarted(player, giveUp, isSet).pipe(takeUntil(playedAgain$)),
      (now) => {
        // Some players finish the track that they are on before a new mix starts.
        if (now && isSet(now))
          this.toasts.showAbout(
            player,
            `${playback.name} is set, and has not started a new track yet`,
            'info',
          );
        else this.toasts.showAbout(player, PROBLEM, 'error', [NO_RESPONSE]);
      },
    );
  }

  private change(changes: Partial<MixDialogState>): void {
    if (this.dialog.value) this.dialog.next({ ...this.dialog.value, ...changes });
  }
}
