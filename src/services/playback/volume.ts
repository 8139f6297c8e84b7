import { BehaviorSubject, combineLatest, map, NEVER, Subject, switchMap } from 'rxjs';
import { isCarriedOut, type Command } from '../../domain/playback/command';
import { pendingKey } from '../../domain/playback/pending-command';
import {
  DEFAULT_VOLUME,
  nearestStep,
  percentAt,
  stepsFor,
  VOLUME_PROBLEM,
  type VolumeSteps,
} from '../../domain/playback/volume';
import { isSamePlayer, type Player } from '../../domain/players/player';
import type { Config } from '../../domain/shared/config';
import { causeOf, isOutcomeUnknown } from '../../domain/shared/failure';
import type { Clock } from '../../ports/clock';
import type { NowPlaying } from '../players/now-playing';
import type { Scope } from '../shared/scope';
import { settled, type Stream } from '../shared/stream';
import type { Toasts } from '../shared/toasts';
import type { Commands, Outcome } from './commands';
import type { Mutes } from './mutes';

/** Taps and key presses closer together than this are one change. */
const RUN_GAP_MS = 600;

export interface VolumeState {
  steps: VolumeSteps;
  step: number;
  percent: number;
  /** The player says so, and has not been told otherwise since. */
  muted: boolean;
  /** Also true of a mute that only the server has accepted. */
  mayBeMuted: boolean;
  isPending: boolean;
  /** A mute or unmute awaits the server's answer. */
  isMuteSending: boolean;
}

/** The selected player's volume. */
export class Volume {
  readonly state$: Stream<VolumeState | null>;
  private readonly unsent = new BehaviorSubject<{ player: Player; percent: number } | null>(null);
  private isHeld = false;
  private readonly moves = new Subject<void>();

  constructor(
    private readonly nowPlaying: NowPlaying,
    private readonly commands: Commands,
    private readonly mutes: Mutes,
    private readonly toasts: Toasts,
    private readonly config: Config,
    clock: Clock,
    private readonly scope: Scope,
  ) {
    scope.run(nowPlaying.state$, ({ player }) => {
      if (this.unsent.value && !isSamePlayer(player, this.unsent.value.player)) this.sendUnsent();
    });
    const inputs$ = combineLatest([
      nowPlaying.state$,
      this.unsent,
      commands.pending$,
      mutes.unconfirmed$,
    ]);
    this.state$ = scope.stream(
      inputs$.pipe(map(([{ player }]) => player && this.stateOf(player))),
      null,
    );
    scope.run(commands.outcomes$, (outcomes) => outcomes.forEach((outcome) => this.react(outcome)));
    const runEnded$ = this.moves.pipe(
      switchMap(() => (this.isHeld ? NEVER : clock.after(RUN_GAP_MS))),
    );
    scope.run(runEnded$, () => this.sendUnsent());
  }

  moveTo(step: number): void {
    const [{ player }, state] = [this.nowPlaying.state$.value, this.state$.value];
    if (!player || !state || state.isPending || state.muted) return;
    this.unsent.next({ player, percent: percentAt(state.steps, step) });
    this.moves.next();
  }

  moveBy(steps: number): void {
    if (this.state$.value) this.moveTo(this.state$.value.step + steps);
  }

  /** While a finger is on the slider, nothing is sent, however long it rests. */
  hold(isHeld: boolean): void {
    this.isHeld = isHeld;
    this.moves.next();
  }

  toggleMute(): void {
    const { player } = this.nowPlaying.state$.value;
    if (!player || this.state$.value?.isMuteSending) return;
    this.sendUnsent();
    this.send(player, { kind: 'mute', muted: !this.mutes.mayBeMuted(player) });
  }

  private sendUnsent(): void {
    if (!this.unsent.value) return;
    const { player: asMoved, percent } = this.unsent.value;
    const latest = this.nowPlaying.state$.value.player;
    const player = latest && isSamePlayer(latest, asMoved) ? latest : asMoved;
    const command: Command = { kind: 'volume', percent };
    // In this order, so that the slider goes from unsent to pending without a step back.
    if (!isCarriedOut(command, player, this.config.volumeTables)) this.send(player, command);
    this.unsent.next(null);
  }

  private send(player: Player, command: Command): void {
    this.scope.run(this.commands.send(player, command).pipe(settled()), (result) => {
      if (result.status === 'failed') {
        const doubt = isOutcomeUnknown(result.failure) ? ['The change may still arrive.'] : [];
        this.toasts.show(VOLUME_PROBLEM, 'error', [causeOf(result.failure), ...doubt]);
      }
      this.nowPlaying.expectChangeOf(player);
    });
  }

  private react(outcome: Outcome): void {
    const { command, inBulk } = outcome.pending;
    if (inBulk || command.kind === 'mix' || outcome.result === 'replaced') return;
    if (outcome.result === 'timed-out') {
      this.toasts.show(VOLUME_PROBLEM, 'error', ['The player did not respond within 10 minutes.']);
    } else if (command.kind === 'volume') this.toasts.show('Volume has been adjusted', 'success');
    else this.toasts.show(command.muted ? 'Volume muted' : 'Volume unmuted', 'success');
  }

  private stateOf(player: Player): VolumeState {
    const pending = this.commands.pending$.value;
    const sent = pending.get(pendingKey('volume', player))?.command;
    const mayBeMuted = this.mutes.mayBeMuted(player);
    const wanted = this.unsent.value?.percent ?? (sent?.kind === 'volume' ? sent.percent : null);
    const percent = wanted ?? player.volume ?? DEFAULT_VOLUME;
    const steps = stepsFor(player.model, this.config.volumeTables);
    return {
      steps,
      step: nearestStep(steps, percent),
      percent,
      muted: player.muted && mayBeMuted,
      mayBeMuted,
      isPending: sent !== undefined,
      isMuteSending:
        pending.get(pendingKey('mute', player)) !== this.commands.accepted('mute', player),
    };
  }
}
