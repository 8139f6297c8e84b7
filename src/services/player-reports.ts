import { defer, share, Subject, tap, type Observable } from 'rxjs';
import { playerKey, type Player, type PlayerRef } from '../domain/player';
import type { PlayersApi } from '../ports/players-api';

/** Players by `playerKey`, as one reply described them. */
export type Report = ReadonlyMap<string, Player>;

/** Every read of a player goes through here, so that all who wait for news of it hear. */
export class PlayerReports {
  private readonly reports = new Subject<Report>();
  readonly reports$: Observable<Report> = this.reports;

  /** Callers that overlap share one request: the list can hold 5,000 players. */
  readonly all$ = defer(() => this.api.all()).pipe(
    tap((players) => this.announce(players)),
    share(),
  );

  constructor(private readonly api: PlayersApi) {}

  first(preferred: PlayerRef | null): Observable<Player | null> {
    return this.api.first(preferred).pipe(tap((player) => player && this.announce([player])));
  }

  one(ref: PlayerRef): Observable<Player | null> {
    return this.api.one(ref).pipe(tap((player) => player && this.announce([player])));
  }

  private announce(players: Player[]): void {
    this.reports.next(new Map(players.map((player) => [playerKey(player), player])));
  }
}
