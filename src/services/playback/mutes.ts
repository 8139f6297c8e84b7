import { BehaviorSubject, startWith } from 'rxjs';
import { VOLUME_PROBLEM } from '../../domain/playback/volume';
import { playerKey, type Player } from '../../domain/players/player';
import { causeOf } from '../../domain/shared/failure';
import { ACCOUNT_PREFIX, type Store } from '../../ports/store';
import type { PlayerReports, Report } from '../players/player-reports';
import type { Scope } from '../shared/scope';
import { settled, type Stream } from '../shared/stream';
import type { Toasts } from '../shared/toasts';
import type { Commands, Outcome } from './commands';

const BEFORE_MUTE = `${ACCOUNT_PREFIX}volume-before-mute.`;
const UNCONFIRMED = `${ACCOUNT_PREFIX}unconfirmed-mute.`;

/** What it takes to get a silenced room back, even from a player that never reports its mute. */
export class Mutes {
  private readonly unconfirmed = new BehaviorSubject<ReadonlySet<string>>(new Set());
  /** By `playerKey`: told to mute, and past the time for saying so. */
  readonly unconfirmed$: Stream<ReadonlySet<string>> = this.unconfirmed;

  constructor(
    private readonly commands: Commands,
    reports: PlayerReports,
    private readonly toasts: Toasts,
    private readonly store: Store,
    private readonly scope: Scope,
  ) {
    scope.run(store.changedElsewhere(UNCONFIRMED).pipe(startWith(null)), () => this.readStored());
    scope.run(commands.outcomes$, (outcomes) => outcomes.forEach((outcome) => this.note(outcome)));
    scope.run(reports.reports$, (report) => this.forgetConfirmed(report));
  }

  /** Goes by what the server last accepted, until the player's report says the same. */
  mayBeMuted(player: Player): boolean {
    const accepted = this.commands.accepted('mute', player)?.command;
    if (accepted?.kind === 'mute') return accepted.muted;
    return player.muted || this.unconfirmed.value.has(playerKey(player));
  }

  private note(outcome: Outcome): void {
    const { command, player, oldVolume } = outcome.pending;
    if (command.kind !== 'mute') return;
    const key = playerKey(player);
    this.mark(key, command.muted && ['timed-out', 'unchecked'].includes(outcome.result));

    if (command.muted) {
      const keptItsVolume = outcome.result === 'confirmed' && outcome.player.volume !== 0;
      if (keptItsVolume) this.store.remove(BEFORE_MUTE + key);
      else if (oldVolume) this.store.write(BEFORE_MUTE + key, oldVolume);
    } else if (outcome.result === 'confirmed') {
      this.restoreVolume(outcome.player, outcome.pending.inBulk);
    }
  }

  /** Some players mute by turning down to zero, and stay there when unmuted. */
  private restoreVolume(player: Player, inBulk: boolean): void {
    const percent = this.store.read(BEFORE_MUTE + playerKey(player));
    this.store.remove(BEFORE_MUTE + playerKey(player));
    if (player.volume !== 0 || typeof percent !== 'number' || percent <= 0) return;
    this.scope.run(
      this.commands.send(player, { kind: 'volume', percent }, inBulk).pipe(settled()),
      (result) =>
        result.status === 'failed' &&
        this.toasts.showAbout(player, VOLUME_PROBLEM, 'error', [causeOf(result.failure)]),
    );
  }

  private forgetConfirmed(report: Report): void {
    for (const key of this.unconfirmed.value) if (report.get(key)?.muted) this.mark(key, false);
  }

  private mark(key: string, isUnconfirmed: boolean): void {
    const keys = new Set(this.unconfirmed.value);
    if (keys.has(key) === isUnconfirmed) return;
    keys[isUnconfirmed ? 'add' : 'delete'](key);
    if (isUnconfirmed) this.store.write(UNCONFIRMED + key, true);
    else this.store.remove(UNCONFIRMED + key);
    this.unconfirmed.next(keys);
  }

  private readStored(): void {
    const names = this.store
      .namesUnder(UNCONFIRMED)
      .filter((name) => this.store.read(name) === true);
    this.unconfirmed.next(new Set(names.map((name) => name.slice(UNCONFIRMED.length))));
  }
}
