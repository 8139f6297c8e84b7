import { playerKey, type Player } from '../../domain/players/player';
import type { Clock } from '../../ports/clock';
import { ACCOUNT_PREFIX, type Store } from '../../ports/store';
import type { PlayerReports } from '../players/player-reports';
import type { Scope } from '../shared/scope';
import type { Commands } from './commands';

const PREFIX = `${ACCOUNT_PREFIX}mix-end.`;

/** When a timed mix that this browser started will end. No report says so. */
export class MixEnds {
  private readonly keys: Set<string>;

  constructor(
    commands: Commands,
    reports: PlayerReports,
    private readonly store: Store,
    private readonly clock: Clock,
    scope: Scope,
  ) {
    this.keys = new Set(store.namesUnder(PREFIX).map((name) => name.slice(PREFIX.length)));
    scope.run(commands.accepted$, ({ command, player, issuedAtMs }) => {
      if (command.kind !== 'mix') return;
      const [key, { mixId, durationS }] = [playerKey(player), command.playback];
      if (!durationS) return this.forget(key);
      this.keys.add(key);
      store.write(PREFIX + key, { mixId, endsAtMs: issuedAtMs + durationS * 1000 });
    });
    // If the same mix comes back later, somebody else has started it.
    scope.run(reports.reports$, (report) => {
      for (const key of this.keys) {
        const player = report.get(key);
        if (player && !this.of(player) && !commands.accepted('mix', player)) this.forget(key);
      }
    });
  }

  of(player: Player): number | null {
    const { mixId, endsAtMs } = Object(this.store.read(PREFIX + playerKey(player)));
    return mixId === player.mixId && endsAtMs > this.clock.now() ? endsAtMs : null;
  }

  private forget(key: string): void {
    this.keys.delete(key);
    this.store.remove(PREFIX + key);
  }
}
