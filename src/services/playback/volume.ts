import {
  BehaviorSubject,
  combineLatest,
  distinctUntilChanged,
  EMPTY,
  finalize,
  first,
  map,
  NEVER,
  Subject,
  switchMap,
  tap,
  type Observable,
} from 'rxjs';
import type { Command } from '../../domain/playback/command';
import { pendingKey } from '../../domain/playback/pending-command';
import {
  DEFAULT_VOLUME,
  nearestStep,
  percentAt,
  percentNextTo,
  stepsFor,
  VOLUME_PROBLEM,
  type VolumeSteps,
} from '../../domain/playback/volume';
import { heldTo, type VolumeLimit } from '../../domain/playback/volume-limit';
import { isSamePlayer, playerKey, type Player } from '../../domain/players/player';
import type { Config } from '../../domain/shared/config';
import { causeOf, isOutcomeUnknown } from '../../domain/shared/failure';
import type { Clock } from '../../ports/clock';
import type { Page } from '../../ports/page';
import { ACCOUNT_PREFIX, type Store } from '../../ports/store';
import type { VolumeLimits } from '../../ports/volume-limits';
import type { ShownPlayer } from '../players/shown-player';
import type { Scope } from '../shared/scope';
import { settled, type Stream } from '../shared/stream';
import type { Toasts } from '../shared/toasts';
import type { Commands } from './commands';
import type { Mutes } from './mutes';

/** Taps and key presses closer together than this are one change. */
const RUN_GAP_MS = 600;
/** A change that a reload cut short goes on afterwards, unless that is much later. */
const UNSENT = `${ACCOUNT_PREFIX}unsent-volume`;
const UNSENT_KEPT_MS = 30_000;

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
  /** The range that a move stops at. */
  limit: VolumeLimit | null;
}

/** The shown player's volume. */
export class Volume {
  readonly state$: Stream<VolumeState | null>;
  /** The player's range is followed while this has a subscriber. */
  readonly watched$: Observable<unknown>;
  private readonly limit = new BehaviorSubject<VolumeLimit | null>(null);
  private readonly unsent = new BehaviorSubject<{ player: Player; percent: number } | null>(null);
  private isHeld = false;
  private readonly moves = new Subject<void>();

  constructor(
    private readonly shown: ShownPlayer,
    private readonly commands: Commands,
    private readonly mutes: Pick<Mutes, 'mayBeMuted' | 'unconfirmed$'>,
    limits: VolumeLimits,
    private readonly toasts: Toasts,
    private readonly config: Config,
    store: Store,
    page: Page,
    clock: Clock,
    private readonly scope: Scope,
  ) {
    scope.run(shown.state$, ({ player }) => {
      if (this.unsent.value && !isSamePlayer(player, this.unsent.value.player)) this.sendUnsent();
    });
    this.watched$ = shown.state$.pipe(
      map(({ player }) => player && playerKey(player)),
      distinctUntilChanged(),
      switchMap((key) =>
        (key ? limits.watch(key) : NEVER).pipe(finalize(() => this.limit.next(null))),
      ),
      tap((limit) => this.limit.next(limit)),
    );
    const inputs$ = combineLatest([
      shown.state$,
      this.unsent,
      commands.pending$,
      mutes.unconfirmed$,
      this.limit,
    ]);
    this.state$ = scope.stream(
      inputs$.pipe(
        map(([{ player }]) => player && this.stateOf(player)),
        // A command to one room must not draw the sliders of the others again.
        distinctUntilChanged((a, b) => JSON.stringify(a) === JSON.stringify(b)),
      ),
      null,
    );

    const runEnded$ = this.moves.pipe(
      switchMap(() => (this.isHeld ? NEVER : clock.after(RUN_GAP_MS))),
    );
    scope.run(runEnded$, () => this.sendUnsent());
    const isAwaited$ = inputs$.pipe(
      map(([{ player }]) => !!player && commands.awaits(player)),
      distinctUntilChanged(),
    );
    scope.run(isAwaited$.pipe(switchMap((isAwaited) => (isAwaited ? shown.watched$ : EMPTY))));

    scope.run(page.leaving$, () => {
      const { player, percent } = this.unsent.value ?? {};
      if (player) store.write(UNSENT, { key: playerKey(player), percent, atMs: clock.now() });
    });
    scope.run(this.state$.pipe(first(Boolean)), () => {
      const { key, percent, atMs } = Object(store.read(UNSENT));
      const { player } = shown.state$.value;
      const isRecent = Math.abs(clock.now() - atMs) < UNSENT_KEPT_MS && Number.isFinite(percent);
      // Another room's controls may be about to open.
      if (isRecent && player && key !== playerKey(player)) return;
      store.remove(UNSENT);
      if (isRecent) this.move(() => percent);
    });
  }

  moveTo(step: number): void {
    this.move(({ steps }, { volume }) =>
      // Back where it began is no change, although the real volume may lie between two steps.
      volume && nearestStep(steps, volume) === step ? volume : percentAt(steps, step),
    );
  }

  moveBy(by: 1 | -1): void {
    this.move(({ steps, percent }, { volume }) => {
      // The real volume is a stop too, so that up and then down is no change.
      const stops = volume ? [...steps, volume].sort((a, b) => a - b) : steps;
      return percentNextTo(stops, percent, by);
    });
  }

  /** While a finger is on the slider, nothing is sent, however long it rests. */
  hold(isHeld: boolean): void {
    this.isHeld = isHeld;
    this.moves.next();
  }

  toggleMute(): void {
    const { player } = this.shown.state$.value;
    if (player) this.setMute({ muted: !this.mutes.mayBeMuted(player) });
  }

  setMute(mute: { muted: boolean; minutes?: number }): void {
    const { player } = this.shown.state$.value;
    if (!player || this.state$.value?.isMuteSending) return;
    this.sendUnsent();
    this.send(player, { kind: 'mute', ...mute });
  }

  private move(percentFor: (state: VolumeState, player: Player) => number | null): void {
    const [{ player }, state] = [this.shown.state$.value, this.state$.value];
    if (!player || !state || state.isPending || state.muted) return;
    const percent = percentFor(state, player);
    if (percent === null) return;
    this.unsent.next({ player, percent: this.allowed(percent, player) });
    this.moves.next();
  }

  private allowed(percent: number, { model, volume }: Player): number {
    const limit = this.limit.value;
    return limit
      ? heldTo(limit, stepsFor(model, this.config.volumeTables), percent, volume)
      : percent;
  }

  private sendUnsent(): void {
    if (!this.unsent.value) return;
    const { player: asMoved, percent: moved } = this.unsent.value;
    const latest = this.shown.state$.value.player;
    const player = latest && isSamePlayer(latest, asMoved) ? latest : asMoved;
    // The range may have come, or narrowed, since the move.
    const percent = this.allowed(moved, player);
    // In this order, so that the slider goes from unsent to pending without a step back.
    if (percent !== player.volume) this.send(player, { kind: 'volume', percent });
    this.unsent.next(null);
  }

  private send(player: Player, command: Command): void {
    this.scope.run(this.commands.send(player, command).pipe(settled()), (result) => {
      if (result.status === 'failed') {
        const doubt = isOutcomeUnknown(result.failure) ? ['The change may still arrive.'] : [];
        this.toasts.showAbout(player, VOLUME_PROBLEM, 'error', [causeOf(result.failure), ...doubt]);
      }
      this.shown.expectChangeOf(player);
    });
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
      limit: this.limit.value,
    };
  }
}
