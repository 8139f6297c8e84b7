import { defer, map, ReplaySubject, share, Subject, type Observable } from 'rxjs';
import {
  playerKey,
  settingsOf,
  type Player,
  type PlayerRef,
  type Settings,
} from '../../domain/players/player';
import { whole, type Listing } from '../../domain/shared/listing';
import type { PlayersApi } from '../../ports/players-api';

/** Players by `playerKey`, as one reply described them. */
export type Report = ReadonlyMap<string, Player>;

/** Every read of a player goes through here, so that all who wait for news of it hear. */
export class PlayerReports {
  private readonly reports = new Subject<Report>();
  readonly reports$: Observable<Report> = this.reports;

  private readCount = 0;
  /** By `playerKey`: how each player was set, according to the read that was asked last. */
  private readonly newest = new Map<string, { read: number; settings: Settings }>();

  /** Callers that overlap share one request: the list can hold 5,000 players. */
  readonly all$ = this.read(() => this.api.all()).pipe(
    // A caller that is prompted by the reply itself must not be left with no answer.
    share({ connector: () => new ReplaySubject(1) }),
  );

  constructor(private readonly api: PlayersApi) {}

  first(preferred: PlayerRef | null): Observable<Player | null> {
    return this.readOne(() => this.api.first(preferred));
  }

  one(ref: PlayerRef): Observable<Player | null> {
    return this.readOne(() => this.api.one(ref));
  }

  private readOne(ask: () => Observable<Player | null>): Observable<Player | null> {
    const asList = () => ask().pipe(map((player) => whole(player ? [player] : [])));
    return this.read(asList).pipe(map(({ rows: [player] }) => player ?? null));
  }

  private read(ask: () => Observable<Listing<Player>>): Observable<Listing<Player>> {
    return defer(() => {
      const read = ++this.readCount;
      return ask().pipe(
        map((reported) => {
          const report = new Map<string, Player>();
          const rows = reported.rows.map((row) => {
            const key = playerKey(row);
            const player = this.upToDate(key, row, read);
            report.set(key, player);
            return player;
          });
          this.reports.next(report);
          return { ...reported, rows };
        }),
      );
    });
  }

  /** A slow reply must not move a control back, or pass for the confirmation of a later command. */
  private upToDate(key: string, player: Player, read: number): Player {
    const newest = this.newest.get(key);
    if (newest && newest.read > read) return { ...player, ...newest.settings };
    this.newest.set(key, { read, settings: settingsOf(player) });
    return player;
  }
}
