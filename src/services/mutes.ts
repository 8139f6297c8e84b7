import { playerKey, type Player } from '../domain/player';
import { ACCOUNT_PREFIX, type Store } from '../ports/store';
import type { Commands, Outcome } from './commands';
import type { PlayerReports, Report } from './player-reports';
import type { Scope } from './scope';
import { settled } from './stream';
import type { Toasts } from './toasts';
import { VOLUME_PROBLEM } from '../domain/volume';

const BEFORE_MUTE = `${ACCOUNT_PREFIX}volume-before-mute.`;
const UNCONFIRMED = `${ACCOUNT_PREFIX}unconfirmed-mute.`;

/** What it takes to get a silenced room back, even from a player that never reports its mute. */
export class Mutes {
  constructor(
    private readonly commands: Commands,
    reports: PlayerReports,
    private readonly toasts: Toasts,
    private readonly store: Store,
    private readonly scope: Scope,
  ) {
    scope.run(commands.outcomes$, (outcomes) => outcomes.forEach((outcome) => this.note(outcome)));
    scope.run(reports.reports$, (report) => this.forgetConfirmed(report));
  }

  /** Goes by what the server last accepted, until the player's report says the same. */
  mayBeMuted(player: Player): boolean {
    const accepted = this.commands.accepted('mute', player)?.command;
    if (accepted?.kind === 'mute') return accepted.muted;
    return player.muted || this.store.read(UNCONFIRMED + playerKey(player)) === true;
  }

  private note(outcome: Outcome): void {
    const { command, player, oldVolume } = outcome.pending;
    if (command.kind !== 'mute') return;
    const key = playerKey(player);
    if (command.muted && outcome.result === 'timed-out') this.store.write(UNCONFIRMED + key, true);
    else this.store.remove(UNCONFIRMED + key);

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
        result.status === 'failed' && this.toasts.showFailure(VOLUME_PROBLEM, result.failure),
    );
  }

  private forgetConfirmed(report: Report): void {
    for (const name of this.store.namesUnder(UNCONFIRMED)) {
      if (report.get(name.slice(UNCONFIRMED.length))?.muted) this.store.remove(name);
    }
  }
}
