import { BehaviorSubject, NEVER, Observable, Subject, tap } from 'rxjs';
import type { PlayerStatus } from '../../contract/autopilot/players';
import { valueOf } from '../../domain/shared/remote';
import type { AutopilotApi } from '../../ports/autopilot-api';
import type { Poller } from '../shared/poller';
import type { Scope } from '../shared/scope';
import type { Stream } from '../shared/stream';
import type { AutopilotLink } from './autopilot-link';

const STATUS_POLL_MS = 30_000;
const GATHER_MS = 50;

/** What the plans are doing for the players on screen, in one call for all of them. */
export class PlayerStatuses {
  private readonly known = new BehaviorSubject<ReadonlyMap<string, PlayerStatus>>(new Map());
  /** By `playerKey`. Empty while Autopilot cannot be asked, since an old line would mislead. */
  readonly known$: Stream<ReadonlyMap<string, PlayerStatus>> = this.known;
  private readonly watched = new Set<{ player: string }>();
  private readonly restarts = new Subject<number>();

  constructor(
    private readonly api: AutopilotApi,
    private readonly link: AutopilotLink,
    poller: Poller,
    scope: Scope,
  ) {
    const fetch = () =>
      this.watched.size
        ? api.statuses([...new Set([...this.watched].map(({ player }) => player))])
        : NEVER;
    scope.run(
      poller.poll({ fetch, waitMs: () => STATUS_POLL_MS, restart$: this.restarts }),
      (result) =>
        this.known.next(new Map(valueOf(result)?.map((status) => [status.player, status]))),
    );
  }

  watch(player: string): Observable<never> {
    return new Observable(() => {
      const entry = { player };
      this.watched.add(entry);
      this.restarts.next(GATHER_MS);
      return () => this.watched.delete(entry);
    });
  }

  resume(player: string): Observable<unknown> {
    return this.api.resume([player]).pipe(
      this.link.afterRefusal,
      tap(() => this.restarts.next(0)),
    );
  }
}
