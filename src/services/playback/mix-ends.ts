import { asMixTerms, termsFor, type MixTerms } from '../../domain/playback/mix-terms';
import { playerKey, type Player } from '../../domain/players/player';
import type { Clock } from '../../ports/clock';
import { ACCOUNT_PREFIX, type Store } from '../../ports/store';
import type { PlayerReports } from '../players/player-reports';
import type { Scope } from '../shared/scope';
import type { Commands } from './commands';

const PREFIX = `${ACCOUNT_PREFIX}mix-end.`;

/** When a mix that this browser started will end, if ever. No report says so. */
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
      const [key, { mixId, durationS, loop }] = [playerKey(player), command.playback];
      if (!durationS && !loop) return this.forget(key);
      this.keys.add(key);
      store.write(PREFIX + key, { mixId, ...termsFor(command.playback, issuedAtMs) });
    });
    // A report shows whether another mix arrived, but not whether this one was started again.
    scope.run(commands.doubted$, ({ command, player }) => {
      const { mixId } = Object(store.read(PREFIX + playerKey(player)));
      if (command.kind === 'mix' && command.playback.mixId === mixId)
        this.forget(playerKey(player));
    });
    // If the same mix comes back later, somebody else has started it.
    scope.run(reports.reports$, (report) => {
      for (const key of this.keys) {
        const player = report.get(key);
        if (player && !this.termsOf(player) && !commands.accepted('mix', player)) this.forget(key);
      }
    });
  }

  of(player: Player): number | null {
    return this.termsOf(player)?.endsAtMs ?? null;
  }

  termsOf(player: Player): MixTerms | undefined {
    const stored = this.store.read(PREFIX + playerKey(player));
    const terms = Object(stored).mixId === player.mixId ? asMixTerms(stored) : undefined;
    return (terms?.endsAtMs ?? Infinity) > this.clock.now() ? terms : undefined;
  }

  private forget(key: string): void {
    this.keys.delete(key);
    this.store.remove(PREFIX + key);
  }
}
